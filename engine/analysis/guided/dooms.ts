import { entryAt } from '../../base/maps.js';
import { locationKey } from '../../base/source.js';
import type { Node } from '../../story/model.js';
import { suppose } from '../moves/supposing.js';
import { type Aim, excusesFor } from '../proof/aim.js';
import { doomOf } from '../proof/doom.js';
import type { Ledger } from '../proof/ledger.js';
import { confirm, goesOn } from '../proof/witness.js';
import { linesAlong } from '../search/routes.js';
import type { SymbolicContext } from '../symbolic/context.js';
import type { NoveltySearch } from './novelty-search.js';
import { Prospects } from './prospects.js';
import { hopsTo, type SearchNode } from './search-node.js';

const WORK_TO_WIN = 20_000_000;
const WORK_TO_WANDER = 6_000_000;
/** How often each choice is tried. A try counts for less where the next move can undo it. */
const [TRIES, UNDONE_TRY] = [2, 1 / 4];
const MOST_HOPS_A_MOVE = 60;
const LONGEST_DAWDLE = 200;

function stepsOfMove(source: SearchNode, question: SearchNode): SearchNode[] {
  const steps: SearchNode[] = [];
  for (let step = question; step !== source && step.before; step = step.before) steps.unshift(step);
  return steps;
}

/**
 * Finds moves that lose the win, in a story too large for either prover to judge whole. It tries each choice from a few
 * states, and it dawdles on the way to the win until something runs out. What it passes over may still doom.
 */
export class DoomSampler {
  private readonly prospects: Prospects;
  /** Dawdling anywhere else would only show the same clock again. */
  private hasRunOut = false;
  private readonly tries = new Map<string, number>();

  constructor(
    private readonly novelty: NoveltySearch,
    private readonly aim: Aim,
    context: SymbolicContext,
    private readonly ledger: Ledger,
  ) {
    this.prospects = new Prospects(novelty, aim, context);
  }

  /** Pauses after each state that it has tried. */
  *steps(): Generator<void> {
    const way: SearchNode[] = [];
    for (let step = this.prospects.wayFrom(this.novelty.start, WORK_TO_WIN); step; step = step.before)
      if (this.isQuestion(step)) way.push(step);
    if (way.length === 0) return;
    for (const source of way.toReversed()) yield this.tryMovesFrom(source);
    const places = new Set<Node>();
    for (const source of way)
      if (!this.hasRunOut && places.size < places.add(this.nodeOf(source)).size) yield this.dawdleAt(source);
    for (const source of this.firstOffers()) yield this.tryMovesFrom(source);
  }

  private nodeOf({ state }: SearchNode): Node {
    return this.novelty.codec.layoutAt(state).node;
  }

  private isQuestion(step: SearchNode): boolean {
    const { kind } = this.nodeOf(step);
    if (kind !== 'menu' && kind !== 'input') return false;
    const { codec, mover } = this.novelty;
    codec.decode(step.state, mover.world);
    const ways = mover.survey();
    return ways.kind === 'choices' || ways.kind === 'input';
  }

  /** For each choice, the first states from which a wide search took it. */
  private firstOffers(): SearchNode[] {
    const { novelty } = this;
    const sources = new Set<SearchNode>();
    const taken = new Map<Node, number>();
    const isGoal = ({ choice, before }: SearchNode): boolean => {
      if (!choice || !before) return false;
      const times = taken.get(choice.next) ?? 0;
      taken.set(choice.next, times + 1);
      if (times < TRIES) sources.add(before);
      return false;
    };
    novelty.explore(novelty.start, { isGoal, hasPatience: novelty.patience(WORK_TO_WANDER), isTidy: true });
    return [...sources];
  }

  /** The questions that one move leads to. */
  private movesFrom(source: SearchNode): SearchNode[] {
    const pending: SearchNode[] = [];
    const add = (step: SearchNode): boolean => {
      pending.push(step);
      return false;
    };
    this.novelty.onward(source, false, add);
    const most = pending.length + MOST_HOPS_A_MOVE;
    const questions: SearchNode[] = [];
    for (const [index, step] of pending.entries()) {
      if (index > most) break;
      if (this.isQuestion(step)) questions.push(step);
      else this.novelty.onward(step, false, add);
    }
    return questions;
  }

  /** Equal for states that differ only in their numbers. */
  private outlineOf({ state }: SearchNode): string {
    const { codec, mover } = this.novelty;
    const { world } = mover;
    const { id, flags, texts } = codec.decode(state, world);
    return `${id} ${flags.map((slot) => world.numbers[slot])} ${texts.map((slot) => world.texts[slot])}`;
  }

  private tryMovesFrom(source: SearchNode): void {
    const outline = this.outlineOf(source);
    for (const question of this.movesFrom(source)) {
      const { choice } = entryAt(stepsOfMove(source, question), 0);
      const key = locationKey((choice ?? this.nodeOf(source)).at);
      const tries = this.tries.get(key) ?? 0;
      if (tries >= TRIES || choice?.builtIn) continue;
      const isUndone = this.movesFrom(question).some((back) => this.outlineOf(back) === outline);
      this.tries.set(key, tries + (isUndone ? UNDONE_TRY : 1));
      if (!isUndone && this.examine(source, question)) this.tries.set(key, TRIES);
    }
  }

  /** One or two moves that come back to where they began, with only some number changed. */
  private roundTripFrom(source: SearchNode): SearchNode[] {
    const outline = this.outlineOf(source);
    const isBack = (step: SearchNode): boolean => step.state !== source.state && this.outlineOf(step) === outline;
    for (const out of this.movesFrom(source)) {
      const back = isBack(out) ? out : this.movesFrom(out).find(isBack);
      if (back) return back === out ? [out] : [out, back];
    }
    return [];
  }

  private dawdleAt(source: SearchNode): void {
    const steps = [source];
    for (let trip = this.roundTripFrom(source); trip.length > 0 && steps.length < LONGEST_DAWDLE; ) {
      steps.push(...trip);
      trip = this.roundTripFrom(entryAt(steps, steps.length - 1));
    }
    let last = steps.length - 1;
    if (last === 0 || !this.prospects.isLost(entryAt(steps, last).state)) return;
    while (last > 0 && this.prospects.isLostAtLength(entryAt(steps, last).state)) last--;
    this.hasRunOut = this.examine(entryAt(steps, last), entryAt(steps, last + 1));
  }

  /** Whether the question would be lost even had each variable that excuses kept its value, or been refilled. */
  private isLostAnyway(source: SearchNode, question: SearchNode): boolean {
    const { codec, mover } = this.novelty;
    const { world } = mover;
    codec.decode(source.state, world);
    return excusesFor(this.aim, (slot) => world.cell(slot)).every((cells) => {
      codec.decode(question.state, world);
      suppose(world, cells);
      const supposed = codec.encode(world);
      world.rollBack();
      return this.prospects.isLost(supposed);
    });
  }

  /** True if the move dooms, and has been reported. */
  private examine(source: SearchNode, question: SearchNode): boolean {
    const { novelty, prospects, aim, ledger } = this;
    if (stepsOfMove(source, question).some(({ isExcused }) => isExcused)) return false;
    const isDoom =
      prospects.isLost(question.state) && this.isLostAnyway(source, question) && prospects.isAlive(source.state);
    const lines = isDoom ? linesAlong(hopsTo(question), novelty) : undefined;
    const played = lines && confirm(ledger.story, lines, goesOn);
    if (played) ledger.add(doomOf(ledger.story, played.script, aim, prospects.judge));
    return played !== undefined;
  }
}
