import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../../engine/analysis/odds/odds.js';
import { seemsTooLarge } from '../../../engine/analysis/search/estimate.js';
import { Search } from '../../../engine/analysis/search/search.js';
import { bundled, compile, LOSE, odds, WIN } from '../../support/stories.js';

const close = (random, best = random) => ({ random: expect.closeTo(random, 10), best: expect.closeTo(best, 10) });

test.each([
  ['dice', 'won', close(91 / 216)],
  ['first-down', 'first_down', close(18164 / 21609)],
  ['blackjack-dealer', 'won', close(0.241811488989, 0.437126793789)],
])('%s has its known odds', async (name, ending, expected) => {
  expect(oddsOf(await bundled(name)).endings.get(ending)).toEqual(expected);
});

test("a long, slow cycle is solved exactly: the gambler's ruin", async () => {
  const goto = [{ if: 'n == 0', goto: 'ruin' }, { if: 'n == 2000', goto: 'rich' }, 'a'];
  const choices = [{ text: 'Wait' }, { text: 'Bet', do: 'n += if(chance(50), 1, -1)', goto }];
  expect((await odds({ vars: { n: 300 }, scenes: { a: { choices }, rich: WIN, ruin: LOSE } })).rich).toEqual(
    close(0.15),
  );
});

test('a cycle that is left once in a billion rounds is solved exactly', async () => {
  const goto = [{ if: 'chance(0.0000001)', goto: 'won' }, { if: 'chance(0.0000003)', goto: 'lost' }, 'a'];
  expect((await odds({ scenes: { a: { goto }, won: WIN, lost: LOSE } })).won).toEqual(close(1 / (1 + 3 * (1 - 1e-9))));
});

test('faults, endless play and invalid reach no ending', async () => {
  const choices = [
    { text: 'Win', goto: 'won' },
    { text: 'Stick', choices: [] },
    { text: 'Spin', goto: 'spin' },
  ];
  const result = await odds({
    scenes: { a: { invalid: 'lost', choices }, spin: { choices: [{ text: 'Again' }] }, won: WIN, lost: LOSE },
  });
  expect([result.won, result.lost]).toEqual([close(1 / 3, 1), close(0)]);
});

test('best play inside a game aims at what the story does with its result', async () => {
  const goto = [{ if: 'n == 21', goto: 'won' }, { if: 'n > 21', goto: 'lost' }, 'meh'];
  const scenes = {
    a: { type: 'blackjack', with: { dealer: false }, into: { n: 'total' }, goto },
    won: WIN,
    lost: LOSE,
    meh: LOSE,
  };
  // Hitting until 21 or bust; no first card alone makes 21.
  const exactly = Array(32).fill(0).with(21, 1);
  for (let total = 20; total >= 0; total--)
    exactly[total] = exactly.slice(total + 1, total + 12).reduce((a, b) => a + b) / 11;
  expect((await odds({ vars: { n: 0 }, scenes })).won.best).toBeCloseTo(exactly[0], 10);
});

test('an open input that steers gives a seeded simulation with margins', async () => {
  const story = {
    vars: { s: '' },
    scenes: { a: { input: { into: 's' }, goto: [{ if: 's == "x"', goto: 'won' }, 'lost'] }, won: WIN, lost: LOSE },
  };
  const result = await odds(story);
  expect(result).toMatchObject({ exact: false, runs: 20_000, moves: 20_000 });
  expect(Object.keys(result.won)).toEqual(['random', 'margin']);
  expect(result.won.margin).toBeCloseTo(1.96 * Math.sqrt((result.won.random * result.lost.random) / 20_000), 3);
  expect(await odds(story)).toEqual(result);
});

const extremes = (dice) => {
  const goto = [{ if: `r == ${6 * dice}`, goto: 'top' }, { if: `r == ${dice}`, goto: 'bottom' }, 'a'];
  const a = {
    do: `r = roll(${dice}, 6)`,
    choices: [{ text: 'Again', goto }, ...(dice > 99 ? [{ text: 'Go', goto: 'top' }] : [])],
  };
  return { vars: { r: 0 }, scenes: { a, top: WIN, bottom: LOSE } };
};

test.each([3, 20, 60])('the highest and lowest totals of %i dice are equally likely', async (dice) => {
  const { exact, top, bottom } = await odds(extremes(dice));
  expect([exact, top, bottom]).toEqual([true, close(0.5), close(0.5)]);
});

test('a total too rare for a number to hold is not called exact', async () => {
  expect(await odds(extremes(500))).toMatchObject({ exact: false, reason: expect.stringContaining('too rare') });
});

describe('a search is called off only where it would not finish', () => {
  const counting = (n, ...choices) => ({
    vars: { n },
    scenes: {
      a: { choices: [...choices, { text: 'Go', goto: [{ if: 'n > 3', goto: 'won' }, 'lost'] }] },
      won: WIN,
      lost: LOSE,
    },
  });
  const [more, less] = [
    { text: 'More', do: 'n += 1' },
    { text: 'Less', do: 'n -= 1' },
  ];
  const rooms = (count, things) => ({
    items: Object.fromEntries(
      Array.from({ length: things }, (_, n) => [`thing${n}`, { name: `thing ${n}`, at: 'r0' }]),
    ),
    scenes: {
      ...Object.fromEntries(
        Array.from({ length: count }, (_, n) => [
          `r${n}`,
          {
            room: true,
            choices: [{ text: 'On', goto: `r${(n + 1) % count}` }, ...(n ? [] : [{ text: 'Out', goto: 'won' }])],
          },
        ]),
      ),
      won: WIN,
    },
  });

  test.each([
    ['a counter with no bounds', true, counting(0, more, less)],
    ['one with bounds', false, counting({ start: 0, min: 0, max: 900_000 }, more, less)],
    ['one that a far test stops', false, counting(0, { ...more, if: 'n != 900000' }, { ...less, if: 'n > 0' })],
    ['one that a far sum stops', false, counting(0, { ...more, if: 'n + n < 900000' }, { ...less, if: 'n > 0' })],
    ['one that wraps round', false, counting(0, { ...more, do: 'n = (n + 1) % 900000' })],
    ['ten things in six rooms', true, rooms(6, 10)],
    ['four things in six rooms', false, rooms(6, 4)],
  ])('%s: %s', async (_what, isTooLarge, source) => {
    expect(seemsTooLarge(new Search(await compile(source), { maxStates: 100 }).run(), 8_000_000)).toBe(isTooLarge);
  });
});

test('plays that go round for ever do not use up the simulation', async () => {
  const choices = [
    { text: 'Go', goto: 'won' },
    { text: 'Spin', goto: 'spin' },
  ];
  const story = { scenes: { a: { choices }, spin: { goto: 'spin' }, won: WIN } };
  expect((await odds(story, { detail: true })).detail.runs).toBe(20_000);
});

test('a simulation tells how many games it has played', async () => {
  const told = [];
  await odds({ scenes: { a: WIN } }, { runs: 3, onProgress: (progress) => told.push(progress) });
  expect(told).toEqual([0, 1, 2].map((played) => ({ played, of: 3 })));
});
