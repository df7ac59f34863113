import type { Chance } from '../../base/chance.js';
import type { Json } from '../../base/json.js';
import { entryAt } from '../../base/maps.js';
import { type Fault, faultOf } from '../../base/problem.js';
import { Dice, totalWeight, type Weighted } from '../../runtime/dice.js';
import { drawText } from '../../runtime/forced-chance.js';
import { applyMove, type Moves, movesAt } from '../../runtime/moves.js';
import { advance } from '../../runtime/step.js';
import { World } from '../../runtime/world.js';
import type { Choice, CountNode } from '../../story/model.js';
import { breachesAt } from '../moves/breaches.js';
import type { Lines } from '../moves/lines.js';
import { type Picked, RandomPolicy } from '../moves/random-policy.js';
import { problemKey, witnessed } from '../proof/finding.js';
import type { Ledger } from '../proof/ledger.js';
import { confirm, goesOnPast, stopsWith } from '../proof/witness.js';
import type { Sampler } from '../reduce/samples.js';

const LEAST_PATIENCE = 150_000;
const PATIENCE_A_NODE = 10;
const WORK_A_GAME_STEP = 20;
const WORK_A_FAULT = 2000;
const SHORTEST_PLAY = 300;
const TRIES_TO_LIVE = 6;
const [EXCURSIONS, LONGEST_EXCURSION] = [12, 6];

/** Dice that note their results, so that a game can be played again whatever was tried and taken back on the way. */
class NotedDice implements Chance {
  results: string[] = [];
  private readonly dice = Dice.fromSeed(0);

  private noted<T extends Json>(result: T): T {
    this.results.push(drawText(result));
    return result;
  }

  pick<T extends Json>(options: Weighted<T>): T {
    // Every result is as likely as any other here, since the rare ones are what is looked for.
    totalWeight(options);
    return this.noted(this.dice.pick(options.map(([value, weight]) => [value, Math.sign(weight)])));
  }

  between(low: number, high: number): number {
    return this.noted(this.dice.between(low, high));
  }

  roll(count: number, sides: number): number {
    return this.noted(this.dice.roll(count, sides));
  }
}

/** The entry of the scene that a choice leads straight to, if it does. */
function entryAfter(choice: Choice): CountNode | undefined {
  let node = choice.next;
  while (node.kind === 'count' || node.kind === 'assign' || node.kind === 'say') node = node.next;
  return node.kind === 'enter' ? node : undefined;
}

/** Seeded play that seeks out what it has not seen. It reaches most of a story for little, and proves nothing else. */
export class GuidedPlayer {
  private readonly policy: RandomPolicy;
  private readonly dice = new NotedDice();
  private readonly timesTaken: Uint32Array;
  private readonly met = new Set<string>();
  /** Work since something new was seen. */
  private idle = 0;

  constructor(
    private readonly ledger: Ledger,
    sampler: Sampler,
  ) {
    this.policy = new RandomPolicy(Dice.fromSeed(-1), sampler);
    this.timesTaken = new Uint32Array(ledger.story.nodes.length);
  }

  /** Plays until everything is reached, or nothing new has been for a while. `thoroughness` lengthens that while. */
  roam(thoroughness = 1): void {
    const { ledger } = this;
    const patience = thoroughness * (LEAST_PATIENCE + PATIENCE_A_NODE * ledger.story.nodes.length);
    let unreached = ledger.openTargets;
    this.idle = 0;
    for (let seed = 0; this.idle < patience && (unreached.length > 0 || thoroughness > 1); seed++) {
      this.play(seed, patience);
      unreached = unreached.filter(({ nodes }) => !nodes.some(({ id }) => ledger.isReached[id]));
      this.idle += unreached.length + (ledger.story.slots.length >> 2);
    }
  }

  /** Takes short walks from a state that some play is in, and leaves the world as it was. */
  lookAround(world: World): void {
    const { node, calls, chance } = world;
    world.chance = this.dice;
    for (let walk = 0; walk < EXCURSIONS; walk++) {
      this.dice.results = [];
      for (let moves = 0; moves < LONGEST_EXCURSION && this.move(world) === true; moves++);
      world.rollBack();
      world.moveTo(node, calls);
    }
    world.chance = chance;
  }

