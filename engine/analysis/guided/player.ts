import type { Chance } from '../../base/chance.js';
import { entryAt } from '../../base/maps.js';
import { type Fault, faultOf } from '../../base/problem.js';
import { locationKey } from '../../base/source.js';
import { understand } from '../../runtime/answers.js';
import { lineFor } from '../../runtime/commands.js';
import { Dice, totalWeight } from '../../runtime/dice.js';
import { drawText, ForcedChance } from '../../runtime/forced-chance.js';
import { applyMove, type Moves, movesAt, movesOnArrival } from '../../runtime/moves.js';
import { NotedChance } from '../../runtime/noted-chance.js';
import { advance } from '../../runtime/step.js';
import { type Cell, World } from '../../runtime/world.js';
import type { Choice, CompiledStory, Node } from '../../story/model.js';
import { breachesAt } from '../moves/breaches.js';
import type { Lines } from '../moves/lines.js';
import type { Decision } from '../moves/random-policy.js';
import type { Effort } from '../portfolio/effort.js';
import type { Objective } from './objectives.js';
import { type Reply, Turn } from './turn.js';

/** A fault, and the shortest game so far that meets it. A broken rule does not stop play. */
interface Sighting {
  readonly fault: Fault;
  readonly scene: string;
  readonly turn: Turn;
  readonly stops: boolean;
}

const KEPT_A_QUESTION = 4;
const [WORK_A_MOVE, WORK_A_GAME_STEP, WORK_A_FAULT] = [20, 30, 200];
const WORK_A_SCORE = 6;
const NONE: readonly string[] = [];

/** Every result is as likely as any other, since the rare ones are what is looked for. */
function evenly(dice: Chance): Chance {
  return {
    pick(options) {
      totalWeight(options);
      return dice.pick(options.map(([value, weight]) => [value, Math.sign(weight)]));
    },
    between: (low, high) => dice.between(low, high),
    roll: (count, sides) => dice.roll(count, sides),
  };
}

/** Plays real games for the guided search, and keeps those that show something new. It finds, and never proves. */
export class GuidedPlayer {
  readonly world: World;
  /** By node: the first move that ran it. */
  readonly firstRuns: (Turn | undefined)[];
  readonly sightings = new Map<string, Sighting>();
  /** How many scenes, choices and ways on from a test have been met. */
  discoveries = 0;
  /** The last move that added to those. */
  latestDiscovery: Turn | undefined;
  /** How many nodes have been run. */
  nodesRun = 0;
  private readonly isSeen: Uint8Array;
  private readonly watched: (Objective[] | undefined)[];
  /** By question: a few games that wait there, and the stamp that the latest was kept for. */
  private readonly kept = new Map<Node, { turns: Turn[]; latest: number }>();
  private readonly start: Pick<World, 'numbers' | 'texts'>;
  private readonly luck = evenly(Dice.fromSeed(0));
  private games = 0;
  /** Rises with each discovery and each game that is given; and what it was when this game last raised it. */
  private stamp = 0;
  private novelty = 0;
  /** What the move in hand has run for the first time, and the objectives that it has come nearer. */
  private readonly fresh: Node[] = [];
  private readonly neared = new Set<Objective>();
  private isAfterTest = false;
  private former: ReadonlyMap<number, Cell> = new Map();
  /** What may be done, once that has been worked out. */
  private offered: Moves | undefined;

  constructor(
    readonly story: CompiledStory,
    readonly effort: Effort,
    /** Told of each node that some play runs. A choice's first node counts once the choice is offered. */
    private readonly onReach: (node: Node) => void,
  ) {
    this.world = new World(story, this.luck);
    this.start = { numbers: this.world.numbers.slice(), texts: [...this.world.texts] };
    this.isSeen = new Uint8Array(story.nodes.length);
    this.firstRuns = new Array(story.nodes.length);
    this.watched = new Array(story.nodes.length);
  }

