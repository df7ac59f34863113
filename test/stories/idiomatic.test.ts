import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseStory } from '../../entries/library.js';
import { whimOf } from '../support/random/whim.js';
import { problemsOf } from '../support/stories.js';

const textOf = (name) => readFileSync(new URL(`idiomatic/${name}.yaml`, import.meta.url), 'utf8');

test.each(['novel', 'gamebook', 'rooms', 'storylets'])('%s loads with no problem', async (name) => {
  expect(await problemsOf(textOf(name))).toEqual([]);
});

test.each(['novel', 'gamebook', 'storylets'])('%s can be won, and no play on the way meets a fault', async (name) => {
  const story = await parseStory(textOf(name));
  const { number } = whimOf(1);
  const ends = Array.from({ length: 60 }, (_, seed) => {
    const game = story.play({ seed });
    while (game.question.kind === 'choices' || game.question.kind === 'input') game.answer(number(1, 4));
    return game.question.ending ?? 'fault';
  });
  expect(ends).toContain('win');
  expect(ends).not.toContain('fault');
});

const THROUGH_THE_MANOR = `North, East, Take the spade, North, Take the iron key, South, East, Take the flask of oil, West,
  West, West, Take the rope, West, North, Take the boat hook, Tie the rope to the hook, South, East, East, North,
  Take the brass lamp, Fill the lamp, Unlock the door, North, East, Take the matches, East, Take the bone, West, Down,
  Light the lamp, Take the copper tube, Put out the lamp, Up, West, Give the hound the bone, Up, East,
  Take the red book, West, Up, Take the lens, Fit the lens to the tube, Down, Down, West, Shelve the red book, North,
  Throw the grapnel, Up, Look through the spyglass, Down, South, East, South, South, East, Dig under the sundial, West,
  North, North, East, Down, Light the lamp, North, Unlock the brass door, North, Take the drowned crown, South, South,
  Up, West, South, South, South, Leave with the crown`;

test('rooms can be won', async () => {
  const game = (await parseStory(textOf('rooms'))).play();
  for (const label of THROUGH_THE_MANOR.split(/,\s+/)) expect(game.answer(label), label).toBe(true);
  expect(game.question).toMatchObject({ ending: 'win' });
});
