// Finds a number that play can raise or lower without end, so that no search would be done with it.
import { entryAt } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import type { Liveness } from '../reduce/liveness.js';
import { saturate } from '../reduce/saturation.js';
import { RandomWalk } from './random-walk.js';
import type { Search } from './search.js';

const [WALKS, LONGEST_APPROACH, LONGEST_LAP] = [300, 40, 12];
const LAPS = 20_000;
const [MOST_WORK, MOST_BYTES] = [4_000_000, 20e6];

/** Some hops that come back to where they began. Each time round they are given the same answers and the same luck. */
class Lap {
  private hops = 0;

  constructor(
    private readonly walker: RandomWalk,
    private readonly seed: number,
  ) {}

  /** False if the walk does not come back soon. */
  measure(): boolean {
    const { walker } = this;
    const { node, calls } = walker.world;
    walker.reseed(this.seed);
    while (this.hops++ < LONGEST_LAP && walker.hop())
      if (walker.world.node === node && walker.world.calls?.depth === calls?.depth) return true;
    return false;
  }

  /** Goes round so many times. False unless each comes back to the same node, in a state other than all before. */
  isAlwaysNew(laps: number): boolean {
    const { walker } = this;
    const { world, codec, budget } = walker;
    const { node } = world;
    const seen = new Set<number>();
    while (seen.size < laps && budget.work < MOST_WORK && budget.bytes < MOST_BYTES) {
      walker.reseed(this.seed);
      for (let hop = 0; hop < this.hops; hop++) if (!walker.hop()) return false;
      const state = codec.encode(world);
      if (world.node !== node || seen.has(state)) return false;
      seen.add(state);
    }
    return seen.size === laps;
  }
}

/** By how much one more lap moves each number that tells the states apart. */
function stridesOf(lap: Lap, { world, codec }: RandomWalk): Map<number, number> {
  const before = world.numbers.slice();
  if (!lap.isAlwaysNew(1)) return new Map();
  const { numbers, saturations } = codec.layoutAt(codec.encode(world));
  const strides = numbers.flatMap((slot, index): [number, number][] => {
    const [now, saturation] = [entryAt(world.numbers, slot), entryAt(saturations, index)];
    const stride = now - entryAt(before, slot);
    return stride !== 0 && saturate(now, saturation) === now ? [[slot, stride]] : [];
  });
  return new Map(strides);
}

/** Whether the story bounds or tests a number anywhere between two values. */
function isMarkedBetween(from: number, to: number, { index, min, max }: Slot, { uses }: Liveness): boolean {
  const tests = (uses.get(index) ?? []).map((read) =>
    read.use === 'compare' ? read.value : read.use === 'any' && read.hint,
  );
  return [min, max, ...tests].some((mark) => typeof mark === 'number' && (mark - from) * (to - mark) >= 0);
}

/** Moves each number on as so many laps would, and sees whether the lap still moves one of them as it did. */
function goesOnAfter(laps: number, lap: Lap, walker: RandomWalk, liveness: Liveness): boolean {
  const { world } = walker;
  const strides = stridesOf(lap, walker);
  for (const [slot, stride] of strides) {
    const now = entryAt(world.numbers, slot);
    if (isMarkedBetween(now, now + laps * stride, entryAt(world.story.slots, slot), liveness)) return false;
    world.put(slot, now + laps * stride);
  }
  return [...stridesOf(lap, walker)].some(
    ([slot, stride]) => Math.abs(stride / (strides.get(slot) ?? Number.NaN) - 1) < 1e-6,
  );
}

/** Whether some lap gives a new state each time, for thousands of real laps and again after as many as `states`. */
export function hasEndlessLap(search: Search, states: number): boolean {
  const walker = new RandomWalk(search);
  for (let walk = 0; walk < WALKS && walker.budget.work < MOST_WORK; walk++) {
    walker.restart(walk);
    for (let hop = 0; hop < walk % LONGEST_APPROACH && walker.hop(); hop++);
    const lap = new Lap(walker, walk);
    if (lap.measure() && lap.isAlwaysNew(LAPS) && goesOnAfter(states, lap, walker, search.liveness)) return true;
  }
  return false;
}
