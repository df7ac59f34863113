import { remembered } from '../../base/maps.js';
import { Fault } from '../../base/problem.js';
import type { Point } from '../graph/points.js';
import { asks } from '../moves/mover.js';
import type { Aim } from '../proof/aim.js';
import { BackwardSet } from './backward-set.js';
import type { SymbolicContext } from './context.js';
import { descend, type Refinement, readsAt, readsOfChoice, refinementFrom } from './descent.js';
import { ALL, type Diagram } from './diagram-store.js';
import type { Mode, Preimage } from './preimage.js';
import type { Simulator } from './simulator.js';

/** What play should always be able to come to: waiting at one of some points, leaving a loop, or perhaps a fault. */
interface Hoped {
  readonly waits: ReadonlySet<Point>;
  readonly isFaultAGoal: boolean;
  /** Play goes on only through `inside`, and has done enough once it comes to one of the `exits`. */
  readonly loop?: { readonly inside: ReadonlySet<Point>; readonly exits: ReadonlySet<Point> };
}

export function hopeFor(aim: Aim, { points, facts }: SymbolicContext): Hoped {
  const isEnd = (point: Point): boolean =>
    point.node.kind === 'end' && aim.isMetBy(point.node) && !!facts.stateAt(point);
  return { waits: new Set(points.all.filter(isEnd)), isFaultAGoal: aim.claim === 'finishable' };
}

function isWaitingAt(simulator: Simulator): boolean {
  const ways = simulator.mover.survey();
  return ways.kind === 'end' || asks(ways);
}

/** From which states what is hoped for is within reach, as far as one abstraction can tell. */
export class Coreachability {
  private readonly sets = new Map<Mode, BackwardSet>();

  constructor(
    readonly preimage: Preimage,
    private readonly hoped: Hoped,
  ) {}

  set(mode: Mode): BackwardSet {
    const { preimage, hoped } = this;
    const { waits, loop, isFaultAGoal } = hoped;
    return remembered(this.sets, mode, () => {
      const seeds = new Map<Point, Diagram>();
      for (const point of waits) seeds.set(point, preimage.transferAt(point).waits[mode === 'may' ? 'may' : 'sure']);
      for (const point of loop?.exits ?? []) seeds.set(point, ALL);
      const isBarred = loop && ((point: Point): boolean => !loop.inside.has(point));
      return new BackwardSet(preimage, seeds, { mode, answers: 'valid', isFaultAGoal, isBarred });
    }).settle();
  }

  private hasArrived(simulator: Simulator): boolean {
    const { waits, loop, isFaultAGoal } = this.hoped;
    return (
      loop?.exits.has(simulator.point) === true ||
      (waits.has(simulator.point) && isWaitingAt(simulator)) ||
      (isFaultAGoal && simulator.lookAhead((_, after) => after instanceof Fault))
    );
  }

  /** `lost` is certain. `alive` comes of really playing there; the simulator comes back afterwards. */
  test(simulator: Simulator): 'lost' | 'alive' | Refinement {
    const base = simulator.trail.length;
    const verdict = this.playOn(simulator);
    simulator.backTo(base);
    return verdict;
  }

  private playOn(simulator: Simulator): 'lost' | 'alive' | Refinement {
    const set = this.set('may');
    if (!set.holds(simulator.point, simulator.world)) return 'lost';
    const result = descend(simulator, set, {
      isDone: () => this.hasArrived(simulator),
      isDoneAnywhere: this.hoped.isFaultAGoal,
    });
    return result === true ? 'alive' : result;
  }

  /** For a state that is not known to be within reach: `lost`, or what it would take to tell. */
  doubt(simulator: Simulator): 'lost' | Refinement {
    const base = simulator.trail.length;
    const verdict = this.playOn(simulator);
    if (verdict !== 'alive') return verdict;
    // The way there is real, so whatever hid it is read at the last steps that were not yet known to be safe.
    const must = this.set('must');
    let refinement: Refinement = new Map();
    for (let length = simulator.trail.length; length >= base && refinement.size === 0; length--) {
      const choice = simulator.trail[length]?.choice;
      simulator.backTo(length);
      if (must.holds(simulator.point, simulator.world)) continue;
      for (const reads of [choice ? readsOfChoice(choice) : [], readsAt(simulator)])
        if (refinement.size === 0) refinement = refinementFrom(reads, simulator, this.preimage.abstraction);
    }
    simulator.backTo(base);
    return refinement;
  }
}
