import { expect, test } from 'vitest';
import { play, problemsOf, WIN } from '../support/stories.js';

const clean = 'title: T\nscenes:\n  a:\n    text: |\n      One\n      two\n    ending: win\n';

test.each([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR', clean.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${clean}`],
  ['document marks', `%YAML 1.1\n---\n${clean}...\n`],
  ['a closing ---', `${clean}---\n`],
])('%s changes nothing', async (_form, source) => {
  expect((await play(source)).texts).toEqual(['One\ntwo', 'You win.']);
});

test('scalars count as typed, and scenes keep their written order', async () => {
  const source =
    'title: 1.10\nscenes:\n  9:\n    text: [1.10, True, null, ~, 0x1F]\n    goto: 007\n  7: {ending: lose}\n  007: {ending: win}\n';
  expect((await play(source)).texts).toEqual(['1.10', 'True', 'null', '~', '0x1F', 'You win.']);
});

test("any script serves for names, however its accents are typed, and so do JavaScript's own", async () => {
  const source =
    'title: T\nvars: {金貨: 2, cafe\u0301: 1, __proto__: 4}\nscenes:\n  constructor: {goto: конец}\n  конец:\n    text: ${金貨 + café + __proto__}\n    ending: win\n';
  expect((await play(source)).texts[0]).toBe('7');
});

test('a long section keeps its order, its anchors and the places of its slips', async () => {
  const rooms = Array.from(
    { length: 70 },
    (_, n) => `  r${n}:\n    # a room\n    text: ${n === 69 ? '*a3' : `&a${n} [R${n}, x]`}\n    goto: r${n + 1}\n\n`,
  );
  const source = `title: T\nscenes:\n${rooms.join('')}  r70: {ending: win}\n`;
  const expected = Array.from({ length: 70 }, (_, n) => [`R${n === 69 ? 3 : n}`, 'x']);
  expect((await play(source)).texts).toEqual([...expected.flat(), 'You win.']);
  const problems = await problemsOf(source.replace('&a25 [R25, x]', 'It says: no').replace('  r66:', '  r2:'));
  expect(problems.slice(0, 1)).toMatchObject([{ code: 'yaml', line: 130 }]);
  expect(problems).toContainEqual(expect.objectContaining({ code: 'duplicate', line: 333 }));
});

test('asterisks inside separate words stay', async () => {
  const text = ['d*mn it to h*ll, *sir*', 'un*believ*able', 'これは*大 事*です', '${"*"}a${"*"}'];
  expect((await play({ scenes: { a: { text, ...WIN } } })).texts.slice(0, 4)).toEqual([
    'd*mn it to h*ll, sir',
    'unbelievable',
    'これは大 事です',
    '*a*',
  ]);
});

test('one anchor may be used thousands of times, and merged', async () => {
  const rooms = Array.from({ length: 3000 }, (_, index) => `  r${index}: {<<: *room, choices: [*exits]}\n`);
  const source = `title: T\nscenes:\n  a: &room\n    text: Room\n    choices: &exits\n      - {text: Out, id: out, goto: r2999}\n${rooms.join('')}`;
  expect((await play(source, [1, 1])).texts).toEqual(['Room', 'Room', 'Room']);
});
