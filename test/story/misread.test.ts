import { expect, test } from 'vitest';
import { play, problemsOf, WIN } from '../support/stories.js';

const misread = async (source) => {
  const problems = await problemsOf(source);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return problems.filter(({ code }) => code === 'misread');
};

function fixed(source, { fix: { line, column, endColumn, text } }) {
  const lines = source.split('\n');
  const old = lines[line - 1];
  return lines.with(line - 1, old.slice(0, column - 1) + text + old.slice(endColumn - 1)).join('\n');
}

const paragraphs = (...lines) =>
  `title: T\nvars: {lit: true, hour: 8, name: Jo}\nscenes:\n  a:\n    ending: win\n    text:\n${lines.map((line) => `      - ${line}\n`).join('')}`;

const errorIn = async (line) => (await problemsOf(paragraphs(line))).find(({ severity }) => severity === 'error');

test.each([
  ['"Are you? You never met him."', '"Are you? You never met him."'],
  ['"Well, I\'m off, ${name}."', '"Well, I\'m off, Jo."'],
  ["'Halt!'", "'Halt!'"],
  ['{ if: lit, text: "Who goes there?" }', '"Who goes there?"'],
])('the quotation marks of %s are missed, and the fix shows them', async (line, shown) => {
  const source = paragraphs('She looks up.', line);
  const found = await misread(source);
  expect(found).toHaveLength(1);
  expect((await play(fixed(source, found[0]))).texts[1]).toBe(shown);
});

test.each([
  [['"She looks up."', '"He looks down."']],
  [['A.', '"She looks up."', '"He looks down."']],
  [['A.', 'B.', '"Chapter one"', '"He looks down."']],
  [['A.', '"It says: no."']],
  [['A.', '"*So* it goes."']],
  [['A.', '\'"Halt!"\'']],
  [['A.', '{ if: lit, text: "The lamp burns." }']],
])('the quotes in %j are taken to be meant for YAML', async (lines) => {
  expect(await misread(paragraphs(...lines))).toEqual([]);
});

test.each([
  ['It is {wet|dry}.', '${sequence("wet", "dry")}'],
  ['It is {&*wet*|dry|}.', '${cycle("*wet*", "dry", "")}'],
  ['It is {~wet|"dry"}.', '${shuffle("wet", \'"dry"\')}'],
  ['It is {!wet|dry}.', '${sequence("wet", "dry", "")}'],
  ['"Lamp: {lit: on|off}"', "${if(lit, 'on', 'off')}"],
  ["'Late{hour > 7: r}'", '${if(hour > 7, "r", "")}'],
  ['It is @{lit on|off}.', '${if(lit, "on", "off")}'],
  ['A {note:one}, {a || b}, {|} or $${a|b}, ${"{c|d}"}.', undefined],
])('for %s the advice is %s', async (line, advice) => {
  expect((await misread(paragraphs(line))).map(({ fix }) => fix.text)).toEqual(advice ? [advice] : []);
});

test('a paragraph that is only such braces gets the same advice', async () => {
  expect((await errorIn('{wet|dry}')).fix.text).toBe('${sequence("wet", "dry")}');
});

test.each([
  ['${hour + ":00"}', '8:00'],
  ['${name + (hour + 1)}', 'Jo9'],
])('the fix for %s works', async (line, shown) => {
  const problem = await errorIn(line);
  expect((await play(fixed(paragraphs(line), problem))).texts[0]).toBe(shown);
});

test.each([
  ['${hour + "1"}', 'Numbers are written without quotes'],
  ['${if(lit, hour, "never")}', 'write fixed(number, 0)'],
  ['${random("a", "b", "c")}', 'write ${shuffle("a", "b", "c")}'],
  ['${random(1, 6)}', 'Roll into a variable'],
])('the advice for %s has: %s', async (line, advice) => {
  expect((await errorIn(line)).message).toContain(advice);
});

const asking = (choices, more, room = false) => ({
  ...more,
  scenes: { a: { room, choices: [...choices, { text: 'Leave', goto: 'z' }] }, z: WIN },
});

test.each([
  [[2, 0, 5], ['x %+ 25'], 1],
  [[2, 0, 5], ['x %+ 25', 'x %- 25'], 2],
  [[2, 0, 5], ['x %+ 25', 'x += 1'], 1],
  [[2, 0, 5], ['x %+ 25', 'x = 1.5'], 1],
  [[2, 0, 5], ['x %+ random(10, 30)'], 1],
  [[0.8, 0, 1], ['x %- 50'], 1],
  [[2, 0, 5], ['x %+ 25', 'x -= 1'], 0],
  [[2, 0, 5], ['x %+ 25', 'x %- 50'], 0],
  [[1, 0, 5], ['x %+ 25'], 0],
  [[50, 0, 100], ['x %+ 2', 'x %- 2'], 0],
  [[100, 0, 100], ['x %+ 20'], 0],
  [[2, 0, 5], ['x += floor(0.5)'], 0],
])('with start, min and max %j, of %j %d can never move it', async ([start, min, max], effects, count) => {
  const choices = effects.map((effect, index) => ({ text: `Do ${index}`, do: effect }));
  expect(await misread(asking(choices, { vars: { x: { start, min, max } } }))).toHaveLength(count);
});

test.each([
  [[{ text: 'Wait' }, { text: 'wait' }], 1],
  [[{ text: 'Wait', if: 'lit' }, { text: 'Wait' }], 1],
  [
    [
      { text: 'Wait', if: 'lit' },
      { text: 'Wait', if: 'lit' },
    ],
    1,
  ],
  [
    [
      {
        text: 'Ask',
        choices: [
          { text: 'Yes', once: true },
          { text: 'Yes', once: true },
        ],
      },
    ],
    1,
  ],
  [
    [
      { text: 'Wait', if: 'lit' },
      { text: 'Wait', if: 'not lit' },
    ],
    0,
  ],
  [
    [
      { text: 'Wait', id: 'w', once: true },
      { text: 'Wait', if: 'chosen(w)' },
    ],
    0,
  ],
  [[{ text: '${""}' }], 1],
  [[{ text: '${if(lit, "Read", "")}' }], 1],
  [[{ text: '${if(lit, "Read", "")}', if: 'lit' }], 0],
  [[{ text: '${if(lit, "Read", "")}${if(lit, "", "Grope")}' }], 0],
  [[{ text: 'Read ${if(lit, "on", "")}' }], 0],
])('the labels of %j get %d warnings', async (choices, count) => {
  expect(await misread(asking(choices, { vars: { lit: true } }))).toHaveLength(count);
});

test.each([
  [{ at: 'a' }, 1],
  [{ at: 'b' }, 1],
  [{ at: 'a', portable: false }, 0],
  [{ portable: true }, 0],
])('a second coin with %j gets %d warnings', async (second, count) => {
  const items = { one: { name: 'a coin', at: 'a' }, two: { name: 'A coin', ...second } };
  const story = asking([], { items }, true);
  story.scenes.b = { room: true, choices: [{ text: 'Back', goto: 'a' }] };
  expect(await misread(story)).toHaveLength(count);
});

test("a room's own choice may clash with one that is everywhere", async () => {
  const scenes = { a: { room: true, choices: [{ text: 'Wait', goto: 'z' }] }, z: WIN };
  expect(await misread({ everywhere: [{ text: 'Wait' }], scenes })).toHaveLength(1);
});
