import { entryAt } from '../../base/maps.js';
import type { Point } from '../graph/points.js';
import type { Abstraction } from './abstraction.js';
import type { Aiming } from './cells.js';
import { ALL, type Diagram, NONE } from './diagram-store.js';
import type { End, GameEnds, GameTransfer } from './minigames.js';
import { type Edge, STRAIGHT_ON, type Transfer, Transfers } from './transfers.js';

/** `may` gives every state from which the goal can be reached, and perhaps others; `must` only such states, and perhaps not all. */
export type Mode = 'may' | 'must';

/** Which plays count. */
export interface Terms {
  readonly mode: Mode;
  /** `all` answers; only the `valid` ones; or `none`, so that play stops at the next question. */
  readonly answers: 'all' | 'valid' | 'none';
  readonly isFaultAGoal?: boolean;
}

export const allows = ({ answers }: Terms, by: Edge['by']): boolean =>
  by === undefined || answers === 'all' || (answers === 'valid' && by === 'answer');

/** The set at each point. */
export type Sets = (point: Point) => Diagram;

/** One step back: from the sets at the points after a point, to the set there. */
export class Preimage {
  private readonly transfers: Transfers;

  constructor(readonly abstraction: Abstraction) {
    this.transfers = new Transfers(abstraction);
  }

  transferAt(point: Point): Transfer {
    return this.transfers.of(point);
  }

  /**
   * With `isNews`, only the ways to points for which that holds are looked at, and the result is added to `known`.
   * That is much the cheaper at a long menu.
   */
  from(point: Point, sets: Sets, terms: Terms, known = NONE, isNews: (next: Point) => boolean = () => true): Diagram {
    const { diagrams } = this.abstraction;
    const transfer = this.transferAt(point);
    if (transfer === STRAIGHT_ON) return this.abstraction.at(point, this.throughCall(point, sets, terms));
    const setAt = (to: number): Diagram => sets(entryAt(point.onward, to));
    let set = known;
    if (transfer.kind === 'ways') set = this.throughWays(point, transfer, setAt, terms, known, isNews);
    else if (transfer.kind === 'game') set = this.throughGame(transfer, setAt, terms);
    else if (point.node.kind !== 'input' || allows(terms, 'answer'))
      set = this.throughWrite(point, transfer, setAt(0), terms);
    if (terms.isFaultAGoal && terms.mode === 'may') set = diagrams.or(set, transfer.fails.may);
    else if (terms.isFaultAGoal && transfer.kind !== 'game') set = diagrams.or(set, transfer.fails.sure);
    return this.abstraction.at(point, set);
  }

  /** The states in which a node that only writes one slot leaves play in the set. */
  beforeWriting(point: Point, after: Diagram, mode: Mode): Diagram {
    const transfer = this.transferAt(point);
    return transfer.kind === 'write' ? this.throughWrite(point, transfer, after, { mode, answers: 'all' }) : after;
  }

  private throughCall(point: Point, sets: Sets, { mode, isFaultAGoal }: Terms): Diagram {
    const { diagrams, context } = this.abstraction;
    const mayFail = context.facts.mayFailAt(point);
    if (point.onward.length === 1 && !mayFail) return sets(entryAt(point.onward, 0));
    const possible = [...context.facts.onwardFrom(point).map(sets), ...(mayFail ? [isFaultAGoal ? ALL : NONE] : [])];
    if (mode === 'may' || possible.length === 0) return possible.reduce((any, set) => diagrams.or(any, set), NONE);
    return possible.reduce((all, set) => diagrams.and(all, set));
  }

