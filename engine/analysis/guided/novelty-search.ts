import { remembered } from '../../base/maps.js';
import { hashText } from '../../runtime/dice.js';
import type { Opening } from '../../runtime/opening.js';
import type { World } from '../../runtime/world.js';
import type { Choice, CompiledStory, Node } from '../../story/model.js';
import { Budget, DEFAULT_MAX_STATES } from '../budget.js';
import type { GameSummaries } from '../minigames/summary.js';
import { isSampled, Mover } from '../moves/mover.js';
import type { Liveness } from '../reduce/liveness.js';
import { putsDown } from '../reduce/reads.js';
import { type Layout, StateCodec } from '../search/state-codec.js';
import { Frontier, rootNode, type SearchNode } from './search-node.js';

interface Query {
  /** The world is in that state when this is asked. */
  isGoal(step: SearchNode, world: World): boolean;
  hasPatience(): boolean;
  /** Puts nothing down. Few games need that, and it multiplies their states. */
  readonly isTidy: boolean;
}

/** `closed` means that every state within reach was seen. */
type Found = SearchNode | 'closed' | 'open';

/** Several of these may be at work beside the search. */
const MEMORY_SHARE = 1 / 6;
const SIGHTING_BITS = 22;
const WORK_A_WAY = 8;

/** A built-in Drop, or one written by hand. */
function isDrop({ builtIn, next }: Choice): boolean {
  if (builtIn) return builtIn === 'drop-menu';
  for (let node: Node = next; node.kind === 'count' || node.kind === 'assign'; node = node.next)
    if (putsDown(node)) return true;
  return false;
}

/**
 * A search that goes deep into a story too large to go through. A state waits its turn unless it gives some slot a value
 * not yet seen at that place, among states that have made as much progress. So it solves puzzles that chance never would.
 */
export class NoveltySearch {
  readonly mover: Mover;
  readonly codec: StateCodec;
  readonly budget = new Budget(DEFAULT_MAX_STATES, MEMORY_SHARE);
  readonly start: number;
  /** Set when some state had ways on that were not all followed. */
  private hasOmitted = false;
  private readonly starts: Float64Array;
  private readonly drops = new Map<Choice, boolean>();
  private readonly hashes = new Map<string, number>();
  /** The latest query to see each thing, by its hash. A clash only makes a state wait. */
  private readonly sightings = new Uint8Array(2 ** SIGHTING_BITS);
  private queries = 0;

  constructor(
    readonly story: CompiledStory,
    readonly liveness: Liveness,
    readonly games: GameSummaries,
    /** Whether a scene's `invalid` counts as a way on. */
    private readonly takesInvalid: boolean,
    opening: Opening = {},
  ) {
    this.mover = new Mover(story, opening, liveness, games);
    this.starts = this.mover.world.numbers.slice();
    this.codec = new StateCodec(this.mover.world, liveness, this.budget);
    this.start = this.codec.encode(this.mover.world);
  }

  /** Calls `visit` with the world in each state that one way leads to, faults apart, until it gives true. */
  onward(from: SearchNode, isTidy: boolean, visit: (step: SearchNode) => boolean): boolean {
    const { mover, codec, budget } = this;
    const { world } = mover;
    const spent = this.games.budget.work;
    codec.decode(from.state, world);
    const ways = mover.survey();
    budget.work += this.games.budget.work - spent + (ways.kind === 'choices' ? ways.menu.choices.length : 0);
    for (let move = 0; mover.has(ways, move); move++) {
      const choice = ways.kind === 'choices' ? ways.available[move] : undefined;
      if (choice) mover.hasRun[choice.next.id] = 1;
      if (ways.kind === 'choices' && !choice && !this.takesInvalid) continue;
      if (choice && isTidy && remembered(this.drops, choice, () => isDrop(choice))) {
        this.hasOmitted = true;
        continue;
      }
      const state = mover.take(ways, move) ? undefined : codec.encode(world);
      const { changed, progress } = from;
      const isEnough =
        state !== undefined &&
        visit({ state, before: from, move, choice, isExcused: mover.isExcused, changed, progress });
      budget.work += world.work + WORK_A_WAY;
      mover.back();
      if (isEnough) return true;
    }
    this.hasOmitted ||= isSampled(ways) || mover.chance.isPartial;
    return false;
  }

