import { describe, expect, test } from 'vitest';
import { codesOf, play, problemsOf, WIN } from '../support/stories.js';

const story = (expression) => ({
  vars: {
    n: { start: 7, show: 'n' },
    s: { start: 'Añ😀b', show: 's' },
    mood: { start: 'calm', values: ['calm', 'cross'], show: 'm' },
  },
  items: { '2nd-key.a': { name: 'a key', start: true } },
  scenes: { '1-a': { text: `[\${${expression}}]`, ...WIN } },
});

describe('values', () => {
  test.each([
    ['1 + 2 * 3 - 4', '3'],
    ['(1 + 2) * -3', '-9'],
    ['10 - 2 - 3', '5'],
    ['7 / 2', '3.5'],
    ['1 / 3', '0.333333'],
    ['0.1 + 0.2', '0.3'],
    ['-0.0000001', '0'],
    ['0 * -1', '0'],
    ['1e21', '1000000000000000000000'],
    ['-7 % 3', '2'],
    ['7 % -3', '-2'],
    ['not 1 == 2 and true', 'true'],
    ['true or false and false', 'true'],
    ['true or 1 / 0 > 0', 'true'],
    ['false and 1 / 0 > 0', 'false'],
    [`"it's" + ' "so" }'`, `it's "so" }`],
    ['round(2.5) - round(-2.5)', '6'],
    ['floor(-1.5) + abs(-3)', '1'],
    ['min(3, 1, 2) + max(n, 9)', '10'],
    ['fixed(1.005, 2)', '1.01'],
    ['fixed(-2.5, 0)', '-3'],
    ['fixed(-0.001, 2)', '0.00'],
    ['len(s)', '4'],
    ['slice(s, 2, 3)', '😀'],
    ['slice(s, -5, 99)', 'Añ😀b'],
    ['find(s, "b") + find(s, "z")', '2'],
    ['upper(trim("  a ")) + lower(s)', 'Aañ😀b'],
    ['contains(s, "ñ")', 'true'],
    ['plural(1, "coin", "coins") + plural(0, "x", "y")', 'coiny'],
    ['if(n < 5, "a", n < 9, "b", "c")', 'b'],
    ['if(n == 7, 1, 1 / 0)', '1'],
    ['has(2nd-key.a) and visits(1-a) == 1', 'true'],
    ['1e308 * 10 > 1e308', 'true'],
  ])('%s is %s', async (expression, shown) => {
    expect((await play(story(expression))).texts[0]).toBe(`[${shown}]`);
  });
});

describe('mistakes', () => {
  test.each(
    [
      ['!true', 'expression', '"not"'],
      ['true && true', 'expression', '"and"'],
      ['true || true', 'expression', '"or"'],
      ['n = 1', 'expression', '"=="'],
      ['1 < n < 9', 'expression', 'do not chain'],
      ['n n', 'expression', 'Expected'],
      ['', 'expression', 'Expected a value'],
      ['"open', 'expression', 'no closing'],
      ['“x”', 'expression', 'straight quotes'],
      ['s + n', 'expression', 'fixed(n, 0)'],
      ['not n', 'expression', 'n > 0'],
      ['if(true, 1, "a")', 'expression', 'needs a number'],
      ['len(s, s)', 'expression', 'takes 1 value'],
      ['mood == "clam"', 'expression', 'Did you mean "calm"?'],
      ['roll(1, 6)', 'expression', 'Chance works only'],
      ['flor(n)', 'unknown-name', 'Did you mean "floor"?'],
      ['has(2nd-key.b)', 'unknown-name', '"2nd-key.a"'],
      ['chosen(never)', 'unknown-name', 'choice id'],
      ['constructor', 'unknown-name', 'no variable'],
      [`${'('.repeat(600)}1${')'.repeat(600)}`, 'limit', 'nests'],
      [`1${' + 1'.repeat(100_000)}`, 'limit', 'nests'],
    ].map((row) => [row[0].slice(0, 30), ...row]),
  )('%s', async (_name, expression, code, advice) => {
    const problems = await problemsOf(story(expression));
    expect(codesOf(problems)).toEqual([code]);
    expect(problems[0].message).toContain(advice);
  });

  test.each([
    ['plain', 'text: You have ${glod}.', 6, 22],
    ['quoted with escapes', 'text: "\\"Hi\\"\\n\\u00e9 ${glod}"', 6, 29],
    ['single-quoted', "text: 'It''s ${glod}'", 6, 20],
    ['a block', 'text: |\n      One.\n\n        Two ${1 + glod}', 9, 19],
    ['folded', 'text: >-\n      One\n      two ${glod}', 8, 13],
  ])('point inside a scalar that is %s', async (_style, line, lineNumber, column) => {
    const [problem] = await problemsOf(
      `title: T\nvars:\n  gold: {start: 1, show: G}\nscenes:\n  a:\n    ${line}\n    ending: win\n`,
    );
    expect(problem).toMatchObject({ code: 'unknown-name', line: lineNumber, column });
    expect(problem.excerpt[1]).toBe('glod');
  });
});
