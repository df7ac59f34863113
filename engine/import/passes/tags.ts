// Constant propagation for tags. It takes out each test that a variable is declared, or of some kind, wherever every
// way there settles it. The provers decide the tests that are left.
import { appendTo, entryAt, remembered } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import { cellSetBy, type Graph, type Node, reachable, rewriteTerms, termsOf, tidy } from '../flow/graph.js';
import { type Cell, cellsIn, is, literal, possibleValues, rewritten, type Term } from '../flow/terms.js';

/** Bits stand for a tag's values. These two are for any value, and for the one that it had when a call began. */
const [UNKNOWN, AS_BEFORE] = [1 << 28, 1 << 29];
const MOST_VALUES = 28;
const MOST_ROUNDS = 3;

class TagFlow {
  readonly nodes: Node[];
  readonly ids: Map<Node, number>;
  readonly next: number[][];
  readonly readers = new Map<Cell, Node[]>();
  readonly writers = new Map<Cell, Node[]>();
  private readonly writes = new Map<Node, Set<Cell | undefined>>();

  constructor(graph: Graph) {
    this.nodes = [...tidy(graph)];
    this.ids = new Map(this.nodes.map((node, id) => [node, id]));
    this.next = this.nodes.map(({ to }) => to.map((node) => this.idOf(node)));
    for (const node of this.nodes) {
      const written = cellSetBy(node);
      if (written?.isTag) appendTo(this.writers, written, node);
      for (const cell of new Set(termsOf(node).flatMap(cellsIn))) if (cell.isTag) appendTo(this.readers, cell, node);
    }
  }

  idOf(node: Node): number {
    return this.ids.get(node) ?? -1;
  }

  mayWrite(entry: Node, tag: Cell): boolean {
    return remembered(this.writes, entry, () => new Set([...reachable([entry])].map(cellSetBy))).has(tag);
  }
}

class Propagation {
  private readonly values: Value[] = [];
  private readonly stored = new Map<Node, number>();
  private readonly summaries = new Map<Node, number>();
  private readonly readers: ReadonlySet<Node>;
  /** By node: whether it can do anything but pass the values on. */
  private readonly isSpecial: Uint8Array;

  constructor(
    private readonly tag: Cell,
    private readonly flow: TagFlow,
    calls: Uint8Array,
  ) {
    this.readers = new Set(flow.readers.get(tag));
    for (const node of flow.writers.get(tag) ?? []) {
      const possible = node.kind === 'set' ? possibleValues(node.value) : undefined;
      this.stored.set(node, possible?.reduce<number>((mask, value) => mask | this.bitOf(value), 0) || UNKNOWN);
    }
    this.isSpecial = calls.slice();
    for (const node of [...this.readers, ...this.stored.keys()]) this.isSpecial[flow.idOf(node)] = 1;
  }

  private bitOf(value: Value): number {
    if (!this.values.includes(value)) this.values.push(value);
    const index = this.values.indexOf(value);
    return index < MOST_VALUES ? 1 << index : UNKNOWN;
  }

  private supposing(term: Term, value: Value): Term {
    return rewritten(term, (part) => (part.kind === 'cell' && part.cell === this.tag ? literal(value) : undefined));
  }

  private valuesIn(mask: number): Value[] {
    return this.values.filter((_, index) => index < MOST_VALUES && mask & (1 << index));
  }

  /** What the tag can hold when a call returns. A call that is still being worked out may leave anything. */
  private summaryOf(entry: Node): number {
    const known = this.summaries.get(entry);
    if (known !== undefined) return known;
    this.summaries.set(entry, UNKNOWN | AS_BEFORE);
    const masks = this.spread(entry, AS_BEFORE, false);
    const summary = this.flow.nodes.reduce(
      (all, { kind }, id) => (kind === 'return' ? all | entryAt(masks, id) : all),
      0,
    );
    this.summaries.set(entry, summary);
    return summary;
  }

  private after(node: Node, side: number, mask: number): number {
    if (node.kind === 'call' && this.flow.mayWrite(node.entry, this.tag)) {
      const summary = this.summaryOf(node.entry);
      return summary & AS_BEFORE ? (summary & ~AS_BEFORE) | mask : summary;
    }
    if (node.kind !== 'branch' || node.isAuthors || !this.readers.has(node)) return this.stored.get(node) ?? mask;
    const excluded = this.valuesIn(mask).filter((value) => is(this.supposing(node.test, value), side !== 0));
    return excluded.reduce<number>((left, value) => left & ~this.bitOf(value), mask);
  }

  private spread(first: Node, firstMask: number, entersCalls: boolean): Int32Array {
    const { nodes, next } = this.flow;
    const masks = new Int32Array(nodes.length);
    const work: number[] = [];
    const reach = (id: number, mask: number): void => {
      const known = masks[id] ?? 0;
      if ((known | mask) === known) return;
      masks[id] = known | mask;
      work.push(id);
    };
    reach(this.flow.idOf(first), firstMask);
    for (let id = work.pop(); id !== undefined; id = work.pop()) {
      const [mask, targets] = [masks[id] ?? 0, entryAt(next, id)];
      if (!this.isSpecial[id]) {
        for (const target of targets) reach(target, mask);
        continue;
      }
      const node = entryAt(nodes, id);
      if (node.kind === 'call' && entersCalls) reach(this.flow.idOf(node.entry), mask);
      for (const [side, target] of targets.entries()) reach(target, this.after(node, side, mask));
    }
    return masks;
  }

  /** True if it settled any test. */
  fold(start: Node): boolean {
    const masks = this.spread(start, this.bitOf(this.tag.start), true);
    let hasChanged = false;
    for (const node of this.readers) {
      const mask = entryAt(masks, this.flow.idOf(node));
      if (mask & UNKNOWN) continue;
      // Where play never comes, any answer will do, and that of a variable in use reads best.
      const values =
        mask === 0 ? this.values.filter((value) => value !== this.tag.start).slice(0, 1) : this.valuesIn(mask);
      rewriteTerms(node, (term) =>
        rewritten(term, (part) => {
          const isTest = part.kind === 'apply' && part.args.some((arg) => arg.kind === 'cell' && arg.cell === this.tag);
          if (!isTest && !(part.kind === 'cell' && part.cell === this.tag)) return undefined;
          const [first, ...others] = values.map((value) => this.supposing(part, value));
          if (first?.kind !== 'literal' || !others.every((other) => is(other, first.value))) return undefined;
          hasChanged = true;
          return first;
        }),
      );
    }
    return hasChanged;
  }
}

export function foldTags(graph: Graph): void {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const flow = new TagFlow(graph);
    const calls = Uint8Array.from(flow.nodes, ({ kind }) => Number(kind === 'call'));
    const folded = [...flow.readers.keys()].filter((tag) =>
      new Propagation(tag, flow, calls).fold(entryAt(graph.roots, 0)),
    );
    if (folded.length === 0) return;
  }
}
