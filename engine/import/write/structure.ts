// From a graph to nested blocks. Branches that meet again become one block followed by the rest. A place that cannot
// be reached by falling into it is an anchor: it gets a name, and is reached by `goto`.
import { appendTo, entryAt } from '../../base/maps.js';
import { type Node, type NodeOf, predecessors } from '../flow/graph.js';
import { not, type Term } from '../flow/terms.js';

export type Item =
  | { readonly kind: 'do' | 'goto' | 'stop'; readonly node: Node }
  | { readonly kind: 'if'; readonly node: Node; readonly test: Term; readonly yes: Item[]; readonly no: Item[] }
  | { readonly kind: 'menu'; readonly node: NodeOf<'menu'>; readonly arms: Item[][] };

const DEEPEST = 24;

/** These are written out wherever they are met. */
const isStop = (node: Node): boolean => node.to.length === 0 && node.kind !== 'menu';
const armsOf = (item: Item | undefined): Item[][] =>
  item?.kind === 'if' ? [item.yes, item.no] : item?.kind === 'menu' ? item.arms : [];

export const nodesIn = (items: readonly Item[]): Node[] =>
  items.flatMap((item) => [item.node, ...nodesIn(armsOf(item).flat())]);

export function leaves(items: readonly Item[]): boolean {
  const last = items.at(-1);
  return last?.kind === 'goto' || last?.kind === 'stop' || (armsOf(last).length > 0 && armsOf(last).every(leaves));
}

/** The blocks whose last item is a way out of these. */
function tailsOf(items: Item[]): Item[][] {
  const last = items.at(-1);
  return last?.kind === 'goto' ? [items] : armsOf(last).flatMap(tailsOf);
}

/** Lets play fall out of the items, where it would jump to the place that follows them anyway. */
export function fallInto(place: Node, items: Item[]): void {
  for (const tail of tailsOf(items)) if (tail.at(-1)?.node === place) tail.pop();
}

/** Writes a `goto` that several choices share once, after their menu. */
function withSharedExit(menu: Item): Item[] {
  if (!leaves([menu])) return [menu];
  const jumps = new Map<Node, Item[][]>();
  for (const tail of tailsOf([menu])) appendTo(jumps, entryAt(tail, tail.length - 1).node, tail);
  const [place, tails] = [...jumps].reduce((a, b) => (b[1].length > a[1].length ? b : a), [menu.node, []]);
  if (tails.length < 2) return [menu];
  fallInto(place, [menu]);
  return [menu, { kind: 'goto', node: place }];
}

function loopHeads(roots: readonly Node[]): Node[] {
  const heads: Node[] = [];
  const [open, done] = [new Set<Node>(), new Set<Node>()];
  const work = roots.toReversed();
  for (let node = work.at(-1); node; node = work.at(-1)) {
    if (open.delete(node) || done.has(node)) {
      done.add(node);
      work.pop();
      continue;
    }
    open.add(node);
    for (const next of node.to) (open.has(next) ? heads : work).push(next);
  }
  return heads;
}

class Structure {
  private readonly before: Map<Node, Node[]>;
  /** For a fork, the first node at which its ways meet. */
  private meetings = new Map<Node, Node>();

  constructor(
    nodes: ReadonlySet<Node>,
    readonly anchors: Set<Node>,
  ) {
    this.before = predecessors(nodes);
    for (const head of loopHeads([...anchors])) anchors.add(head);
  }

  private isMeeting(node: Node): boolean {
    return (this.before.get(node)?.length ?? 0) > 1 && !isStop(node);
  }

  /** Finds each node's immediate dominator. With the anchors cut out there are no cycles, so one pass does it. */
  private findMeetings(): void {
    const places = new Map([...this.anchors].map((node) => [node, { above: node, depth: 0 }]));
    const common = (a: Node | undefined, b: Node): Node | undefined => {
      for (let [one, other] = [a, b]; one; ) {
        const [first, second] = [places.get(one), places.get(other)];
        if (one === other) return one;
        if (!first || !second || first.depth + second.depth === 0) break;
        [one, other] = first.depth > second.depth ? [first.above, other] : [one, second.above];
      }
      return undefined;
    };
    const waiting = new Map<Node, number>();
    this.meetings = new Map();
    for (const node of places.keys())
      for (const next of node.to) {
        if (this.anchors.has(next) || isStop(next)) continue;
        const earlier = this.before.get(next) ?? [];
        waiting.set(next, (waiting.get(next) ?? earlier.length) - 1);
        if (waiting.get(next) !== 0) continue;
        const above = earlier.reduce<Node | undefined>(common, node);
        if (!above) this.anchors.add(next);
        else if (this.isMeeting(next) && !this.meetings.has(above)) this.meetings.set(above, next);
        places.set(next, above ? { above, depth: (places.get(above)?.depth ?? 0) + 1 } : { above: next, depth: 0 });
      }
  }

  private needsName(node: Node, depth: number, isExpected: boolean): boolean {
    const isAuthors = node.kind === 'label' && node.label.names.length > 0;
    return (
      this.anchors.has(node) || (this.isMeeting(node) && !isExpected) || (isAuthors && depth === 0) || depth > DEEPEST
    );
  }

  private block(first: Node, follow: Node | undefined, depth: number, isHead = false): Item[] {
    const items: Item[] = [];
    let isExpected = false;
    for (let node: Node | undefined = first; node && node !== follow; ) {
      if (isStop(node)) return [...items, { kind: 'stop', node }];
      if (!isHead && this.needsName(node, depth, isExpected)) {
        this.anchors.add(node);
        return [...items, { kind: 'goto', node }];
      }
      const meeting: Node | undefined = this.meetings.get(node);
      const arm = (next: Node): Item[] => this.block(next, meeting ?? follow, depth + 1);
      [isHead, isExpected] = [false, meeting !== undefined];
      if (node.kind === 'menu') {
        items.push(...withSharedExit({ kind: 'menu', node, arms: node.to.map(arm) }));
        node = meeting;
      } else if (node.kind === 'branch') {
        const yes = arm(entryAt(node.to, 0));
        const isFlat: boolean = !meeting && leaves(yes);
        const no = isFlat ? [] : arm(entryAt(node.to, 1));
        const isTurned = no.length > 0 && (yes.length === 0 || leaves(no));
        if (isTurned && !leaves(yes)) items.push({ kind: 'if', node, test: not(node.test), yes: no, no: [] }, ...yes);
        else if (yes.length > 0) items.push({ kind: 'if', node, test: node.test, yes, no });
        node = isFlat ? node.to[1] : meeting;
      } else {
        if (node.kind !== 'label' && node.kind !== 'pass') items.push({ kind: 'do', node });
        node = node.to[0];
      }
    }
    return items;
  }

  blocks(): Map<Node, Item[]> {
    for (;;) {
      this.findMeetings();
      const { size } = this.anchors;
      const blocks = new Map<Node, Item[]>();
      for (const anchor of this.anchors) blocks.set(anchor, this.block(anchor, undefined, 0, true));
      if (this.anchors.size === size) return blocks;
    }
  }
}

/** The block that starts at each anchor: those given, and as few others as it takes. */
export const structure = (nodes: ReadonlySet<Node>, anchors: Iterable<Node>): Map<Node, Item[]> =>
  new Structure(nodes, new Set(anchors)).blocks();
