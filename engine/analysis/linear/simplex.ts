// Exact linear programming: the simplex method on whole numbers, with Bland's rule so that it ends.

import type { Effort } from '../portfolio/effort.js';
import {
  divided,
  divisorOfTerms,
  type Form,
  floorOf,
  greatestDivisor,
  minus,
  plus,
  scaled,
  variable,
} from './forms.js';

/** The greatest value, rounded down. */
export type Optimum = bigint | 'infeasible' | 'unbounded';

/** A constraint, which is also the value of a slack variable, up to a factor above zero. Slacks have numbers below zero. */
interface Row {
  slack: number;
  form: Form;
}

const WORK_A_TERM = 3;

class Tableau {
  private rows: Row[];
  /** The objective is this form over this divisor. */
  private divisor = 1n;

  constructor(
    private objective: Form,
    constraints: readonly Form[],
    private readonly effort: Effort,
  ) {
    this.rows = constraints.map((form, index) => ({ slack: -1 - index, form }));
  }

  /** Makes the row stand for the variable, which every other row and the objective then do without. */
  private pivot(row: Row, id: number): void {
    const times = row.form.terms.get(id) ?? 0n;
    const [size, sign] = times < 0n ? [-times, -1n] : [times, 1n];
    const zero = minus(row.form, variable(row.slack));
    const without = (form: Form, own: bigint): Form => plus(scaled(form, size), zero, -sign * own);
    let work = this.rows.length;
    for (const other of this.rows) {
      const own = other === row ? undefined : other.form.terms.get(id);
      if (own === undefined) continue;
      const form = without(other.form, own);
      other.form = divided(form, divisorOfTerms(form, form.constant));
      work += WORK_A_TERM * (form.terms.size + zero.terms.size);
    }
    const own = this.objective.terms.get(id);
    if (own !== undefined) {
      const form = without(this.objective, own);
      const common = divisorOfTerms(form, greatestDivisor(form.constant, this.divisor * size));
      [this.objective, this.divisor] = [divided(form, common), (this.divisor * size) / common];
    }
    [row.slack, row.form] = [id, scaled(plus(zero, variable(id), -times), -sign)];
    this.effort.spend(work + WORK_A_TERM * 5);
  }

  /** A variable that may have any sign takes up one row, which then constrains nothing. The shortest row fills in least. */
  eliminateFree(): void {
    const free = new Set(this.rows.flatMap(({ form }) => [...form.terms.keys()]));
    for (const id of free) {
      let best: Row | undefined;
      for (const row of this.rows)
        if (row.form.terms.has(id) && (!best || row.form.terms.size < best.form.terms.size)) best = row;
      if (!best) continue;
      this.pivot(best, id);
      this.rows = this.rows.filter((row) => row !== best);
    }
  }

  private firstRising({ terms }: Form): number | undefined {
    let first: number | undefined;
    for (const [id, times] of terms) if (times > 0n && (first === undefined || id > first)) first = id;
    return first;
  }

  makeFeasible(): boolean {
    for (;;) {
      let broken: Row | undefined;
      for (const row of this.rows) if (row.form.constant < 0n && (!broken || row.slack > broken.slack)) broken = row;
      if (!broken) return true;
      const id = this.firstRising(broken.form);
      if (id === undefined) return false;
      this.pivot(broken, id);
    }
  }

  optimise(): Optimum {
    if ([...this.objective.terms.keys()].some((id) => id >= 0)) return 'unbounded';
    for (let id = this.firstRising(this.objective); id !== undefined; id = this.firstRising(this.objective)) {
      let [tightest, room, rate]: [Row | undefined, bigint, bigint] = [undefined, 0n, 0n];
      for (const row of this.rows) {
        const own = -(row.form.terms.get(id) ?? 0n);
        if (own <= 0n) continue;
        const lead = row.form.constant * rate - room * own;
        if (!tightest || lead < 0n || (lead === 0n && row.slack > tightest.slack))
          [tightest, room, rate] = [row, row.form.constant, own];
      }
      if (!tightest) return 'unbounded';
      this.pivot(tightest, id);
    }
    return floorOf(this.objective.constant, this.divisor);
  }
}

/** Over all fractions that meet the constraints, so no whole numbers give more. Variables are numbered from zero up. */
export function maximum(objective: Form, constraints: readonly Form[], effort: Effort): Optimum {
  const tableau = new Tableau(objective, constraints, effort);
  tableau.eliminateFree();
  return tableau.makeFeasible() ? tableau.optimise() : 'infeasible';
}
