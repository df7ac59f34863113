import { appendTo, entryAt } from '../../base/maps.js';
import { componentsOf } from '../graph/components.js';
import { Digraph } from '../graph/digraph.js';

/** Part of a decision process. Its edges also lead to exits, which are numbered after its own vertices. */
export interface Cycle {
  readonly graph: Digraph;
  readonly isChoice: Uint8Array;
  /** What each exit is worth. */
  readonly exits: readonly number[];
}

export type Spend = (work: number) => void;

/** In steps of a sweep, for each edge. */
const SPLITTING_COST = 20;

function sourcesIn({ graph, exits }: Cycle): number[][] {
  const sources = Array.from({ length: graph.closed + exits.length }, (): number[] => []);
  for (let vertex = 0; vertex < graph.closed; vertex++)
    for (const target of graph.targetsOf(vertex)) entryAt(sources, target).push(vertex);
  return sources;
}

/** Marks the vertices from which, whatever is chosen, luck may lead along a bad edge or to a marked vertex. */
function markAttractor(
  { graph, isChoice }: Cycle,
  sources: readonly number[][],
  marks: Uint8Array,
  isBad: (vertex: number, target: number) => boolean,
): number {
  const toGo = new Int32Array(graph.closed);
  const found: number[] = [];
  for (let vertex = 0; vertex < graph.closed; vertex++) {
    if (marks[vertex]) continue;
    let left = isChoice[vertex] ? graph.endEdge(vertex) - graph.firstEdge(vertex) : 1;
    for (const target of graph.targetsOf(vertex)) if (marks[target] || isBad(vertex, target)) left--;
    toGo[vertex] = left;
    if (left <= 0) found.push(vertex);
  }
  for (const vertex of found) {
    marks[vertex] = 1;
    for (const source of entryAt(sources, vertex)) {
      if (isBad(source, vertex)) continue;
      toGo[source] = entryAt(toGo, source) - 1;
      if (toGo[source] === 0) found.push(source);
    }
  }
  return found.length;
}

/** Marks the vertices that cannot be sure to leave by an exit of that worth. The cycle must have no end component. */
export function unsureOf(cycle: Cycle, worth: number): Uint8Array {
  const size = cycle.graph.closed;
  const marks = new Uint8Array(size);
  const isWorse = (_: number, target: number): boolean => target >= size && entryAt(cycle.exits, target - size) < worth;
  markAttractor(cycle, sourcesIn(cycle), marks, isWorse);
  return marks;
}

/** The number of each vertex's strongly connected component, by the edges of some vertices alone. */
function partsOf({ graph }: Cycle, counts: (vertex: number) => boolean): Uint32Array {
  const rest = new Digraph();
  for (let vertex = 0; vertex < graph.closed; vertex++) {
    if (counts(vertex)) for (const target of graph.targetsOf(vertex)) if (target < graph.closed) rest.addEdge(target);
    rest.closeVertex();
  }
  return componentsOf(rest).of;
}

/** Numbers each maximal end component: a set in which a player can stay for ever, and go anywhere at will. */
function endComponentsOf(cycle: Cycle, spend: Spend): Uint32Array {
  const sources = sourcesIn(cycle);
  const isInNone = new Uint8Array(cycle.graph.closed);
  let part: Uint32Array = new Uint32Array(cycle.graph.closed);
  // The cycle is strongly connected at first, and is split again after each round that takes vertices out.
  while (markAttractor(cycle, sources, isInNone, (vertex, target) => part[target] !== part[vertex]) > 0) {
    spend(SPLITTING_COST * cycle.graph.targets.length);
    part = partsOf(cycle, (vertex) => !isInNone[vertex]);
  }
  return part;
}

interface Quotient {
  readonly cycle: Cycle;
  /** The vertex that each of the old ones became. */
  readonly vertexOf: Uint32Array;
}

/**
 * The cycle with each end component as one choice among its ways out. Play then leaves it whatever is chosen, so its
 * equations have one solution, which can be approached from above too.
 */
export function collapsed(whole: Cycle, spend: Spend): Quotient {
  // Loops that need no luck go first, at one stroke. Each would otherwise take a round of its own.
  const needsNoLuck = (vertex: number): boolean =>
    whole.isChoice[vertex] === 1 || whole.graph.targetsOf(vertex).length === 1;
  const first = merged(whole, partsOf(whole, needsNoLuck));
  const { cycle, vertexOf } = merged(first.cycle, endComponentsOf(first.cycle, spend));
  return { cycle, vertexOf: first.vertexOf.map((vertex) => entryAt(vertexOf, vertex)) };
}

function merged(cycle: Cycle, parts: Uint32Array): Quotient {
  const { graph, exits } = cycle;
  const byPart = new Map<number, number[]>();
  for (const [vertex, part] of parts.entries()) appendTo(byPart, part, vertex);
  const groups = [...byPart.values()];
  const vertexOf = new Uint32Array(graph.closed + exits.length);
  for (const [group, members] of groups.entries()) for (const member of members) vertexOf[member] = group;
  for (const exit of exits.keys()) vertexOf[graph.closed + exit] = groups.length + exit;
  const result = { graph: new Digraph(), isChoice: new Uint8Array(groups.length), exits };
  for (const [group, members] of groups.entries()) {
    const first = entryAt(members, 0);
    if (members.length === 1 && !cycle.isChoice[first]) {
      for (let edge = graph.firstEdge(first); edge < graph.endEdge(first); edge++)
        result.graph.addEdge(entryAt(vertexOf, graph.targets.at(edge)), graph.weights.at(edge));
    } else {
      const ways = new Set<number>();
      for (const member of members) for (const target of graph.targetsOf(member)) ways.add(entryAt(vertexOf, target));
      for (const target of ways) if (target !== group) result.graph.addEdge(target, 1);
      result.isChoice[group] = 1;
    }
    result.graph.closeVertex();
  }
  return { cycle: result, vertexOf };
}