  /** Whether some game has run the node, or been offered the choice that it begins. */
  hasSeen({ id }: Node): boolean {
    return this.isSeen[id] === 1;
  }

  /** Some games that wait at a menu or an input. */
  turnsAt(question: Node): readonly Turn[] {
    return this.kept.get(question)?.turns ?? [];
  }

  /** From now on, each game is scored as it passes the objective's nodes. */
  watch(objective: Objective): void {
    for (const { id } of objective.nodes) this.watched[id] = [...(this.watched[id] ?? []), objective];
  }

  forget(objective: Objective): void {
    for (const { id } of objective.nodes) this.watched[id] = this.watched[id]?.filter((other) => other !== objective);
  }

  private reset(): void {
    const { world, start } = this;
    this.effort.spend(WORK_A_MOVE + (start.numbers.length >> 6) + (start.texts.length >> 4));
    world.numbers.set(start.numbers);
    for (const [slot, text] of start.texts.entries()) world.texts[slot] = text;
    world.moveTo(this.story.start.entry, undefined);
    this.novelty = 0;
    this.offered = undefined;
  }

  /** Starts a game, and plays up to its first question. */
  begin(forced = NONE, seed = this.games++, dice = this.luck): Turn {
    this.reset();
    this.world.seed = seed;
    return this.play(undefined, undefined, forced, dice);
  }

  resume(turn: Turn): Turn {
    this.reset();
    this.effort.charge(turn.length);
    turn.restore(this.world);
    return turn;
  }

  /** What may be done in the game in hand, which must not be over. */
  get moves(): Moves {
    this.offered ??= movesAt(this.world);
    return this.offered;
  }

  answer(turn: Turn, decision: Decision, dice = this.luck): Turn {
    this.effort.spend(WORK_A_MOVE);
    return this.play(turn, decision, decision.forced ?? NONE, dice);
  }

  /** Looks at the question that a choice would lead to, and takes it back. Undefined if it would stop play. */
  glimpse<Seen>(choice: Choice, look: (world: World) => Seen): Seen | undefined {
    const { world } = this;
    const { node, calls } = world;
    world.chance = this.luck;
    try {
      applyMove(choice, world);
      advance(world);
      return world.node.kind === 'end' ? undefined : look(world);
    } catch (thrown) {
      faultOf(thrown);
      return undefined;
    } finally {
      this.effort.charge(WORK_A_SCORE + (world.work >> 1));
      world.rollBack();
      world.moveTo(node, calls);
    }
  }

  /** Goes back from a move that has just ended the game. */
  takeBack({ before }: Turn): Turn | undefined {
    if (!before || before.node.kind === 'game') return before && this.resume(before);
    for (const [slot, cell] of this.former) this.world.put(slot, cell);
    this.world.moveTo(before.node, before.calls);
    this.offered = undefined;
    return before;
  }

  /** The decision that gives an earlier reply again, if the question in hand allows it. */
  again({ line, choice: taken, chance: forced }: Reply, moves = this.moves): Decision | undefined {
    const choice = taken ?? (moves.kind === 'choices' ? moves.available[Number(line) - 1] : undefined);
    if (choice) {
      const index = moves.kind === 'choices' ? moves.available.indexOf(choice) : -1;
      return index < 0 ? undefined : { move: choice, line: String(index + 1), forced };
    }
    const understood = understand(lineFor(line, this.story), this.world);
    return 'move' in understood ? { move: understood.move, line, forced } : undefined;
  }

  /** Plays the lines as far as they fit, and keeps the game. With a seed, what they leave to chance follows it. */
  follow([opening, ...lines]: Lines, seed?: number): Turn {
    const dice = seed === undefined ? this.luck : Dice.fromSeed(seed);
    let turn = this.begin(opening?.chance, seed, dice);
    this.novelty = ++this.stamp;
    for (const { line, chance } of lines) {
      const decision = turn.isOver ? undefined : this.again({ line, chance, choice: undefined });
      if (!decision) break;
      turn = this.answer(turn, decision, dice);
    }
    return turn;
  }

