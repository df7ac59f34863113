import { floatList, indexList } from './lists.js';

/** A graph whose vertices are given their edges one after another, in order of number. */
export class Digraph {
  readonly targets = indexList();
  /** One for each edge, or none at all. */
  readonly weights = floatList();
  private readonly ends = indexList();

  /** How many vertices have their edges. Any later one has none. */
  get closed(): number {
    return this.ends.length;
  }

  addEdge(target: number, weight?: number): void {
    this.targets.push(target);
    if (weight !== undefined) this.weights.push(weight);
  }

  /** Ends the edges of the next vertex, and gives its number. */
  closeVertex(): number {
    this.ends.push(this.targets.length);
    return this.closed - 1;
  }

  /** Takes back the last vertex and its edges. */
  reopen(): void {
    this.targets.length = this.firstEdge(this.closed - 1);
    this.weights.length = Math.min(this.weights.length, this.targets.length);
    this.ends.length--;
  }

  firstEdge(vertex: number): number {
    return vertex === 0 || vertex >= this.closed ? 0 : this.ends.at(vertex - 1);
  }

  targetsOf(vertex: number): Uint32Array {
    return this.targets.data.subarray(this.firstEdge(vertex), this.endEdge(vertex));
  }

  /** One past the vertex's last edge. */
  endEdge(vertex: number): number {
    return vertex >= this.closed ? 0 : this.ends.at(vertex);
  }
}

/** The graph of some things that are listed in the order of their ids. */
export function digraphOf<Vertex extends { readonly id: number }>(
  vertices: readonly Vertex[],
  next: (vertex: Vertex) => readonly Vertex[],
): Digraph {
  const graph = new Digraph();
  for (const vertex of vertices) {
    for (const successor of next(vertex)) graph.addEdge(successor.id);
    graph.closeVertex();
  }
  return graph;
}

/**
 * Marks every vertex from which a marked one can be reached.
 * `endEdge` may hide a vertex's last edges.
 */
export function markAncestors(
  graph: Digraph,
  marks: Uint8Array,
  endEdge = (vertex: number) => graph.endEdge(vertex),
): void {
  const { targets } = graph;
  const forEachEdge = (visit: (vertex: number, target: number) => void): void => {
    for (let vertex = graph.closed - 1; vertex >= 0; vertex--) {
      for (let edge = graph.firstEdge(vertex), end = endEdge(vertex); edge < end && marks[vertex] === 0; edge++) {
        visit(vertex, targets.at(edge));
      }
    }
  };
  // Most edges lead to later vertices, so one sweep leaves few whose edges must be stored backwards.
  for (let vertex = marks.lastIndexOf(0); vertex >= 0; vertex--) {
    if (marks[vertex]) continue;
    for (let edge = graph.firstEdge(vertex), end = endEdge(vertex); edge < end && marks[vertex] === 0; edge++) {
      marks[vertex] = marks[targets.at(edge)] ?? 0;
    }
  }
  if (!marks.includes(0)) return;
  const offsets = new Uint32Array(marks.length + 1);
  forEachEdge((_, target) => {
    offsets[target] = (offsets[target] ?? 0) + 1;
  });
  let total = 0;
  for (let vertex = 0; vertex <= marks.length; vertex++) offsets[vertex] = total += offsets[vertex] ?? 0;
  const sources = new Uint32Array(total);
  forEachEdge((vertex, target) => {
    const offset = (offsets[target] ?? 0) - 1;
    offsets[target] = offset;
    sources[offset] = vertex;
  });
  const queue = indexList();
  for (let vertex = 0; vertex < marks.length; vertex++) {
    if (marks[vertex] && offsets[vertex] !== offsets[vertex + 1]) queue.push(vertex);
  }
  for (let head = 0; head < queue.length; head++) {
    const vertex = queue.at(head);
    for (const source of sources.subarray(offsets[vertex], offsets[vertex + 1])) {
      if (marks[source]) continue;
      marks[source] = 1;
      queue.push(source);
    }
  }
}