  private readonly see = ({ node, minigame }: World): void => {
    if (minigame) this.idle += WORK_A_GAME_STEP;
    this.reach(node.id);
  };

  private reach(node: number): void {
    if (this.ledger.isReached[node]) return;
    this.ledger.isReached[node] = 1;
    this.idle = 0;
  }

  /** Of the choices never taken, the one into the earliest scene not yet entered. Going in written order skips least. */
  private toNewScene(available: readonly Choice[]): Picked | undefined {
    let best: Picked | undefined;
    let earliest = Number.POSITIVE_INFINITY;
    for (const [index, choice] of available.entries()) {
      const entry = this.timesTaken[choice.next.id] === 0 ? entryAfter(choice) : undefined;
      if (!entry || this.ledger.isReached[entry.id] || entry.slot >= earliest) continue;
      best = { move: choice, line: String(index + 1) };
      earliest = entry.slot;
    }
    return best;
  }

  private timesOf(picked: Picked | undefined): number {
    return picked?.move.kind === 'choice' ? entryAt(this.timesTaken, picked.move.next.id) : 0;
  }

  /** Of two choices picked at random, the one less often taken. */
  private rarer(moves: Moves): Picked | undefined {
    const [first, second] = [this.policy.pick(moves), this.policy.pick(moves)];
    return this.timesOf(second) < this.timesOf(first) ? second : first;
  }

  private pick(moves: Moves): Picked | undefined {
    if (moves.kind !== 'choices') return this.policy.pick(moves);
    for (const { next } of moves.available) this.reach(next.id);
    const picked = this.toNewScene(moves.available) ?? this.rarer(moves);
    if (picked?.move.kind === 'choice') this.timesTaken[picked.move.next.id] = this.timesOf(picked) + 1;
    return picked;
  }

  /** Answers, if there is a question, and plays on. True if there is another question. */
  private move(world: World, lines?: Lines): boolean | Fault {
    try {
      const picked = lines?.length === 0 ? undefined : this.pick(movesAt(world));
      this.dice.results = [];
      lines?.push({ line: picked?.line ?? '', chance: this.dice.results });
      if (picked) applyMove(picked.move, world);
      advance(world, this.see);
      for (const breach of breachesAt(world)) if (lines) this.report(breach, world, lines, false);
      return world.node.kind !== 'end';
    } catch (thrown) {
      this.idle += WORK_A_FAULT;
      return faultOf(thrown);
    } finally {
      this.idle += world.work + 5;
    }
  }

  private play(seed: number, patience: number): void {
    const { story } = this.ledger;
    const world = new World(story, this.dice, seed);
    const lines: Lines = [];
    const longest = SHORTEST_PLAY * (1 + (seed % 8) ** 2) + 2 * story.scenes.size;
    // A move that ends the story is taken back a few times, since the rest lies beyond it.
    for (let tries = 0; lines.length < longest && this.idle < patience; ) {
      const { node, calls, minigame } = world;
      const { length } = lines;
      const result = this.move(world, lines);
      if (typeof result !== 'boolean') this.report(result, world, lines, true);
      if (result === true) {
        world.commit();
        tries = 0;
      } else if (++tries === TRIES_TO_LIVE) return;
      else {
        world.rollBack();
        world.moveTo(node, calls, minigame);
        lines.length = length;
      }
    }
  }

  private report(met: Fault, world: World, lines: Lines, stops: boolean): void {
    const problem = met.toProblem(world.scene.name);
    const key = problemKey(problem);
    // Play also gives up on a loop that luck or patience would leave; only the provers can tell an endless one.
    if (met.code === 'infinite-loop' || this.met.size === this.met.add(key).size || this.ledger.has(key)) return;
    const played = confirm(this.ledger.story, lines, stops ? stopsWith(problem) : goesOnPast(met));
    if (played) this.ledger.add(witnessed(played.fault ?? problem, played.script));
  }
}
