import { appendTo, entryAt, lazily } from '../../base/maps.js';
import type { Moves } from '../../runtime/moves.js';
import type { Choice, Node } from '../../story/model.js';
import { writersOf } from '../facts/tracked.js';
import type { Decision } from '../moves/random-policy.js';
import { predecessorsOf } from '../reduce/flow.js';
import { causesIn, decidedAt, NO_SOURCES, sourcesIn, writesAfter } from './dependence.js';
import type { Objective } from './objectives.js';
import type { GuidedPlayer } from './player.js';
import type { RandomGames } from './random-games.js';
import type { Reply, Turn } from './turn.js';

const FAR = 0xffff;
const MOST_COMPARED = 12;
/** Moves to play once the guiding game is used up, and the most that it may be made longer by. */
const [TAIL, DETOUR] = [12, 60];

/** The kinds of variation, which take turns. */
const KINDS = [
  ...(['greedy', 'change', 'splice', 'greedy', 'change'] as const),
  ...(['extend', 'splice', 'change', 'any change', 'splice', 'cross'] as const),
];

/** How a replay differs from the game that guides it. */
interface Departures {
  readonly tail?: number;
  readonly isGreedy?: boolean;
  /** By question: answers that come before the guide's, last first. */
  readonly grafts?: ReadonlyMap<Node, Reply[]>;
}

/** Varies the game that came nearest to one objective: it changes one thing, and replays the rest menu by menu. */
export class Mutations {
  /** What the game in hand is to change. Each slot of the guard is as likely, however many steps write it. */
  private focus = NO_SOURCES;
  private games = 0;

  constructor(
    private readonly objective: Objective,
    private readonly player: GuidedPlayer,
    private readonly random: RandomGames,
  ) {}

  /** By node: the fewest steps to the objective, whatever the conditions. */
  private readonly steps = lazily(() => {
    const { story, effort } = this.player;
    const steps = new Uint16Array(story.nodes.length).fill(FAR);
    const queue = [...this.objective.nodes];
    for (const { id } of queue) steps[id] = 0;
    for (const { id } of queue) {
      for (const earlier of entryAt(predecessorsOf(story), id)) {
        if (steps[earlier.id] !== FAR) continue;
        steps[earlier.id] = Math.min(FAR - 1, entryAt(steps, id) + 1);
        queue.push(earlier);
      }
    }
    effort.charge(queue.length >> 1);
    return steps;
  });

  private any<Entry>(entries: readonly Entry[]): Entry | undefined {
    return entries.length > 0 ? entries[this.random.policy.anyOf(entries.length)] : undefined;
  }

  private oneIn(count: number): boolean {
    return this.random.policy.anyOf(count) === 0;
  }

  /** As often as not, one that is near the end: a number is mostly the work of its latest changes. */
  private anyLate(turns: readonly Turn[]): Turn | undefined {
    const reach = this.oneIn(2) ? turns.length : 4 << this.random.policy.anyOf(3);
    return this.any(turns.slice(-reach));
  }

  private readonly isRelevant = (choice: Choice): boolean =>
    writesAfter(choice).some((slot) => this.focus.slots.includes(slot));

  private hasASay(question: Node): boolean {
    const decided = decidedAt(question);
    return this.focus.slots.some((slot) => decided.has(slot));
  }

  /** Plays one game. */
  tryOne(): void {
    const { best } = this.objective;
    const { player } = this;
    const first = this.any(this.objective.nodes.flatMap(({ id }) => player.firstRuns[id] ?? []));
    const path = (best ?? first)?.path;
    if (!path) return;
    player.effort.spend(path.length >> 2);
    const slot = this.any(this.objective.guard.slots);
    const questions = path.slice(0, -1);
    const kind = best ? entryAt(KINDS, this.games++ % KINDS.length) : 'again';
    const sources = (kind === 'cross' ? causesIn : sourcesIn)(player.story);
    this.focus = slot === undefined ? NO_SOURCES : sources(entryAt(player.story.slots, slot));
    if (kind === 'again' || questions.length === 0)
      this.replay(player.begin(best ? [] : path[0]?.reply.chance), path, 0);
    else if (kind === 'splice') this.splice(path);
    else if (kind === 'cross') this.cross(path);
    else if (kind === 'extend') this.extend(path);
    else {
      const fitting = kind === 'any change' ? [] : questions.filter(({ node }) => this.hasASay(node));
      const turn = this.anyLate(fitting) ?? this.anyLate(questions);
      if (turn && kind === 'greedy') this.replay(player.resume(turn), path, turn.length, { isGreedy: true });
      else if (turn) this.change(turn, path);
    }
  }

