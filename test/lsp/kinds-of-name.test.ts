import { expect, test } from 'vitest';
import { editorOn } from './story.js';

const FILES = {
  'story.yaml': `title: Court
flags: [sworn]
vars:
  foe: Nobody
  skill: 0
  clues: {members: {knife: a knife, glove: a glove}, start: [knife]}
  tools: {members: [knife]}
functions:
  bonus(stat): floor(stat / 10) + skill
items:
  knife: {name: a blade, at: hall}
scenes:
  hall:
    room: true
    choices:
      - text: Fight
        if: has(clues, knife) and not has(tools, knife) and at(knife, here) and not sworn
        call: duel
        with: {foe: skill, skill: bonus(20) + skill}
        draw: court
  duel:
    needs: [foe, skill]
    text: \${foe} has \${list(clues)}.
    return: true
  riot: {card: {deck: court}, ending: lose}
  feast: {card: {deck: court, weight: 1 + skill}, ending: win}
`,
  'a.test.yaml': 'set: {clues: [knife, glove]}\nsteps:\n  - {choose: Fight, chance: [riot]}\nending: riot\n',
};

/** The lines that differ from the clean files. */
const changedIn = (editor) =>
  Object.entries(FILES).flatMap(([name, text]) =>
    editor
      .textOf(name)
      .split('\n')
      .filter((line, index) => line !== text.split('\n')[index])
      .map((line) => line.trim()),
  );

test.each([
  [
    'has(clues, kn‸ife',
    [
      'clues: {members: {x: a knife, glove: a glove}, start: [x]}',
      'if: has(clues, x) and not has(tools, knife) and at(knife, here) and not sworn',
      'set: {clues: [x, glove]}',
    ],
  ],
  [
    'sk‸ill: 0',
    [
      'x: 0',
      'bonus(stat): floor(stat / 10) + x',
      'with: {foe: skill, x: bonus(20) + x}',
      'needs: [foe, x]',
      'feast: {card: {deck: court, weight: 1 + x}, ending: win}',
    ],
  ],
  ['bo‸nus(20', ['x(stat): floor(stat / 10) + skill', 'with: {foe: skill, skill: x(20) + skill}']],
  ['st‸at /', ['bonus(x): floor(x / 10) + skill']],
  [
    'draw: co‸urt',
    ['draw: x', 'riot: {card: {deck: x}, ending: lose}', 'feast: {card: {deck: x, weight: 1 + skill}, ending: win}'],
  ],
  ['ri‸ot:', ['x: {card: {deck: court}, ending: lose}', '- {choose: Fight, chance: [x]}', 'ending: x']],
])('renaming at %s changes that thing alone', async (at, lines) => {
  const editor = await editorOn(FILES);
  editor.apply(await editor.ask('rename', 'story.yaml', at, { newName: 'x' }));
  expect(changedIn(editor)).toEqual(lines);
});

test.each([
  ['sk‸ill: 0', 'stat'],
  ['st‸at /', 'skill'],
  ['ha‸ll:', 'here'],
  ['bo‸nus(20', 'floor'],
])('the name at %s cannot become %s, which would capture a use', async (at, newName) => {
  await expect((await editorOn(FILES)).ask('rename', 'story.yaml', at, { newName })).rejects.toThrow(newName);
});

test('members, decks, rooms, functions and parameters are completed', async () => {
  const editor = await editorOn(FILES);
  const offered = async (at) => (await editor.ask('completion', 'story.yaml', at)).map(({ label }) => label);
  expect(await offered('has(clues, ‸')).toEqual(['knife', 'glove']);
  expect(await offered('start: [‸')).toEqual(expect.arrayContaining(['knife', 'glove']));
  expect(await offered('draw: ‸')).toEqual(['court']);
  expect(await offered('at(knife, ‸')).toEqual(['hall', 'here']);
  expect(await offered('list(‸')).toEqual(['clues', 'tools']);
  expect(await offered('floor(‸')).toEqual(expect.arrayContaining(['stat', 'sworn', 'bonus', 'ceil']));
  expect(await offered('{card: {‸')).toContain('priority');
});
