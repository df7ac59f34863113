import { expect, test } from 'vitest';
import { codesOf, problemsOf } from '../support/stories.js';

test('list entries are counted', async () => {
  const problems = await problemsOf(`title: T\nscenes:\n  a:\n    text: [${','.repeat(500_001)}]\n    ending: win\n`);
  expect(problems).toMatchObject([{ code: 'limit', message: expect.stringContaining('500,000 list entries') }]);
});

const doubling = (first, next) =>
  Array.from({ length: 40 }, (_, index) => (index === 0 ? first : next(index))).join('\n');

test.each([
  ['deep YAML', `title: T\nscenes: ${'['.repeat(100_000)}`],
  ['an alias inside itself', 'title: T\nscenes: &all\n  a: {choices: [*all]}\n'],
  [
    'an alias bomb',
    `title: T\nscenes:\n${doubling('  a0: {text: &t0 [x, x]}', (n) => `  a${n}: {text: &t${n} [*t${n - 1}, *t${n - 1}]}`)}`,
  ],
  [
    'a bomb of named expressions',
    `title: T\nscenes: {a: {text: "\${v39}", ending: win}}\nvars:\n${doubling('  v0: 1', (n) => `  v${n}: {is: v${n - 1} + v${n - 1}}`)}`,
  ],
  ['a huge file', `title: T\n#${'x'.repeat(17 * 1024 * 1024)}`],
])('%s is refused', async (_kind, source) => {
  expect(codesOf(await problemsOf(source))).toEqual(['limit']);
});
