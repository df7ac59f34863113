import { expect, test } from 'vitest';
import { editorOn, FILES } from './story.js';

/** Each row: what is typed in a new scene, some of what must be offered, and some of what must not. */
const IN_A_SCENE = [
  ['‸', 'text choices goto', 'scenes gold'],
  ['text: Hi\n    ch‸\n    goto: home', 'choices', 'text goto'],
  ['choices:\n      - text: Go\n        o‸', 'once otherwise', 'ending text'],
  ['choices:\n      - ‸', 'text if', 'ending'],
  ['choices: [{text: Go, g‸}]', 'goto', 'text'],
  ['goto: ‸', 'quay deck', 'gold text'],
  ['goto: "d‸"', 'deck', 'gold'],
  ['goto:\n      - ‸', 'deck if', 'gold'],
  ['ending: ‸', 'win lose', 'quay'],
  ['return: ‸', 'true', 'quay'],
  ['type: ‸', 'dice', 'quay'],
  ['type: dice\n    outcomes:\n      ‸', 'win', 'text'],
  ['input: {into: ‸}', 'gold', 'floor'],
  ['do: ‸', 'gold give', 'floor and'],
  ['do: gold = 1; give(‸', 'brass-key', 'gold'],
  ['do: gold += (1 + fl‸', 'floor gold', 'give quay'],
  ['goto: [{if: visits(‸', 'quay', 'gold'],
  ['text: 🦜 You have ${g‸', 'gold plural', 'quay'],
  ['text: "Never closed ${chosen(‸', 'sail', 'gold'],
  ['text: He says: ${‸}', 'gold', 'quay'],
  ['text: |\n      One.\n      ${has(brass-‸)} two', 'brass-key', 'gold'],
  ['text: Plain g‸', '', 'gold goto'],
  ['text: |\n      One.\n      g‸', '', 'gold goto'],
  ['text: ${gold} g‸', '', 'gold'],
];

test.each(['\n', '\r\n'])('what is offered fits the place, with lines that end in %j', async (lineEnd) => {
  const editor = await editorOn();
  for (const [typed, wanted, unwanted] of IN_A_SCENE) {
    const scene = `  fresh:\n    ${typed}\n`.replaceAll('\n', lineEnd);
    const [above, below] = FILES['story.yaml'].replaceAll('\n', lineEnd).split(/(?= {2}home:)/);
    editor.type('story.yaml', above + scene.replace('‸', '') + below);
    const labels = (await editor.ask('completion', 'story.yaml', scene)).map(({ label }) => label);
    expect(labels, typed).toEqual(expect.arrayContaining(wanted.split(' ').filter(Boolean)));
    for (const label of unwanted.split(' ')) expect(labels, typed).not.toContain(label);
  }
});

test('a completion replaces all of the name so far, and a key gets its colon', async () => {
  const editor = await editorOn();
  const pick = async (typed, label) => {
    editor.type('parts/sea.yaml', typed.replace('‸', ''));
    const { textEdit } = (await editor.ask('completion', 'parts/sea.yaml', typed)).find((one) => one.label === label);
    editor.apply({ changes: { [editor.uriOf('parts/sea.yaml')]: [textEdit] } });
    return editor.textOf('parts/sea.yaml');
  };
  expect(await pick('scenes:\n  a:\n    text: 🦜 ${has(brass-k‸)}', 'brass-key')).toContain('🦜 ${has(brass-key)}');
  expect(await pick('sc‸', 'scenes')).toBe('scenes: ');
  expect(await pick('sc‸: {}', 'scenes')).toBe('scenes: {}');
});

test('a walkthrough completes its own keys and the names of its story', async () => {
  const editor = await editorOn();
  const offered = async (typed) => {
    editor.type('tests/win.test.yaml', typed.replace('‸', ''));
    return (await editor.ask('completion', 'tests/win.test.yaml', typed)).map(({ label }) => label);
  };
  expect(await offered('steps:\n  - choose: ‸')).toEqual(['sail']);
  expect(await offered('steps:\n  - ‸')).toEqual(expect.arrayContaining(['sail', 'see', 'expect']));
  expect(await offered('steps: []\nending: ‸')).toEqual(['home', 'isle', 'win', 'lose', 'neutral']);
  expect(await offered('set:\n  ‸\nsteps: []')).toContain('gold');
});
