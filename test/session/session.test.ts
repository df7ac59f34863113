import { describe, expect, test } from 'vitest';
import { SaveFolder } from '../../engine/files/save-folder.js';
import { saveText } from '../../engine/saves/snapshot.js';
import { AUTOSAVE, SaveError } from '../../engine/saves/store.js';
import { workspace } from '../support/command.js';
import { compile, LOSE, playLines, play as playOnce, WIN } from '../support/stories.js';

const source = {
  scenes: {
    a: { call: 'b', goto: 'won' },
    b: {
      choices: [
        {
          text: 'Talk',
          say: 'Well?',
          choices: [
            { text: 'Yes', return: true },
            { text: 'No', goto: 'lost' },
          ],
        },
      ],
    },
    won: WIN,
    lost: LOSE,
  },
};

async function player(changes = {}) {
  const story = await compile({ ...source, ...changes });
  const store = new SaveFolder(story.id, workspace().folder);
  return {
    store,
    story,
    play: (...lines) => playLines(story, lines, { store, autosaves: true, offersToContinue: true }),
  };
}

test('an autosave inside a follow-up and a call is offered, and endings are counted', async () => {
  const { play } = await player();
  play(1);
  expect(play().labels).toEqual(['Continue', 'Start a new game']);
  expect(play('new').labels).toEqual(['Talk']);
  expect(play('continue', 'yes').texts).toEqual(['Well?', 'You win.', 'Endings found: 1 of 2.']);
  expect(play(1, 2).texts.at(-1)).toBe('Endings found: 2 of 2.');
});

test('a damaged autosave or slot is refused with the reason, and left untouched', async () => {
  const { play, store } = await player();
  for (const slot of [AUTOSAVE, 'mine']) store.write(slot, '{"plank');
  const { texts } = play(1, '/load mine', '/save Mine', '/load other', 1);
  expect(texts.filter((text) => text.includes('damaged'))).toHaveLength(3);
  expect(texts).toContain('There is no save named "other". Saved games: mine and autosave.');
  expect([store.read(AUTOSAVE), store.read('mine')]).toEqual(['{"plank', '{"plank']);
});

/** Makes the store refuse the keys that start as any in the set that it gives. */
function refusing(store) {
  const [slots, write] = [new Set(), store.write.bind(store)];
  store.write = (slot, text) => {
    if ([...slots].some((start) => slot.startsWith(start))) throw new SaveError('The disk is full.');
    write(slot, text);
  };
  return slots;
}

const warnings = (session, lines) =>
  lines.map((line) => session.submit(line).filter(({ kind }) => kind === 'warning').length);

test("another game's autosave is not written over until it has been set aside", async () => {
  const { play, store } = await player();
  const idle = play().session;
  play(1);
  const [theirs, refused] = [store.read(AUTOSAVE), refusing(store).add(' left')];
  expect([warnings(idle, ['1', '/undo']), store.read(AUTOSAVE)]).toEqual([[1, 0], theirs]);
  refused.clear();
  idle.submit('1');
  expect(store.list().map(({ key }) => store.read(key))).toContain(theirs);
});

test('an autosave that fails is told once, and again if it fails after it has worked', async () => {
  const { play, store } = await player();
  const [{ session }, refused] = [play(), refusing(store)];
  const told = [true, false, true].map((isFull) => {
    refused[isFull ? 'add' : 'delete'](AUTOSAVE);
    return warnings(session, ['1', '/undo']).join();
  });
  expect(told).toEqual(['1,0', '0,0', '1,0']);
});

test('saves: false keeps nothing', async () => {
  const { play, store } = await player({ saves: false });
  expect(play(1, '/save').texts.at(-1)).toBe('This story does not keep saves.');
  expect([store.read(AUTOSAVE), store.list()]).toEqual([undefined, []]);
});

describe('named saves', () => {
  test('are listed as typed, with their place, and load and delete as listed', async () => {
    const { play } = await player({ scenes: { ...source.scenes, b: { title: 'The Quay', ...source.scenes.b } } });
    expect(play(1, '/save Chapter 1.5').texts).toContain('Saved as Chapter 1.5.');
    expect(play('/saves').texts.at(-1)).toMatch(/^Chapter 1\.5 {2}\(The Quay · .*\d:\d\d/);
    expect(play('/load Chapter 1.5').labels).toEqual(['Yes', 'No']);
    expect(play('/delete chapter 1.5', '/load chapter 1.5').texts[1]).toMatch(/^There is no save named "chapter 1.5"/);
  });

  test('that hold no name of their own load as listed, and are not written over by a look-alike', async () => {
    const { play, store, story } = await player();
    const { play: game } = playLines(story, [1]).session;
    store.write('chapter 1.5', saveText(game));
    expect(play('/load x').texts.at(-1)).toContain('Saved games: chapter 1-5.');
    for (const name of ['chapter 1-5', 'Chapter 1.5']) expect(play(`/load ${name}`).labels).toEqual(['Yes', 'No']);
    const [listed] = /^chapter 1-5~\w+/m.exec(play('new', '/save chapter 1-5', '/saves').texts.at(-1));
    expect([play(`/load ${listed}`).labels, play('/load chapter 1-5').labels]).toEqual([['Yes', 'No'], ['Talk']]);
  });
});

describe('there is a way back', () => {
  test.each([
    [[1, '/restart'], 'previous'],
    [['/save start', 1, '/load start'], 'previous'],
    [[1, '/save a', '/undo', '/save a'], 'replaced'],
  ])('from %j', async (lines, name) => {
    const { play } = await player();
    expect(play(...lines).text).toContain(name);
    expect(play(`/load ${name}`).labels).toEqual(['Yes', 'No']);
  });

  test('to a game that another one wrote over', async () => {
    const { play } = await player();
    const idle = play().session;
    play(1);
    expect(idle.submit('1').map(({ kind }) => kind)).toContain('way-back');
  });
});

test('a game goes on from the latest autosave, not the one that was there when it was offered', async () => {
  const { play } = await player();
  play(1);
  const { session } = play();
  play('continue', '/undo');
  session.submit('continue');
  expect(session.question.choices.map(({ label }) => label)).toEqual(['Talk']);
});

test('continuing in a follow-up shows what led there', async () => {
  const choices = [{ text: 'Talk', choices: [{ text: 'Ask', choices: [{ text: 'Why?' }] }] }];
  const { play } = await player({ scenes: { a: { text: 'A sailor.', choices } } });
  play(1, 1);
  expect(play('continue').entries.map(({ text }) => text)).toEqual(['Continue', 'A sailor.', 'Talk', 'Ask']);
});

describe('a command that could be an answer', () => {
  const asking = (word) => ({ vars: { word }, scenes: { a: { input: { into: 'word' }, goto: 'a' } } });
  const hint = 'To give /help as your answer, type //help';

  test.each([
    [asking(''), true],
    [asking({ start: 'a', values: ['a', '/help'] }), true],
    [{ scenes: { a: { choices: [{ text: '/help' }] } } }, true],
    [asking({ start: 'a', values: ['a', 'b'] }), false],
    [asking(0), false],
  ])('says how to give it: %j', async (story, isTold) => {
    expect((await playOnce(story, ['/help'])).texts.includes(hint)).toBe(isTold);
  });

  test('is the answer when its slash is doubled', async () => {
    expect((await playOnce(asking(''), ['//delete all'])).variables.word).toBe('/delete all');
  });
});
