import { ALL, BOTTOM, type Diagram, DiagramStore, FIRST_RUN, NONE } from './diagram-store.js';

/** Cells from the first up to, but not including, the second. */
export type Span = readonly [from: number, to: number];

/** Where a write leads: it is in a set if some cell of `any` is, or if all those of `every` are. */
export interface Landing {
  readonly any: readonly Span[];
  readonly every?: readonly Span[] | undefined;
}

/** A function of leaves, with a number of its own under which its results are remembered. */
export interface Leafwise<Work> {
  readonly id: number;
  readonly work: Work;
}

/** The cells that some levels are known to be in. Each list is in order, and none is empty. */
export type Box = Leafwise<{ readonly spans: ReadonlyMap<number, readonly Span[]>; readonly deepest: number }>;

const [CHOOSE, RESTRICT] = [1, 2];
let operations = 2;

export function leafwise<Work>(work: Work): Leafwise<Work> {
  return { id: ++operations, work };
}

/** The algorithms on decision diagrams. A cursor into a node's runs is 0 for a diagram that does not test the level. */
export class Diagrams extends DiagramStore {
  private cursor(diagram: Diagram, level: number): number {
    return diagram >= 0 && this.pool[diagram] === level ? diagram + FIRST_RUN : 0;
  }

  private endAt(cursor: number): number {
    return cursor === 0 ? BOTTOM : this.word(cursor);
  }

  private childAt(cursor: number, whole: Diagram): Diagram {
    return cursor === 0 ? whole : this.word(cursor + 1);
  }

  /** A function of one variable, with a child for each of its cells. */
  ofCells(level: number, children: readonly Diagram[]): Diagram {
    const base = this.top;
    for (const [cell, child] of children.entries()) this.addRun(base, cell + 1, child);
    return this.close(level, base);
  }

  private within(level: number, from: number, to: number): Diagram {
    const base = this.top;
    if (from > 0) this.addRun(base, from, NONE);
    this.addRun(base, to, ALL);
    if (to < BOTTOM) this.addRun(base, BOTTOM, NONE);
    return this.close(level, base);
  }

  /** `yes` for the states in `set`, and `no` for the others. */
  choose(set: Diagram, yes: Diagram, no: Diagram): Diagram {
    if (set === ALL || yes === no) return yes;
    if (set === NONE) return no;
    if ((yes === ALL || yes === set) && (no === NONE || no === set)) return set;
    const known = this.recall(CHOOSE, set, yes, no);
    if (known) return known;
    const level = Math.min(this.levelOf(set), this.levelOf(yes), this.levelOf(no));
    let a = this.cursor(set, level);
    let b = this.cursor(yes, level);
    let c = this.cursor(no, level);
    const base = this.top;
    for (let end = 0; end < BOTTOM; ) {
      end = Math.min(this.endAt(a), this.endAt(b), this.endAt(c));
      this.addRun(base, end, this.choose(this.childAt(a, set), this.childAt(b, yes), this.childAt(c, no)));
      if (a && this.pool[a] === end) a += 2;
      if (b && this.pool[b] === end) b += 2;
      if (c && this.pool[c] === end) c += 2;
    }
    return this.remember(CHOOSE, set, yes, no, this.close(level, base));
  }

  and(a: Diagram, b: Diagram): Diagram {
    return a < b ? this.choose(a, b, NONE) : this.choose(b, a, NONE);
  }

  or(a: Diagram, b: Diagram): Diagram {
    return a < b ? this.choose(a, ALL, b) : this.choose(b, ALL, a);
  }

  not(set: Diagram): Diagram {
    return this.choose(set, NONE, ALL);
  }

  /** Applies a function to the leaves that each state has in two diagrams. It must give a leaf. */
  zip(first: Diagram, second: Diagram, each: Leafwise<(a: Diagram, b: Diagram) => Diagram>): Diagram {
    const known = this.recall(each.id, first, second, 0);
    if (known) return known;
    const level = Math.min(this.levelOf(first), this.levelOf(second));
    if (level === BOTTOM) return this.remember(each.id, first, second, 0, each.work(first, second));
    let a = this.cursor(first, level);
    let b = this.cursor(second, level);
    const base = this.top;
    for (let end = 0; end < BOTTOM; ) {
      end = Math.min(this.endAt(a), this.endAt(b));
      this.addRun(base, end, this.zip(this.childAt(a, first), this.childAt(b, second), each));
      if (a && this.pool[a] === end) a += 2;
      if (b && this.pool[b] === end) b += 2;
    }
    return this.remember(each.id, first, second, 0, this.close(level, base));
  }

  map(diagram: Diagram, each: Leafwise<(leaf: Diagram, none: Diagram) => Diagram>): Diagram {
    return this.zip(diagram, NONE, each);
  }

  /** Puts a whole diagram in place of each leaf. */
  expand(diagram: Diagram, instead: (leaf: Diagram) => Diagram, done = new Map<Diagram, Diagram>()): Diagram {
    let result = done.get(diagram);
    if (result !== undefined) return result;
    if (diagram < 0) result = instead(diagram);
    else result = this.joinRuns(diagram, (child) => this.expand(child, instead, done));
    done.set(diagram, result);
    return result;
  }

