import type { Chance } from '../../base/chance.js';
import { entryAt } from '../../base/maps.js';
import { asTyped } from '../../base/numbers.js';
import { type Fault, faultOf } from '../../base/problem.js';
import { Dice } from '../../runtime/dice.js';
import { applyMove, type Move, type Moves, movesAt } from '../../runtime/moves.js';
import { applyOpening, type Opening } from '../../runtime/opening.js';
import { advance } from '../../runtime/step.js';
import { World } from '../../runtime/world.js';
import type { CompiledStory, Node } from '../../story/model.js';
import type { Liveness } from '../reduce/liveness.js';
import { type Answer, Sampler } from '../reduce/samples.js';

export interface Watcher {
  /** Called whenever play waits or has ended. */
  waiting(world: World): void;
  answered(line: string): void;
}

export interface RandomResult {
  readonly ending?: string;
  readonly fault?: Fault;
  readonly answers: number;
  readonly work: number;
}

/** Plays with every available answer equally likely. `invalid` is never taken. */
export class RandomPlayer {
  readonly world: World;
  private readonly start: Node;
  private readonly sampler: Sampler;

  constructor(
    story: CompiledStory,
    opening: Opening,
    liveness: Liveness,
    private readonly whim: Chance,
  ) {
    this.world = new World(story, whim);
    applyOpening(opening, this.world);
    this.start = this.world.node;
    this.sampler = new Sampler(story, liveness);
  }

  /** The dice are those of a real game with this seed, so the same answers replay it. */
  play(seed: number, mostAnswers: number, watcher?: Watcher): RandomResult {
    const { world } = this;
    world.rollBack();
    world.moveTo(this.start, undefined);
    world.seed = seed;
    world.chance = Dice.fromSeed(seed);
    let answers = 0;
    let work = 0;
    try {
      for (; ; answers++) {
        advance(world);
        work += world.work;
        watcher?.waiting(world);
        if (world.node.kind === 'end') return { ending: world.scene.name, answers, work };
        if (answers >= mostAnswers || work > mostAnswers * WORK_AN_ANSWER) return { answers, work };
        this.answer(watcher);
      }
    } catch (thrown) {
      return { fault: faultOf(thrown), answers, work: work + world.work };
    }
  }

  private anyOf(count: number): number {
    return count === 1 ? 0 : this.whim.between(0, count - 1);
  }

  private answer(watcher: Watcher | undefined): void {
    const moves = movesAt(this.world);
    if (moves.kind === 'choices') {
      const index = this.anyOf(moves.available.length);
      watcher?.answered(String(index + 1));
      applyMove(entryAt(moves.available, index), this.world);
    } else if (moves.kind !== 'none') {
      const move = moves.kind === 'input' ? this.valueFor(moves) : this.playFor(moves);
      watcher?.answered(move.line);
      applyMove(move, this.world);
    }
  }

  private playFor({ minigame, ask }: Extract<Moves, { kind: 'minigame' }>): Move & { line: string } {
    const move = entryAt(ask.moves, this.anyOf(ask.moves.length));
    return { kind: 'play', minigame, move, line: move };
  }

  private valueFor({ input, bounds }: Extract<Moves, { kind: 'input' }>): Answer {
    if (input.slot.type === 'number' && bounds.whole && Number.isSafeInteger(bounds.max - bounds.min)) {
      const value = bounds.min + this.anyOf(bounds.max - bounds.min + 1);
      return { kind: 'value', input, value, line: asTyped(value) };
    }
    const { moves } = this.sampler.answersTo(input, bounds);
    return entryAt(moves, this.anyOf(moves.length));
  }
}

const WORK_AN_ANSWER = 2000;
