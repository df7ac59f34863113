import type { Interval } from '../../expr/interval.js';
import type { Effort } from '../portfolio/effort.js';
import { type Form, offset, scaled, tightened, variable } from './forms.js';
import { maximum, type Optimum } from './simplex.js';

/** Undefined where there is no bound. */
export type WholeRange = readonly [low: bigint | undefined, high: bigint | undefined];

export const ANY_RANGE: WholeRange = [undefined, undefined];

/** Of the whole numbers in an interval, once it is scaled. Scaling may round, so there each end goes to the nearest. */
export function rangeIn({ low, high }: Interval, scale = 1n): WholeRange {
  const endAt = (end: number, inward: (end: number) => number): bigint | undefined => {
    const rounded = scale > 1n ? Math.round(end * Number(scale)) : inward(end);
    return Number.isFinite(rounded) ? BigInt(rounded) : undefined;
  };
  return [endAt(low, Math.ceil), endAt(high, Math.floor)];
}

/** The constraints that keep a form in a range. */
export function keptIn(form: Form, [low, high]: WholeRange): Form[] {
  return [
    ...(low === undefined ? [] : [offset(form, -low)]),
    ...(high === undefined ? [] : [offset(scaled(form, -1n), high)]),
  ];
}

/** The most that a form can be, going by each variable's own range. */
export function roughMaximum(form: Form, rangeOf: (id: number) => WholeRange): bigint | undefined {
  let most = form.constant;
  for (const [id, times] of form.terms) {
    const end = rangeOf(id)[times > 0n ? 1 : 0];
    if (end === undefined) return undefined;
    most += times * end;
  }
  return most;
}

const WORK_A_CONSTRAINT = 8;

/**
 * The whole numbers that meet some linear constraints. It errs toward "possible": it may hold no whole point and not know.
 * Bounds on single variables are kept apart, since they answer most questions with no linear program.
 */
export class Polyhedron {
  constructor(
    private readonly effort: Effort,
    /** For the variables that no constraint has narrowed. */
    private readonly base: (id: number) => WholeRange,
    private readonly ranges: ReadonlyMap<number, WholeRange> = new Map(),
    private readonly relations: readonly Form[] = [],
  ) {}

  readonly rangeOf = (id: number): WholeRange => this.ranges.get(id) ?? this.base(id);

  /** The constraints that bear on some variables, however indirectly. */
  constraintsOn(ids: Iterable<number>): Form[] {
    const linked = new Set(ids);
    const relations = new Set<Form>();
    for (const id of linked) {
      for (const relation of this.relations) {
        if (!relation.terms.has(id)) continue;
        relations.add(relation);
        for (const other of relation.terms.keys()) linked.add(other);
      }
    }
    return [...[...linked].flatMap((id) => keptIn(variable(id), this.rangeOf(id))), ...relations];
  }

  private isRelated({ terms }: Form): boolean {
    return this.relations.some((relation) => [...terms.keys()].some((id) => relation.terms.has(id)));
  }

  maximumOf(form: Form): Optimum {
    this.effort.spend(WORK_A_CONSTRAINT);
    if (!this.isRelated(form)) return roughMaximum(form, this.rangeOf) ?? 'unbounded';
    return maximum(form, this.constraintsOn(form.terms.keys()), this.effort);
  }

  rangeOfForm(form: Form): WholeRange {
    const [low, high] = [this.maximumOf(scaled(form, -1n)), this.maximumOf(form)];
    return [typeof low === 'bigint' ? -low : undefined, typeof high === 'bigint' ? high : undefined];
  }

  private meeting(given: Form): Polyhedron | undefined {
    const form = tightened(given);
    const shortfall = roughMaximum(scaled(form, -1n), this.rangeOf);
    if (shortfall !== undefined && shortfall <= 0n) return this;
    if ((roughMaximum(form, this.rangeOf) ?? 0n) < 0n) return undefined;
    const most = this.maximumOf(form);
    if (most === 'infeasible' || (most !== 'unbounded' && most < 0n)) return undefined;
    const { effort, base, ranges, relations } = this;
    const [term] = form.terms;
    if (!term || form.terms.size > 1) return new Polyhedron(effort, base, ranges, [...relations, form]);
    const [id, sign] = term;
    const [low, high] = this.rangeOf(id);
    const range: WholeRange = sign > 0n ? [-form.constant, high] : [low, form.constant];
    return new Polyhedron(effort, base, new Map(ranges).set(id, range), relations);
  }

  /** Undefined if that leaves nothing. */
  and(constraints: readonly Form[]): Polyhedron | undefined {
    this.effort.spend(WORK_A_CONSTRAINT * constraints.length);
    return constraints.reduce<Polyhedron | undefined>((region, form) => region?.meeting(form), this);
  }
}
