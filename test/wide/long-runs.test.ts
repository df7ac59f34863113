// Each searches and plays over a million moves.
import { expect, test } from 'vitest';
import { check, WIN } from '../support/stories.js';

const counting = (step, to) => ({
  vars: { n: { start: 0, min: 0, max: to } },
  scenes: { a: { do: `n += ${step}`, goto: [{ if: `n >= ${to}`, goto: 'end' }, 'a'] }, end: WIN },
});

test.each([
  [1, 1_100_000, 'refuted'],
  [2, 1_100_000, 'proved'],
])('a loop that counts by %s to %i with no question is %s', async (step, to, verdict) => {
  expect((await check(counting(step, to), { method: 'search' })).claims.finishable).toBe(verdict);
});
