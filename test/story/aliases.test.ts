import { expect, test } from 'vitest';
import { check, play } from '../support/stories.js';

test.each([
  ['', ['Pray', 'Leave']],
  ['id: pray, ', ['Leave']],
])('an aliased once choice with "%s" leaves %j in the next scene', async (id, labels) => {
  const story = `title: T
scenes:
  a: {choices: [&pray {${id}text: Pray, once: true, goto: b}]}
  b: {choices: [*pray, {text: Leave, goto: c}]}
  c: {ending: win}`;
  expect((await play(story, ['Pray'])).labels).toEqual(labels);
});

test('a finding on an aliased line is blamed on a scene where it happens', async () => {
  const { problems } = await check(`title: T
vars: {n: 1}
scenes:
  a:
    choices:
      - &divide {text: Divide, do: n = 1 / n, goto: end}
      - &never {text: Never, if: n == 7, goto: end}
      - {text: On, do: n = 0, goto: b}
  b: {choices: [*divide, *never, {text: On, do: n = 1, goto: c}]}
  c: {choices: [*divide, *never]}
  end: {ending: win}`);
  expect(Object.fromEntries(problems.map(({ code, scene }) => [code, scene]))).toEqual({
    'runtime-error': 'b',
    'dead-choice': 'a',
  });
});