  private hashOf(text: string): number {
    return remembered(this.hashes, text, () => hashText(text));
  }

  /** Notes the step's progress and what it shows, and says whether any of that is new. */
  private isNovel(step: SearchNode, { node, flags, numbers, texts }: Layout): boolean {
    const { world } = this.mover;
    const note = (slot: number): void => {
      const changed = step.changed | (1n << BigInt(slot));
      if (changed !== step.changed) step.progress++;
      step.changed = changed;
    };
    for (const slot of flags) if (world.numbers[slot] !== this.starts[slot]) note(slot);
    for (const slot of numbers) if (world.numbers[slot] !== this.starts[slot]) note(slot);
    for (const slot of texts) if (world.texts[slot] !== this.story.slots[slot]?.start) note(slot);
    const place = Math.imul(Math.imul(node.id, 0x9e3779b1) + step.progress, 0x85ebca6b);
    let isNovel = false;
    const sight = (slot: number, value: number): void => {
      const at = Math.imul(Math.imul(place + slot, 0xc2b2ae35) ^ value, 0x27d4eb2f) >>> (32 - SIGHTING_BITS);
      isNovel ||= this.sightings[at] !== this.queries;
      this.sightings[at] = this.queries;
    };
    sight(-1, 0);
    for (const slot of flags) sight(slot, world.numbers[slot] ? 1 : 0);
    for (const slot of numbers) sight(slot, Math.round(16 * (world.numbers[slot] ?? 0)));
    for (const slot of texts) sight(slot, this.hashOf(world.texts[slot] ?? ''));
    this.budget.work += 2 * (flags.length + numbers.length + texts.length);
    return isNovel;
  }

  explore(state: number, query: Query): Found {
    return this.exploring(state, query)();
  }

  /** Each call goes on from where the last found a goal or lost patience, so long as no other query comes between. */
  exploring(state: number, { isGoal, hasPatience, isTidy }: Query): () => Found {
    const { world } = this.mover;
    const frontier = new Frontier();
    const seen = new Set([state]);
    const found: SearchNode[] = [];
    this.queries = (this.queries % 255) + 1;
    if (this.queries === 1) this.sightings.fill(0);
    this.hasOmitted = false;
    this.codec.decode(state, world);
    let step: SearchNode | undefined = rootNode(state);
    if (isGoal(step, world)) found.push(step);
    const visit = (next: SearchNode): boolean => {
      if (seen.size === seen.add(next.state).size) return false;
      const isNovel = this.isNovel(next, this.codec.layoutAt(next.state));
      frontier.add(next, isNovel ? next.progress + 1 : 0);
      if (isGoal(next, world)) found.push(next);
      return false;
    };
    return () => {
      for (; found.length === 0 && step && hasPatience(); step = frontier.take()) this.onward(step, isTidy, visit);
      return found.shift() ?? (step || this.hasOmitted ? 'open' : 'closed');
    };
  }

  /** Patience that lasts for so much work from now. */
  patience(work: number): () => boolean {
    const limit = this.budget.work + work;
    return () => this.budget.work < limit && !this.budget.isSpent;
  }

  /** Tries tidily first. */
  seek(state: number, isGoal: Query['isGoal'], work: number): Found {
    const tidily = this.explore(state, { isGoal, hasPatience: this.patience(work), isTidy: true });
    return tidily === 'open'
      ? this.explore(state, { isGoal, hasPatience: this.patience(work / 2), isTidy: false })
      : tidily;
  }
}
