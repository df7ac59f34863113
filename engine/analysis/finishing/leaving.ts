import { isWaiting } from '../../story/model.js';
import type { Point } from '../graph/points.js';
import type { Lines } from '../moves/lines.js';
import type { Precision } from '../symbolic/abstraction.js';
import { Approach } from '../symbolic/approach.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { Coreachability } from '../symbolic/coreachability.js';
import { descend } from '../symbolic/descent.js';
import { ALL } from '../symbolic/diagram-store.js';
import { Refiner } from '../symbolic/refinement.js';
import type { Loop, Scale } from './loops.js';

/** What has been shown of a loop. */
export type Shown =
  /** From every point but those of `rest`, play can leave, passing no point more than `laps` times. */
  | { readonly kind: 'settled'; readonly rest: readonly Point[]; readonly laps: number }
  /** A real game is in it for good. */
  | { readonly kind: 'trap'; readonly lines: Lines | undefined }
  | { readonly kind: 'refined' | 'open' };

/** Asks the backward sets whether a loop can always be left, or at least make progress. */
export class Leaving {
  readonly refiner: Refiner<{ readonly hope: Coreachability; approach?: Approach }>;

  constructor(
    private readonly loop: Loop,
    private readonly scale: Scale,
    exits: ReadonlySet<Point>,
    context: SymbolicContext,
    precision: Precision,
  ) {
    const waits = new Set(scale === 'silence' ? [...loop].filter(({ node }) => isWaiting(node)) : []);
    const hoped = { waits, isFaultAGoal: true, loop: { inside: loop, exits } };
    this.refiner = new Refiner(context, (preimage) => ({ hope: new Coreachability(preimage, hoped) }), precision);
  }

  /** One round, with the precision so far. */
  step(): Shown {
    const { refiner, loop, scale } = this;
    const { attempt } = refiner;
    const { hope } = attempt;
    const { diagrams, context } = hope.preimage.abstraction;
    const must = hope.set('must');
    const rest = [...loop].filter((point) => must.setAt(point) !== ALL && context.facts.stateAt(point));
    const laps = [...loop].reduce((most, point) => Math.max(most, must.growthsAt(point)), 1);
    if (rest.length < loop.size) return { kind: 'settled', rest, laps };

    // Silent loops have been shown to end, so any other trap has a question in it.
    const doubtful = scale === 'silence' ? rest : rest.filter(({ node }) => isWaiting(node));
    const seeds = new Map(doubtful.map((point) => [point, diagrams.not(must.setAt(point))]));
    attempt.approach ??= new Approach(hope.preimage, seeds, 'may');
    const simulator = attempt.approach.begin();
    if (!simulator) return { kind: 'settled', rest: [], laps };
    const isDone = (): boolean => !must.holds(simulator.point, simulator.world);
    const arrival = descend(simulator, attempt.approach.set, { isDone });
    const verdict = arrival === true ? hope.doubt(simulator) : arrival;
    if (verdict === 'lost') return { kind: 'trap', lines: simulator.lines() };
    return { kind: refiner.refine(verdict) ? 'refined' : 'open' };
  }
}
