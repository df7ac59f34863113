// What can happen between two stops, as a tree of linear conditions.
import type { Node, Rule } from '../../story/model.js';
import type { Point } from '../graph/points.js';
import type { Form } from './forms.js';
import type { Polyhedron } from './polyhedron.js';

/** A point at which moves begin and end, with the remainders that some slots have there. */
export interface Stop {
  readonly point: Point;
  readonly residues: readonly bigint[];
}

/** The points that a move has come to, the last first. */
export interface Trail {
  readonly point: Point;
  readonly before: Trail | undefined;
}

/** A move in the making. A slot's variable stands for its value at the stop, and any other for a value made since. */
export interface Walk {
  readonly stop: Stop;
  readonly trail: Trail;
  readonly region: Polyhedron;
  /** The slots that have been written. */
  readonly values: ReadonlyMap<number, Form>;
  /** The variables for expressions that are not linear, so that one that is worked out twice is known to be the same. */
  readonly unknowns: ReadonlyMap<string, Form>;
  readonly isAnswered: boolean;
  /** Some number has passed the limit of exact arithmetic. */
  readonly isInexact: boolean;
}

export type Ending =
  | { readonly kind: 'stop'; readonly stop: Stop }
  | { readonly kind: 'end' }
  /** At the last point of the trail; or in a rule, which play goes on from. */
  | { readonly kind: 'fault'; readonly rule?: Rule };

export interface Case {
  readonly when: readonly Form[];
  readonly then: Tree;
}

export type Tree =
  /** The state decides, or something that is not known. Each state falls under some case. */
  | { readonly kind: 'split'; readonly cases: readonly Case[] }
  /** The player decides, or luck. */
  | { readonly kind: 'pick'; readonly options: readonly Tree[] }
  | ({ readonly kind: 'leaf'; readonly ending: Ending } & Pick<Walk, 'trail' | 'values' | 'isAnswered' | 'isInexact'>);

/** The rest of a move. */
export type Then = (walk: Walk) => Tree;

export type Leaf = Extract<Tree, { kind: 'leaf' }>;

export const NO_MOVE: Tree = { kind: 'pick', options: [] };

export const leafOf = ({ trail, values, isAnswered, isInexact }: Walk, ending: Ending): Tree => ({
  kind: 'leaf',
  ending,
  trail,
  values,
  isAnswered,
  isInexact,
});

export function pick(given: readonly Tree[]): Tree {
  const options = given.filter((option) => option !== NO_MOVE);
  return options.length > 1 ? { kind: 'pick', options } : (options[0] ?? NO_MOVE);
}

/** Leaves out the cases that the walk cannot be in. */
export function split(
  walk: Walk,
  ...ways: readonly (readonly [when: readonly Form[], then: (walk: Walk) => Tree])[]
): Tree {
  const cases = ways.flatMap(([when, then]): Case[] => {
    const region = walk.region.and(when);
    return region ? [{ when: region === walk.region ? [] : when, then: then({ ...walk, region }) }] : [];
  });
  const [first] = cases;
  return first?.when.length === 0 && cases.length === 1 ? first.then : { kind: 'split', cases };
}

export function* pointsOf(trail: Trail | undefined): Generator<Point> {
  for (let at = trail; at; at = at.before) yield at.point;
}

/** Whether a move comes to any of the nodes. */
export const passing =
  (nodes: readonly Node[]) =>
  ({ trail }: Leaf): boolean =>
    [...pointsOf(trail)].some(({ node }) => nodes.includes(node));

/** One way through a tree. */
export interface Path {
  readonly leaf: Leaf;
  readonly region: Polyhedron;
  readonly when: readonly Form[];
}

/** The ways that some state of a region may take. */
export function pathsIn(tree: Tree, region: Polyhedron, when: readonly Form[] = []): Path[] {
  if (tree.kind === 'leaf') return [{ leaf: tree, region, when }];
  if (tree.kind === 'pick') return tree.options.flatMap((option) => pathsIn(option, region, when));
  return tree.cases.flatMap((each) => {
    const narrowed = region.and(each.when);
    return narrowed ? pathsIn(each.then, narrowed, [...when, ...each.when]) : [];
  });
}
