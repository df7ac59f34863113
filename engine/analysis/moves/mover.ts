import { entryAt } from '../../base/maps.js';
import { type Fault, faultOf } from '../../base/problem.js';
import type { Bounds } from '../../runtime/inputs.js';
import { applyMove, type Move, type Moves, movesAt } from '../../runtime/moves.js';
import { applyOpening, type Opening } from '../../runtime/opening.js';
import { isRunaway, loopFault, step } from '../../runtime/step.js';
import { type Frame, World } from '../../runtime/world.js';
import type { CompiledStory, GameNode, InputNode, Node } from '../../story/model.js';
import type { GameSummaries, GameSummary } from '../minigames/summary.js';
import type { Liveness } from '../reduce/liveness.js';
import { type Answers, Sampler } from '../reduce/samples.js';
import { breachesAt } from './breaches.js';
import { Enumerator } from './enumerator.js';
import { A_MOVE, strainsOf } from './strain.js';

/** The ways on from a state. */
export type Ways =
  | { readonly kind: 'steps' | 'end' }
  | { readonly kind: 'fault'; readonly fault: Fault }
  | Extract<Moves, { kind: 'choices' }>
  | { readonly kind: 'input'; readonly input: InputNode; readonly bounds: Bounds; readonly answers: Answers }
  | { readonly kind: 'game'; readonly node: GameNode; readonly summary: GameSummary };

const STEPS: Ways = { kind: 'steps' };
const END: Ways = { kind: 'end' };
const NO_FAULTS: readonly Fault[] = [];

/** True where the player is asked something, in a minigame too. */
export const asks = (ways: Ways): boolean =>
  ways.kind === 'game' ? ways.summary.asks : ways.kind === 'choices' || ways.kind === 'input';

export const isSampled = (ways: Ways): boolean =>
  (ways.kind === 'input' && ways.answers.coverage === 'some') || (ways.kind === 'game' && ways.summary.isPartial);

class EnumeratedWorld extends World {
  constructor(
    story: CompiledStory,
    private readonly enumerator: Enumerator,
  ) {
    super(story, enumerator);
  }

  override vary(_salt: string, _counter: number, entries: number): number {
    return this.enumerator.entry(entries);
  }
}

/** Moves a world from one of the search's stops to the next, through the runtime's own `step`. */
export class Mover {
  readonly chance = new Enumerator();
  readonly world: World;
  /** What is wrong in the state last surveyed, though play goes on. */
  breaches: readonly Fault[] = NO_FAULTS;
  /** The way last taken ran a step that says `may_doom`. */
  isExcused = false;
  /** The share of play's limits that the way last taken used. */
  strain = 0;
  /** Marks every node that has run. */
  readonly hasRun: Uint8Array;
  private readonly sampler: Sampler;
  private readonly strains: Float64Array;
  private readonly canBreach: boolean;
  private node: Node;
  private calls: Frame | undefined;

  constructor(
    story: CompiledStory,
    opening: Opening,
    liveness: Liveness,
    private readonly games: GameSummaries,
    private readonly isStop = liveness.isStop,
  ) {
    this.world = new EnumeratedWorld(story, this.chance);
    applyOpening(opening, this.world);
    this.node = this.world.node;
    this.hasRun = new Uint8Array(story.nodes.length);
    this.canBreach = story.always.length > 0 || story.screens.some(({ passage }) => passage.risks);
    this.strains = strainsOf(story);
    this.sampler = new Sampler(story, liveness);
  }

  /** Looks at the world's present state, which `take` then moves on from and `back` returns to. */
  survey(): Ways {
    const { world } = this;
    this.node = world.node;
    this.calls = world.calls;
    this.breaches = NO_FAULTS;
    const hadRun = entryAt(this.hasRun, world.node.id);
    this.hasRun[world.node.id] = 1;
    this.chance.reset();
    try {
      const ways = this.waysAt(world.node);
      if (this.canBreach && (ways === END || asks(ways))) this.breaches = breachesAt(world);
      return ways;
    } catch (thrown) {
      const fault = faultOf(thrown);
      // A menu that cannot be shown says nothing of whether its choices are dead.
      if (world.node.kind === 'menu' && fault.code !== 'dead-end') this.hasRun[world.node.id] = hadRun;
      return { kind: 'fault', fault };
    }
  }

  private waysAt(node: Node): Ways {
    if (node.kind === 'end') return END;
    if (node.kind === 'game') return { kind: 'game', node, summary: this.games.at(node, this.world) };
    const moves = movesAt(this.world);
    if (moves.kind !== 'input') return moves.kind === 'choices' ? moves : STEPS;
    const { input, bounds } = moves;
    return { kind: 'input', input, bounds, answers: this.sampler.answersTo(input, bounds) };
  }

  /** Whether there is a way with this number. Ways are asked for in order, since chance is enumerated as it goes. */
  has(ways: Ways, index: number): boolean {
    switch (ways.kind) {
      case 'choices':
        return index < ways.available.length + (ways.menu.invalid ? 1 : 0);
      case 'input':
        return index < ways.answers.moves.length;
      case 'game':
        return index < ways.summary.ends.length + (ways.summary.fault ? 1 : 0);
      case 'steps':
        return index === 0 || this.chance.next();
      case 'fault':
        return index === 0;
      case 'end':
        return false;
    }
  }

  /** Takes a way and plays on to the next stop. Gives the fault that ends play on the way, if one does. */
  take(ways: Ways, index: number): Fault | undefined {
    const { world, isStop, hasRun, strains } = this;
    world.moves = 0;
    world.work = 0;
    this.isExcused = world.node.kind === 'may-doom';
    this.strain = (strains[world.node.id] ?? 0) + (ways.kind === 'game' ? ways.summary.longest * A_MOVE : 0);
    try {
      this.chance.isBranching = true;
      const move = moveOn(ways, index);
      if (move) applyMove(move, world);
      else step(world);
      // Chance between stops changes nothing that matters.
      this.chance.isBranching = false;
      while (isStop[world.node.id] === 0) {
        hasRun[world.node.id] = 1;
        this.strain += strains[world.node.id] ?? 0;
        this.isExcused ||= world.node.kind === 'may-doom';
        step(world);
        if (isRunaway(world)) throw loopFault(world);
      }
      return undefined;
    } catch (thrown) {
      return faultOf(thrown);
    }
  }

  back(): void {
    this.world.rollBack();
    this.world.moveTo(this.node, this.calls);
  }
}

/** Undefined where play goes on by itself. Throws the fault of a way that is one. */
function moveOn(ways: Ways, index: number): Move | undefined {
  switch (ways.kind) {
    case 'choices':
      return ways.available[index] ?? (ways.menu.invalid && { kind: 'invalid', next: ways.menu.invalid });
    case 'input':
      return ways.answers.moves[index];
    case 'game': {
      const { ends, game, fault } = ways.summary;
      if (index === ends.length) throw fault;
      return { kind: 'finish', node: ways.node, game, end: entryAt(ends, index) };
    }
    case 'fault':
      throw ways.fault;
    case 'steps':
    case 'end':
      return undefined;
  }
}
