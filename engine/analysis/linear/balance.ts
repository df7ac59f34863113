import { constant, type Form, minus, offset, plus, substituted, variable } from './forms.js';
import { keptIn } from './polyhedron.js';
import { maximum } from './simplex.js';
import type { Sums } from './sums.js';
import type { Path, Stop } from './trees.js';
import type { Variables } from './variables.js';

const MOST_MOVES = 150;

/**
 * The state equation, as for a Petri net. A game makes each move some number of times; it enters each stop as often as it
 * leaves it, and each slot ends at its start plus what those moves add. If no counts add up to a state, no play comes there.
 */
class Balance {
  /** By stop: how often it is entered, less how often it is left. By slot: its value in the end. */
  private readonly flows = new Map<Stop, Form>();
  private readonly totals = new Map<number, Form>();
  private readonly constraints: Form[] = [];
  private readonly isTooLarge: boolean;

  constructor(
    private readonly sums: Sums,
    private readonly variables: Variables,
    isCounted: (path: Path) => boolean,
  ) {
    const moves = [...sums.paths].flatMap(([from, paths]) =>
      paths.flatMap((path) =>
        path.leaf.ending.kind === 'stop' && isCounted(path) ? [{ from, to: path.leaf.ending.stop, path }] : [],
      ),
    );
    this.isTooLarge = moves.length > MOST_MOVES;
    this.flows.set(sums.origin.stop, constant(1));
    for (const { from, to, path } of this.isTooLarge ? [] : moves) this.count(from, to, path);
  }

  private count(from: Stop, to: Stop, { leaf, region }: Path): void {
    const { variables, flows, totals, constraints } = this;
    const times = variables.fresh();
    constraints.push(times);
    flows.set(from, minus(flows.get(from) ?? constant(0), times));
    flows.set(to, plus(flows.get(to) ?? constant(0), times));
    /** What a variable of the move comes to over all the times that it is made. */
    const sums = new Map<number, Form>();
    const summed = (form: Form): Form => plus(substituted(offset(form, -form.constant), sums), times, form.constant);
    const changes = [...leaf.values].map(([slot, value]) => [slot, minus(value, variable(slot))] as const);
    for (const id of new Set(changes.flatMap(([, { terms }]) => [...terms.keys()]))) {
      sums.set(id, variables.fresh());
      constraints.push(...keptIn(variable(id), region.rangeOfForm(variable(id))).map(summed));
    }
    for (const [slot, change] of changes) {
      if (change.terms.size > 1) constraints.push(...keptIn(change, region.rangeOfForm(change)).map(summed));
      totals.set(slot, plus(totals.get(slot) ?? this.sums.origin.values.get(slot) ?? variable(slot), summed(change)));
    }
  }

  /** False only if no play makes this move from this stop. */
  allows(stop: Stop, { region, when }: Path): boolean {
    if (this.isTooLarge) return true;
    const { origin } = this.sums;
    if (!this.flows.has(stop)) return false;
    const ends = [...this.flows].flatMap(([other, flow]) => keptIn(flow, other === stop ? [1n, 1n] : [0n, 0n]));
    const values = new Map([...origin.values, ...this.totals]);
    const there = region.constraintsOn([...this.totals.keys(), ...when.flatMap(({ terms }) => [...terms.keys()])]);
    const all = [...this.constraints, ...ends, ...there.map((form) => substituted(form, values))];
    return maximum(constant(0), all, this.variables.facts.domain.effort) !== 'infeasible';
  }
}

/** An inexact move could add anything. But one of them would have to be the first, so it is enough that none can be. */
export function balanceOf(sums: Sums, variables: Variables): Pick<Balance, 'allows'> {
  const exact = new Balance(sums, variables, ({ leaf }) => !leaf.isInexact);
  const mayBeInexact = [...sums.paths].some(([stop, paths]) =>
    paths.some((path) => path.leaf.isInexact && exact.allows(stop, path)),
  );
  return mayBeInexact ? new Balance(sums, variables, () => true) : exact;
}
