import { expect, test } from 'vitest';
import { codesOf, play, problemsOf, WIN } from '../support/stories.js';

test('included files share one set of names', async () => {
  const files = {
    'b.yaml': 'vars: {n: 1}\nscenes:\n  b: {text: "${n}", ending: win}\n',
    'c.yaml': 'scenes:\n  a: {ending: win}\n',
  };
  expect((await play({ include: ['b.yaml'], scenes: { a: { goto: 'b' } } }, [], { files })).texts[0]).toBe('1');
  expect(await problemsOf({ include: ['c.yaml'], scenes: { a: WIN } }, { files })).toMatchObject([
    { code: 'duplicate', file: 'c.yaml' },
  ]);
  expect(codesOf(await problemsOf({ include: ['d.yaml'], scenes: { a: { goto: 'b' } } }))).toEqual(['unknown-name']);
});