  private play(
    before: Turn | undefined,
    decision: Decision | undefined,
    forced: readonly string[],
    dice: Chance,
  ): Turn {
    const { world, discoveries } = this;
    const forcing = forced.length > 0 ? new ForcedChance(forced, dice) : undefined;
    const chance = new NotedChance(forcing ?? dice);
    world.chance = chance;
    let faults: readonly Fault[];
    let stops = false;
    try {
      if (decision) applyMove(decision.move, world);
      advance(world, this.see);
      faults = breachesAt(world);
      if (world.node.kind === 'menu') for (const { next } of world.available) this.reach(next, true);
    } catch (thrown) {
      [faults, stops] = [[faultOf(thrown)], true];
    }
    forcing?.catchUp();
    this.effort.charge((world.work >> 1) + (stops ? WORK_A_FAULT : 0));
    const isOver = stops || world.node.kind === 'end';
    const cells = world.changes();
    if (isOver) this.former = world.commit();
    else world.keep();
    this.offered = !isOver && world.node.kind === 'menu' ? movesOnArrival(world) : undefined;
    const reply = {
      line: decision?.line ?? '',
      choice: decision?.move.kind === 'choice' ? decision.move : undefined,
      chance: chance.results.length > 0 ? chance.results.map(drawText) : NONE,
    };
    const turn = new Turn(before, reply, world, cells, isOver, faults.length > 0 || before?.isFaulty === true);
    if (this.discoveries > discoveries) this.latestDiscovery = turn;
    this.record(turn);
    for (const fault of faults) this.sight({ fault, scene: world.scene.name, turn, stops });
    return turn;
  }

  private readonly see = (world: World): void => {
    const { node } = world;
    if (world.minigame) this.effort.charge(WORK_A_GAME_STEP);
    if (!this.firstRuns[node.id]) {
      this.fresh.push(node);
      this.reach(node, this.isAfterTest || node.kind === 'enter' || node.kind === 'end');
    }
    this.isAfterTest = node.kind === 'branch' || node.kind === 'draw' || node.kind === 'game' || node.kind === 'menu';
    const objectives = this.watched[node.id];
    if (!objectives) return;
    this.effort.charge(WORK_A_SCORE * objectives.length);
    for (const objective of objectives) if (objective.score(world)) this.neared.add(objective);
  };

  private reach(node: Node, isDiscovery: boolean): void {
    if (this.isSeen[node.id]) return;
    this.isSeen[node.id] = 1;
    if (isDiscovery) this.discoveries++;
    this.novelty = ++this.stamp;
    this.onReach(node);
  }

  private record(turn: Turn): void {
    const { fresh, neared } = this;
    this.nodesRun += fresh.length;
    for (let node = fresh.pop(); node; node = fresh.pop()) this.firstRuns[node.id] = turn;
    if (neared.size > 0) {
      for (const objective of neared) objective.consider(turn);
      neared.clear();
    }
    if (turn.isOver || turn.node.kind === 'game') return;
    const kept = this.kept.get(turn.node);
    if (!kept) this.kept.set(turn.node, { turns: [turn], latest: this.novelty });
    else if (turn.length < entryAt(kept.turns, 0).length) kept.turns[0] = turn;
    else if (this.novelty > kept.latest) {
      kept.latest = this.novelty;
      if (kept.turns.push(turn) > KEPT_A_QUESTION) kept.turns.splice(1, 1);
    }
  }

  private sight(sighting: Sighting): void {
    const { fault, turn } = sighting;
    // Play also gives up on a loop that luck or patience would leave; only the provers can tell an endless one.
    if (fault.code === 'infinite-loop') return;
    const key = `${fault.code} ${locationKey(fault.at)}`;
    const known = this.sightings.get(key);
    if (!known || turn.length < known.turn.length) this.sightings.set(key, sighting);
  }
}
