// `npm run test:wide` runs more stories. STORIES and FIRST_SEED work as for the oracle.
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { constant, plus, substituted, variable } from '../../engine/analysis/linear/forms.js';
import { linearModelOf } from '../../engine/analysis/linear/model.js';
import { maximum } from '../../engine/analysis/linear/simplex.js';
import { breachesAt } from '../../engine/analysis/moves/breaches.js';
import { Effort } from '../../engine/analysis/portfolio/effort.js';
import { Portfolio } from '../../engine/analysis/portfolio/portfolio.js';
import { Search } from '../../engine/analysis/search/search.js';
import { applyMove, movesAt } from '../../engine/runtime/moves.js';
import { advance } from '../../engine/runtime/step.js';
import { methodNames, shownBy } from '../support/methods.js';
import { numberStory } from '../support/random/numbers.js';
import { tradeStory } from '../support/random/trade.js';
import { fuzzRuns, seedsFor } from '../support/random-story.js';
import { check, compile, WIN, yamlOf } from '../support/stories.js';

const seeds = seedsFor(4);
const storyOf = (seed, options = {}) => yamlOf((seed % 3 === 2 ? tradeStory : numberStory)(seed, options));

test('no whole point of a system beats the optimum, and one that has a point is not called infeasible', () => {
  const small = fc.integer({ min: -4, max: 4 });
  const form = fc
    .tuple(fc.integer({ min: -6, max: 12 }), small, small, small)
    .map(([own, ...terms]) => terms.reduce((sum, times, id) => plus(sum, variable(id), BigInt(times)), constant(own)));
  const span = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(constant);
  const points = span.flatMap((x) => span.flatMap((y) => span.map((z) => new Map([x, y, z].entries()))));
  fc.assert(
    fc.property(form, fc.array(form, { maxLength: 7 }), (objective, constraints) => {
      const optimum = maximum(objective, constraints, new Effort(1e6));
      for (const point of points.filter((at) => constraints.every((each) => substituted(each, at).constant >= 0n))) {
        expect(optimum).not.toBe('infeasible');
        if (optimum !== 'unbounded') expect(substituted(objective, point).constant).toBeLessThanOrEqual(optimum);
      }
    }),
    { seed: 1, numRuns: fuzzRuns(60) },
  );
  const [x, y] = [variable(0), variable(1)];
  const corner = [x, y, plus(plus(constant(14), x, -2n), y, -1n), plus(plus(constant(17), x, -1n), y, -3n)];
  expect(maximum(plus(x, y), corner, new Effort(1e6))).toBe(9n);
  expect(maximum(x, [...corner, plus(constant(-8), x)], new Effort(1e6))).toBe('infeasible');
});

describe('on bounded stories, against every state', () => {
  const cases = [];
  beforeAll(async () => {
    for (const seed of seeds) {
      const text = storyOf(seed);
      const story = await compile(text);
      const { claims } = await check(text, { method: 'search', maxStates: 100_000 });
      cases.push({ seed, text, story, claims, search: new Search(story, { maxStates: 100_000 }).run() });
    }
  });

  test.each(methodNames)('%s says nothing false', (name) => {
    let shown = 0;
    for (const { seed, text, story, claims, search } of cases) {
      const own = shownBy(name, story);
      const settled = Object.entries(own.claims).filter(([claim]) => claims[claim] !== 'open');
      expect(claims, `seed ${seed}\n${text}`).toMatchObject(Object.fromEntries(settled));
      expect(
        own.ruledOut.filter((node) => search.hasRun[node.id] && !node.guard).map(({ id }) => id),
        `seed ${seed}\n${text}`,
      ).toEqual([]);
      shown += settled.length;
    }
    expect(shown).toBeGreaterThan(seeds.length >= 100 ? seeds.length / 10 : -1);
  });
});

test('a typed number with no bounds is any number', async () => {
  const ask = { input: { into: 'n', whole: true }, goto: [{ if: 'n * 2 == 1', goto: 'odd' }, 'end'] };
  const story = await compile({ vars: { n: 0 }, scenes: { ask, odd: WIN, end: WIN } });
  const { ruledOut } = shownBy('the sums and their balance', story);
  expect(['odd', 'end'].map((name) => ruledOut.includes(story.scenes.get(name).entry))).toEqual([true, false]);
});

/** Plays at random, or holds to one choice at each menu for long stretches, which drives numbers to their extremes. */
function play({ player, random }, game, onNode) {
  const { world } = player;
  const favourites = new Map();
  let hasFault = player.begin().isFaulty;
  try {
    for (let answers = 0; answers < 1500 && world.node.kind !== 'end' && !hasFault; answers++) {
      if (answers % [1, 40, 500][game % 3] === 0) favourites.clear();
      const moves = movesAt(world);
      const lasting =
        moves.available?.filter(({ next }) => answers > 1200 || !/good|judged/.test(next.next?.scene?.name)) ?? [];
      const choice =
        lasting.find((each) => each === favourites.get(world.node)) ??
        lasting[random.policy.anyOf(lasting.length || 1)];
      favourites.set(world.node, choice);
      applyMove(choice ?? random.policy.pick(moves).move, world);
      advance(world, (now) => {
        if (now.moves > 300) throw new RangeError('It may never stop.');
        onNode(now);
      });
      hasFault = breachesAt(world).length > 0;
    }
  } catch (thrown) {
    if (thrown.name === 'AssertionError') throw thrown;
    hasFault = thrown.code !== undefined;
  }
  world.commit();
  return hasFault;
}

test('on unbounded stories, nothing that long plays come to has been ruled out', async () => {
  let compared = 0;
  for (const seed of seeds) {
    const text = storyOf(seed, { bounded: false });
    const story = await compile(text);
    const shown = methodNames.slice(0, 2).map((name) => shownBy(name, story));
    const ruledOut = new Set(shown.flatMap(({ ruledOut }) => ruledOut));
    const portfolio = new Portfolio(story, {}, () => undefined);
    const { facts, points } = portfolio.analyse();
    const model = linearModelOf(facts);
    const sums = portfolio.effort.within(3_000_000, () => model.sums());
    const bounds = new Map();
    const isWithinSums = (point, world) => {
      const numberIn = (slot) => constant(model.variables.numberOf(world.cell(slot), model.variables.scaleOf(slot)));
      const values = new Map([...model.variables.slots].map((slot) => [slot.index, numberIn(slot)]));
      const [stop] = model.stops.after(point, values, { point, residues: [] });
      if (!bounds.has(stop)) bounds.set(stop, sums.regionAt(stop)?.constraintsOn(values.keys()));
      compared++;
      return bounds.get(stop)?.every((bound) => substituted(bound, values).constant >= 0n);
    };
    const onNode = (world) => {
      const point = points.pointOf(world.node, world.calls);
      const isAllowed = !ruledOut.has(world.node) && facts.admits(point, world);
      if (!isAllowed || (sums && model.stops.points.has(point) && !isWithinSums(point, world)))
        expect.fail(`seed ${seed}: node ${world.node.id} with ${world.numbers}\n${text}`);
    };
    for (let game = 0; game < 6; game++)
      if (play(portfolio, game, onNode))
        expect(
          shown.map(({ claims }) => claims.safe),
          `seed ${seed}\n${text}`,
        ).not.toContain('proved');
  }
  expect(compared).toBeGreaterThan(100 * seeds.length);
});
