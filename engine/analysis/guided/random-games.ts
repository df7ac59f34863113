import { entryAt } from '../../base/maps.js';
import { Dice } from '../../runtime/dice.js';
import type { Moves } from '../../runtime/moves.js';
import type { Choice, CountNode, Node } from '../../story/model.js';
import { type Decision, RandomPolicy } from '../moves/random-policy.js';
import type { Sampler } from '../reduce/samples.js';
import type { GuidedPlayer } from './player.js';
import type { Turn } from './turn.js';

const SHORTEST_PLAY = 300;
const TRIES_TO_LIVE = 6;
const [EXCURSIONS, SHORTEST_EXCURSION] = [8, 6];

/** The entry of the scene that a choice leads straight to, if it does. */
function entryAfter(choice: Choice): CountNode | undefined {
  const node = pastEffects(choice.next);
  return node.kind === 'enter' ? node : undefined;
}

function pastEffects(first: Node): Node {
  let node = first;
  while (node.kind === 'count' || node.kind === 'assign' || node.kind === 'say') node = node.next;
  return node;
}

/** Seeded play that seeks out what it has not seen. It reaches most of a story for little. */
export class RandomGames {
  readonly policy: RandomPolicy;
  private readonly timesTaken: Uint32Array;
  private games = 0;

  constructor(
    private readonly player: GuidedPlayer,
    sampler: Sampler,
  ) {
    this.policy = new RandomPolicy(Dice.fromSeed(-1), sampler);
    this.timesTaken = new Uint32Array(player.story.nodes.length);
  }

  /** Plays whole games while they are wanted, until nothing new has been seen for so much effort. */
  roam(patienceNow: () => number, isWanted: () => boolean): void {
    const { player } = this;
    const { effort, story } = player;
    let [discoveries, since, patience] = [player.discoveries, effort.spent, patienceNow()];
    const hasPatience = (): boolean => {
      if (player.discoveries > discoveries) [discoveries, since] = [player.discoveries, effort.spent];
      return effort.spent - since < patience;
    };
    do {
      const longest = SHORTEST_PLAY * (1 + (this.games++ % 8) ** 2) + 2 * story.scenes.size;
      this.playOn(player.begin(), (turn) => turn.length < longest && hasPatience());
      patience = patienceNow();
    } while (hasPatience() && isWanted());
  }

  /** One game of about so many answers, which takes any ending that it comes to. Gives its last turn. */
  playThrough(answers: number): Turn {
    const { player } = this;
    let turn = player.begin();
    while (!turn.isOver && turn.length < answers) {
      const decision = this.policy.pick(player.moves);
      if (!decision) break;
      turn = player.answer(turn, decision);
    }
    return turn;
  }

  /** Takes walks from a game that has come somewhere new, and longer ones while they find more. */
  lookAround(from: Turn): void {
    const { player } = this;
    for (let walk = 0; walk < EXCURSIONS && !from.isOver; walk++) {
      let [discoveries, last] = [player.discoveries, from.length];
      this.playOn(player.resume(from), ({ length }) => {
        if (player.discoveries > discoveries) [discoveries, last, walk] = [player.discoveries, length, 0];
        return length - last < SHORTEST_EXCURSION * (1 + walk);
      });
    }
  }

  /** A move that ends the story is taken back a few times, since the rest lies beyond it. */
  private playOn(from: Turn, goesOn: (turn: Turn) => boolean): void {
    const { player } = this;
    let turn: Turn | undefined = from;
    for (let tries = 0; turn && !turn.isOver && goesOn(turn); ) {
      const decision = this.pick(player.moves);
      if (!decision) return;
      const next: Turn = player.answer(turn, decision);
      tries = next.isOver ? tries + 1 : 0;
      turn = next.isOver && tries < TRIES_TO_LIVE ? player.takeBack(next) : next;
    }
  }

  /** It leads to a scene not yet entered, or to a question that would offer a choice for the first time. */
  private isPromising(choice: Choice, entry: CountNode): boolean {
    const { player, isUnseen } = this;
    if (!player.firstRuns[entry.id]) return this.timesTaken[choice.next.id] === 0;
    const question = pastEffects(entry.next);
    if (question.kind !== 'menu' || !question.choices.some(isUnseen)) return false;
    return player.glimpse(choice, ({ available }) => available.some(isUnseen)) === true;
  }

  private readonly isUnseen = ({ next }: Choice): boolean => !this.player.hasSeen(next);

  /** The choice into the earliest scene that is promising. Going in written order skips least. */
  private toNewScene(available: readonly Choice[]): Decision | undefined {
    let best: Decision | undefined;
    let earliest = Number.POSITIVE_INFINITY;
    for (let index = 0; index < available.length; index++) {
      const choice = entryAt(available, index);
      const entry = entryAfter(choice);
      if (!entry || entry.slot >= earliest || !this.isPromising(choice, entry)) continue;
      best = { move: choice, line: String(index + 1) };
      earliest = entry.slot;
    }
    return best;
  }

  private timesOf(picked: Decision | undefined): number {
    return picked?.move.kind === 'choice' ? entryAt(this.timesTaken, picked.move.next.id) : 0;
  }

  /** Of two choices picked at random, the one less often taken. */
  private rarer(moves: Moves): Decision | undefined {
    const [first, second] = [this.policy.pick(moves), this.policy.pick(moves)];
    return this.timesOf(second) < this.timesOf(first) ? second : first;
  }

  pick(moves: Moves): Decision | undefined {
    if (moves.kind !== 'choices') return this.policy.pick(moves);
    const picked = this.toNewScene(moves.available) ?? this.rarer(moves);
    if (picked?.move.kind === 'choice') this.timesTaken[picked.move.next.id] = this.timesOf(picked) + 1;
    return picked;
  }
}
