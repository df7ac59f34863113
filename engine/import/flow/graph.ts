// A story as a control-flow graph: what both front ends make, the passes simplify, and `write/` turns into scenes.
import { appendTo } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import type { Cell, Named, Term } from './terms.js';

export interface Label extends Named {
  /** A knot, stitch or *label is a scene. Any other place is written as a beat, if it needs a name at all. */
  readonly isScene: boolean;
}

export interface Option {
  readonly at: Location;
  text: Term;
  test: Term;
  locked: Term;
  readonly once: boolean;
  /** Written out if the author gave it, or something asks whether it is chosen. */
  readonly id: Named & { readonly isAuthors?: boolean };
  readonly tags?: readonly string[];
}

export interface Paragraph {
  readonly kind: 'text';
  text: Term;
  tags?: readonly string[];
  /** `true` puts a space between the two texts, and `tight` leaves that to them. */
  joins?: boolean | 'tight';
  runsOn?: boolean | 'tight';
}

export interface Call {
  readonly kind: 'call';
  entry: Node;
  /** Where the caller starts to pass its arguments. */
  readonly opening?: Node;
  /** Whether a cell must come back from the call as it went in. */
  readonly keeps?: (cell: Cell) => boolean;
}

export type Action =
  | Paragraph
  | Call
  | { readonly kind: 'pass' | 'glue' | 'forget' | 'return' }
  /** An end is implied where the language stops quietly, and the author wrote none. */
  | { readonly kind: 'end'; readonly isImplied?: boolean }
  /** Ends the paragraph, unless glue is waiting for text. Once typeset, it is a `break`. */
  | { readonly kind: 'newline' }
  | { readonly kind: 'label'; readonly label: Label }
  | { readonly kind: 'set'; readonly cell: Cell; value: Term }
  | { readonly kind: 'tag'; readonly tag: string }
  | { readonly kind: 'page'; text: Term }
  | { readonly kind: 'bar'; value: Term; text: Term; opposite: Term }
  | { readonly kind: 'achieve'; readonly id: string }
  /** `isAuthors` keeps a branch whose test is constant, since it holds the author's words. */
  | { readonly kind: 'branch'; test: Term; readonly isAuthors: boolean }
  /** Leads to each option's body, and last to what happens when none is left, if anything does. */
  | { readonly kind: 'menu'; readonly options: readonly Option[] }
  | { readonly kind: 'input'; readonly cell: Cell; min?: Term; max?: Term; readonly whole?: boolean }
  /** Play goes on past an `unsupported` node if it leads anywhere, and else ends there. */
  | { readonly kind: 'fail' | 'unsupported'; readonly message: string };

export type Node = Action & { readonly at: Location; to: Node[] };
export type NodeOf<Kind extends Node['kind']> = Node & { readonly kind: Kind };

export const nodeOf = (action: Action, at: Location, ...to: Node[]): Node => ({ ...action, at, to });

export interface Graph {
  /** The start comes first. The others are what the author wrote, whether or not anything leads there. */
  readonly roots: Node[];
}

/** Where play can go without returning: on, or into a call. */
export const onward = (node: Node): readonly Node[] => (node.kind === 'call' ? [node.entry, ...node.to] : node.to);

export function reachable(roots: readonly Node[], next: (node: Node) => readonly Node[] = onward): Set<Node> {
  const found = new Set(roots);
  for (const node of found) for (const other of next(node)) found.add(other);
  return found;
}

/** The nodes that one call can run, without those of the calls that it makes. */
export const bodyOf = (entry: Node): Set<Node> => reachable([entry], (node) => node.to);

export function predecessors(
  nodes: Iterable<Node>,
  next = (node: Node): readonly Node[] => node.to,
): Map<Node, Node[]> {
  const before = new Map<Node, Node[]>();
  for (const node of nodes) for (const other of next(node)) appendTo(before, other, node);
  return before;
}

/** Makes a node into another, in place, so that whatever led to it still does. */
export function become(node: Node, action: Action, to = node.to): void {
  Object.assign(node, action, { to });
}

export const erase = (node: Node): void => become(node, { kind: 'pass' });

export function insertAfter(node: Node, ...actions: Action[]): void {
  for (const action of actions.toReversed()) node.to = [nodeOf(action, node.at, ...node.to)];
}

/** Gives the node that now does what this one did. */
export function insertBefore(node: Node, ...actions: Action[]): Node {
  const moved = { ...node };
  become(node, { kind: 'pass' }, [moved]);
  insertAfter(node, ...actions);
  return moved;
}

export function rewriteTerms(node: Node, rewrite: (term: Term) => Term): void {
  if (node.kind === 'set' || node.kind === 'bar') node.value = rewrite(node.value);
  if (node.kind === 'text' || node.kind === 'page' || node.kind === 'bar') node.text = rewrite(node.text);
  if (node.kind === 'bar') node.opposite = rewrite(node.opposite);
  if (node.kind === 'branch') node.test = rewrite(node.test);
  if (node.kind === 'input') [node.min, node.max] = [node.min && rewrite(node.min), node.max && rewrite(node.max)];
  if (node.kind !== 'menu') return;
  for (const option of node.options)
    [option.text, option.test, option.locked] = [rewrite(option.text), rewrite(option.test), rewrite(option.locked)];
}

export function termsOf(node: Node): Term[] {
  const terms: Term[] = [];
  rewriteTerms(node, (term) => {
    terms.push(term);
    return term;
  });
  return terms;
}

export const cellSetBy = (node: Node): Cell | undefined =>
  node.kind === 'set' || node.kind === 'input' ? node.cell : undefined;

/** Takes out the nodes that do nothing, and gives the rest. */
export function tidy({ roots }: Graph): Set<Node> {
  const past = (first: Node): Node => {
    const passed = new Set<Node>();
    let node = first;
    for (; !passed.has(node); ) {
      const isSettled = node.kind === 'branch' && !node.isAuthors && node.test.kind === 'literal';
      const side = node.kind === 'branch' && node.test.kind === 'literal' && !node.test.value ? 1 : 0;
      const next = node.kind === 'pass' || isSettled ? node.to[side] : undefined;
      if (!next) break;
      passed.add(node);
      node = next;
    }
    return node;
  };
  return reachable(roots, (node) => {
    node.to = node.to.map(past);
    if (node.kind === 'branch' && !node.isAuthors && node.to[0] === node.to[1])
      become(node, { kind: 'pass' }, node.to.slice(1));
    return onward(node);
  });
}
