import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, divide, multiply, remainder, subtract } from '../../engine/expr/arithmetic.js';
import { play, WIN } from '../support/stories.js';

test.each([
  '0.3 - 0.1 == 0.2',
  '0.1 + 0.2 <= 0.3',
  '1000000.3 - 1000000.1 == 0.2',
  '1.1 * 3 == 3.3',
  'floor(0.3 / 0.1) == 3',
  '0.3 % 0.1 == 0',
  '1 / 3 * 3 == 1',
  '1 / 3 + 1 / 3 + 1 / 3 == 1',
  '1e-12 + 1e-12 > 0',
])('%s', async (condition) => {
  expect((await play({ scenes: { a: { text: `\${${condition}}`, ...WIN } } })).texts[0]).toBe('true');
});

test('sums of money come out as they do in whole cents', () => {
  const cents = fc.integer({ min: -10_000_000, max: 10_000_000 });
  const property = fc.property(cents, cents.filter(Boolean), (a, b) => {
    const results = [add, subtract, multiply, divide, remainder].map((work) => work(a / 100, b / 100));
    const expected = [(a + b) / 100, (a - b) / 100, (a * b) / 10_000, a / b, (((a % b) + b) % b) / 100];
    expect(results).toEqual(expected.map((value) => value + 0));
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});
