import { describe, expect, test } from 'vitest';
import { MemoryStore } from '../../engine/session/memory-store.js';
import { parseStory } from '../../entries/library.js';
import { compile, playLines, problemsOf, WIN, yamlOf } from '../support/stories.js';

const tale = (keys = {}, signing = {}) => ({
  vars: { pell: { start: 50, min: 0, max: 100, show: 'Pell' } },
  scenes: {
    porch: { choices: [{ text: 'Go in', goto: 'register' }] },
    register: { ...signing, choices: [{ text: 'Sign', do: 'pell -= 5', goto: 'hall' }] },
    hall: { choices: [{ text: 'Wait' }, { text: 'Leave', goto: 'end' }] },
    end: WIN,
  },
  ...keys,
});
const TENTHS = { vars: { pell: { start: 5, min: 0, max: 10, show: 'Pell' } } };
const KEY = { items: { key: 'the key' } };
const storyOf = (source) => parseStory(yamlOf(source));
const textsOf = ({ events }) => events.map(({ kind, text }) => `${kind}: ${text}`);

async function saved(source = tale(), lines = ['Go in', 'Sign']) {
  const game = (await storyOf(source)).play({ seed: 1 });
  for (const line of lines) game.answer(line);
  return game.save();
}

describe('a migration', () => {
  const migrations = {
    key: [{ if: 'visits(register) > 0', do: 'give(key)', say: 'A key.' }],
    tenths: 'pell = round(pell / 10)',
  };
  const second = tale({ ...TENTHS, ...KEY, migrations }, { do: 'give(key)' });

  test('reads values as they were saved, and runs on each stored point', async () => {
    const game = (await storyOf(second)).resume(await saved());
    const states = [[game.variables.pell, game.items]];
    expect(textsOf(game)).toEqual(['text: A key.']);
    while (game.undo()) states.push([game.variables.pell, game.items]);
    expect(states).toEqual([
      [5, ['key']],
      [5, ['key']],
      [5, []],
    ]);
  });

  test('runs once, and never on a new game', async () => {
    const story = await storyOf(tale({ migrations: { bonus: 'pell += 1' } }));
    const once = story.resume(await saved());
    const withdrawn = (await storyOf(tale())).resume(once.save());
    const fresh = await saved(tale({ migrations: { bonus: 'pell += 1' } }));
    expect([once.save(), withdrawn.save(), fresh].map((save) => story.resume(save).variables.pell)).toEqual([
      46, 46, 45,
    ]);
  });

  test('runs in written order, after renamed, and bounds apply only to what all of them leave', async () => {
    const source = JSON.parse(JSON.stringify(tale()).replaceAll('pell', 'trust'));
    const edited = (steps) => storyOf({ ...source, renamed: { pell: 'trust' }, migrations: steps });
    expect((await edited({ b: 'trust *= 100', a: 'trust = trust / 50' })).resume(await saved()).variables.trust).toBe(
      90,
    );
    expect(textsOf((await edited({ b: 'trust *= 100' })).resume(await saved()))).toEqual([
      expect.stringContaining('now 100'),
    ]);
  });

  test('can test for a value that the story no longer has', async () => {
    const moods = (...values) => ({ vars: { ...tale().vars, mood: { start: values[0], values, show: 'Mood' } } });
    const story = await storyOf(
      tale({ ...moods('calm', 'cross'), migrations: { m: { if: 'mood == "angry"', do: 'mood = "cross"' } } }),
    );
    const game = story.resume(await saved(tale(moods('angry', 'calm'))));
    expect([game.variables.mood, game.events]).toEqual(['cross', []]);
  });

  test('that fails is left out whole, and the player is told', async () => {
    const game = (
      await storyOf(tale({ migrations: { bad: 'pell += 1; pell = 1 / (pell - 46)', good: 'pell += 2' } }))
    ).resume(await saved());
    expect([game.variables.pell, textsOf(game)]).toEqual([47, [expect.stringContaining('"bad" could not be applied')]]);
  });

  test.each(['pell = roll(1, 6)', { if: 'chance(50)', do: 'pell = 1' }])('has no chance: %j', async (step) => {
    expect((await problemsOf(tale({ migrations: { m: step } })))[0].message).toContain('cannot use chance');
  });
});

describe('/replay', () => {
  const sitting = async (source, lines, resumed) =>
    playLines(await compile(source), lines, {
      store: new MemoryStore(),
      autosaves: true,
      resumed: resumed ?? (await saved()),
    });
  const second = tale({ ...TENTHS, ...KEY }, { do: 'give(key)' });

  test('is offered once, and gives what a new game would have', async () => {
    const opened = await sitting(second, ['Wait']);
    expect(opened.text).toContain('type /replay');
    const { text, session, variables } = await sitting(second, ['/replay'], opened.session.saveText());
    expect([text.includes('type /replay'), session.play.heldItems(), variables.pell]).toEqual([false, ['key'], 0]);
    expect([text.includes('3 of 3'), session.commands.includes('/replay')]).toEqual([true, false]);
  });

  test('keeps the game that is left', async () => {
    const { session } = await sitting(second, ['Wait', '/replay', '/load previous']);
    expect([session.play.heldItems(), session.play.answers.length]).toEqual([[], 3]);
  });

  test('finds choices by their labels in a story that has been rebuilt, as far as they fit', async () => {
    const scenes = {
      door: { then: [{ choices: [{ text: 'Knock' }, { text: 'Go in' }] }, { choices: [{ text: 'Scrawl' }] }], ...WIN },
    };
    const { text, labels } = await sitting({ scenes }, ['/replay']);
    expect([text.includes('1 of 2'), labels]).toEqual([true, ['Scrawl']]);
  });

  test('does nothing in a story that has not changed', async () => {
    expect((await sitting(tale(), ['/replay'])).texts.at(-1)).toContain('change nothing');
  });
});

test('a minigame in progress cannot write its old purse over a migrated one', async () => {
  const story = (coin, more = {}) => ({
    vars: { gold: 3 * coin },
    ...more,
    scenes: {
      door: { choices: [{ text: 'Play', goto: 'table' }] },
      table: { type: 'dice', with: { coins: 'gold', stake: coin }, into: { gold: 'coins' }, goto: 'end' },
      end: WIN,
    },
  });
  const game = (await parseStory(yamlOf(story(1)))).play({ seed: 1 });
  game.answer('Play');
  const resumed = (await parseStory(yamlOf(story(100, { migrations: { pennies: 'gold *= 100' } })))).resume(
    game.save(),
  );
  expect([resumed.scene, resumed.variables.gold]).toEqual(['door', 300]);
});