  /** A node with other children, which may test any level, even one above its own. */
  private joinRuns(node: Diagram, replace: (child: Diagram) => Diagram): Diagram {
    const level = this.levelOf(node);
    const base = this.top;
    const parts: [Span, Diagram][] = [];
    for (let run = node + FIRST_RUN, from = 0; from < BOTTOM; from = this.word(run), run += 2) {
      const child = replace(this.word(run + 1));
      const isBelow = this.levelOf(child) > level;
      if (!isBelow) parts.push([[from, this.word(run)], child]);
      this.addRun(base, this.word(run), isBelow ? child : NONE);
    }
    return parts.reduce(
      (rest, [[from, to], child]) => this.choose(this.within(level, from, to), child, rest),
      this.close(level, base),
    );
  }

  private childFor(node: Diagram, cell: number): Diagram {
    let run = node + FIRST_RUN;
    while (this.word(run) <= cell) run += 2;
    return this.word(run + 1);
  }

  /** The diagram once the variable of a level is known to be in one cell. */
  restrict(diagram: Diagram, level: number, cell: number): Diagram {
    const top = this.levelOf(diagram);
    if (top >= level) return top === level ? this.childFor(diagram, cell) : diagram;
    const known = this.recall(RESTRICT, diagram, level, cell);
    if (known) return known;
    const base = this.top;
    for (let run = diagram + FIRST_RUN, end = 0; end < BOTTOM; run += 2) {
      end = this.word(run);
      this.addRun(base, end, this.restrict(this.word(run + 1), level, cell));
    }
    return this.remember(RESTRICT, diagram, level, cell, this.close(top, base));
  }

  /**
   * The simplest diagram that agrees with this one wherever each level that the box names is in one of its spans.
   * Two that agree there give the same one.
   */
  confine(diagram: Diagram, box: Box): Diagram {
    const level = this.levelOf(diagram);
    if (level > box.work.deepest) return diagram;
    const known = this.recall(box.id, diagram, 0, 0);
    if (known) return known;
    const spans = box.work.spans.get(level);
    const base = this.top;
    for (let run = diagram + FIRST_RUN, from = 0, span = 0; from < BOTTOM; from = this.word(run), run += 2) {
      let end = this.word(run);
      if (spans) {
        while ((spans[span + 1]?.[0] ?? BOTTOM) < end) span++;
        const [first, last] = spans[span] ?? [0, BOTTOM];
        if (first >= end || last <= from) continue;
        end = Math.min(end, last);
      }
      this.addRun(base, end, this.confine(this.word(run + 1), box));
    }
    return this.remember(box.id, diagram, 0, 0, this.close(level, base));
  }

  /** The states that land in `set` when the variable of `level` is given `value`, whose leaves `landing` explains. */
  before(set: Diagram, level: number, value: Diagram, landing: Leafwise<(leaf: Diagram) => Landing>): Diagram {
    const own = this.levelOf(set);
    if (own > level) return set;
    const known = this.recall(landing.id, set, value, level);
    if (known) return known;
    const top = Math.min(own, this.levelOf(value));
    if (top === level) {
      const below = (part: Diagram): Diagram => this.before(set, level, part, landing);
      const result = value < 0 ? this.land(set, landing.work(value)) : this.joinRuns(value, below);
      return this.remember(landing.id, set, value, level, result);
    }
    let a = this.cursor(set, top);
    let b = this.cursor(value, top);
    const base = this.top;
    for (let end = 0; end < BOTTOM; ) {
      end = Math.min(this.endAt(a), this.endAt(b));
      this.addRun(base, end, this.before(this.childAt(a, set), level, this.childAt(b, value), landing));
      if (a && this.pool[a] === end) a += 2;
      if (b && this.pool[b] === end) b += 2;
    }
    return this.remember(landing.id, set, value, level, this.close(top, base));
  }

  private land(node: Diagram, { any, every }: Landing): Diagram {
    const some = this.childrenIn(node, any).reduce((all, child) => this.or(all, child), NONE);
    return every
      ? this.or(
          some,
          this.childrenIn(node, every).reduce((all, child) => this.and(all, child), ALL),
        )
      : some;
  }

  /** `spans` are in order. */
  private childrenIn(node: Diagram, spans: readonly Span[]): Diagram[] {
    const children: Diagram[] = [];
    let run = node + FIRST_RUN;
    for (const [from, to] of spans) {
      while (this.word(run) <= from) run += 2;
      for (children.push(this.word(run + 1)); this.word(run) < to; run += 2) children.push(this.word(run + 3));
    }
    this.effort.spend(children.length);
    return children;
  }

  /** The leaf of one state. */
  leafFor(diagram: Diagram, cellAt: (level: number) => number): Diagram {
    let at = diagram;
    while (at >= 0) at = this.childFor(at, cellAt(this.word(at)));
    return at;
  }
}
