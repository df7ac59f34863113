// Counterexample-guided abstraction refinement.

import { lazily } from '../../base/maps.js';
import type { Read } from '../../expr/reads.js';
import type { Slot } from '../../expr/scope.js';
import type { Point } from '../graph/points.js';
import { Abstraction, type Precision } from './abstraction.js';
import { Approach } from './approach.js';
import type { SymbolicContext } from './context.js';
import { descend, type Refinement, refinementFrom } from './descent.js';
import type { Diagram } from './diagram-store.js';
import { type Mode, Preimage } from './preimage.js';
import { Simulator } from './simulator.js';

/** A precision that grows, and the work done with it so far, which is kept from one turn to the next. */
export class Refiner<Attempt> {
  private held: Attempt | undefined;

  constructor(
    private readonly context: SymbolicContext,
    private readonly begin: (preimage: Preimage) => Attempt,
    readonly precision: Precision = new Map(),
  ) {}

  /** Ask for this only between attempts. */
  get attempt(): Attempt {
    const { context } = this;
    if (this.held === undefined || context.leaves.diagrams.isFull) context.tidy();
    context.leaves.diagrams.abandon();
    context.leaves.holders.add(this);
    this.held ??= this.begin(new Preimage(new Abstraction(context, this.precision)));
    return this.held;
  }

  release(): void {
    this.held = undefined;
    this.context.leaves.holders.delete(this);
  }

  /** False if the refinement was empty. */
  refine(refinement: Refinement): boolean {
    this.release();
    for (const [slot, grain] of refinement) this.precision.set(slot, grain);
    return refinement.size > 0;
  }
}

/** Something that play may come to: a node, a fault, a condition. */
export interface Goal {
  readonly points: readonly Point[];
  /** What decides whether it is met, beyond what steers play at its points. */
  readonly reads?: readonly Read[];
  statesAt(point: Point, preimage: Preimage, mode: Mode): Diagram;
  isMet(simulator: Simulator): boolean;
}

/** A simulator that has met the goal; or `open`, where nothing is left to refine. */
export type GoalResult = Simulator | 'impossible' | 'open';

/**
 * Works backward from a goal with few slots visible. If even that generous picture takes in no play, the goal is
 * impossible. If it does, a real game follows it; where that gets stuck, more slots become visible, and it begins again.
 */
export class GoalSolver {
  private readonly refiner: Refiner<Record<Mode, () => Approach>>;

  constructor(
    private readonly goal: Goal,
    context: SymbolicContext,
    precision?: Precision,
  ) {
    const approach = (preimage: Preimage, mode: Mode): (() => Approach) =>
      lazily(() => {
        const points = goal.points.filter((point) => context.facts.stateAt(point));
        return new Approach(
          preimage,
          new Map(points.map((point) => [point, goal.statesAt(point, preimage, mode)])),
          mode,
        );
      });
    const begin = (preimage: Preimage) => ({ may: approach(preimage, 'may'), must: approach(preimage, 'must') });
    this.refiner = new Refiner(context, begin, precision);
  }

  get slots(): Slot[] {
    return [...this.refiner.precision.keys()];
  }

  private follow(approach: Approach): Simulator | Refinement | undefined {
    const { goal } = this;
    const { set } = approach;
    const simulator = approach.begin();
    if (!simulator) return undefined;
    const isDone = (): boolean | Refinement =>
      goal.isMet(simulator) || refinementFrom(goal.reads ?? [], simulator, set.preimage.abstraction);
    const result = descend(simulator, set, { isDone, isEager: true });
    return result === true ? simulator : result;
  }

  /** If the effort runs out, this can be called again to go on. */
  decide(): GoalResult {
    const { refiner } = this;
    for (;;) {
      const { may, must } = refiner.attempt;
      let result = this.follow(may());
      // A way that depends on nothing hidden cannot get stuck, and spares making more slots visible.
      const certain = result instanceof Map ? this.follow(must()) : undefined;
      if (certain instanceof Simulator) result = certain;
      if (!(result instanceof Map)) refiner.release();
      if (!(result instanceof Map)) return result ?? 'impossible';
      if (!refiner.refine(result)) return 'open';
    }
  }
}
