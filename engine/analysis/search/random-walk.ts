import { Dice } from '../../runtime/dice.js';
import type { World } from '../../runtime/world.js';
import { Budget } from '../budget.js';
import { Mover, type Ways } from '../moves/mover.js';
import type { Search } from './search.js';
import { StateCodec } from './state-codec.js';

const TRIES_TO_LIVE = 4;
const WORK_A_HOP = 20;

function countOf(ways: Ways): number {
  if (ways.kind === 'choices') return ways.available.length;
  if (ways.kind === 'input') return ways.answers.moves.length;
  return ways.kind === 'game' ? ways.summary.ends.length : Number(ways.kind === 'steps');
}

/** Walks at random from stop to stop of a search, far beyond the states that it has found. It numbers them by itself. */
export class RandomWalk {
  readonly budget = new Budget();
  readonly codec: StateCodec;
  readonly world: World;
  private readonly mover: Mover;
  private readonly games: Search['games'];
  private readonly start: Pick<World, 'node' | 'numbers' | 'texts'>;
  private dice = Dice.fromSeed(0);

  constructor({ story, options, liveness, games }: Search) {
    this.mover = new Mover(story, options.opening ?? {}, liveness, games);
    this.games = games;
    this.world = this.mover.world;
    this.world.keep();
    this.start = { node: this.world.node, numbers: this.world.numbers.slice(), texts: [...this.world.texts] };
    this.codec = new StateCodec(this.world, liveness, this.budget);
  }

  restart(seed: number): void {
    const { world, start } = this;
    world.numbers.set(start.numbers);
    for (const [slot, text] of start.texts.entries()) world.texts[slot] = text;
    world.moveTo(start.node, undefined);
    this.budget.work += WORK_A_HOP + (start.numbers.length >> 4) + start.texts.length;
    this.reseed(seed);
  }

  /** The same seed then gives the same answers and the same luck. */
  reseed(seed: number): void {
    this.dice = Dice.fromSeed(seed);
    this.world.chance = this.dice;
  }

  /** Moves to the next stop. A way that ends play is taken back and another is tried; false if they all did. */
  hop(): boolean {
    const { mover, world, budget } = this;
    const inGames = this.games.budget.work;
    const ways = mover.survey();
    const count = countOf(ways);
    budget.work +=
      WORK_A_HOP + this.games.budget.work - inGames + (ways.kind === 'choices' ? ways.menu.choices.length : 0);
    for (let tries = 0; count > 0 && tries < TRIES_TO_LIVE; tries++) {
      const isAlive = !mover.take(ways, this.dice.between(0, count - 1)) && world.node.kind !== 'end';
      budget.work += world.work;
      if (isAlive) {
        world.keep();
        return true;
      }
      mover.back();
    }
    return false;
  }

  /** The present state, and how many of the slots that matter in it have left their start values. */
  sighting(): { state: number; progress: number } {
    const { codec, world, start } = this;
    const state = codec.encode(world);
    const { flags, numbers, texts } = codec.layoutAt(state);
    let progress = texts.filter((slot) => world.texts[slot] !== start.texts[slot]).length;
    for (const slot of [...flags, ...numbers]) if (world.numbers[slot] !== start.numbers[slot]) progress++;
    return { state, progress };
  }
}