  /** Another answer to one question: instead of the one given, or before it. Or else a leap to its next asking. */
  private change(turn: Turn, path: readonly Turn[]): void {
    const { player } = this;
    const { length, node } = player.resume(turn);
    const askings = this.oneIn(3) ? path.slice(length + 1, -1).filter((other) => other.node === node) : [];
    const later = this.oneIn(3) ? this.any(askings) : askings[0];
    if (later) {
      this.replay(turn, path, later.length);
      return;
    }
    const { moves } = player;
    const taken = entryAt(path, length + 1).reply.choice;
    const others = moves.kind === 'choices' ? moves.available.filter((choice) => choice !== taken) : [];
    const choice = (this.oneIn(3) ? undefined : this.any(others.filter(this.isRelevant))) ?? this.any(others);
    const decision = choice && !this.oneIn(8) ? this.taking(choice, moves) : this.random.policy.pick(moves);
    if (decision) this.replay(player.answer(turn, decision), path, length + Number(this.oneIn(2)));
  }

  /** The choice that leaves the guard nearest, if it does better than the one that would be taken. */
  private greedy(moves: Moves, usual: Decision): Decision {
    const { guard } = this.objective;
    if (moves.kind !== 'choices' || usual.move.kind !== 'choice') return usual;
    const decided = decidedAt(moves.menu);
    if (!guard.slots.some((slot) => decided.has(slot))) return usual;
    const distanceAfter = (choice: Choice): number =>
      this.player.glimpse(choice, guard.distance) ?? Number.POSITIVE_INFINITY;
    let [best, least] = [usual.move, distanceAfter(usual.move)];
    for (const choice of moves.available.slice(0, MOST_COMPARED)) {
      const distance = choice === usual.move ? least : distanceAfter(choice);
      if (distance < least) [best, least] = [choice, distance];
    }
    return (best !== usual.move && this.taking(best, moves)) || usual;
  }

  /** False if no way leads from there to the objective, whatever the conditions. */
  private mayArrive({ node, calls }: Turn): boolean {
    return calls !== undefined || this.steps()[node.id] !== FAR;
  }

  /** Takes in the last moves of a game that passed a write of one of the slots. */
  private splice(path: readonly Turn[]): void {
    const { player } = this;
    const donors = this.focus.writers.flatMap(({ id }) => player.firstRuns[id] ?? []);
    const donor = this.any(donors.filter((turn) => this.mayArrive(turn.before ?? turn)))?.path;
    if (!donor) {
      this.extend(path);
      return;
    }
    const places = new Set(path.slice(0, -1).map(({ node }) => node));
    const back = 2 ** this.random.policy.anyOf(2 + Math.floor(Math.log2(donor.length)));
    const joint = donor.slice(0, Math.max(0, donor.length - back)).findLast(({ node }) => places.has(node));
    const from = joint && this.any(path.slice(0, -1).filter(({ node }) => node === joint.node));
    if (!joint || !from) this.replay(player.resume(entryAt(donor, donor.length - 1)), path, 0);
    else this.replay(this.replay(player.resume(from), donor, joint.length, { tail: 0 }), path, from.length);
  }

