import { describe, expect, test } from 'vitest';
import { everythingLive } from '../../../engine/analysis/reduce/liveness.js';
import { Search } from '../../../engine/analysis/search/search.js';
import { tell } from '../../../engine/runtime/telling.js';
import { workspace } from '../../support/command.js';
import { numberStory } from '../../support/random/numbers.js';
import { whimOf } from '../../support/random/whim.js';
import { seedsFor } from '../../support/random-story.js';
import { check, compile, WIN, yamlOf } from '../../support/stories.js';

const METHODS = [undefined, 'search', 'symbolic'];
const textsIn = ({ problems }) =>
  problems.filter(({ code }) => code === 'dead-text').map(({ message }) => /the text "(.*)"/.exec(message)[1]);

const courting = (end, more = {}) => ({
  vars: { love: { start: 0, min: 0, max: 100 } },
  ...more,
  scenes: {
    a: { choices: [{ text: 'Flirt', do: 'love += 30' }, { text: 'Sulk' }], goto: 'z' },
    z: end,
    ...more.scenes,
  },
});

describe.each(METHODS)('by the method %s', (method) => {
  test.each([
    [
      'a paragraph',
      {
        text: [
          { if: 'love >= 75', text: 'Dead' },
          { if: 'love >= 30', text: 'Live' },
        ],
        ...WIN,
      },
    ],
    ['an else', { text: [{ if: 'love < 75', text: 'Live', else: 'Dead' }], ...WIN }],
    [
      'a step',
      {
        do: [
          { if: 'love > 30', say: 'Dead' },
          { if: 'love > 0', say: 'Live' },
        ],
        ...WIN,
      },
    ],
    [
      'only the outer of two',
      { text: [{ if: 'love > 30', text: ['Dead', { if: 'love > 0', text: 'Inner' }] }], ...WIN },
    ],
    ['an entry that never comes', { text: { sequence: ['Live', 'Dead'] }, ...WIN }],
  ])('it reports %s', async (_what, end) => {
    const result = await check(courting(end), { method });
    expect(result).toMatchObject({ codes: ['dead-text'], claims: { reachable: 'refuted' }, exhaustive: true });
    expect(textsIn(result)).toEqual(['Dead']);
  });

  test('it reports a route, a screen, and a beat that play has always left before', async () => {
    const routes = [{ if: 'love > 30', say: 'Route', goto: 'y' }, 'y'];
    const screens = {
      diary: {
        text: [
          { if: 'love == 30', text: 'Live' },
          { if: 'love == 31', text: 'Screen' },
        ],
      },
    };
    const scenes = { y: { then: [{ text: 'Live too', goto: 'end' }, { text: 'Beat' }], goto: 'end' }, end: WIN };
    expect(textsIn(await check(courting({ goto: routes }, { screens, scenes }), { method })).sort()).toEqual([
      'Beat',
      'Route',
      'Screen',
    ]);
  });

  test('text behind a dead choice is left to that finding', async () => {
    const choices = [{ text: 'Propose', if: 'love > 30', do: [{ if: 'love > 50', say: 'Yes' }] }, { text: 'Go' }];
    expect((await check(courting({ choices, goto: 'end' }, { scenes: { end: WIN } }), { method })).codes).toEqual([
      'dead-choice',
    ]);
  });

  test('text that only looking again shows is not dead', async () => {
    const hall = { room: true, text: [{ if: 'has(lamp)', text: 'Lit' }], choices: [{ text: 'Go', goto: 'end' }] };
    const result = await check(
      { items: { lamp: { name: 'a lamp', at: 'hall' } }, scenes: { hall, end: WIN } },
      { method },
    );
    expect(result).toMatchObject({ codes: [], claims: { reachable: 'proved' } });
  });
});

/** Gives each scene and choice some text with a condition, each with a number of its own. */
function withTexts(story, seed) {
  const { number, oneOf, maybe } = whimOf(seed);
  let count = 0;
  const test = () => oneOf('lit', `${oneOf('a', 'b', 'a + b', 'a - b')} ${oneOf('>', '<', '==')} ${number(0, 8)}`);
  const paragraph = () => ({ if: test(), text: `T${count++}`, ...(maybe(40) && { else: `T${count++}` }) });
  for (const scene of Object.values(story.scenes)) {
    scene.text = [paragraph()];
    for (const choice of scene.choices ?? [])
      if (choice.do) choice.do = [choice.do, { if: test(), say: `T${count++}` }];
  }
  return { text: yamlOf(story), count };
}

/** By running play's own telling in every state, with no reduction. Undefined if there are too many. */
function shownIn(story) {
  const shown = new Set();
  const onState = (_state, world, isAsked) => {
    if (isAsked || world.node.kind === 'end') tell(world.node.recap, world);
    for (const { text } of world.output.splice(0)) shown.add(text);
    world.shown = 0;
  };
  const search = new Search(story, { liveness: everythingLive(story), maxStates: 30_000, onState });
  search.mover.world.output = [];
  search.run();
  for (const { text } of search.mover.world.output) shown.add(text);
  return search.isExhaustive ? shown : undefined;
}

test('in random stories, just the text that is never told is dead', async () => {
  let dead = 0;
  for (const seed of seedsFor(3)) {
    const { text, count } = withTexts(numberStory(seed, { games: false }), seed);
    const shown = shownIn(await compile(text));
    for (const method of shown ? METHODS : []) {
      const result = await check(text, { method, effort: 5_000_000 });
      const reported = textsIn(result);
      expect(
        reported.filter((name) => shown.has(name)),
        `seed ${seed}\n${text}`,
      ).toEqual([]);
      const unshown = Array.from({ length: count }, (_, index) => `T${index}`).filter((name) => !shown.has(name));
      if (result.codes.every((code) => ['dead-text', 'unused', 'soft-lock'].includes(code)))
        expect(reported.sort(), `seed ${seed}\n${text}`).toEqual(unshown.sort());
      dead += reported.length;
    }
  }
  expect(dead).toBeGreaterThan(0);
});

test('reach finds a way to a line of text, or shows that there is none', () => {
  const source = yamlOf(
    courting({ text: ['Plain', { if: 'love >= 30', text: 'Warm' }, { if: 'love >= 75', text: 'Hot' }], ...WIN }),
  );
  const { run } = workspace({ 'story.yaml': source });
  const placeOf = (word) => `story.yaml:${source.split('\n').findIndex((line) => line.includes(word)) + 1}`;
  const reach = (word, ...more) => JSON.parse(run(['reach', '.', placeOf(word), '--format', 'json', ...more]).out);
  expect(reach('Warm')).toMatchObject({ result: 'reached', path: ['Flirt'] });
  expect(reach('Plain', '--when', 'love == 0')).toMatchObject({ result: 'reached', path: ['Sulk'] });
  expect(reach('Sulk')).toMatchObject({ result: 'reached', path: ['Sulk'] });
  expect(reach('Hot').result).toBe('impossible');
  expect(run(['reach', '.', placeOf('max: 100')])).toMatchObject({
    status: 2,
    err: expect.stringContaining('No paragraph'),
  });
  expect(run('reach . other.yaml:3')).toMatchObject({ status: 2, err: expect.stringContaining('story.yaml') });
});
