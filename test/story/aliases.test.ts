import { expect, test } from 'vitest';
import { play } from '../support/stories.js';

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
