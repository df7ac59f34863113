import { appendTo, entryAt, lazily, remembered } from '../../base/maps.js';
import type { Frame } from '../../runtime/world.js';
import { type CallNode, type CompiledStory, type Node, successors } from '../../story/model.js';
import { reachableFrom } from '../reduce/flow.js';
import { componentsOf } from './components.js';
import { digraphOf } from './digraph.js';

/** What is known of the pending calls: where the innermost ones return to. Each context exists once. */
interface Context {
  /** Undefined when nothing is pending, or nothing more is known. */
  readonly next: Node | undefined;
  readonly outer: Context | undefined;
  readonly length: number;
  readonly inner: Map<Node, Context>;
  readonly points: Map<Node, Point>;
}

/** A node under some pending calls. */
export interface Point {
  readonly id: number;
  readonly node: Node;
  readonly context: Context;
  /** As `successors` lists them; but a call leads only into its scene, and a return to wherever it may. */
  onward: Point[];
  readonly before: Point[];
  /** It is a return that may have no caller. */
  mayLackCaller: boolean;
  /** Its place in `order`. */
  rank: number;
  /** The least rank among the points that it can lead to and back from. */
  group: number;
  /** Edges are numbered through the story, in the order of `onward`. */
  firstEdge: number;
}

const baseContext = (): Context => ({
  next: undefined,
  outer: undefined,
  length: 0,
  inner: new Map(),
  points: new Map(),
});

/** Where play goes on within one call: past a call made from it, and nowhere once calls are forgotten. */
const level = (node: Node): readonly Node[] =>
  node.kind === 'call' ? [node.next] : node.kind === 'forget-calls' ? [] : successors(node);

const POINTS_A_NODE = 12;
const LEAST_POINTS = 100_000;

/**
 * The story's flow with its calls written out, as far as that stays small. Calls that can never return are left out,
 * and where calls nest without end only the innermost are kept.
 */
export class Points {
  all: Point[] = [];
  /** Each point after those that it leads to, but for cycles. */
  readonly order: Point[] = [];
  edges = 0;
  /** False if some point's pending calls are only partly known, though they matter. */
  isExact = true;
  readonly start: Point;
  private readonly byNode = lazily(() => {
    const byNode = new Map<Node, Point[]>();
    for (const point of this.all) appendTo(byNode, point.node, point);
    return byNode;
  });
  private empty = baseContext();
  private unknown = baseContext();
  private readonly canReturn: ReadonlySet<Node>;
  private callers: Map<Node, (Node | undefined)[]> | undefined;

  constructor(private readonly story: CompiledStory) {
    const before = new Map<Node, Node[]>();
    const returns = story.nodes.filter(({ kind }) => kind === 'return');
    for (const node of returns.length > 0 ? story.nodes : [])
      for (const next of level(node)) appendTo(before, next, node);
    const canReturn = new Set(returns);
    for (const node of canReturn) for (const earlier of before.get(node) ?? []) canReturn.add(earlier);
    this.canReturn = canReturn;
    for (const longest of [12, 3, 1, 0]) if (this.expand(longest)) break;
    this.start = entryAt(this.all, 0);
    for (const point of this.all) {
      point.firstEdge = this.edges;
      this.edges += point.onward.length;
      for (const next of point.onward) next.before.push(point);
    }
    this.sort();
  }

  of(node: Node): readonly Point[] {
    return this.byNode().get(node) ?? [];
  }

  /** The point that says most of a real state, if play can come there at all. */
  pointOf(node: Node, calls: Frame | undefined): Point | undefined {
    const returns: Node[] = [];
    for (let frame = calls; frame; frame = frame.outer) returns.unshift(frame.call.next);
    const under = (base: Context, kept: readonly Node[]): Point | undefined =>
      kept.reduce<Context | undefined>((outer, next) => outer?.inner.get(next), base)?.points.get(node);
    let point = under(this.empty, returns);
    for (let cut = 0; !point && cut <= returns.length; cut++) point = under(this.unknown, returns.slice(cut));
    return point;
  }

