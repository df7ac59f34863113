import { describe, expect, test } from 'vitest';
import { parseStory } from '../../entries/library.js';
import { play, yamlOf } from '../support/stories.js';

const saying = (...labels) => labels.map((text) => ({ text, say: `<${text}>` }));
const lane = (keys = {}) => ({
  ...keys,
  items: { lamp: { name: 'the brass lamp', at: 'lane' }, ladle: { name: 'a ladle', portable: true, start: true } },
  scenes: {
    lane: {
      room: true,
      text: 'A lane.',
      choices: [
        ...saying('Climb the stile', 'Go north', 'Go northeast', 'Upstairs', '“I don’t know.”', 'Pat Win’s goose'),
        { text: 'Inspect the hedge', also: ['x hedge', 'search bushes'], say: '<hedge>' },
        { text: 'Open the gate', locked: { if: true, text: 'it is chained' } },
        { text: 'Use something', choices: saying('The whistle', 'The map') },
      ],
    },
  },
});
const after = async (lines, story = lane()) => {
  const played = await play(story, lines);
  return { ...played, last: played.texts.at(-1), moves: played.session.play.history.length };
};

test.each([
  ['stile', '<Climb the stile>'],
  ['CLI STI', '<Climb the stile>'],
  ['go to the stile', '<Climb the stile>'],
  ['take lamp', 'Taken.'],
  ['n', '<Go north>'],
  ['north', '<Go north>'],
  ['u', '<Upstairs>'],
  ['dont know', '<“I don’t know.”>'],
  ["win's goose", '<Pat Win’s goose>'],
  ['x hedge', '<hedge>'],
  ['bushes', '<hedge>'],
  ['use map', '<The map>'],
  ['drop ladle', 'Dropped.'],
])('%j makes a move', async (line, last) => {
  expect(await after([line])).toMatchObject({ last });
});

test.each([
  ['st', 'st is not a valid choice.'],
  ['s', 's is not a valid choice.'],
  ['ladle', 'ladle is not a valid choice.'],
  ['climb hedge', 'climb hedge is not a valid choice.'],
  ['gate', 'You cannot do that now: it is chained'],
  ['nor', 'Which do you mean?\n  (2)  Go north\n  (3)  Go northeast'],
  ['i', 'You are carrying: a ladle.'],
  ['inventory', 'You are carrying: a ladle.'],
  ['l', 'You can see the brass lamp.'],
  ['help', expect.stringContaining('/undo')],
  ['undo', 'There is nothing to undo.'],
])('%j makes none', async (line, last) => {
  expect(await after([line])).toMatchObject({ last, moves: 0 });
});

test('a drop through its menu is one move to undo', async () => {
  const { labels, session, moves } = await after(['take lamp', 'drop lamp', 'undo']);
  expect([moves, labels.at(-1), session.play.heldItems()]).toEqual([1, 'Drop something', ['lamp', 'ladle']]);
});

test('a label comes before a command', async () => {
  const { last, session } = await after(['quit'], { scenes: { a: { choices: saying('Quit your job', 'Stay') } } });
  expect([last, session.hasQuit]).toEqual(['<Quit your job>', false]);
});

test.each([
  ['de', 'Nach Osten gehen', 'o'],
  ['fr', 'Grimper à l’échelle', 'echelle'],
  ['es', 'Ir al oeste', 've al o'],
  ['ja', '古いランプを取る', 'ランプ取る'],
  ['ja', '北へ進む', 'n'],
])('each language has its own words: %s', async (language, label, line) => {
  expect((await after([line], { language, scenes: { a: { choices: saying('Zzz', label) } } })).last).toBe(`<${label}>`);
});

describe('stays exact', () => {
  test('a prompt for text', async () => {
    const story = { vars: { w: '' }, scenes: { a: { text: 'Got ${w}', input: { into: 'w' }, goto: 'a' } } };
    expect((await after(['help'], story)).last).toBe('Got help');
  });

  test('the library', async () => {
    const game = (await parseStory(yamlOf(lane()))).play();
    expect(['stile', 'x hedge', 'Climb the stile'].map((line) => game.answer(line))).toEqual([false, false, true]);
  });
});

test('what a line would do can be seen before it is sent', async () => {
  const { session } = await after([]);
  expect(['sti', '2', 'nor', 'drop lad', 'i', 'zzz'].map((line) => session.foresee(line))).toEqual([
    { number: 1, labels: ['Climb the stile'] },
    { number: 2, labels: ['Go north'] },
    { labels: ['Go north', 'Go northeast'] },
    { number: 10, labels: ['Drop a ladle'] },
    { labels: ['/items'] },
    { labels: [] },
  ]);
});
