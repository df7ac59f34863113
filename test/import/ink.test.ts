import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { imported, inkSource, loaded } from '../support/foreign.js';
import { inkOf, playBoth } from '../support/ink-twin.js';
import { randomInk } from '../support/random/ink.js';

const STORIES = Number(process.env.STORIES ?? 2);
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

async function gamesOf(text, open, count, moves) {
  const source = inkSource(text);
  const [{ story, problems }, compiled] = [await open(source), inkOf(source)];
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return seeds(count).map((seed) => playBoth(story, compiled, seed, moves));
}

describe.each([
  ['as it is', loaded],
  ['imported', imported],
])('ink, %s, gives the games that inkjs does', (_how, open) => {
  test.each(readdirSync('test/import/ink'))('%s', async (name) => {
    const games = await gamesOf(readFileSync(`test/import/ink/${name}`, 'utf8'), open, 8, 20);
    expect(games.find(({ end }) => end === 'differs' || end === 'unsupported')).toBeUndefined();
  });
});

test.each(seeds(STORIES))('random story %i gives the games that inkjs does', async (seed) => {
  const games = await gamesOf(randomInk(seed), seed % 2 === 0 ? loaded : imported, 4, 15);
  expect(games.find(({ end }) => end === 'differs' || end === 'unsupported')).toBeUndefined();
});

test('the comparison notices a game that differs', async () => {
  const { story } = await loaded(inkSource('One.\n+ [Go] Two.\n- -> END'));
  expect(playBoth(story, inkOf(inkSource('One.\n+ [Go] Too.\n- -> END')), 0).end).toBe('differs');
});
