import { cellOf } from '../../runtime/world.js';
import type { Point } from '../graph/points.js';
import type { Turn } from '../guided/turn.js';
import { BackwardSet } from './backward-set.js';
import type { Diagram } from './diagram-store.js';
import type { Mode, Preimage } from './preimage.js';
import { Simulator } from './simulator.js';

/** The states from which play can come to some seeds, worked out only until they take in a game that has been played. */
export class Approach {
  readonly set: BackwardSet;
  /** A game that waits in the set; or `start`, where the set holds that. */
  private origin: Turn | 'start' | undefined;

  constructor(
    private readonly preimage: Preimage,
    seeds: ReadonlyMap<Point, Diagram>,
    mode: Mode,
  ) {
    const isEnough = (point: Point, set: Diagram): boolean => {
      this.origin ??= this.originIn(point, set);
      return this.origin !== undefined;
    };
    this.set = new BackwardSet(preimage, seeds, { mode, answers: 'all', isEnough });
  }

  private originIn(point: Point, set: Diagram): Turn | 'start' | undefined {
    const { abstraction } = this.preimage;
    const { points, player, effort } = abstraction.context;
    if (point === points.start && abstraction.includes(set, { cell: ({ start }) => cellOf(start) })) return 'start';
    const turns = player.turnsAt(point.node);
    effort.charge(turns.length * abstraction.precision.size);
    return turns.find((turn) => abstraction.includes(set, turn) && points.pointOf(turn.node, turn.calls) === point);
  }

  /** A real game that is in the set. Undefined if no play ever is. */
  begin(): Simulator | undefined {
    this.set.settle();
    const { origin } = this;
    return origin && new Simulator(this.preimage.abstraction.context, origin === 'start' ? undefined : origin);
  }
}
