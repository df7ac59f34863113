import { expect, test } from 'vitest';
import { complement, exactOdds, fraction } from '../../oracle/fractions.js';
import { whimOf } from '../../support/random/whim.js';
import { seedsFor } from '../../support/random-story.js';
import { LOSE, odds, WIN } from '../../support/stories.js';

const toss = (percent, heads, tails) => [{ if: `chance(${percent})`, goto: heads }, tails];

/** Climbing gains so little at each try that no sweep sees it, and yet it gets to the top in the end. */
const cliff = (height, summit) => ({
  vars: { height: { start: 1, min: 0, max: height } },
  scenes: {
    foot: {
      choices: [
        { text: 'Toss', goto: toss(50, 'top', 'fallen') },
        { text: 'Wait' },
        {
          text: 'Climb',
          do: 'height += if(chance(30), 1, -1)',
          goto: [{ if: `height >= ${height}`, goto: 'summit' }, 'foot'],
        },
      ],
    },
    summit,
    top: WIN,
    fallen: LOSE,
  },
});

test.each([40, 3000])('a climb of %i that cannot fail is certain', async (height) => {
  const { exact, top, fallen } = await odds(cliff(height, { goto: 'top' }));
  expect([exact, top.best, fallen.best]).toEqual([true, 1, 0.5]);
});

test.each([40, 200])('a climb of %i is worth what its summit is', async (height) => {
  const summit = { do: 'height = 0', goto: [{ if: 'chance(80)', goto: 'top' }, ...toss(50, 'fallen', 'foot')] };
  expect((await odds(cliff(height, summit))).top.best).toBeCloseTo(8 / 9, 12);
});

test('a rare way out beside a common one is not passed over in random play', async () => {
  const spin = { goto: [{ if: 'chance(0.000000000001)', goto: 'won' }, ...toss(0.000000000001, 'a', 'turn')] };
  const scenes = {
    a: { goto: [{ if: 'chance(50)', goto: 'spin' }, ...toss(50, 'won', 'lost')] },
    spin,
    turn: { goto: toss(50, 'spin', 'turn') },
  };
  expect((await odds({ scenes: { ...scenes, won: WIN, lost: LOSE } })).won.random).toBeCloseTo(2 / 3, 12);
});

test('choices that are worth the same do not keep a slow cycle from being exact', async () => {
  const goto = [{ if: 'n <= 0', goto: 'ruin' }, { if: 'n >= 1000', goto: 'rich' }, 'a'];
  const choices = ['Red', 'Black'].map((text) => ({ text, do: 'n += if(chance(50), 1, -1)', goto }));
  const { rich } = await odds({ vars: { n: 300 }, scenes: { a: { choices }, rich: WIN, ruin: LOSE } });
  expect(rich.best).toBeCloseTo(0.3, 10);
});

/** A ladder of scenes that is hard to climb, with rare falls, short cuts, waits and ties. Chances are in billionths. */
function randomMenus(seed) {
  const { number, maybe, oneOf, some } = whimOf(seed);
  const size = oneOf(3, 6, 12, 40);
  const rung = (n) => (n >= size ? 'won' : `s${Math.max(0, n)}`);
  const anywhere = () =>
    oneOf(
      'won',
      'lost',
      () => rung(number(0, size - 1)),
      () => rung(number(0, size - 1)),
    );
  const chance = () => oneOf(1, 1000, 3e8, 5e8, 5e8, 9e8, 1e9 - 1);
  const [up, shortCut] = [oneOf(1e6, 3e8, 5e8), maybe(70) && [chance(), 'won', 'lost']];
  return new Map(
    Array.from({ length: size }, (_, n) => [
      rung(n),
      [
        n === size - 1 ? [chance(), anywhere(), anywhere()] : [up, rung(n + 1), rung(n - 1)],
        ...(shortCut ? [shortCut] : []),
        ...(maybe(20) ? [[5e8, rung(n), rung(n - number(0, 1))]] : []),
        ...(maybe(300 / size) ? some(1, 2, () => [chance(), anywhere(), anywhere()]) : []),
      ],
    ]),
  );
}

test('odds that are called exact are within one in a billion of those worked out in fractions', async () => {
  const seeds = seedsFor(15);
  let exactOnes = 0;
  for (const seed of seeds) {
    const menus = randomMenus(seed);
    const choiceOf = ([chance, heads, tails], n) => ({
      text: `Choice ${n}`,
      goto: toss((chance / 1e7).toFixed(7), heads, tails),
    });
    const scenes = Object.fromEntries([...menus].map(([name, menu]) => [name, { choices: menu.map(choiceOf) }]));
    const { exact, endings } = await odds({ scenes: { ...scenes, won: WIN, lost: LOSE } });
    if (!exact) continue;
    exactOnes++;
    const drawOf = ([chance, heads, tails]) => [
      [heads, fraction(chance, 1e9)],
      [tails, complement(fraction(chance, 1e9))],
    ];
    const draws = new Map([...menus].map(([name, menu]) => [name, menu.map(drawOf)]));
    for (const ending of ['won', 'lost']) {
      const { random, best } = exactOdds(draws, 's0', ending);
      expect(endings.get(ending), `seed ${seed}, ${ending}`).toEqual({
        random: expect.closeTo(random, 8.7),
        best: expect.closeTo(best, 8.7),
      });
    }
  }
  expect(exactOnes).toBeGreaterThanOrEqual(0.95 * seeds.length);
});
