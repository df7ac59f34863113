// Lowering keeps whatever might be needed. This takes out what is not, and bounds what is left.
import { appendTo } from '../../base/maps.js';
import {
  become,
  cellSetBy,
  erase,
  type Graph,
  type Node,
  predecessors,
  rewriteTerms,
  termsOf,
  tidy,
} from '../flow/graph.js';
import {
  argsOf,
  type Cell,
  cellsIn,
  constantOf,
  forEachPart,
  isComparison,
  oneIf,
  rewritten,
  type Term,
  TRUE,
  valueIn,
} from '../flow/terms.js';

export function usesChance(term: Term): boolean {
  return argsOf(term, 'random') !== undefined || ('args' in term && term.args.some(usesChance));
}

export function storesOf(nodes: Iterable<Node>): Map<Cell, Node[]> {
  const stores = new Map<Cell, Node[]>();
  for (const node of nodes) {
    const cell = cellSetBy(node);
    if (cell) appendTo(stores, cell, node);
  }
  return stores;
}

export const readBy = (node: Node): Cell[] => termsOf(node).flatMap(cellsIn);

/** A draw stays even if nothing reads it, so that the dice fall as they do in the story's own runtime. */
export function dropUnread(graph: Graph, alsoRead: readonly Cell[]): void {
  for (let dropped = 1; dropped > 0; ) {
    const nodes = [...tidy(graph)];
    const stores = storesOf(nodes);
    const kept = nodes.filter((node) => node.kind !== 'set' || node.cell.isAuthors || usesChance(node.value));
    const read = new Set([...alsoRead, ...kept.flatMap(readBy)]);
    for (const cell of read) for (const other of (stores.get(cell) ?? []).flatMap(readBy)) read.add(other);
    const unread = new Set([...stores].flatMap(([cell, setters]) => (read.has(cell) ? [] : setters)));
    for (const node of kept) unread.delete(node);
    for (const node of unread) erase(node);
    dropped = unread.size;
  }
}

/** Whether a term always works out a cell, and works it out once. */
function readsOutright(term: Term, cell: Cell): boolean {
  if (term.kind !== 'apply') return term.kind === 'cell' && term.cell === cell;
  const isLazy = term.name === 'if' || term.name === 'and' || term.name === 'or';
  return term.args.slice(0, isLazy ? 1 : undefined).some((arg) => readsOutright(arg, cell));
}

/** Puts a value that is only used by the next node into that node. */
export function inlineSpares(graph: Graph, alsoRead: readonly Cell[]): void {
  const nodes = tidy(graph);
  const [stores, before, reads] = [storesOf(nodes), predecessors(nodes), new Map<Cell, Node[]>()];
  for (const node of nodes) for (const cell of readBy(node)) appendTo(reads, cell, node);
  for (const node of nodes) {
    const [next] = node.to;
    if (node.kind !== 'set' || !next || next.kind === 'menu' || before.get(next)?.length !== 1) continue;
    const { cell, value } = node;
    const [reader, another] = reads.get(cell) ?? [];
    if (cell.isAuthors || cell.set || cell.max !== undefined || alsoRead.includes(cell)) continue;
    if (reader !== next || another || stores.get(cell)?.length !== 1) continue;
    if (usesChance(value) && (next.kind !== 'set' || usesChance(next.value) || !readsOutright(next.value, cell)))
      continue;
    if (!termsOf(next).some((term) => readsOutright(term, cell))) continue;
    rewriteTerms(next, (term) =>
      rewritten(term, (part) => (part.kind === 'cell' && part.cell === cell ? value : undefined)),
    );
    erase(node);
  }
}

const cellsInFormulas = (term: Term): Cell[] => [
  ...(term.kind === 'formula' ? cellsIn(term.formula.body) : []),
  ...('args' in term ? term.args.flatMap(cellsInFormulas) : []),
];

/** A counter that is only compared with constants stops just past the largest. */
export function boundCounters(nodes: ReadonlySet<Node>): void {
  const largest = new Map<Cell, number>();
  for (const node of nodes)
    for (const term of termsOf(node))
      forEachPart(term, (part, whole) => {
        if (part.kind !== 'cell' || !part.cell.isCounter || part.cell === cellSetBy(node)) return;
        const other =
          whole?.kind === 'apply' && isComparison(whole.name) ? whole.args.find((arg) => arg !== part) : undefined;
        const constant = other && constantOf(other);
        const needed = typeof constant === 'number' ? Math.floor(constant) + 1 : Number.POSITIVE_INFINITY;
        largest.set(part.cell, Math.max(largest.get(part.cell) ?? 1, needed));
      });
  for (const [cell, max] of largest) if (Number.isFinite(max)) [cell.min, cell.max] = [Number(cell.start), max];
  const inFormulas = new Set([...nodes].flatMap(termsOf).flatMap(cellsInFormulas));
  const flags = new Map<Cell, Cell>();
  for (const [cell, max] of largest)
    if (max === 1 && cell.start === 0 && !inFormulas.has(cell) && cell.names.every((name) => name.endsWith('_count')))
      flags.set(cell, {
        names: cell.names.map((name) => `seen_${name.replace(/_count$/, '')}`),
        at: cell.at,
        type: 'boolean',
        start: false,
      });
  for (const node of flags.size > 0 ? nodes : []) useFlags(node, flags);
}

/** A counter that is only compared with zero is a flag. */
function useFlags(node: Node, flags: ReadonlyMap<Cell | undefined, Cell>): void {
  const own = flags.get(cellSetBy(node));
  if (own) become(node, { kind: 'set', cell: own, value: TRUE });
  const flagged = (part: Term): Term | undefined => {
    const flag = part.kind === 'cell' ? flags.get(part.cell) : undefined;
    return flag && oneIf(valueIn(flag));
  };
  rewriteTerms(node, (term) => rewritten(term, flagged));
}

/** Gives the bounds 0 and 100 to each of these cells that plainly stays between them, so that it can be a bar. */
export function boundPercentages(cells: readonly Cell[], nodes: Iterable<Node>): void {
  const stores = storesOf(nodes);
  const isPercentage = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value <= 100;
  const keepsTo = (node: Node): boolean =>
    node.kind === 'set' && (argsOf(node.value, 'fairmath') !== undefined || isPercentage(constantOf(node.value)));
  for (const cell of cells)
    if (isPercentage(cell.start) && (stores.get(cell) ?? []).every(keepsTo)) [cell.min, cell.max] = [0, 100];
}
