import { remembered } from '../../base/maps.js';
import type { Fault } from '../../base/problem.js';
import { locationKey } from '../../base/source.js';
import type { Opening } from '../../runtime/opening.js';
import type { World } from '../../runtime/world.js';
import type { CompiledStory, Node } from '../../story/model.js';
import { Budget, type OnProgress } from '../budget.js';
import { Digraph } from '../graph/digraph.js';
import { byteList, indexList, NumberList } from '../graph/lists.js';
import { GameSummaries, type GameSummary } from '../minigames/summary.js';
import { asks, Mover, type Ways } from '../moves/mover.js';
import { type Effort, WORK_AN_EFFORT } from '../portfolio/effort.js';
import { analyseLiveness, type Liveness } from '../reduce/liveness.js';
import { StateCodec } from './state-codec.js';

export interface SearchOptions {
  readonly maxStates?: number | undefined;
  readonly opening?: Opening;
  /** Keeps the probability of every edge, and every minigame's positions. */
  readonly forOdds?: boolean;
  /** Default: the story's own. `everythingLive` gives the brute force that the reductions are tested against. */
  readonly liveness?: Liveness;
  /** Minigames that another attempt has summarised already. */
  readonly games?: GameSummaries;
  /** Told of each state, with the world in it. It is told only at the stops of `liveness`. */
  readonly onState?: ((state: number, world: World, isAsked: boolean) => void) | undefined;

  /** Asked when the search has proved not to be small, and again when it is large. If it gives false, the search stops there. */
  readonly goesOn?: (search: Search) => boolean;
  readonly onProgress?: OnProgress | undefined;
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
export type Omission = 'samples' | 'chance' | 'game';

// Each includes the slack of growing lists, and what finding traps and paths needs afterwards.
const BYTES_A_STATE = 40;
const BYTES_AN_EDGE = 7;
const BYTES_AN_EDGE_FOR_ODDS = 36;
const BYTES_AN_EXCUSE = 40;
const BYTES_A_GAME_STATE = 50;
const EFFORT_A_STATE = 5;
const PROGRESS_EVERY = 0x3fff;
/** The first states are no fair sample of what each costs, so the question is put twice. */
const ASKS_TO_GO_ON_AT = [5000, 500_000];
const LEAST_ROOM = 1 / 4;

/** Every state that play can reach, breadth first. State 0 is the start. */
export class Search {
  readonly graph = new Digraph();
  readonly liveness: Liveness;
  readonly codec: StateCodec;
  readonly mover: Mover;
  readonly games: GameSummaries;
  readonly summaries = new Map<number, GameSummary>();
  readonly breaches = new Map<string, { fault: Fault; states: NumberList<Uint32Array> }>();
  /** By node: the search ran it. */
  hasRun: Uint8Array;
  /** The states found. Those numbered later, in asking what would have been, are no part of it. */
  size = 0;
  readonly omissions = new Map<Node, Omission>();
  /** The first input that was tried with one answer of each kind, which proves, but gives no odds. */
  openInput: Extract<Ways, { kind: 'input' }> | undefined;
  /** By state: the most strain of any one way on from there. */
  readonly strains = new NumberList(Float32Array);
  readonly budget: Budget;
  private readonly traits = byteList();
  private readonly excusedEdges = new Set<number>();
  private readonly marks = [...ASKS_TO_GO_ON_AT];
  private isCutShort = false;
  private isPaused = false;
  private mostStates = 0;

  constructor(
    readonly story: CompiledStory,
    readonly options: SearchOptions = {},
  ) {
    const { maxStates, opening = {}, forOdds = false, liveness = analyseLiveness(story) } = options;
    this.budget = new Budget(maxStates);
    this.liveness = liveness;
    this.games =
      options.games ??
      new GameSummaries(this.liveness, this.budget, {
        trustsDeclaredEnds: !forOdds,
        keepsPositions: forOdds,
      });
    this.mover = new Mover(story, opening, this.liveness, this.games);
    this.codec = new StateCodec(this.mover.world, this.liveness, this.budget);
    this.codec.encode(this.mover.world);
    this.size = this.codec.table.size;
    this.hasRun = this.mover.hasRun.slice();
  }

  get isOverBudget(): boolean {
    return this.graph.closed < this.size || this.isCutShort;
  }

  get isExhaustive(): boolean {
    return !this.isOverBudget && this.omissions.size === 0;
  }

  traitsOf(state: number): number {
    if (state < this.traits.length) return this.traits.at(state);
    return this.codec.layoutAt(state).fault ? IS_FAULT : IS_OPEN;
  }

  statesWhere(test: (state: number) => boolean): number[] {
    const states: number[] = [];
    for (let state = 0; state < this.size; state++) if (test(state)) states.push(state);
    return states;
  }

  /** Whether a state's way with this number runs a step that says `may_doom`. */
  isExcused(state: number, way: number): boolean {
    return this.excusedEdges.has(this.graph.firstEdge(state) + way);
  }

