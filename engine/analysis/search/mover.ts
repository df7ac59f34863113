import { type Fault, faultOf } from '../../base/problem.js';
import { type Bounds, boundsOf, readAnswer } from '../../runtime/inputs.js';
import { availableChoices } from '../../runtime/menus.js';
import { finishGame } from '../../runtime/minigames.js';
import { applyOpening, type Opening } from '../../runtime/opening.js';
import { brokenRules, giveInput, isRunaway, loopFault, step, takeOtherwise } from '../../runtime/step.js';
import { type Frame, World } from '../../runtime/world.js';
import type { Choice, CompiledStory, GameNode, InputNode, MenuNode, Node, Rule } from '../../story/model.js';
import type { Liveness } from '../reduce/liveness.js';
import { type Answers, Sampler } from '../reduce/samples.js';
import { Enumerator } from './enumerator.js';
import type { GameSummaries, GameSummary } from './game-summary.js';

/** The ways on from a state. */
export type Moves =
  | { readonly kind: 'chance' | 'end' }
  | { readonly kind: 'fault'; readonly fault: Fault }
  | { readonly kind: 'otherwise'; readonly menu: MenuNode }
  | { readonly kind: 'choices'; readonly menu: MenuNode; readonly available: readonly Choice[] }
  | { readonly kind: 'input'; readonly input: InputNode; readonly bounds: Bounds; readonly answers: Answers }
  | { readonly kind: 'game'; readonly node: GameNode; readonly summary: GameSummary };

const CHANCE: Moves = { kind: 'chance' };
const END: Moves = { kind: 'end' };
const NO_RULES: readonly Rule[] = [];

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
  /** The rules that fail in the state last surveyed. */
  broken: readonly Rule[] = NO_RULES;
  /** Marks every node that has run. */
  readonly hasRun: Uint8Array;
  private readonly sampler: Sampler;
  private readonly isStop: Uint8Array;
  private node: Node;
  private calls: Frame | undefined;

  constructor(
    story: CompiledStory,
    opening: Opening,
    liveness: Liveness,
    private readonly games: GameSummaries,
  ) {
    this.world = new EnumeratedWorld(story, this.chance);
    applyOpening(opening, this.world);
    this.node = this.world.node;
    this.hasRun = new Uint8Array(story.nodes.length);
    this.sampler = new Sampler(story, liveness);
    this.isStop = liveness.isStop;
  }

  /** Looks at the world's present state, which `take` then moves on from and `back` returns to. */
  survey(): Moves {
    const { world } = this;
    this.node = world.node;
    this.calls = world.calls;
    this.broken = NO_RULES;
    this.hasRun[world.node.id] = 1;
    this.chance.reset();
    try {
      const moves = this.movesAt(world.node);
      const waits = moves.kind === 'game' ? moves.summary.asks : moves !== CHANCE && moves.kind !== 'otherwise';
      if (waits && world.story.always.length > 0) this.broken = brokenRules(world);
      return moves;
    } catch (thrown) {
      return { kind: 'fault', fault: faultOf(thrown) };
    }
  }

  private movesAt(node: Node): Moves {
    switch (node.kind) {
      case 'menu': {
        const available = availableChoices(node, this.world);
        return available.length > 0 ? { kind: 'choices', menu: node, available } : { kind: 'otherwise', menu: node };
      }
      case 'input': {
        const bounds = boundsOf(node, this.world);
        return { kind: 'input', input: node, bounds, answers: this.sampler.answersTo(node, bounds) };
      }
      case 'game':
        return { kind: 'game', node, summary: this.games.at(node, this.world) };
      default:
        return node.kind === 'end' ? END : CHANCE;
    }
  }

  /** Whether there is a move with this number. Moves are asked for in order, since chance is enumerated as it goes. */
  has(moves: Moves, index: number): boolean {
    switch (moves.kind) {
      case 'choices':
        return index < moves.available.length + (moves.menu.invalid ? 1 : 0);
      case 'input':
        return index < moves.answers.lines.length;
      case 'game':
        return index < moves.summary.ends.length + (moves.summary.fault ? 1 : 0);
      case 'chance':
        return index === 0 || this.chance.next();
      default:
        return index === 0 && moves.kind !== 'end';
    }
  }

  /** Makes a move and plays on to the next stop. Gives the fault that ends play on the way, if one does. */
  take(moves: Moves, index: number): Fault | undefined {
    const { world, isStop, hasRun } = this;
    world.moves = 0;
    world.work = 0;
    try {
      this.chance.isBranching = true;
      this.begin(moves, index);
      // Chance between stops changes nothing that matters.
      this.chance.isBranching = false;
      while (isStop[world.node.id] === 0) {
        hasRun[world.node.id] = 1;
        step(world);
        if (isRunaway(world)) throw loopFault(world);
      }
      return undefined;
    } catch (thrown) {
      return faultOf(thrown);
    }
  }

  private begin(moves: Moves, index: number): void {
    const { world } = this;
    switch (moves.kind) {
      case 'choices':
        world.node = moves.available[index]?.next ?? moves.menu.invalid ?? moves.menu;
        break;
      case 'otherwise':
        takeOtherwise(moves.menu, world);
        break;
      case 'input': {
        const reading = readAnswer(moves.answers.lines[index] ?? '', moves.input.slot, moves.bounds, world.story.words);
        if ('value' in reading) giveInput(moves.input, reading.value, world);
        break;
      }
      case 'game': {
        const end = moves.summary.ends[index];
        if (!end) throw moves.summary.fault;
        finishGame(moves.node, moves.summary.game, end, world);
        break;
      }
      case 'fault':
        throw moves.fault;
      default:
        step(world);
    }
  }

  back(): void {
    this.world.rollBack();
    this.world.moveTo(this.node, this.calls);
  }
}
