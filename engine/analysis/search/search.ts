import { remembered } from '../../base/maps.js';
import type { Opening } from '../../runtime/opening.js';
import type { CompiledStory, MenuNode, Node, Rule } from '../../story/model.js';
import { Budget } from '../budget.js';
import { Digraph } from '../graph/digraph.js';
import { byteList, indexList, type NumberList } from '../graph/lists.js';
import { GameSummaries, type GameSummary } from '../minigames/summary.js';
import { Mover, type Ways } from '../moves/mover.js';
import { analyseLiveness, everythingLive, type Liveness } from '../reduce/liveness.js';
import { StateCodec } from './state-codec.js';

export interface SearchOptions {
  readonly maxStates?: number | undefined;
  readonly opening?: Opening;
  /** Keeps the probability of every edge, and every minigame's positions. */
  readonly forOdds?: boolean;
  /** False keeps all state everywhere: the brute force that the reductions are tested against. */
  readonly reduces?: boolean;
  readonly onProgress?: ((states: number) => void) | undefined;
}

/** What is known of a state, as bits. */
export const ASKS = 1;
export const IS_GAME = 2;
export const IS_ENDING = 4;
export const IS_FAULT = 8;
/** It has ways on that were not followed. */
export const IS_OPEN = 16;
/** Its last edge is the scene's `invalid`. */
const HAS_INVALID = 32;

/** Why some of a node's ways on were not followed. */
export type Gap = 'samples' | 'chance' | 'game';

// Each includes the slack of growing lists, and what finding traps and paths needs afterwards.
const BYTES_A_STATE = 40;
const BYTES_AN_EDGE = 7;
const BYTES_AN_EDGE_FOR_ODDS = 36;
const BYTES_A_GAME_STATE = 50;
const PROGRESS_EVERY = 0x3fff;

/** Every state that play can reach, breadth first. State 0 is the start. */
export class Search {
  readonly graph = new Digraph();
  readonly liveness: Liveness;
  readonly codec: StateCodec;
  readonly mover: Mover;
  readonly games: GameSummaries;
  readonly summaries = new Map<number, GameSummary>();
  readonly breaches = new Map<Rule, NumberList<Uint32Array>>();
  readonly gaps = new Map<Node, Gap>();
  /** The menus at which a state was explored. */
  readonly menus = new Set<MenuNode>();
  /** Some input was tried with one answer of each kind, which proves, but gives no odds. */
  hasOpenInput = false;
  readonly budget: Budget;
  private readonly traits = byteList();

  constructor(
    readonly story: CompiledStory,
    readonly options: SearchOptions = {},
  ) {
    const { maxStates, opening = {}, forOdds = false, reduces = true } = options;
    this.budget = new Budget(maxStates);
    this.liveness = reduces ? analyseLiveness(story) : everythingLive(story);
    this.games = new GameSummaries(this.liveness, this.budget, {
      trustsDeclaredEnds: reduces && !forOdds,
      keepsPositions: forOdds,
    });
    this.mover = new Mover(story, opening, this.liveness, this.games);
    this.codec = new StateCodec(this.mover.world, this.liveness, this.budget);
    this.codec.encode(this.mover.world);
    this.run();
  }

  get size(): number {
    return this.codec.table.size;
  }

  get isOverBudget(): boolean {
    return this.graph.closed < this.size;
  }

  get isExhaustive(): boolean {
    return !this.isOverBudget && this.gaps.size === 0;
  }

  traitsOf(state: number): number {
    if (state < this.traits.length) return this.traits.at(state);
    return this.codec.layoutAt(state).fault ? IS_FAULT : IS_OPEN;
  }

  /** One past the last edge that counts as a way out. */
  endOfRealEdges(state: number): number {
    return this.graph.endEdge(state) - (this.traits.at(state) & HAS_INVALID ? 1 : 0);
  }

  private run(): void {
    const { graph, budget, options } = this;
    const { table } = this.codec;
    const bytesAnEdge = options.forOdds ? BYTES_AN_EDGE_FOR_ODDS : BYTES_AN_EDGE;
    for (let state = 0; state < table.size && table.size <= budget.states && !budget.isSpent; state++) {
      if (options.forOdds && (this.hasOpenInput || this.gaps.size > 0)) return;
      const [states, edges, bytes] = [table.size, graph.targets.length, table.bytes.length];
      this.traits.push(this.codec.decode(state, this.mover.world).fault ? IS_FAULT : this.expand(state));
      graph.closeVertex();
      budget.bytes +=
        (table.size - states) * BYTES_A_STATE +
        (graph.targets.length - edges) * bytesAnEdge +
        (table.bytes.length - bytes) * 2;
      if ((state & PROGRESS_EVERY) === PROGRESS_EVERY) options.onProgress?.(table.size);
    }
  }

  private expand(state: number): number {
    const { mover, graph, codec, budget } = this;
    const { world, chance } = mover;
    const { node } = world;
    const ways = mover.survey();
    if (node.kind === 'menu' && ways.kind !== 'fault') this.menus.add(node);
    for (const rule of mover.broken) {
      remembered(this.breaches, rule, indexList).push(state);
      budget.bytes += BYTES_AN_EDGE;
    }
    for (let index = 0; mover.has(ways, index); index++) {
      const target = codec.encode(world, mover.take(ways, index));
      graph.addEdge(target, this.options.forOdds ? chance.probability : undefined);
      budget.work += world.work;
      mover.back();
      if (ways.kind === 'steps' && budget.isSpent) return this.open(node, 'chance');
    }
    return chance.isPartial ? this.open(node, 'chance') : this.traitsFrom(ways, state);
  }

  private open(node: Node, gap: Gap): number {
    this.gaps.set(node, gap);
    return IS_OPEN;
  }

  private traitsFrom(ways: Ways, state: number): number {
    switch (ways.kind) {
      case 'choices':
        return ways.menu.invalid ? ASKS | HAS_INVALID : ASKS;
      case 'input':
        this.hasOpenInput ||= ways.answers.coverage !== 'every';
        return ways.answers.coverage === 'some' ? ASKS | this.open(ways.input, 'samples') : ASKS;
      case 'game': {
        const { summary, node } = ways;
        this.summaries.set(state, summary);
        this.budget.bytes += BYTES_A_GAME_STATE;
        return IS_GAME | (summary.asks ? ASKS : 0) | (summary.isPartial ? this.open(node, 'game') : 0);
      }
      default:
        return ways.kind === 'end' ? IS_ENDING : 0;
    }
  }
}
