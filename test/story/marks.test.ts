import { expect, test } from 'vitest';
import { parseStory } from '../../entries/library.js';
import { problemsOf, WIN, yamlOf } from '../support/stories.js';

const storyOf = (then, rest = {}) => ({ ...rest, scenes: { a: { then, ...WIN }, ...rest.scenes } });
const open = (then, rest) => parseStory(yamlOf(storyOf(then, rest)));
const shown = async (then) =>
  (await open(then)).play().events.flatMap(({ kind, text }) => (kind === 'text' ? text : []));

test.each([
  [
    [{ text: 'He nods,', runs_on: true }, { if: false, text: 'X' }, 'and goes.', 'Rain.'],
    ['He nods, and goes.', 'Rain.'],
  ],
  [[{ text: 'Twenty', runs_on: 'tight' }, '${""}', '-one'], ['Twenty-one']],
  [
    [{ text: 'One', runs_on: true }, { runs_on: false }, 'Two'],
    ['One', 'Two'],
  ],
  [['One', { runs_on: true }, 'two'], ['One two']],
  [
    [{ text: ['One', 'Two'], runs_on: true }, 'three'],
    ['One', 'Two three'],
  ],
  [
    [{ text: 'One', runs_on: true }, { page: true }, 'Two'],
    ['One', 'Two'],
  ],
])('a paragraph runs on: %j', async (then, expected) => {
  expect(await shown(then)).toEqual(expected);
});

test('a paragraph does not run on past a question', async () => {
  const game = (await open([{ text: 'One', runs_on: true, choices: [{ text: 'Go', say: ['Two', 'Three'] }] }])).play();
  game.answer('1');
  expect(game.events.map(({ text }) => text)).toEqual(['Two', 'Three', 'You win.']);
});

test('fail is a fault with its own message, and an exit', async () => {
  const { claims, problems } = (await open([{ if: 'chance(1)', fail: 'No key.' }])).check();
  expect([claims.safe, problems[0].code, problems[0].message.split('\n')[0]]).toEqual([
    'refuted',
    'runtime-error',
    'No key.',
  ]);
  expect(await problemsOf(storyOf([{ fail: 'No.', goto: 'a' }]))).toMatchObject([{ code: 'schema' }]);
});

test('forget_calls drops the calls that are pending', async () => {
  const leaving = (forget_calls) => ({
    scenes: {
      b: {
        choices: [
          { text: 'Back', return: true },
          { text: 'Again', then: [{ forget_calls }], goto: 'a' },
        ],
      },
    },
  });
  expect((await open([{ call: 'b' }], leaving(true))).check().claims.safe).toBe('proved');
  expect((await open([{ call: 'b' }], leaving(false))).check().claims.safe).toBe('refuted');
});

test('unsupported leaves the claims open only if play can come to it', async () => {
  const verdict = async (condition) => (await open([{ if: condition, unsupported: 'To do.' }])).check().claims.safe;
  expect([await verdict('chance(50)'), await verdict('false')]).toEqual(['open', 'proved']);
});
