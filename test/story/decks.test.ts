import { expect, test } from 'vitest';
import { mapOf } from '../../engine/map/scene-graph.js';
import { Playthrough } from '../../engine/runtime/playthrough.js';
import { readWalkthrough } from '../../engine/walkthrough/read.js';
import { runWalkthrough } from '../../engine/walkthrough/run.js';
import { scriptOf } from '../../engine/walkthrough/script.js';
import { walkthroughText } from '../../engine/walkthrough/write.js';
import { compile, odds, play, WIN } from '../support/stories.js';

const card = (keys, rest = WIN) => ({ card: { deck: 'court', ...keys }, ...rest });

test('a draw is by weight among the eligible cards of the highest priority', async () => {
  const result = await odds({
    vars: { n: 3 },
    scenes: {
      a: { goto: [{ if: 'n > 0', draw: 'court' }] },
      one: card({}),
      three: card({ weight: 'n' }),
      hidden: card({ if: 'n == 0', weight: 9 }),
      weightless: card({ weight: '2 - n', priority: 1 }),
      fallback: card({ priority: -1 }),
    },
  });
  const chances = ['one', 'three', 'hidden', 'weightless', 'fallback'].map((name) => result[name].random);
  expect(chances).toEqual([0.25, 0.75, 0, 0, 0].map((chance) => expect.closeTo(chance)));
});

test('an offer is a turn, and follows once and priority', async () => {
  const back = { goto: 'tavern' };
  const story = {
    vars: { turns: 0 },
    each_turn: [{ do: 'turns += 1' }],
    scenes: {
      tavern: { choices: [{ text: 'First' }, { offer: 'court' }, { text: 'Last' }] },
      idle: card({ label: 'Idle', priority: -1 }, back),
      wreck: card({ label: 'Wreck ${turns}', once: true }, back),
      ghost: card({ label: 'Ghost', once: true }, back),
    },
  };
  expect((await play(story, ['Ghost'])).labels).toEqual(['First', 'Wreck 1', 'Last']);
  expect((await play(story, ['Ghost', 'Wreck 1'])).labels).toEqual(['First', 'Idle', 'Last']);
});

const reign = (weight) => {
  const rest = {
    choices: [
      { text: 'Roll', do: 'sum += roll(1, 100)' },
      { text: 'Sleep', goto: 'morning' },
    ],
  };
  return {
    vars: { sum: 0, clues: { members: ['knife', 'glove'] } },
    scenes: {
      morning: { do: 'sum += roll(1, 100)', draw: 'court' },
      riot: card({ weight }, rest),
      fair: card({}, rest),
      comet: card({ if: 'has(clues, glove)' }, rest),
    },
  };
};
const replayed = (text, story) => runWalkthrough(readWalkthrough('a.test.yaml', text).walkthrough, story, 'test');

test('a recording holds the results of the moves that draw, and gives the same game under other weights', async () => {
  const game = new Playthrough(await compile(reign(1)), 5);
  game.begin();
  for (let day = 0; day < 8; day++) for (const line of ['Roll', 'Sleep']) game.answer(line);
  const script = scriptOf(game);
  expect([script.chance.length, ...script.steps.slice(0, 2).map(({ chance }) => chance.length)]).toEqual([2, 0, 2]);
  const again = replayed(walkthroughText(script, { story: 'story.yaml' }), await compile(reign(1000)));
  expect(again.failure).toBeUndefined();
  expect(again.play.world.numbers).toEqual(game.world.numbers);
});

test('only an eligible card can be forced', async () => {
  const story = await compile(reign(1));
  const text = 'chance: [7, comet]\nsteps: [{at: comet, expect: count(clues) == 2}]';
  expect(replayed(text, story).failure.problem.message).toContain('it must be riot or fair');
  expect(replayed(`set: {clues: [knife, glove]}\n${text}`, story).failure).toBeUndefined();
});

test('the map has one box for a deck and one for everywhere, and nothing for Take and Drop', async () => {
  const story = await compile({
    items: { lamp: { name: 'a lamp', at: 'a' } },
    everywhere: [{ text: 'Sleep', draw: 'court' }],
    scenes: {
      a: { room: true, choices: [{ text: 'On', goto: 'b' }] },
      b: { room: true, choices: [{ offer: 'court' }] },
      riot: card({ label: 'Riot' }),
    },
  });
  const { files, links } = mapOf(story, []);
  const names = new Map([...files.values()].flat().map(({ id, lines }) => [id, lines[0]]));
  expect(links.map(({ from, to, lines }) => `${names.get(from)} -${lines}> ${names.get(to)}`)).toEqual([
    '(deck: court) -> riot',
    'a -On> b',
    'b -offer> (deck: court)',
    '(in any room) -Sleep> (deck: court)',
  ]);
});
