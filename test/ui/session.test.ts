import { expect, test } from 'vitest';
import { SaveFolder } from '../../engine/files/save-folder.js';
import { AUTOSAVE } from '../../engine/saves/store.js';
import { workspace } from '../support/command.js';
import { compile, LOSE, playLines, WIN } from '../support/stories.js';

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
  const store = new SaveFolder(story.id, ['won', 'lost'], workspace().folder);
  return { store, play: (...lines) => playLines(story, lines, { store, autosaves: true, offersToContinue: true }) };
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
  expect(texts).toContain('There is no save named "other". Saved games: mine.');
  expect([store.read(AUTOSAVE), store.read('mine')]).toEqual(['{"plank', '{"plank']);
});

test('saves: false keeps nothing', async () => {
  const { play, store } = await player({ saves: false });
  expect(play(1, '/save').texts.at(-1)).toBe('This story does not keep saves.');
  expect([store.read(AUTOSAVE), store.slots()]).toEqual([undefined, []]);
});