  /** Takes in all that another game did to bring about a write of the slot. It suits an "and" of two plot threads. */
  private cross(path: readonly Turn[]): void {
    const { player } = this;
    const writers = writersOf(player.story).get(this.focus.slots[0] ?? -1) ?? [];
    const donor = this.any(writers.flatMap(({ id }) => player.firstRuns[id] ?? []))?.path ?? [];
    player.effort.charge(donor.length);
    const places = new Set(path.map(({ node }) => node));
    const askings = new Map<Node, number>();
    for (const { node } of donor) askings.set(node, (askings.get(node) ?? 0) + 1);
    const grafts = new Map<Node, Reply[]>();
    let leadsToGraft = false;
    for (const { before, reply } of donor.toReversed()) {
      if (!before) break;
      const { node } = before;
      const matters = askings.get(node) === 1 || !reply.choice ? this.hasASay(node) : this.isRelevant(reply.choice);
      if (!matters && !leadsToGraft) continue;
      appendTo(grafts, node, reply);
      leadsToGraft = !places.has(node);
    }
    const first = path.find(({ node, isOver }) => !isOver && grafts.has(node));
    if (first) this.replay(player.resume(first), path, first.length, { grafts });
  }

  /** Goes on from the last question, mostly by choices that write the slots. It suits what must be done many times. */
  private extend(path: readonly Turn[]): void {
    const { player } = this;
    const last = this.any(path.slice(-3).filter(({ isOver }) => !isOver));
    if (!last) return;
    const favourites = new Map<Node, Choice>();
    let turn = player.resume(last);
    for (let left = DETOUR; left > 0 && !turn.isOver && this.mayArrive(turn); left--) {
      const { moves } = player;
      const available = moves.kind === 'choices' ? moves.available : [];
      const choice =
        available.find((each) => each === favourites.get(turn.node)) ?? this.any(available.filter(this.isRelevant));
      if (choice) favourites.set(turn.node, choice);
      const decision = choice ? this.taking(choice, moves) : this.steer(moves);
      if (!decision) return;
      const { distance } = this.objective;
      turn = player.answer(turn, decision);
      if (this.objective.distance < distance) left = DETOUR;
    }
  }

  private taking(choice: Choice, moves: Moves): Decision | undefined {
    return this.player.again({ choice, line: '', chance: [] }, moves);
  }

  /** For a question that the guiding game never met: mostly the way toward the objective. */
  private steer(moves: Moves): Decision | undefined {
    if (moves.kind !== 'choices' || moves.available.length === 1 || this.oneIn(4)) return this.random.pick(moves);
    const stepsOf = ({ next }: Choice): number => entryAt(this.steps(), next.id);
    const least = moves.available.reduce((fewest, choice) => Math.min(fewest, stepsOf(choice)), FAR);
    const choice = this.any(moves.available.filter((each) => stepsOf(each) === least));
    return choice && this.taking(choice, moves);
  }

  /** Gives each question the answer that the guide gave when it next met it, from its turn `cursor` on. */
  private replay(
    from: Turn,
    guide: readonly Turn[],
    cursor: number,
    { tail = TAIL, isGreedy = false, grafts }: Departures = {},
  ): Turn {
    const { player } = this;
    const last = guide.length - 1;
    let [turn, at, spare] = [from, cursor, DETOUR];
    for (let left = tail; !turn.isOver && this.mayArrive(turn) && spare > 0 && (at < last || left-- > 0); ) {
      const { moves } = player;
      const replies = grafts?.get(turn.node);
      const graft = replies?.at(-1);
      const grafted = graft && player.again(graft, moves);
      if (grafted) {
        replies?.pop();
        turn = player.answer(turn, grafted);
        continue;
      }
      let next = at;
      while (next < last && guide[next]?.node !== turn.node) next++;
      player.effort.charge((next - at) >> 4);
      const untaken = moves.kind === 'choices' && moves.available.find((choice) => !player.firstRuns[choice.next.id]);
      const known = next < last && !untaken ? player.again(entryAt(guide, next + 1).reply, moves) : undefined;
      if (next < last) at = next + 1;
      if (!known) spare--;
      const decision = known ?? (untaken ? this.taking(untaken, moves) : this.steer(moves));
      if (!decision) break;
      turn = player.answer(turn, isGreedy && at < last ? this.greedy(moves, decision) : decision);
    }
    return turn;
  }
}
