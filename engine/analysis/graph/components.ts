import type { Digraph } from './digraph.js';
import { indexList, type NumberList } from './lists.js';

/** Strongly connected components, numbered so that every edge leads to the same or a lower number. */
export interface Components {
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
  const lowest = new Uint32Array(size);
  const isOnPath = new Uint8Array(size);
  const [path, nextEdges, unplaced] = [indexList(), indexList(), indexList()];
  let visited = 0;
  let placed = 0;
  let left = 0;

  const enter = (vertex: number): void => {
    order[vertex] = lowest[vertex] = ++visited;
    isOnPath[vertex] = 1;
    path.push(vertex);
    nextEdges.push(graph.firstEdge(vertex));
    unplaced.push(vertex);
  };
  const lower = (vertex: number, to: number | undefined): void => {
    lowest[vertex] = Math.min(lowest[vertex] ?? 0, to ?? 0);
  };
  const leave = (vertex: number): void => {
    path.length--;
    nextEdges.length--;
    isOnPath[vertex] = 0;
    result.finished[vertex] = left++;
    if (path.length > 0) lower(path.at(path.length - 1), lowest[vertex]);
    if (lowest[vertex] !== order[vertex]) return;
    for (let member = -1; member !== vertex; ) {
      member = unplaced.at(--unplaced.length);
      order[member] = PLACED;
      result.of[member] = result.ends.length;
      result.members[placed++] = member;
    }
    result.ends.push(placed);
  };

  for (let root = 0; root < size; root++) {
    if (order[root] === 0) enter(root);
    while (path.length > 0) {
      const top = path.length - 1;
      const [vertex, edge] = [path.at(top), nextEdges.at(top)];
      if (edge >= graph.endEdge(vertex)) {
        leave(vertex);
        continue;
      }
      nextEdges.data[top] = edge + 1;
      const target = graph.targets.at(edge);
      if (isOnPath[target]) result.isLoopHead[target] = 1;
      if (order[target] === 0) enter(target);
      else lower(vertex, order[target]);
    }
  }
  return result;
}
