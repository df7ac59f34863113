import type { Chance } from '../../base/chance.js';
import { type Fault, faultOf } from '../../base/problem.js';
import { Dice } from '../../runtime/dice.js';
import { applyMove, movesOnArrival } from '../../runtime/moves.js';
import { applyOpening, type Opening } from '../../runtime/opening.js';
import { advance } from '../../runtime/step.js';
import { World } from '../../runtime/world.js';
import type { CompiledStory, Node } from '../../story/model.js';
import type { Liveness } from '../reduce/liveness.js';
import { Sampler } from '../reduce/samples.js';
import { RandomPolicy } from './random-policy.js';

interface RandomResult {
  readonly ending?: string;
  readonly fault?: Fault;
  readonly answers: number;
  readonly work: number;
}

interface Watcher {
  /** Before each node runs, and at each that waits. */
  readonly onNode?: (world: World) => void;
  readonly onAnswer?: (line: string) => void;
}

/** Plays with every available answer equally likely. `invalid` is never taken. */
export class RandomPlayer {
  readonly world: World;
  private readonly start: Node;
  private readonly policy: RandomPolicy;

  constructor(story: CompiledStory, opening: Opening, liveness: Liveness, chance: Chance) {
    this.world = new World(story, chance);
    applyOpening(opening, this.world);
    this.start = this.world.node;
    this.policy = new RandomPolicy(chance, new Sampler(story, liveness));
  }

  /** The dice are those of a real game with this seed, so the same answers replay it. */
  play(seed: number, mostAnswers: number, { onNode, onAnswer }: Watcher = {}): RandomResult {
    const { world } = this;
    world.rollBack();
    world.moveTo(this.start, undefined);
    world.seed = seed;
    world.chance = Dice.fromSeed(seed);
    let answers = 0;
    let work = 0;
    try {
      for (; ; answers++) {
        advance(world, onNode);
        work += world.work;
        if (world.node.kind === 'end') return { ending: world.scene.name, answers, work };
        if (answers >= mostAnswers || work > mostAnswers * WORK_AN_ANSWER) return { answers, work };
        const picked = this.policy.pick(movesOnArrival(world));
        if (!picked) continue;
        onAnswer?.(picked.line);
        applyMove(picked.move, world);
      }
    } catch (thrown) {
      return { fault: faultOf(thrown), answers, work: work + world.work };
    }
  }
}

const WORK_AN_ANSWER = 2000;
