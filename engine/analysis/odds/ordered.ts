import { entryAt } from '../../base/maps.js';
import { componentsOf } from '../graph/components.js';
import type { Digraph } from '../graph/digraph.js';
import type { NumberList } from '../graph/lists.js';

/** A Markov decision process: at a choice the player takes the best edge; elsewhere edges go by weight. */
export interface Process {
  readonly graph: Digraph;
  readonly isChoice: NumberList<Uint8Array>;
  /** For a vertex whose weights were themselves solved for: the share by which each may be wrong. */
  readonly errors?: ReadonlyMap<number, number>;
}

/**
 * A process numbered so that each vertex comes after all that it leads to, but for the way back round a cycle. Each
 * strongly connected component is then a run of vertices, and solving reads memory in order.
 */
export interface Ordered {
  /** The new number of each vertex. */
  readonly numbers: Uint32Array;
  /** Where each component ends. */
  readonly ends: Uint32Array;
  /** A vertex's edges run from its start to the next vertex's. */
  readonly starts: Uint32Array;
  readonly targets: Uint32Array;
  readonly weights: Float64Array;
  readonly isChoice: Uint8Array;
  readonly isLoopHead: Uint8Array;
}

export function ordered({ graph, isChoice }: Process): Ordered {
  const { of, ends, finished, isLoopHead, members } = componentsOf(graph);
  const size = graph.closed;
  const result = {
    numbers: new Uint32Array(size),
    ends: ends.data.subarray(0, ends.length),
    starts: new Uint32Array(size + 1),
    targets: new Uint32Array(graph.targets.length),
    weights: new Float64Array(graph.targets.length),
    isChoice: new Uint8Array(size),
    isLoopHead: new Uint8Array(size),
  };
  const byFinish = new Uint32Array(size);
  for (let vertex = 0; vertex < size; vertex++) byFinish[entryAt(finished, vertex)] = vertex;
  const free = result.ends.slice();
  for (const vertex of byFinish.reverse()) {
    const component = entryAt(of, vertex);
    const number = entryAt(free, component) - 1;
    free[component] = result.numbers[vertex] = number;
    members[number] = vertex;
  }
  for (let number = 0, next = 0; number < size; number++) {
    const vertex = entryAt(members, number);
    for (let edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++, next++) {
      result.targets[next] = entryAt(result.numbers, graph.targets.at(edge));
      result.weights[next] = graph.weights.data[edge] ?? Number.NaN;
    }
    result.starts[number + 1] = next;
    result.isChoice[number] = isChoice.data[vertex] ?? 0;
    result.isLoopHead[number] = entryAt(isLoopHead, vertex);
  }
  return result;
}
