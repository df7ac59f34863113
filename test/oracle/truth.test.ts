// The oracle itself, on stories small enough to work out by reading.

import { describe, expect, test } from 'vitest';
import { LOSE, WIN, yamlOf } from '../support/stories.js';
import { oddsOfEnding } from './odds.js';
import { truthOf } from './truth.js';

const essenceOf = ({ visits: _visits, chosen: _chosen, ...rest }) => rest;
const truthAbout = (scenes, guide = {}) =>
  truthOf(yamlOf({ vars: { n: { start: 1, min: 0, max: 20 } }, scenes: { ...scenes, good: WIN, bad: LOSE } }), {
    ...{ scenes: ['good', 'bad'], menus: [], essenceOf },
    ...guide,
  });
const menu = (...steps) => ({ choices: steps.map((step, index) => ({ text: `Choice ${index}`, ...step })) });

test('a rare result is met, even though the likely ones are faults', async () => {
  const truth = await truthAbout({ a: menu({ do: 'n = roll(2, 6)', goto: [{ if: 'n == 12', goto: 'good' }] }) });
  expect([truth.isComplete, truth.unreached, [...truth.faults.values()]]).toEqual([true, ['bad'], [1]]);
  expect(oddsOfEnding(truth, 'good').random).toBeCloseTo(1 / 36, 12);
});

test('chance that it cannot cover is owned up to', async () => {
  const manyResults = { a: menu({ do: 'n = random(1, 5000)', goto: 'good' }) };
  const unseenDraws = { a: { type: 'first-down', outcomes: { win: 'good', lose: 'bad' } } };
  for (const scenes of [manyResults, unseenDraws])
    expect(await truthAbout(scenes)).toMatchObject({ isComplete: false, claims: { safe: undefined } });
  expect(await truthAbout(unseenDraws, { blindTries: 60 })).toMatchObject({ isComplete: true, unreached: [] });
});

describe('winnable', () => {
  const gate = menu({ if: 'n > 0', goto: 'good' }, { goto: 'bad' });
  const waste = { do: 'n = 0', goto: 'gate' };
  test.each([
    ['a fair death', { goto: 'bad' }, {}, 'proved'],
    ['a wasted chance', waste, {}, 'refuted'],
    ['a marked step', { ...waste, say: '<may doom>' }, {}, 'proved'],
    ['a marked variable', waste, { fuel: { name: 'n', start: 1 } }, 'proved'],
    [
      'a marked variable that is not to blame',
      { do: 'n = 0', goto: 'pit' },
      { fuel: { name: 'n', start: 1 } },
      'refuted',
    ],
  ])('after %s', async (_what, step, guide, verdict) => {
    const scenes = { a: menu({ goto: 'gate' }, step), gate, pit: { ...menu({ goto: 'bad' }), invalid: 'good' } };
    expect((await truthAbout(scenes, { wins: ['good'], ...guide })).claims.winnable).toBe(verdict);
  });
});
