/** One state of a Markov chain: where it goes within the chain, and what leaves it. */
export interface Row {
  readonly to: Map<number, number>;
  /** The probability of leaving the chain, and the value collected by leaving. */
  leaves: number;
  gain: number;
}

/** Below this, a number starts to lose digits. */
export const TINY = 1e-290;

/**
 * The exact value of every row, by eliminating them one at a time; undefined if that takes more than `mostWork`, or
 * if a loop is left too rarely for a number to hold.
 * Nothing is ever subtracted, so a loop that is left once in a billion rounds loses no precision.
 */
export function eliminate(rows: ReadonlyMap<number, Row>, mostWork: number): Map<number, number> | undefined {
  const sources = new Map([...rows.keys()].map((vertex) => [vertex, new Set<number>()]));
  for (const [vertex, row] of rows) for (const target of row.to.keys()) sources.get(target)?.add(vertex);
  let work = 0;
  for (const [vertex, row] of rows) {
    row.to.delete(vertex);
    let total = row.leaves;
    for (const probability of row.to.values()) total += probability;
    if (total < TINY) return undefined;
    row.leaves /= total;
    row.gain /= total;
    for (const [target, probability] of row.to) {
      row.to.set(target, probability / total);
      sources.get(target)?.delete(vertex);
    }
    for (const source of sources.get(vertex) ?? []) {
      const before = source === vertex ? undefined : rows.get(source);
      if (!before) continue;
      const share = before.to.get(vertex) ?? 0;
      before.to.delete(vertex);
      before.leaves += share * row.leaves;
      before.gain += share * row.gain;
      for (const [target, probability] of row.to) {
        before.to.set(target, (before.to.get(target) ?? 0) + share * probability);
        sources.get(target)?.add(source);
      }
      work += row.to.size + 1;
      if (work > mostWork) return undefined;
    }
  }
  const values = new Map<number, number>();
  for (const [vertex, { to, gain }] of [...rows].reverse()) {
    let value = gain;
    for (const [target, probability] of to) value += probability * (values.get(target) ?? Number.NaN);
    values.set(vertex, value);
  }
  return values;
}
