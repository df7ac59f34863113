import { expect, test } from 'vitest';
import { Playthrough } from '../../engine/runtime/playthrough.js';
import { compile, play, WIN } from '../support/stories.js';

const house = (top = {}, porch = {}) => ({
  vars: { turns: 0 },
  flags: ['lit'],
  items: {
    lamp: { name: 'the lamp', at: 'porch' },
    bench: { name: 'a bench', at: 'porch', portable: false },
    idol: { name: 'the idol', at: 'deep-cellar', on_take: { say: 'It tilts.' }, on_drop: { goto: 'end' } },
    key: 'a key',
  },
  each_turn: [{ do: 'turns += 1' }],
  ...top,
  scenes: {
    porch: { room: true, text: 'Porch.', choices: [{ text: 'Down' }], goto: 'deep-cellar', ...porch },
    'deep-cellar': { room: true, dark: 'not lit', text: 'Cellar.', choices: [{ text: 'Up', goto: 'porch' }] },
    end: WIN,
  },
});
const light = { everywhere: [{ text: 'Light', once: true, do: 'lit = true', look: true }] };

test('a room lists what lies there, and offers its choices, Take, everywhere and Drop in that order', async () => {
  expect((await play(house(light))).texts).toEqual(['Porch.', 'You can see the lamp and a bench.']);
  const { labels } = await play(house(light), ['Take the lamp', 'Down', 'Light', 'Take the idol', 'Up']);
  expect(labels).toEqual(['Down', 'Drop something']);
  expect((await play(house(light, { do: 'give(idol)' }))).labels).toEqual([
    'Down',
    'Take the lamp',
    'Light',
    'Drop something',
  ]);
});

test("taking and dropping are turns that never take the room's exit, and the drop menu is free", async () => {
  const lines = ['Take the lamp', 'Drop something', 'Never mind', 'Drop something'];
  expect((await play(house(), lines)).labels).toEqual(['Drop the lamp', 'Never mind']);
  const { texts, labels, variables } = await play(house(), [...lines, 'Drop the lamp']);
  expect([texts.slice(2), labels, variables.turns]).toEqual([['Taken.', 'Dropped.'], ['Down', 'Take the lamp'], 2]);
});

test('in the dark nothing is seen or taken, but things can be dropped', async () => {
  const lines = ['Take the lamp', 'Down', 'Drop something', 'Drop the lamp'];
  const dark = await play(house(light), lines);
  expect([dark.texts.at(-2), dark.labels]).toEqual(['It is too dark to see.', ['Up', 'Light']]);
  expect((await play(house(light), [...lines, 'Light'])).texts.at(-1)).toBe('You can see the lamp and the idol.');
});

test("an item's step runs before each_turn, and may have an exit", async () => {
  const story = house({ ...light, each_turn: [{ say: 'Tick.' }] });
  const lines = ['Light', 'Down', 'Take the idol'];
  expect((await play(story, lines)).texts.slice(-3)).toEqual(['Taken.', 'It tilts.', 'Tick.']);
  expect((await play(story, [...lines, 'Drop something', 'Drop the idol'])).question.scene).toBe('end');
});

test.each([
  ['drop(lamp)', 'at(lamp, here) and at(lamp, porch) and not has(lamp)'],
  ['give(lamp)', 'has(lamp) and not at(lamp, here)'],
  ['give(lamp); drop(lamp)', 'not has(lamp) and not at(lamp, here)'],
  ['give(key); put(key, deep-cellar)', 'at(key, deep-cellar) and not has(key)'],
  ['put(idol, here)', 'at(idol, porch) and in(porch) and in(here) and not in(deep-cellar)'],
])('after %s, %s', async (effects, condition) => {
  expect((await play(house({}, { do: effects, text: { if: condition, text: 'So.' } }))).texts[0]).toBe('So.');
});

test('before any room the tests are false, and a return does not change the room', async () => {
  const text = '${if(in(here) or at(lamp, here) or at(ghost, here), "somewhere", "nowhere")}';
  const { texts } = await play(
    {
      items: { lamp: { name: 'a lamp', at: 'hut' }, ghost: { name: 'a ghost', portable: true } },
      scenes: {
        a: { text, call: 'hut', goto: 'b' },
        hut: { room: true, choices: [{ text: 'Back', return: true }] },
        b: { text: { if: 'in(hut)', text: 'Still.' }, ...WIN },
      },
    },
    ['Back'],
  );
  expect([texts[0], texts[2]]).toEqual(['nowhere', 'Still.']);
});

test("each_room runs between a room's do and its text, and its goto overrides the room", async () => {
  const steps = [
    { if: 'lit', say: 'Glow.' },
    { if: 'in(deep-cellar)', goto: 'end' },
  ];
  const { texts, question } = await play(house({ each_room: steps }, { do: 'lit = true' }), ['Down']);
  expect([texts.slice(0, 2), texts.includes('Cellar.'), question.scene]).toEqual([['Glow.', 'Porch.'], false, 'end']);
});

test('otherwise waits for the whole menu to be empty', async () => {
  const story = {
    everywhere: [{ text: 'Sing', once: true }],
    scenes: { a: { room: true, otherwise: 'end' }, end: WIN },
  };
  expect((await play(story)).labels).toEqual(['Sing']);
  expect((await play(story, ['Sing'])).question.scene).toBe('end');
});

test("the phrases are the story's, and a scene called here wins", async () => {
  const story = {
    words: { can_see: 'Voici {items}.', take: 'Prendre {item}' },
    items: { cle: { name: 'la clé', portable: true } },
    scenes: { a: { room: true, do: 'put(cle, here)', choices: [{ text: 'Go', goto: 'here' }] }, here: { room: true } },
  };
  const { texts, labels } = await play(story, ['Go']);
  expect([texts, labels]).toEqual([['Voici la clé.'], ['Prendre la clé']]);
});

test('a game can open in a room, what is held is in the status, and undo puts it back', async () => {
  const game = new Playthrough(await compile(house()), 0, { at: 'deep-cellar', set: { lit: 'true' } });
  game.begin();
  game.answer('Take the idol');
  expect([game.heldItems(), game.status().items]).toEqual([['idol'], ['the idol']]);
  game.undo();
  expect([game.heldItems(), game.look().at(-1).text]).toEqual([[], 'You can see the idol.']);
});
