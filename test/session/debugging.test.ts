import { expect, test } from 'vitest';
import { play, WIN } from '../support/stories.js';

const manor = {
  flags: ['lit'],
  vars: { gold: 3, day: 0, rich: { is: 'gold >= 40' }, name: '' },
  items: { key: 'a key', lamp: { name: 'a lamp', at: 'cellar' } },
  scenes: {
    cellar: {
      room: true,
      dark: 'not lit or day > 5',
      choices: [
        { text: 'Wait', once: true },
        { text: 'Bribe', if: 'gold > 0 and rich and has(key)' },
        { text: 'Split ${gold / day}', if: 'day > 0 and gold / day > 1' },
        { text: 'Climb', locked: { if: 'visits(cellar) < 2', text: 'Not yet' } },
        { text: 'Sign', goto: 'sign' },
        { offer: 'news' },
      ],
    },
    sign: { input: { into: 'name' }, goto: 'cellar' },
    riot: { card: { deck: 'news', label: 'Riot', priority: 1 }, ...WIN },
    calm: { card: { deck: 'news', label: 'Calm' }, ...WIN },
    fair: { card: { deck: 'news', label: 'Fair', weight: 'day' }, ...WIN },
  },
};

const reply = async (lines, options = { debugs: true }) => (await play(manor, lines, options)).texts.at(-1);

test('/why gives the failing part of each condition, with its values', async () => {
  expect((await reply(['Wait', '/why'])).replace(/ \(story\.yaml:\d+\)/g, '').split('\n')).toEqual([
    'choice "Wait"',
    '- it is "once", and has been taken',
    'choice "Bribe"',
    '- rich is false: gold is 3',
    '- has(key) is false: key is not held',
    'choice "Split ${gold / day}"',
    '- day > 0 is false: day is 0',
    'locked choice "Climb"',
    '- visits(cellar) < 2 is true: visits(cellar) is 1',
    'item lamp',
    '- it is dark, as not lit is true: lit is false',
    'card calm of news',
    '- its priority is 0, and riot is eligible at 1',
    'card fair of news',
    '- its weight is 0: day is 0',
  ]);
  expect(await reply(['Sign', '/why'])).toBe('Nothing is hidden here.');
});

test('/vars gives the scene, the room, the variables and the items', async () => {
  expect(await reply(['Sign', '/vars'])).toBe(
    'scene: sign\nthe room is cellar\ngold = 3\nday = 0\nrich = false\nname = ""\nlit = false\nitems: none\nlamp is in cellar',
  );
});

test('a player has neither', async () => {
  expect((await play(manor, ['Sign', '/why'])).variables.name).toBe('/why');
  expect(await reply(['/help'], {})).not.toContain('/why');
  expect(await reply(['/help'])).toContain('/why');
});
