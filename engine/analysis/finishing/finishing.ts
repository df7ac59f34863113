import { entryAt, lazily } from '../../base/maps.js';
import type { Point } from '../graph/points.js';
import { isLarge, linearModelOf } from '../linear/model.js';
import type { Lines } from '../moves/lines.js';
import { strainsOf } from '../moves/strain.js';
import { about, type Subject, type Task } from '../portfolio/scheduler.js';
import { witnessed } from '../proof/finding.js';
import type { Ledger } from '../proof/ledger.js';
import { confirm, passesALimit } from '../proof/witness.js';
import type { Precision } from '../symbolic/abstraction.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { Leaving } from './leaving.js';
import { exitsOf, headOf, type Loop, loopsAmong, loopsOf, type Scale } from './loops.js';
import { progressIn } from './progress.js';
import { Ranking } from './ranking.js';
import { reportTrap } from './traps.js';

/** A loop that has yet to be shown to have a way out. */
interface Obligation {
  readonly loop: Loop;
  readonly scale: Scale;
  /** What must be paid, in passes of each point, to leave the loop that this one was part of; and that loop. */
  readonly outer: LapCount;
  isOver: boolean;
}

/** How often play must pass the points of a loop to leave it, at most. */
interface LapCount {
  readonly whole: Loop;
  /** The times that it may have to begin again, after making progress. */
  readonly rounds: number;
  /** The passes so far. */
  readonly laps: number;
}

/**
 * Proves that a story can be finished, loop by loop. A trap would be a set of states that play cannot get out of, and
 * the least of them lies within one loop. So it is enough that each loop can be left. A point from which that is sure is
 * in no such trap, and nor is one that makes progress; what remains falls into smaller loops, which are asked in turn.
 */
export class Finishing {
  private readonly open = new Set<Obligation>();
  private readonly laps = new Map<Loop, number>();

  constructor(
    private readonly context: SymbolicContext,
    private readonly ledger: Ledger,
    private readonly add: (task: Task) => void,
  ) {}

  /** What leads only into an endless loop is no soft lock, so the loops that ask nothing come first. */
  begin(scale: Scale = 'silence'): void {
    for (const loop of loopsOf(this.context.facts, scale))
      this.oblige({ loop, scale, outer: { whole: loop, rounds: 1, laps: 0 }, isOver: false }, new Map());
    this.conclude(scale);
  }

  /** The loops with questions that may yet be traps. */
  get doubtful(): Loop[] {
    return [...this.open].flatMap(({ loop, scale, isOver }) => (scale === 'questions' && !isOver ? [loop] : []));
  }

  private conclude(scale: Scale): void {
    if (this.open.size > 0) return;
    if (scale === 'silence') this.begin('questions');
    else if (this.isWithinLimits()) this.ledger.covered.add('finishable');
  }

  /** Play stops where too much happens between two questions, even in a loop that would end. */
  private isWithinLimits(): boolean {
    const { story } = this.context;
    const needs = [...this.laps].map(([loop, laps]) => ({
      loop,
      strain: laps * [...loop].reduce((sum, { node }) => sum + entryAt(strainsOf(story), node.id), 0),
    }));
    if (needs.reduce((sum, { strain }) => sum + strain, 0) < 1) return true;
    const worst = needs.reduce((a, b) => (b.strain > a.strain ? b : a));
    this.ledger.addLongRun(headOf(worst.loop).node, undefined);
    return false;
  }

  private settle(
    obligation: Obligation,
    rest: readonly Point[],
    laps: number,
    rounds: number,
    precision: Precision,
  ): void {
    const { scale, outer } = obligation;
    const strain = {
      whole: outer.whole,
      rounds: outer.rounds * rounds,
      laps: outer.laps + outer.rounds * rounds * laps,
    };
    if (scale === 'silence') this.laps.set(outer.whole, Math.max(strain.laps, this.laps.get(outer.whole) ?? 0));
    obligation.isOver = true;
    this.open.delete(obligation);
    for (const loop of loopsAmong(rest, scale, this.context.facts))
      this.oblige({ loop, scale, outer: strain, isOver: false }, new Map(precision));
    this.conclude(scale);
  }

  private oblige(obligation: Obligation, precision: Precision): void {
    const { context, ledger } = this;
    const { loop, scale } = obligation;
    const { facts } = context;
    this.open.add(obligation);
    const isBlamed = (): boolean => ledger.traps.some((point) => loop.has(point));
    const progress = lazily(() => progressIn(loop, facts));
    const rounds = (): number => [...progress().values()].reduce((sum, times) => sum + times, 1);
    const leaving = lazily(
      () => new Leaving(loop, scale, new Set([...exitsOf(loop, facts), ...progress().keys()]), context, precision),
    );
    const isWanted = (): boolean => !obligation.isOver && !ledger.covered.has('finishable') && !isBlamed();
    const subject = (): Subject => about('leaving this loop', headOf(loop).node, [...precision.keys()]);
    const ranking = lazily(() => new Ranking(loop, scale, linearModelOf(facts)));
    const rank = (): boolean => {
      const laps = ranking().prove();
      if (laps !== undefined) this.settle(obligation, [], laps, 1, precision);
      return true;
    };
    let isRanked = false;
    const run = (): boolean => {
      // The sets take a number's values one by one, so one that has many is also reasoned about by their order.
      if (!isRanked && [...precision.keys()].some((slot) => isLarge(slot, facts))) {
        isRanked = true;
        this.add({ lane: 'sums', isWanted, subject, run: rank });
      }
      const shown = leaving().step();
      if (shown.kind === 'refined') return false;
      leaving().refiner.release();
      if (shown.kind === 'settled') this.settle(obligation, shown.rest, shown.laps, rounds(), precision);
      if (shown.kind === 'trap' && shown.lines) obligation.isOver = this.report(shown.lines, scale, precision);
      return true;
    };
    this.add({ lane: 'finishable', isWanted, subject, run });
  }

  private report(lines: Lines, scale: Scale, precision: Precision): boolean {
    const { context, ledger } = this;
    if (scale === 'questions') return reportTrap(lines, precision, context, ledger);
    const played = confirm(context.story, lines, passesALimit);
    if (played?.fault) ledger.add(witnessed(played.fault, played.script));
    return played !== undefined;
  }
}
