import type { Read } from '../../expr/reads.js';
import type { Point } from '../graph/points.js';
import { Abstraction, type Precision } from './abstraction.js';
import { BackwardSet } from './backward-set.js';
import type { SymbolicContext } from './context.js';
import { descend, refine, refinementFrom } from './descent.js';
import { type Diagram, NONE } from './diagram-store.js';
import { type Mode, Preimage } from './preimage.js';
import { Simulator } from './simulator.js';

/** Something that play may come to: a node, a fault, a condition. */
export interface Goal {
  readonly points: readonly Point[];
  /** What decides whether it is met, beyond what steers play at its points. */
  readonly reads?: readonly Read[];
  statesAt(point: Point, preimage: Preimage, mode: Mode): Diagram;
  isMet(simulator: Simulator): boolean;
}

/** A simulator that has met the goal; or `open`, where nothing is left to refine. */
type Pursuit = Simulator | 'impossible' | 'open';

/**
 * Works backward from a goal with few slots visible. If even that generous picture leaves the start out, the goal is
 * impossible. If not, a real game follows it; where that gets stuck, more slots become visible, and it all begins again.
 */
export function decide(goal: Goal, precision: Precision, context: SymbolicContext): Pursuit {
  const simulator = new Simulator(context);
  for (;;) {
    context.tidy();
    const preimage = new Preimage(new Abstraction(context, precision));
    const isDone = (): boolean | Precision =>
      goal.isMet(simulator) || refinementFrom(goal.reads ?? [], simulator, preimage.abstraction);
    const basinFor = (mode: Mode): BackwardSet | undefined => {
      const seeds = new Map(
        goal.points
          .map((point) => [point, goal.statesAt(point, preimage, mode)] as const)
          .filter(([, seed]) => seed !== NONE),
      );
      const set =
        seeds.size > 0 ? new BackwardSet(preimage, seeds, { mode, answers: 'all', until: simulator.world }) : undefined;
      return set?.holds(context.points.start, simulator.world) ? set : undefined;
    };
    // A way that depends on nothing hidden cannot get stuck, so one is looked for first.
    const certain = basinFor('must');
    if (certain && descend(simulator, certain, { isDone }) === true) return simulator;
    const possible = basinFor('may');
    if (!possible) return 'impossible';
    const result = descend(simulator, possible, { isDone });
    if (result === true) return simulator;
    if (!refine(precision, result)) return 'open';
  }
}