  private throughWays(
    point: Point,
    { ways, fails }: Extract<Transfer, { kind: 'ways' }>,
    setAt: (to: number) => Diagram,
    terms: Terms,
    known: Diagram,
    isNews: (next: Point) => boolean,
  ): Diagram {
    const { abstraction } = this;
    const { diagrams } = abstraction;
    const { facts, effort } = abstraction.context;
    const [yes, no] = ways;
    effort.charge(ways.length >> 1);
    if (point.node.kind === 'branch' && yes && no && fails.may === NONE) {
      if (facts.isOpen(point, 0) !== facts.isOpen(point, 1)) return setAt(Number(facts.isOpen(point, 1)));
      if (setAt(0) === setAt(1)) return setAt(0);
      if (yes.may === yes.sure && no.may === no.sure && no.may === diagrams.not(yes.may))
        return diagrams.choose(
          abstraction.at(point, yes.may),
          abstraction.at(point, setAt(0)),
          abstraction.at(point, setAt(1)),
        );
    }
    let set = known;
    for (const way of ways) {
      if (set === ALL) return ALL;
      if (!facts.isOpen(point, way.to) || !allows(terms, way.by) || !isNews(entryAt(point.onward, way.to))) continue;
      const open = abstraction.at(point, terms.mode === 'may' ? way.may : way.sure);
      if (open !== NONE) set = diagrams.or(set, diagrams.and(open, abstraction.at(point, setAt(way.to))));
    }
    if (terms.mode === 'may' || ways.length === 0 || set === ALL) return set;
    if (fails.may === fails.sure && ways.every(({ may, sure }) => may === sure)) return set;
    // Where it is not known which way is open, it is enough that all of those that may be lead on.
    let whichever = terms.isFaultAGoal ? ALL : diagrams.not(fails.may);
    for (const { may, to, by } of ways) {
      if (whichever === NONE) break;
      if (by === 'invalid' || !facts.isOpen(point, to)) continue;
      whichever = diagrams.and(
        whichever,
        diagrams.choose(abstraction.at(point, may), allows(terms, by) ? abstraction.at(point, setAt(to)) : NONE, ALL),
      );
    }
    return diagrams.or(set, whichever);
  }

  private aiming({ mode, isFaultAGoal }: Terms): Aiming {
    return mode === 'must' && isFaultAGoal ? 'must or fail' : mode;
  }

  private throughWrite(
    point: Point,
    { cells, value, passes }: Extract<Transfer, { kind: 'write' }>,
    after: Diagram,
    terms: Terms,
  ): Diagram {
    const { diagrams, leaves } = this.abstraction;
    const aiming = this.aiming(terms);
    const set = cells
      ? diagrams.before(after, cells.level, this.abstraction.at(point, value), cells.landing(aiming, leaves.outcomes))
      : after;
    return aiming === 'must or fail' ? set : diagrams.and(set, aiming === 'may' ? passes.may : passes.sure);
  }

  private throughGame(transfer: GameTransfer, setAt: (to: number) => Diagram, terms: Terms): Diagram {
    const { abstraction } = this;
    const { diagrams, leaves } = abstraction;
    const { mode, isFaultAGoal } = terms;
    const throughEnd = ({ to, stores }: End): Diagram =>
      transfer.node.into.reduceRight((after, { slot }, index) => {
        const cells = abstraction.cellsOf(slot.index);
        return cells
          ? diagrams.before(after, cells.level, entryAt(stores, index), cells.landing(mode, leaves.outcomes))
          : after;
      }, setAt(to));
    const throughOne = ({ ends, fails, isPartial }: GameEnds): Diagram => {
      // A game that is not pure is a fault that play never stops at.
      if (fails && isFaultAGoal && (mode === 'may' || !isPartial)) return ALL;
      abstraction.context.effort.spend(ends.length);
      return (isPartial && mode === 'may' ? transfer.anyEnd : ends).reduce(
        (any, end) => diagrams.or(any, throughEnd(end)),
        NONE,
      );
    };
    const set = transfer.byGames((games) =>
      games.map(throughOne).reduce((a, b) => (mode === 'may' ? diagrams.or(a, b) : diagrams.and(a, b))),
    );
    return mode === 'must' && isFaultAGoal
      ? set
      : diagrams.and(set, mode === 'may' ? transfer.isClear.may : transfer.isClear.sure);
  }
}
