import { entryAt, lazily, oncePer, remembered } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import { cellOf, type World } from '../../runtime/world.js';
import { countIn, sizeOf } from '../facts/fact.js';
import type { Facts } from '../facts/facts.js';
import type { Point } from '../graph/points.js';
import type { Valuation } from '../symbolic/abstraction.js';
import type { FaultGoal } from '../symbolic/goals.js';
import { balanceOf } from './balance.js';
import { constant } from './forms.js';
import { LinearMoves, TooBranchy } from './moves.js';
import type { Polyhedron } from './polyhedron.js';
import { scalesOf } from './scales.js';
import { Stops } from './stops.js';
import { Sums, templatesOf } from './sums.js';
import { type Leaf, type Path, pathsIn, pointsOf, type Stop } from './trees.js';
import { Variables } from './variables.js';
import { worthsIn } from './worth.js';

/** A story of more points is seldom about numbers as a whole, so only its loops are looked at in this way. */
const MOST_POINTS_FOR_SUMS = 4000;
const FEW = 30;

/** The story as linear moves between stops, and what follows from that. Each part is worked out when it is first needed. */
export class LinearModel {
  readonly variables: Variables;
  readonly stops: Stops;
  readonly friendly: LinearMoves;
  private readonly possible: LinearMoves;
  private isTooBranchy: boolean;

  constructor(readonly facts: Facts) {
    this.variables = new Variables(facts);
    this.stops = new Stops(this.variables);
    this.friendly = new LinearMoves(this.variables, this.stops, 'friendly');
    this.possible = new LinearMoves(this.variables, this.stops, 'possible');
    this.isTooBranchy = facts.points.all.length > MOST_POINTS_FOR_SUMS;
  }

  private readonly templates = lazily(() => {
    const live = [...this.stops.points].filter((point) => this.facts.stateAt(point));
    const stops = live.flatMap((point) => this.stops.at(point));
    const paths = stops.flatMap((stop) => pathsIn(this.possible.from(stop), this.variables.regionAt(stop.point)));
    return templatesOf(
      stops.map((stop) => this.possible.from(stop)),
      worthsIn(paths),
      this.variables,
    );
  });

  private sumsFrom(point: Point, state: Valuation): Sums {
    const { variables, stops } = this;
    const values = new Map(
      [...variables.slots].map((slot) => [
        slot.index,
        constant(variables.numberOf(state.cell(slot), variables.scaleOf(slot)) ?? 0n),
      ]),
    );
    const stop = entryAt(stops.after(point, values, { point, residues: [] }), 0);
    return new Sums(variables, this.possible, this.templates(), { stop, values });
  }

  private readonly fromStart = lazily(() =>
    this.sumsFrom(this.facts.points.start, { cell: ({ start }) => cellOf(start) }),
  );

  /** What holds of every game. Undefined if the story is too large. */
  sums(): Sums | undefined {
    try {
      return this.isTooBranchy ? undefined : this.fromStart().solve();
    } catch (thrown) {
      if (!(thrown instanceof TooBranchy)) throw thrown;
      this.isTooBranchy = true;
      return undefined;
    }
  }

  /** All that is known at a stop. Undefined if no play comes there. */
  regionAt(stop: Stop): Polyhedron | undefined {
    const sums = this.sums();
    return sums ? sums.regionAt(stop) : this.facts.stateAt(stop.point) && this.variables.regionAt(stop.point);
  }

  /** Friendly moves of up to so many in a row, within some points. */
  runsWithin(points: ReadonlySet<Point>, length: number): LinearMoves {
    const { variables, stops } = this;
    return new LinearMoves(variables, stops, 'friendly', ({ trail }) => {
      const passed = [...pointsOf(trail)];
      return (
        passed.every((point) => points.has(point)) && passed.filter((point) => stops.points.has(point)).length <= length
      );
    });
  }

  /** Whether some play may make a move that is wanted, from the start. */
  readonly mayHappen = lazily(() => this.tester(this.sums()));

  /** Screens are not followed. */
  mayBreak({ kind, rule, points }: FaultGoal): boolean {
    const own = new Set(points);
    const isFault = ({ ending, trail }: Leaf): boolean =>
      ending.kind === 'fault' && ending.rule === rule && own.has(trail.point);
    return kind === 'screen' || this.mayHappen()(isFault);
  }

  /** The same from a state that some play is in, at a question. */
  mayFollow(world: World, isWanted: (leaf: Leaf) => boolean): boolean {
    const point = this.facts.points.pointOf(world.node, world.calls);
    if (!point || !this.stops.points.has(point) || !this.sums() || !this.facts.admits(point, world)) return true;
    return this.tester(this.sumsFrom(point, world).solve())(isWanted);
  }

  private tester(sums: Sums | undefined): (isWanted: (leaf: Leaf) => boolean) => boolean {
    if (!sums) return () => true;
    const balance = lazily(() => balanceOf(sums, this.variables));
    const allowed = new Map<Path, boolean>();
    return (isWanted) =>
      [...sums.paths].some(([stop, paths]) => {
        this.facts.domain.effort.spend(5 * paths.length);
        return paths.some(
          (path) => isWanted(path.leaf) && remembered(allowed, path, () => balance().allows(stop, path)),
        );
      });
  }
}

export const linearModelOf = oncePer((facts: Facts) => new LinearModel(facts));

/** Whether some slot has too many values for the backward sets to take one by one, or so many that they would be slow. */
export function isLarge(slot: Slot, facts: Facts): boolean {
  if (slot.type !== 'number') return false;
  const fact = facts.everHeld(slot);
  return fact.bounds.whole
    ? countIn(fact.bounds) > FEW
    : sizeOf(fact) > FEW && scalesOf(facts).ofSlot(slot) !== undefined;
}
