import { appendTo, remembered } from '../../base/maps.js';
import { Digraph } from '../graph/digraph.js';
import { byteList } from '../graph/lists.js';
import { endKey } from '../minigames/paths.js';
import type { GameGraph } from '../minigames/positions.js';
import type { GameSummary } from '../minigames/summary.js';
import { ASKS, type Search } from '../search/search.js';
import type { Process } from './ordered.js';
import { type Figure, type OnWork, Solver, TooSlow } from './solver.js';

const MOST_EDGES = 20_000_000;
/** A story may play a game many times over, so a game's odds are worked out to the last digit. */
const GAME_PRECISION = { gap: 1e-15, enough: 0 };
/** A smaller remainder has lost too many digits in being taken from 1. */
const LEAST_REMAINDER = 0.01;

/** A minigame's odds for each of its ends, worked out once however many story states play it. */
class GameOdds {
  /** For each final position, the number of its end in the summary. */
  readonly endAt = new Map<number, number>();
  private readonly finals = new Map<number, number[]>();
  private readonly solver: Solver;
  private readonly known = new Map<string, Figure>();

  constructor(
    { ends, wanted }: GameSummary,
    readonly positions: GameGraph,
    onWork: OnWork | undefined,
  ) {
    const numbers = new Map(ends.map((end, index) => [endKey(end, wanted), index]));
    for (const [vertex, end] of positions.ends) {
      const index = numbers.get(endKey(end, wanted));
      if (index === undefined) throw new Error('A minigame has an end that its summary lacks.');
      this.endAt.set(vertex, index);
      appendTo(this.finals, index, vertex);
    }
    this.solver = new Solver(positions, GAME_PRECISION, onWork);
  }

  chanceOf(ends: readonly number[], play: 'random' | 'best'): Figure {
    return remembered(this.known, `${play} ${ends}`, () =>
      this.solver.chanceOf(
        ends.flatMap((end) => this.finals.get(end) ?? []),
        play,
      ),
    );
  }
}

type Edge = readonly [target: number, weight: number];

/** A process being written. Vertices go in in order: the story's states first, and then those that were reserved. */
class Draft {
  private readonly process = { graph: new Digraph(), isChoice: byteList(), errors: new Map<number, number>() };
  private readonly later: (() => void)[] = [];

  constructor(private vertices: number) {}

  /** `error` is the share of its weight by which an edge may be wrong. */
  add(isChoice: boolean, edges: readonly Edge[], error = 0): void {
    if (error > 0) this.process.errors.set(this.process.graph.closed, error);
    for (const [target, weight] of edges) this.process.graph.addEdge(target, weight);
    this.close(isChoice);
  }

  /** A state of the search as it is, but that its answers, if it asks, are given equal weights. */
  copy(search: Search, state: number): void {
    const { graph } = search;
    const [first, end] = [graph.firstEdge(state), search.endOfRealEdges(state)];
    const asks = (search.traitsOf(state) & ASKS) !== 0;
    for (let edge = first; edge < end; edge++)
      this.process.graph.addEdge(graph.targets.at(edge), asks ? 1 / (end - first) : graph.weights.at(edge));
    this.close(asks);
  }

  private close(isChoice: boolean): void {
    const { graph } = this.process;
    if (graph.targets.length > MOST_EDGES) throw new TooSlow();
    this.process.isChoice.push(Number(isChoice));
    graph.closeVertex();
  }

  /** Numbers some vertices now, and gives the first. `addThem` adds them once their turn comes. */
  reserve(count: number, addThem: (first: number) => void): number {
    const first = this.vertices;
    this.vertices += count;
    this.later.push(() => addThem(first));
    return first;
  }

  finish(): Process {
    for (const addThem of this.later) addThem();
    return this.process;
  }
}

/** A story state that a minigame can lead to, with the game's ends that lead there. */
type Exit = readonly [target: number, ends: readonly number[]];

function addDraw(draft: Draft, game: GameOdds, exits: readonly Exit[]): void {
  const figures = exits.map(([target, ends]) => ({ target, ...game.chanceOf(ends, 'random') }));
  const error = figures.reduce((most, figure) => Math.max(most, figure.error), 0);
  draft.add(
    false,
    figures.map(({ target, chance }) => [target, chance]),
    error,
  );
}

/** With two exits, the best play is to aim wholly for one or for the other. So the game is one choice between two draws. */
function addAims(draft: Draft, game: GameOdds, exits: readonly Exit[]): void {
  const aims = exits.map(([aim, ends]): Edge => {
    const { chance, error } = game.chanceOf(ends, 'best');
    const draw = possible(exits.map(([target]) => [target, target === aim ? chance : 1 - chance]));
    return [draft.reserve(1, () => draft.add(false, draw, chance === 1 ? 0 : error / (1 - chance))), 0.5];
  });
  draft.add(true, aims);
}

/** Otherwise the best play may hedge, by what each exit is worth. So the whole game is copied in, its ends joined to the story. */
function addCopy(draft: Draft, { positions, endAt }: GameOdds, edges: readonly Edge[]): void {
  const copy = draft.reserve(positions.graph.closed, (first) => {
    for (let vertex = 0; vertex < positions.graph.closed; vertex++) {
      const [onward] = edges[endAt.get(vertex) ?? -1] ?? [];
      const inner = edgesOf(positions.graph, vertex).map(([target, weight]): Edge => [first + target, weight]);
      draft.add(positions.isChoice.at(vertex) === 1, onward === undefined ? inner : [[onward, 1]]);
    }
  });
  draft.add(false, [[copy, 1]]);
}

/** `edges` has one entry for each of the game's ends. */
function addGame(draft: Draft, game: GameOdds, edges: readonly Edge[], play: 'random' | 'best'): void {
  const endsByTarget = new Map<number, number[]>();
  for (const [end, [target]] of edges.entries()) appendTo(endsByTarget, target, end);
  const exits = [...endsByTarget];
  const canAim = ([, ends]: Exit): boolean => {
    const { chance } = game.chanceOf(ends, 'best');
    return chance === 1 || 1 - chance >= LEAST_REMAINDER;
  };
  // Where skill changes nothing, the game is one draw.
  if (play === 'random' || !game.positions.hasRealChoices || exits.length < 2) addDraw(draft, game, exits);
  else if (exits.length === 2 && exits.every(canAim)) addAims(draft, game, exits);
  else addCopy(draft, game, edges);
}

/** The search's graph with weights on its answers, and each minigame replaced by as little as gives the same odds. */
export class ProcessBuilder {
  private readonly games = new Map<GameSummary, GameOdds>();

  constructor(
    private readonly search: Search,
    private readonly onWork?: OnWork,
  ) {}

  build(play: 'random' | 'best'): Process {
    const { search } = this;
    const draft = new Draft(search.size);
    for (let state = 0; state < search.size; state++) {
      const summary = search.summaries.get(state);
      const positions = summary?.positions;
      if (summary && positions) {
        const game = remembered(this.games, summary, () => new GameOdds(summary, positions, this.onWork));
        addGame(draft, game, edgesOf(search.graph, state), play);
      } else draft.copy(search, state);
    }
    return draft.finish();
  }
}

/** An edge of no weight is no way out of a cycle. */
function possible(edges: readonly Edge[]): Edge[] {
  return edges.filter(([, weight]) => weight > 0);
}

function edgesOf(graph: Digraph, vertex: number): Edge[] {
  const edges: Edge[] = [];
  for (let edge = graph.firstEdge(vertex); edge < graph.endEdge(vertex); edge++)
    edges.push([graph.targets.at(edge), graph.weights.at(edge)]);
  return edges;
}