  /** One past the last edge that counts as a way out. */
  endOfRealEdges(state: number): number {
    return this.graph.endEdge(state) - (state < this.traits.length && this.traits.at(state) & HAS_INVALID ? 1 : 0);
  }

  /** The memory of the states and their edges, without that of minigames. */
  private get ownBytes(): number {
    const { table } = this.codec;
    const bytesAnEdge = this.options.forOdds ? BYTES_AN_EDGE_FOR_ODDS : BYTES_AN_EDGE;
    return table.size * BYTES_A_STATE + this.graph.targets.length * bytesAnEdge + table.bytes.length * 2;
  }

  /** How many states like these a budget of so many has the memory and work for. Later ones may be lighter, so this has a floor. */
  roomWithin(states: number): number {
    const { maxBytes, maxWork } = new Budget(states);
    // A minigame's work is done once, however many states follow.
    const work = this.summaries.size > 0 ? 0 : this.budget.work;
    const room = Math.min(maxBytes / this.ownBytes, maxWork / work) * this.codec.table.size;
    return Math.min(states, Math.max(room, LEAST_ROOM * states));
  }

  /** Searches until it has so many states, going on from where it last stopped or ran out of effort. */
  run(states = this.budget.states, effort?: Effort): this {
    if (!this.isPaused) this.forgetSuppositions();
    this.mostStates = Math.min(states, this.budget.states);
    this.isPaused = true;
    this.expandAll(effort);
    this.isPaused = false;
    this.size = this.codec.table.size;
    this.hasRun = this.mover.hasRun.slice();
    return this;
  }

  /** Asking what would have been numbers states and runs nodes that no play need reach. */
  private forgetSuppositions(): void {
    const { graph } = this;
    this.codec.table.truncate(this.size);
    this.mover.hasRun.set(this.hasRun);
    if (!this.isCutShort) return;
    this.isCutShort = false;
    for (let edge = graph.firstEdge(graph.closed - 1); edge < graph.targets.length; edge++)
      this.excusedEdges.delete(edge);
    graph.reopen();
    this.traits.length = this.strains.length = graph.closed;
  }

  private expandAll(effort: Effort | undefined): void {
    const { graph, budget, options, marks } = this;
    const { table } = this.codec;
    for (let state = graph.closed; state < table.size && table.size <= this.mostStates && !budget.isSpent; state++) {
      effort?.spend(EFFORT_A_STATE);
      if (options.forOdds && (this.openInput || this.omissions.size > 0)) return;
      if (table.size > (marks[0] ?? Number.POSITIVE_INFINITY)) {
        marks.shift();
        if (options.goesOn?.(this) === false) return;
      }
      const [bytes, work] = [this.ownBytes, budget.work];
      this.strains.push(0);
      this.traits.push(this.codec.decode(state, this.mover.world).fault ? IS_FAULT : this.expand(state));
      graph.closeVertex();
      budget.bytes += this.ownBytes - bytes;
      effort?.charge((budget.work - work) / WORK_AN_EFFORT);
      if ((state & PROGRESS_EVERY) === PROGRESS_EVERY) options.onProgress?.({ states: table.size });
    }
  }

  private expand(state: number): number {
    const { mover, graph, codec, budget } = this;
    const { world, chance } = mover;
    const { node } = world;
    const ways = mover.survey();
    this.options.onState?.(state, world, asks(ways));
    for (const fault of mover.breaches) {
      remembered(this.breaches, locationKey(fault.at), () => ({ fault, states: indexList() })).states.push(state);
      budget.bytes += BYTES_AN_EDGE;
    }
    for (let index = 0; mover.has(ways, index); index++) {
      const target = codec.encode(world, mover.take(ways, index));
      if (mover.isExcused) this.exempt(graph.targets.length);
      graph.addEdge(target, this.options.forOdds ? chance.probability : undefined);
      budget.work += world.work;
      if (mover.strain > this.strains.at(state)) this.strains.data[state] = mover.strain;
      mover.back();
      if (ways.kind !== 'steps' || (!budget.isSpent && codec.table.size <= this.mostStates)) continue;
      // The budget ran out here, but that is no fault of this draw.
      this.isCutShort = true;
      return IS_OPEN;
    }
    return chance.isPartial ? this.open(node, 'chance') : this.traitsFrom(ways, state);
  }

  private exempt(edge: number): void {
    this.excusedEdges.add(edge);
    this.budget.bytes += BYTES_AN_EXCUSE;
  }

  private open(node: Node, omission: Omission): number {
    this.omissions.set(node, omission);
    return IS_OPEN;
  }

  private traitsFrom(ways: Ways, state: number): number {
    switch (ways.kind) {
      case 'choices':
        return ways.menu.invalid ? ASKS | HAS_INVALID : ASKS;
      case 'input':
        if (ways.answers.coverage !== 'every') this.openInput ??= ways;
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
