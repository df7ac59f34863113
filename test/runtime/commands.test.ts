import { expect, test } from 'vitest';
import { check, compile, play, playLines, WIN } from '../support/stories.js';

const asking = (rest) => ({ vars: { s: '' }, scenes: { a: { input: { into: 's' }, ...rest }, end: WIN } });

test.each([
  ['//help', '/help'],
  ['///help', '//help'],
  ['//SAVE me', '/SAVE me'],
  ['//etc', '//etc'],
  ['/help me', '/help me'],
])('the line %s gives the answer %s', async (line, answer) => {
  expect((await play(asking({ goto: 'end' }), [line])).variables.s).toBe(answer);
});

test('the inputs of a finding can be typed, though an answer among them looks like a command', async () => {
  const story = asking({ goto: [{ if: 's != "/help" and s != "//undo"', goto: 'end' }] });
  const [{ inputs, path }] = (await check(story)).problems;
  expect([inputs, path]).toEqual([['//help'], ['/help']]);
  expect(playLines(await compile(story), inputs).question.problem.code).toBe('dead-end');
});
