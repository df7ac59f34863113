import type { Chance } from '../base/chance.js';
import { asTyped } from '../base/numbers.js';
import { type Fault, faultOf } from '../base/problem.js';
import { Dice } from '../runtime/dice.js';
import { boundsOf, readAnswer } from '../runtime/inputs.js';
import { availableChoices } from '../runtime/menus.js';
import { makeMove } from '../runtime/minigames.js';
import { applyOpening, type Opening } from '../runtime/opening.js';
import { advance, giveInput } from '../runtime/step.js';
import { World } from '../runtime/world.js';
import type { CompiledStory, InputNode, Node } from '../story/model.js';
import type { Liveness } from './reduce/liveness.js';
import { Sampler } from './reduce/samples.js';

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
    const { world } = this;
    const { node, minigame } = world;
    if (node.kind === 'menu') {
      const available = availableChoices(node, world);
      const index = this.anyOf(available.length);
      watcher?.answered(String(index + 1));
      world.node = available[index]?.next ?? node;
    } else if (node.kind === 'input') this.answerInput(node, watcher);
    else if (minigame) {
      const turn = minigame.game.turn(minigame.state);
      const move = turn.kind === 'ask' ? (turn.moves[this.anyOf(turn.moves.length)] ?? '') : '';
      watcher?.answered(move);
      makeMove(minigame, move, world);
    }
  }

  private answerInput(input: InputNode, watcher: Watcher | undefined): void {
    const { world } = this;
    const bounds = boundsOf(input, world);
    let line: string;
    if (input.slot.type === 'number' && bounds.whole && Number.isSafeInteger(bounds.max - bounds.min)) {
      line = asTyped(bounds.min + this.anyOf(bounds.max - bounds.min + 1));
    } else {
      const { lines } = this.sampler.answersTo(input, bounds);
      line = lines[this.anyOf(lines.length)] ?? '';
    }
    watcher?.answered(line);
    const reading = readAnswer(line, input.slot, bounds, world.story.words);
    if ('value' in reading) giveInput(input, reading.value, world);
  }
}

const WORK_AN_ANSWER = 2000;
