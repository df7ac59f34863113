import { describe, expect, test } from 'vitest';
import type { Chance } from '../../engine/plugin/api.js';
import { Dice } from '../../engine/runtime/dice.js';
import { checkSceneType } from '../../entries/library.js';
import { rules as blackjack } from '../../games/blackjack/rules.js';
import { sceneTypes } from '../../games/index.js';
import { expectNamed, toss } from '../support/broken-game.js';
import { check, odds, WIN } from '../support/stories.js';

const OPTIONS = {
  dice: [
    {},
    { rounds: 0 },
    { rounds: 3, coins: 1 },
    { rounds: 4, stake: 2, coins: 5 },
    { rounds: 3, coins: 2.5, max_stake: 3, opponent: 'Nudge' },
    { rounds: 2, stake: 2, max_stake: 3 },
    { stake: 2, max_stake: 0, coins: 2 },
  ],
  pigs: [
    { rolls: 2 },
    { rolls: 2, rules: 'official' },
    { target: 8 },
    { target: 12, rules: 'official' },
    { target: 22, rules: 'official' },
    { target: 7, banks_at: 2, coins: 2, stake: 0, max_stake: 3, opponent: 'Mrs. Gammon' },
    { target: 6, stake: 2 },
    { coins: 1, stake: 2 },
  ],
  blackjack: [
    {},
    { dealer: false },
    { deck: 'cards' },
    { deck: 'cards', dealer: false },
    { double: true },
    { rounds: 0 },
    { rounds: 3, coins: 3, stake: 2 },
    { rounds: 2, coins: 3, max_stake: 2, double: true, opponent: 'Mr. Sallow' },
    { rounds: 2, dealer: false, double: true },
    { deck: 'cards', dealer: false, double: true, opponent: 'Mr. Sallow' },
  ],
  'first-down': [{}, { yards: 'realistic' }],
};

test.each(sceneTypes)('$name conforms', async (type) => {
  expect(await checkSceneType(type, OPTIONS[type.name])).toEqual([]);
});

// The suite cannot explore this game to its end, so it cannot tell whether `ends` lists too much.
test('every end that blackjack lists for 52 cards and a dealer is met in play, and no card twice in a hand', () => {
  const options = { dealer: true, deck: 'cards', double: true } as const;
  const dice = Dice.fromSeed(1);
  const evenly = { pick: (cards) => dice.pick(cards.map(([card, left]) => [card, Math.sign(left)])) } as Chance;
  const reached = new Set();
  for (let play = 0; play < 30_000; play++) {
    let state = blackjack.start(options);
    const cards = [];
    let turn = blackjack.turn(state, options);
    for (; turn.kind !== 'over'; turn = blackjack.turn(state, options)) {
      const move = turn.kind === 'ask' ? turn.moves[dice.between(0, turn.moves.length - 1)] : null;
      const stepped = blackjack.step(state, move, options, evenly);
      for (const event of stepped.events) if ('card' in event) cards.push(event.card + event.suit);
      state = stepped.state;
    }
    if (new Set(cards).size < cards.length) expect.fail(`${cards}`);
    reached.add(JSON.stringify(turn));
  }
  expect(reached).toEqual(new Set(blackjack.ends(options, ['total', 'net']).map((end) => JSON.stringify(end))));
});

const boom = () => {
  throw new Error('boom');
};

test("an option named title gets no advice meant for a story's title", async () => {
  const schema = { type: 'object', properties: { title: { type: 'string' } }, required: ['title'] };
  expect(await checkSceneType({ ...toss, schema })).toEqual([
    'With {}: "with" needs "title".\nAdd a line that starts "title:".',
  ]);
});

describe('a broken game', () => {
  test.each([
    ['threw in step(): boom', { step: boom }],
    ['threw in narrate(): boom', { narrate: boom }],
    ['undeclared outcome "draw"', { turn: () => ({ kind: 'over', outcome: 'draw', results: {} }) }],
    ['without its number result', { results: { score: 'number' } }],
    ['not JSON', { step: () => ({ state: { n: 2, seen: new Set() }, events: [] }) }],
    ['not JSON', { step: () => ({ state: { n: Number.NaN }, events: [] }) }],
    ['at least one of "moves"', { turn: () => ({ kind: 'ask', prompt: '?', moves: [] }) }],
    ['chance.pick needs', { step: (state, _move, _options, chance) => ({ state, events: [chance.pick([])] }) }],
  ])('is named in play, by check and by the suite: %s', expectNamed);

  test.each([
    ['changed the state', { step: (state) => ({ state: Object.assign(state, { n: 2 }), events: [] }) }],
    ['two results', { step: () => ({ state: { n: 2 + Math.random() }, events: [] }) }],
    ['leaves out', { ends: () => [] }],
    [
      'leaves out when asked for []',
      {
        results: { n: 'number' },
        turn: ({ n }) => (n < 2 ? { kind: 'auto' } : { kind: 'over', outcome: 'done', results: { n } }),
        ends: (_options, wanted) => wanted.map(() => ({ kind: 'over', outcome: 'done', results: { n: 2 } })),
      },
    ],
    ['needs "turn"', { turn: undefined }],
  ])('fails the suite: %s', async (what, changes) => {
    expect(await checkSceneType({ ...toss, ...changes })).toEqual([expect.stringContaining(what)]);
  });

  test('that draws luck of its own is neither proved nor given exact odds', async () => {
    let luck = 0;
    const step = () => ({ state: { n: 2 + (luck++ % 2) }, events: [] });
    const story = { scenes: { a: { type: 'toss', goto: 'end' }, end: WIN } };
    const options = { plugin: { sceneTypes: [{ ...toss, step }] } };
    expect(await check(story, options)).toMatchObject({
      exhaustive: false,
      problems: [{ code: 'plugin', message: expect.stringContaining('Math.random') }, { code: 'incomplete' }],
    });
    expect((await odds(story, options)).exact).toBe(false);
  });
});

test.each([
  ['threw: boom', boom],
  ['did not return a number', () => 'text'],
])('a function that %s is named', async (what, call) => {
  const plugin = { functions: [{ name: 'luck', parameters: [], returns: 'number', call }] };
  const { problems } = await check({ scenes: { a: { text: '${luck()}', ...WIN } } }, { plugin });
  expect(problems).toMatchObject([
    { code: 'plugin', message: `The function "luck" ${what}${what.includes(':') ? '' : '.'}` },
  ]);
});

test('a purse that is called ample and runs short is caught', async () => {
  const dice = sceneTypes.find(({ name }) => name === 'dice');
  const options = [{ coins: 9, rounds: 4, stake: 2 }];
  expect(await checkSceneType(dice, options)).toEqual([]);
  expect(await checkSceneType({ ...dice, ample: () => 4 }, options)).toEqual([expect.stringContaining('ample()')]);
});
