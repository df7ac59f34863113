// Whether a longer search is worth its time. This only ever decides what is tried, never what is claimed.
import { entryAt, remembered } from '../../base/maps.js';
import type { Cell } from '../../runtime/world.js';
import { putsDown } from '../reduce/reads.js';
import { hasEndlessLap } from './laps.js';
import { RandomWalk } from './random-walk.js';
import type { Search } from './search.js';

const [LONGEST_WALK, SAMPLES_A_WALK] = [400, 12];
const FIRST_WORK = 400_000;
/** The estimate may have this share of the work that the search in question would take, within these bounds. */
const [SHARE, LEAST_WORK, MOST_WORK] = [1 / 6, 7_000_000, 60_000_000];
const [RAMBLES, LONGEST_RAMBLE, LEAST_THINGS] = [30, 3000, 3];

/** How many states were seen at all, by just one walk, and by just two. */
interface Tally {
  readonly seen: number;
  readonly once: number;
  readonly twice: number;
}

function sampleOf(sightings: ReadonlyMap<number, number>): Tally {
  const seenBy = (walks: number): number => [...sightings.values()].filter((times) => times === walks).length;
  return { seen: sightings.size, once: seenBy(1), twice: seenBy(2) };
}

/** Chao's low estimate of the species in a population. */
const chao = ({ seen, once, twice }: Tally): number => seen + (once * (once - 1)) / (2 * (twice + 1));

/**
 * A low guess at how many states there are, from how seldom random walks meet. Walks crowd the states in which little has
 * happened, which would hide how many the others are, so each degree of progress is counted apart.
 */
class StateEstimate {
  private readonly walker: RandomWalk;
  private readonly strata = new Map<number, Map<number, number>>();
  private walks = 0;
  private hops = 0;

  constructor(search: Search) {
    this.walker = new RandomWalk(search);
  }

  private walk(): void {
    const { walker } = this;
    const stride = Math.ceil((this.hops + LONGEST_WALK) / ++this.walks / SAMPLES_A_WALK);
    const seen = new Set<number>();
    walker.restart(this.walks);
    for (let hop = 0; hop < LONGEST_WALK && walker.hop(); hop++) {
      if (++this.hops % stride !== 0) continue;
      const { state, progress } = walker.sighting();
      if (seen.has(state)) continue;
      seen.add(state);
      const sightings = remembered(this.strata, progress, () => new Map<number, number>());
      sightings.set(state, (sightings.get(state) ?? 0) + 1);
    }
  }

  /** A few samples can show only a few states, so the later degrees are also tried as one. */
  private estimate(): number {
    let [apart, together] = [0, 0];
    const later = { seen: 0, once: 0, twice: 0 };
    for (const [, sightings] of [...this.strata].sort((a, b) => b[0] - a[0])) {
      const sample = sampleOf(sightings);
      for (const count of ['seen', 'once', 'twice'] as const) later[count] += sample[count];
      apart += chao(sample);
      together = Math.max(together, chao(later));
    }
    return Math.max(apart, together);
  }

  /** The estimate grows with the sample, so that is doubled until it passes the number, or plainly will not in time. */
  exceeds(states: number, mostWork: number): boolean {
    const estimates: number[] = [];
    for (let work = FIRST_WORK; work <= mostWork; work *= 2) {
      while (this.walker.budget.work < work) this.walk();
      const estimate = this.estimate();
      if (estimate > states) return true;
      const earlier = estimates.at(-2);
      if (earlier !== undefined && estimate * (estimate / earlier) ** (Math.log2(mostWork / work) / 2) < states)
        return false;
      estimates.push(estimate);
    }
    return false;
  }
}

/**
 * Things that can be put down anywhere multiply the states faster than walks can show. But a walk that had each in several
 * places might have left it in any of them, so those numbers are multiplied.
 */
function placings(search: Search): number {
  const { story, liveness } = search;
  const things = [...liveness.writers].flatMap(([slot, writers]) =>
    writers.some(putsDown) ? entryAt(story.slots, slot) : [],
  );
  if (things.length < LEAST_THINGS) return 0;
  const walker = new RandomWalk(search);
  let most = 0;
  for (let walk = 0; walk < RAMBLES && walker.budget.work < LEAST_WORK; walk++) {
    const places = things.map((slot) => ({ slot, seen: new Set<Cell>() }));
    walker.restart(walk);
    for (let hop = 0; hop < LONGEST_RAMBLE && walker.hop(); hop++)
      for (const { slot, seen } of places) seen.add(walker.world.cell(slot));
    most = Math.max(
      most,
      places.reduce((product, { seen }) => product * seen.size, 1),
    );
  }
  return most;
}

/** Whether random play shows that a search of so many states would not come to its end. `search` is its beginning. */
export function seemsTooLarge(search: Search, states: number): boolean {
  const room = search.roomWithin(states);
  if (placings(search) > room || hasEndlessLap(search, states)) return true;
  const work = (SHARE * room * search.budget.work) / search.codec.table.size;
  return new StateEstimate(search).exceeds(room, Math.min(MOST_WORK, Math.max(LEAST_WORK, work)));
}