  private pointAt(node: Node, pending: Context): Point {
    const context = this.canReturn.has(node) ? pending : this.unknown;
    return remembered(context.points, node, () => {
      const point = {
        id: this.all.length,
        node,
        context,
        onward: [],
        before: [],
        mayLackCaller: false,
        rank: 0,
        group: 0,
        firstEdge: 0,
      };
      this.all.push(point);
      return point;
    });
  }

  private pushed(outer: Context, next: Node): Context {
    return remembered(outer.inner, next, () => ({
      next,
      outer,
      length: outer.length + 1,
      inner: new Map(),
      points: new Map(),
    }));
  }

  /** Keeps the innermost calls only as far as the last time that this one was pending, so recursion makes no new contexts. */
  private afterCall(call: CallNode, context: Context, longest: number): Context {
    const returns: Node[] = [call.next];
    for (let at: Context | undefined = context; at?.next; at = at.outer) returns.unshift(at.next);
    const kept = Math.min(longest, returns.length - 1 - returns.lastIndexOf(call.next, -2));
    if (kept === returns.length) return this.pushed(context, call.next);
    this.isExact = false;
    return returns.slice(returns.length - kept).reduce((outer, next) => this.pushed(outer, next), this.unknown);
  }

  /** Where a return may lead when its caller is unknown. Undefined stands for there being none. */
  private returnsOf(node: Node): (Node | undefined)[] {
    if (!this.callers) {
      this.callers = new Map();
      const { nodes, start } = this.story;
      const entries = new Map<Node, (Node | undefined)[]>([[start.entry, [undefined]]]);
      for (const other of nodes) {
        if (other.kind === 'call') appendTo(entries, other.entry, other.next);
        if (other.kind === 'forget-calls') appendTo(entries, other.next, undefined);
      }
      for (const [entry, nexts] of entries)
        for (const exit of reachableFrom(entry, level))
          if (exit.kind === 'return') for (const next of new Set(nexts)) appendTo(this.callers, exit, next);
    }
    return this.callers.get(node) ?? [];
  }

  private onwardFrom(point: Point, longest: number): Point[] {
    const { node, context } = point;
    if (node.kind === 'call') return [this.pointAt(node.entry, this.afterCall(node, context, longest))];
    if (node.kind === 'forget-calls') return [this.pointAt(node.next, this.empty)];
    if (node.kind !== 'return') return successors(node).map((next) => this.pointAt(next, context));
    if (context.next && context.outer) return [this.pointAt(context.next, context.outer)];
    const nexts = context === this.empty ? [undefined] : this.returnsOf(node);
    point.mayLackCaller = nexts.includes(undefined);
    return [...new Set(nexts)].flatMap((next) => (next ? this.pointAt(next, this.unknown) : []));
  }

  private expand(longest: number): boolean {
    [this.all, this.empty, this.unknown, this.isExact] = [[], baseContext(), baseContext(), true];
    this.pointAt(this.story.start.entry, this.empty);
    const most = longest === 0 ? Number.POSITIVE_INFINITY : LEAST_POINTS + POINTS_A_NODE * this.story.nodes.length;
    for (const point of this.all) {
      if (this.all.length > most) return false;
      point.onward = this.onwardFrom(point, longest);
    }
    return true;
  }

  private sort(): void {
    const { members, ends, finished } = componentsOf(digraphOf(this.all, ({ onward }) => onward));
    let first = 0;
    for (const end of ends.data.subarray(0, ends.length)) {
      if (end - first > 1) members.subarray(first, end).sort((a, b) => entryAt(finished, a) - entryAt(finished, b));
      for (let rank = first; rank < end; rank++) {
        const point = entryAt(this.all, entryAt(members, rank));
        point.rank = this.order.push(point) - 1;
        point.group = first;
      }
      first = end;
    }
  }
}
