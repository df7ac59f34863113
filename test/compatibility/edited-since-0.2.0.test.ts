// Each save was written by release 0.2.0. The story beside it has been edited since.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseStory } from '../../entries/library.js';

const read = (name) => readFileSync(`test/fixtures/release-0.2.0-edited/${name}`, 'utf8');

test.each([
  ['equal-labels', 'Search', 'The key!'],
  ['respaced', 'Yes', 'You win.'],
  ['bells', 'Wait', 'Third bell.'],
])('%s goes on with no notice', async (name, answer, text) => {
  const game = (await parseStory(read(`${name}.yaml`))).resume(read(`${name}.json`));
  expect(game.events.filter(({ kind }) => kind === 'notice')).toEqual([]);
  game.answer(answer);
  expect(game.events[0].text).toBe(text);
});
