import { remembered } from '../../base/maps.js';
import { Fault } from '../../base/problem.js';
import type { Node } from '../../story/model.js';
import type { Point } from '../graph/points.js';
import { asks } from '../moves/mover.js';
import { BackwardSet } from './backward-set.js';
import { descend, type Refinement, readsAt, refinementFrom } from './descent.js';
import { type Diagram, NONE } from './diagram-store.js';
import type { Mode, Preimage } from './preimage.js';
import type { Simulator } from './simulator.js';

/** What play should always be able to come to: waiting at one of these nodes, or perhaps a fault. */
interface Hoped {
  isAt(node: Node): boolean;
  readonly isFaultAGoal: boolean;
}

function isWaitingAt(simulator: Simulator): boolean {
  const ways = simulator.mover.survey();
  return ways.kind === 'end' || asks(ways);
}

/** From which states what is hoped for is within reach, as far as one abstraction can tell. */
export class Coreachability {
  private readonly basins = new Map<Mode, BackwardSet>();

  constructor(
    readonly preimage: Preimage,
    private readonly hoped: Hoped,
  ) {}

  set(mode: Mode): BackwardSet {
    const { preimage, hoped } = this;
    return remembered(this.basins, mode, () => {
      const points = preimage.abstraction.context.points.all.filter(({ node }) => hoped.isAt(node));
      const waits = (point: Point): readonly [Point, Diagram] => [
        point,
        preimage.transferAt(point).waits[mode === 'may' ? 'may' : 'sure'],
      ];
      const seeds = new Map(points.map(waits).filter(([, seed]) => seed !== NONE));
      return new BackwardSet(preimage, seeds, { mode, answers: 'valid', isFaultAGoal: hoped.isFaultAGoal });
    });
  }

  private hasArrived(simulator: Simulator): boolean {
    const { isAt, isFaultAGoal } = this.hoped;
    return (
      (isAt(simulator.point.node) && isWaitingAt(simulator)) ||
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
      simulator.backTo(length);
      if (!must.holds(simulator.point, simulator.world))
        refinement = refinementFrom(readsAt(simulator), simulator, this.preimage.abstraction);
    }
    simulator.backTo(base);
    return refinement;
  }
}
