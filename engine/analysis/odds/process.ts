import { appendTo, remembered } from '../../base/maps.js';
import { Digraph } from '../graph/digraph.js';
import { byteList } from '../graph/lists.js';
import { endKey } from '../minigames/paths.js';
import type { GameGraph } from '../minigames/positions.js';
import type { GameSummary } from '../minigames/summary.js';
import { ASKS, type Search } from '../search/search.js';
import { type Process, Solver, TooSlow } from './solver.js';

const MOST_EDGES = 20_000_000;

/** A minigame's odds for each of its ends, worked out once however many story states play it. */
class GameOdds {
  /** For each final position, the number of its end in the summary. */
  readonly endAt = new Map<number, number>();
  private readonly finals = new Map<number, number[]>();
  private readonly solver: Solver;
  private readonly known = new Map<string, number>();

  constructor(
    { ends, wanted }: GameSummary,
    readonly positions: GameGraph,
  ) {
    const numbers = new Map(ends.map((end, index) => [endKey(end, wanted), index]));
    for (const [vertex, end] of positions.ends) {
      const index = numbers.get(endKey(end, wanted)) ?? 0;
      this.endAt.set(vertex, index);
      appendTo(this.finals, index, vertex);
    }
    this.solver = new Solver(positions);
  }

  chanceOf(ends: readonly number[], play: 'random' | 'best'): number {
    return remembered(this.known, `${play} ${ends}`, () =>
      this.solver.chanceOf(
        ends.flatMap((end) => this.finals.get(end) ?? []),
        play,
      ),
    );
  }
}

/** The search's graph with weights on its answers, and each minigame replaced by as little as gives the same odds. */
export class ProcessBuilder {
  private readonly games = new Map<GameSummary, GameOdds>();

  constructor(private readonly search: Search) {}

  build(play: 'random' | 'best'): Process {
    const { search } = this;
    const process = { graph: new Digraph(), isChoice: byteList() };
    const later: (() => void)[] = [];
    let vertices = search.size;
    const add = (isChoice: boolean, edges: Iterable<readonly [target: number, weight: number]>): void => {
      for (const [target, weight] of edges) process.graph.addEdge(target, weight);
      if (process.graph.targets.length > MOST_EDGES) throw new TooSlow();
      process.isChoice.push(Number(isChoice));
      process.graph.closeVertex();
    };
    /** Numbers some vertices that will be added after the story's own. */
    const reserve = (count: number, addThem: (first: number) => void): number => {
      const first = vertices;
      vertices += count;
      later.push(() => addThem(first));
      return first;
    };

    for (let state = 0; state < search.size; state++) {
      const edges = edgesOf(search.graph, state, search.endOfRealEdges(state));
      const summary = search.summaries.get(state);
      const positions = summary?.positions;
      if (!summary || !positions) {
        const asks = (search.traitsOf(state) & ASKS) !== 0;
        add(asks, asks ? edges.map(([target]) => [target, 1 / edges.length]) : edges);
        continue;
      }
      const game = remembered(this.games, summary, () => new GameOdds(summary, positions));
      const endsByTarget = new Map<number, number[]>();
      for (const [end, [target]] of edges.entries()) appendTo(endsByTarget, target, end);
      const ways = [...endsByTarget];
      if (play === 'random' || !positions.hasRealChoices || ways.length < 2) {
        add(
          false,
          ways.map(([target, ends]) => [target, game.chanceOf(ends, 'random')]),
        );
      } else if (ways.length === 2) {
        // With two ways on, the best play is to aim wholly for one or for the other.
        const aims = ways.map(([aim, ends]) => {
          const chance = game.chanceOf(ends, 'best');
          return reserve(1, () =>
            add(false, possible(ways.map(([target]) => [target, target === aim ? chance : 1 - chance]))),
          );
        });
        add(
          true,
          aims.map((aim) => [aim, 0.5]),
        );
      } else {
        const copy = reserve(positions.graph.closed, (first) => {
          for (let vertex = 0; vertex < positions.graph.closed; vertex++) {
            const [onward] = edges[game.endAt.get(vertex) ?? -1] ?? [];
            const inner = edgesOf(positions.graph, vertex).map(([target, weight]): [number, number] => [
              first + target,
              weight,
            ]);
            add(positions.isChoice.at(vertex) === 1, onward === undefined ? inner : [[onward, 1]]);
          }
        });
        add(false, [[copy, 1]]);
      }
    }
    for (const addThem of later) addThem();
    return process;
  }
}

/** An edge of no weight is no way out of a cycle. */
function possible(edges: readonly [number, number][]): [number, number][] {
  return edges.filter(([, weight]) => weight > 1e-14);
}

function edgesOf(graph: Digraph, vertex: number, end = graph.endEdge(vertex)): [target: number, weight: number][] {
  const edges: [number, number][] = [];
  for (let edge = graph.firstEdge(vertex); edge < end; edge++)
    edges.push([graph.targets.at(edge), graph.weights.at(edge)]);
  return edges;
}
