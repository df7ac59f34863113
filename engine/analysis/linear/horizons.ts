import { boundsPass } from '../../expr/bounds.js';
import { ANY_NUMBER, hull, type Interval, only } from '../../expr/interval.js';
import type { Slot } from '../../expr/scope.js';
import { literal } from '../../expr/tree.js';
import { countIn } from '../facts/fact.js';
import type { Facts } from '../facts/facts.js';
import { storedBetween } from '../facts/outcomes.js';
import { writersOf } from '../facts/tracked.js';
import { shiftOf } from '../reduce/reads.js';

/** The proof covers the games that change no one counter more often than this. Decimals stop being exact much sooner. */
const [MOST_CHANGES, MOST_CHANGES_OF_A_DECIMAL] = [1e12, 1e8];
const ROUNDS = 3;

const within = (a: Interval, b: Interval): Interval => ({
  low: Math.max(a.low, b.low),
  high: Math.min(a.high, b.high),
  whole: a.whole || b.whole,
});

/**
 * How far each number can get in such a game. Whole numbers are exact only up to 2^53, and this shows that a counter
 * with small steps stays below that, while one that doubles may not.
 */
export function horizonsOf(slots: readonly Slot[], facts: Facts): Map<Slot, Interval> {
  const { story, effort } = facts.domain;
  const horizons = new Map(slots.map((slot) => [slot, facts.everHeld(slot).bounds]));
  const unbounded = slots.filter(
    (slot) => slot.type === 'number' && !Number.isFinite(countIn(facts.everHeld(slot).bounds)),
  );
  const horizonOf = (slot: Slot): Interval => {
    let [set, step] = [only(Number(slot.start)), only(0)];
    for (const node of writersOf(story).get(slot.index) ?? []) {
      for (const point of facts.points.of(node).filter((point) => facts.stateAt(point))) {
        const bound = boundsPass((read) => within(facts.factAt(point, read).bounds, horizons.get(read) ?? ANY_NUMBER));
        const shift =
          node.kind === 'assign'
            ? shiftOf(node)
            : node.kind === 'input' || node.kind === 'game'
              ? undefined
              : literal(1);
        effort.charge(50);
        if (shift) step = hull(step, bound(shift));
        else if (node.kind === 'assign') set = hull(set, storedBetween(slot, bound(node.value.tree)));
        else for (const next of facts.onwardFrom(point)) set = hull(set, facts.factAt(next, slot).bounds);
      }
    }
    // The slack covers the rounding of these sums themselves.
    const changes = facts.everHeld(slot).bounds.whole ? MOST_CHANGES : MOST_CHANGES_OF_A_DECIMAL;
    const ends = [set.low + changes * step.low, set.high + changes * step.high];
    const [low = ANY_NUMBER.low, high = ANY_NUMBER.high] = ends.map(
      (end, side) => end + Math.abs(end) * (side ? 1e-9 : -1e-9),
    );
    return within({ low, high, whole: false }, facts.everHeld(slot).bounds);
  };
  for (let round = 0; round < ROUNDS; round++) for (const slot of unbounded) horizons.set(slot, horizonOf(slot));
  return horizons;
}
