import { expect, test } from 'vitest';
import { Playthrough } from '../../engine/runtime/playthrough.js';
import { codesOf, compile, play, playLines, problemsOf, WIN } from '../support/stories.js';

const ending = (top, scene) => ({ ...top, scenes: { a: { ...scene, ...WIN } } });
const shown = async (top, text, effects = undefined) => (await play(ending(top, { do: effects, text }))).texts[0];
const clues = {
  vars: {
    clues: { members: { knife: 'a knife', letter: 'a letter', glove: 'a glove' }, start: ['glove'], show: 'Clues' },
  },
};

test.each([
  ['x %+ 20', 62],
  ['x %- 20', 42],
  ['x %+ 10 + 5', 59],
  ['x %+ 500', 110],
  ['x %-50', 30],
  ['x = x %- 3', 10],
])('%s', async (effect, value) => {
  expect(await shown({ vars: { x: { start: 50, min: 10, max: 110 } } }, '${x}', effect)).toBe(String(value));
});

test('flags start false, and ceil and capital work', async () => {
  const text = '${if(sworn, 1, 0)} ${ceil(1.2)} ${ceil(-0.5)} ${capital("élan McCoy")} ${capital("")}.';
  expect(await shown({ flags: ['sworn'] }, text)).toBe('0 2 0 Élan McCoy.');
});

test('a function is typed at each use, and its parameters hide variables only in its own body', async () => {
  const top = {
    vars: { n: 100, big: { is: 'n' } },
    functions: { 'twice(n)': 'n + n', 'more(n)': 'twice(twice(n)) + big + own()', 'own()': 'n' },
  };
  expect(await shown(top, '${twice(2)} ${twice("ho")} ${more(1)}')).toBe('4 hoho 204');
});

test('functions that double at each level meet a limit', async () => {
  const levels = Array.from({ length: 40 }, (_, level) => [`f${level + 1}(x)`, `first(f${level}(x), f${level}(x))`]);
  const functions = { 'first(a, b)': 'a', 'f0(x)': 'x', ...Object.fromEntries(levels) };
  expect(codesOf(await problemsOf(ending({ functions }, { text: '${f40(1)}' })))).toEqual(['limit']);
});

test('a set lists its members in declared order', async () => {
  const text = '${count(clues)}: ${list(clues)}.';
  expect(await shown(clues, text, 'add(clues, letter); add(clues, knife); add(clues, knife)')).toBe(
    '3: a knife, a letter, and a glove.',
  );
  expect(await shown(clues, text, 'add(clues, knife)')).toBe('2: a knife and a glove.');
  expect(await shown(clues, text, 'remove(clues, glove)')).toBe('0:.');
});

test('a set is in the status line and among the variables, and can be set at the opening', async () => {
  const story = await compile(ending(clues, {}));
  const opened = (set) => new Playthrough(story, 0, { set });
  expect(playLines(story).variables).toEqual({
    clues: 'a glove',
    'clues.knife': false,
    'clues.letter': false,
    'clues.glove': true,
  });
  expect(opened({ clues: 'letter, knife' }).status().shown).toEqual([
    { label: 'Clues', value: 'a knife and a letter' },
  ]);
  expect(opened({ 'clues.glove': false }).status().shown[0].value).toBe('-');
  expect(() => opened({ clues: 'knive' })).toThrow('Did you mean "knife"?');
});

test("a story's own names win over the new ones", async () => {
  const names = ['here', 'count', 'list', 'in', 'at', 'add', 'put', 'remove', 'ceil', 'capital'];
  const vars = Object.fromEntries(names.map((name) => [name, 1]));
  expect(
    await shown(
      { vars },
      `\${${names.join(' + ')}}`,
      names.map((name) => `${name} += 1`),
    ),
  ).toBe('20');
  const functions = names.map((name) => ({ name, parameters: ['number'], returns: 'number', call: () => 3 }));
  const text = `\${${names.map((name) => `${name}(0.5 + 1)`).join(' + ')}}`;
  expect((await play(ending({}, { text }), [], { plugin: { functions } })).texts[0]).toBe('30');
});

test('an included file adds flags, functions and everywhere', async () => {
  const files = {
    'part.yaml':
      'flags: [lit]\nfunctions:\n  no(x): not x\neverywhere:\n  - {text: Light, if: no(lit), do: lit = true}',
  };
  const story = { include: ['part.yaml'], scenes: { a: { room: true, choices: [{ text: 'Wait' }] } } };
  expect((await play(story, [], { files })).labels).toEqual(['Wait', 'Light']);
});
