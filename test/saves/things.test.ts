import { expect, test } from 'vitest';
import { parseStory } from '../../entries/library.js';
import { compile, playLines, WIN, yamlOf } from '../support/stories.js';

async function edited(before, lines, after) {
  const game = (await parseStory(yamlOf(before))).play({ seed: 1 });
  for (const line of lines) expect(game.answer(line), line).toBe(true);
  const resumed = (await parseStory(yamlOf(after))).resume(game.save());
  const notices = resumed.events.filter(({ kind }) => kind === 'notice').map(({ text }) => text);
  return { game: resumed, notices, labels: () => resumed.question.choices.map(({ label }) => label) };
}

const room = (goto, isRoom = true) => ({ room: isRoom, choices: [{ text: 'On', goto }] });
const lamp = { name: 'the lamp', at: 'porch' };
const house = (item, keys = {}) => ({
  items: { lamp: item },
  scenes: { porch: room('hall'), hall: room('porch') },
  ...keys,
});
const LEFT_IN_THE_HALL = ['Take the lamp', 'On', 'Drop something', 'Drop the lamp'];

test('a save keeps each place, also in the drop menu, and undo goes back through them', async () => {
  const { game, notices, labels } = await edited(house(lamp), LEFT_IN_THE_HALL.slice(0, 3), house(lamp));
  expect([notices, labels(), game.items]).toEqual([[], ['Drop the lamp', 'Never mind'], ['lamp']]);
  game.answer(1);
  expect(JSON.parse(game.save()).now.items).toEqual({ lamp: 'hall' });
  while (game.undo());
  expect(labels()).toEqual(['On', 'Take the lamp']);
});

test('an item whose room is gone goes to its start', async () => {
  const { notices, labels } = await edited(
    house(lamp),
    [...LEFT_IN_THE_HALL, 'On'],
    house(lamp, { scenes: { porch: room('porch') } }),
  );
  expect(notices).toContain('The item "the lamp" can no longer be in "Hall", so it is now in "Porch".');
  expect(labels()).toContain('Take the lamp');
});

const withoutRooms = (item) => house(item, { scenes: { porch: room('hall', false), hall: room('porch', false) } });

test('an item that was not held goes to the room that it has gained', async () => {
  const { notices, labels } = await edited(withoutRooms('the lamp'), ['On', 'On'], house(lamp));
  expect(notices).toEqual(['The item "the lamp" has been given a place, so it is now in "Porch".']);
  expect(labels()).toContain('Take the lamp');
});

test('an item that was used up stays nowhere', async () => {
  const story = house(lamp, { everywhere: [{ text: 'Smash', do: 'drop(lamp)' }] });
  const { notices, labels } = await edited(story, ['Take the lamp', 'Smash'], story);
  expect([notices, labels()]).toEqual([[], ['On', 'Smash']]);
});

test('a held item stays held, and the player is in the scene that has become a room, also after undo', async () => {
  const { game, notices } = await edited(withoutRooms({ name: 'the lamp', start: true }), ['On'], house(lamp));
  const dropped = () => {
    for (const line of ['Drop something', 'Drop the lamp']) game.answer(line);
    return JSON.parse(game.save()).now.items.lamp;
  };
  expect([notices, dropped()]).toEqual([[], 'hall']);
  while (game.undo());
  expect(dropped()).toBe('porch');
});

test('an item that can no longer lie in a room stays held', async () => {
  const { game, notices } = await edited(house(lamp), ['Take the lamp'], withoutRooms('the lamp'));
  expect([notices, game.items]).toEqual([[], ['lamp']]);
});

test('a set keeps its members, and only the loss of one that it held is told', async () => {
  const story = (members) => ({
    vars: { clues: { members, show: true } },
    scenes: { a: { choices: [{ text: 'Find', do: members.slice(0, 2).map((name) => `add(clues, ${name})`) }] } },
  });
  const { game, notices } = await edited(story(['knife', 'glove', 'hat']), ['Find'], story(['letter', 'knife']));
  expect([notices, game.variables.clues]).toEqual([
    ['The entry "glove" is no longer in the story, so it was dropped.'],
    'knife',
  ]);
});

const named = ([hall, talk, gold, item, id, clues], renamed = undefined) => ({
  renamed,
  vars: { [gold]: 0, [clues]: { members: ['knife'], show: true } },
  items: { [item]: { name: 'the lamp', at: hall, on_take: { say: 'Warm.' } } },
  each_turn: [{ if: `${gold} > 0 and visits(${hall}) > 0`, say: 'Rich.' }],
  scenes: {
    [hall]: {
      room: true,
      choices: [
        { text: `Beg \${${gold}}`, once: true, do: `${gold} += 1; add(${clues}, knife)` },
        { text: 'Ask', id, once: true, goto: [{ if: `${gold} > 0`, call: talk }] },
        { text: 'Leave', goto: 'end' },
      ],
    },
    [talk]: { choices: [{ text: 'Bye', return: true }] },
    end: WIN,
  },
});
const OLD = ['hall', 'talk', 'gold', 'lamp', 'asked', 'clues'];
const NEW = ['great-hall', 'chat', 'coins', 'lantern', 'enquired', 'evidence'];

test.each([
  ['once', Object.fromEntries(OLD.map((name, index) => [name, NEW[index]]))],
  [
    'twice',
    Object.fromEntries(
      OLD.flatMap((name, index) => [
        [name, `${name}2`],
        [`${name}2`, NEW[index]],
      ]),
    ),
  ],
])('a save follows all that was renamed %s, with no notice', async (_times, renamed) => {
  const lines = ['Beg 0', 'Take the lamp', 'Drop something', 'Drop the lamp', 'Ask'];
  const { game, notices, labels } = await edited(named(OLD), lines, named(NEW, renamed));
  expect([notices, game.scene, game.variables]).toEqual([
    [],
    'chat',
    { coins: 1, evidence: 'knife', 'evidence.knife': true },
  ]);
  game.answer('Bye');
  expect(labels()).toEqual(['Leave', 'Take the lamp']);
});

test('the players keep a once choice taken when its scene is renamed', async () => {
  const choices = [{ text: 'Beg', once: true }, { text: 'Wait' }];
  const game = (await parseStory(yamlOf({ scenes: { hall: { choices } } }))).play();
  game.answer('Beg');
  const story = await compile({ renamed: { hall: 'court' }, scenes: { court: { choices } } });
  expect(playLines(story, [], { resumed: game.save() }).labels).toEqual(['Wait']);
});
