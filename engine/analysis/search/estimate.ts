import { entryAt } from '../../base/maps.js';
import { faultOf } from '../../base/problem.js';
import { Dice } from '../../runtime/dice.js';
import { applyMove, movesAt } from '../../runtime/moves.js';
import { applyOpening, type Opening } from '../../runtime/opening.js';
import { advance } from '../../runtime/step.js';
import { World } from '../../runtime/world.js';
import type { CompiledStory } from '../../story/model.js';
import { Budget } from '../budget.js';
import { Whim } from '../moves/whim.js';
import type { Liveness } from '../reduce/liveness.js';
import { Sampler } from '../reduce/samples.js';
import { StateCodec } from './state-codec.js';

const MOST_WORK = 12_000_000;
const MOST_SAMPLES = 60_000;
const [LONGEST_WALK, SAMPLES_A_WALK, TRIES_TO_LIVE] = [120, 8, 4];
/** The first half of each walk is passed over, since all walks begin alike. */
const SETTLING = 0.5;

/**
 * A low guess at how many states a story has, from how seldom random walks meet: Chao's estimate of the species in a
 * population, from those seen once and twice. It takes a fraction of a second where a search would take half a minute.
 */
export function estimateStates(story: CompiledStory, liveness: Liveness, opening: Opening = {}): number {
  const dice = Dice.fromSeed(0);
  const world = new World(story, dice);
  applyOpening(opening, world);
  world.commit();
  const start = world.node;
  const budget = new Budget();
  const codec = new StateCodec(world, liveness, budget);
  const whim = new Whim(dice, new Sampler(story, liveness));
  const sightings = new Map<number, number>();
  let samples = 0;

  /** False, with the move taken back, if it ends the story. */
  const survives = (): boolean => {
    const { node, calls, minigame } = world;
    try {
      const picked = whim.pick(movesAt(world));
      if (picked) applyMove(picked.move, world);
      advance(world);
      if (world.node.kind !== 'end') return true;
    } catch (thrown) {
      faultOf(thrown);
    } finally {
      budget.work += world.work + 20;
    }
    world.rollBack();
    world.moveTo(node, calls, minigame);
    return false;
  };

  while (samples < MOST_SAMPLES && budget.work < MOST_WORK) {
    const trail: { node: World['node']; calls: World['calls']; former: ReturnType<World['commit']> }[] = [];
    for (let deaths = 0; trail.length < LONGEST_WALK && deaths < TRIES_TO_LIVE; ) {
      const { node, calls } = world;
      deaths = survives() ? 0 : deaths + 1;
      if (deaths === 0) trail.push({ node, calls, former: world.commit() });
    }
    const stride = Math.ceil((trail.length * SETTLING) / SAMPLES_A_WALK);
    const seen = new Set<number>();
    for (let index = trail.length - 1; index >= 0; index--) {
      if (index >= trail.length * SETTLING && index % stride === 0) seen.add(codec.encode(world));
      const { node, calls, former } = entryAt(trail, index);
      for (const [slot, cell] of former) world.put(slot, cell);
      world.moveTo(node, calls);
    }
    world.moveTo(start, undefined);
    for (const state of seen) sightings.set(state, (sightings.get(state) ?? 0) + 1);
    samples += Math.max(1, seen.size);
  }
  const seenTimes = (times: number): number => [...sightings.values()].filter((count) => count === times).length;
  const [once, twice] = [seenTimes(1), seenTimes(2)];
  return sightings.size + (once * (once - 1)) / (2 * (twice + 1));
}
