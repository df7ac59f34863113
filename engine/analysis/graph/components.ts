import { entryAt } from '../../base/maps.js';
import type { Digraph } from './digraph.js';
import { indexList, type NumberList } from './lists.js';

/** Strongly connected components, numbered so that every edge leads to the same or a lower number. */
interface Components {
  readonly of: Uint32Array;
  /** The vertices, component by component. */
  readonly members: Uint32Array;
  /** Where each component ends among the members. */
  readonly ends: NumberList<Uint32Array>;
  /** Marks a vertex on every cycle. */
  readonly isLoopHead: Uint8Array;
  /** When each vertex was done with: after all that it leads to, but for the way back round a cycle. */
  readonly finished: Uint32Array;
}

const PLACED = 0xffffffff;

/** Tarjan's algorithm, with its own stack, since stories are deeper than JavaScript's. */
export function componentsOf(graph: Digraph): Components {
  const size = graph.closed;
  const result = {
    of: new Uint32Array(size),
    members: new Uint32Array(size),
    ends: indexList(),
    isLoopHead: new Uint8Array(size),
    finished: new Uint32Array(size),
  };
  const order = new Uint32Array(size);
  const isOnPath = new Uint8Array(size);
  // The path, by depth: each vertex, its next edge, and the lowest order that it is known to lead back to.
  const [path, nextEdges, lowest] = [new Uint32Array(size), new Uint32Array(size), new Uint32Array(size)];
  const unplaced = new Uint32Array(size);
  let [depth, waiting, visited, placed, left] = [-1, 0, 0, 0, 0];

  const enter = (vertex: number): void => {
    order[vertex] = lowest[++depth] = ++visited;
    isOnPath[vertex] = 1;
    path[depth] = unplaced[waiting++] = vertex;
    nextEdges[depth] = graph.firstEdge(vertex);
  };
  const leave = (vertex: number): void => {
    const low = entryAt(lowest, depth--);
    isOnPath[vertex] = 0;
    result.finished[vertex] = left++;
    if (low !== order[vertex]) {
      lowest[depth] = Math.min(entryAt(lowest, depth), low);
      return;
    }
    for (let member = -1; member !== vertex; ) {
      member = entryAt(unplaced, --waiting);
      order[member] = PLACED;
      result.of[member] = result.ends.length;
      result.members[placed++] = member;
    }
    result.ends.push(placed);
  };

  for (let root = 0; root < size; root++) {
    if (order[root] === 0) enter(root);
    while (depth >= 0) {
      const vertex = entryAt(path, depth);
      const edge = entryAt(nextEdges, depth);
      if (edge >= graph.endEdge(vertex)) {
        leave(vertex);
        continue;
      }
      nextEdges[depth] = edge + 1;
      const target = graph.targets.at(edge);
      if (isOnPath[target]) result.isLoopHead[target] = 1;
      if (order[target] === 0) enter(target);
      else lowest[depth] = Math.min(entryAt(lowest, depth), entryAt(order, target));
    }
  }
  return result;
}
