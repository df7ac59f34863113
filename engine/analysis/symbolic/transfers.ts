// What each kind of node does, as sets of states. This and `runtime/step.ts` must agree, which the oracle tests.

import { entryAt, oncePer, remembered } from '../../base/maps.js';
import { arithmetic, orders } from '../../expr/operators.js';
import { risksOf } from '../../expr/risks.js';
import { fitting } from '../../runtime/inputs.js';
import {
  type AssignNode,
  type Choice,
  type DrawNode,
  type InputNode,
  type MenuNode,
  type Node,
  perStory,
} from '../../story/model.js';
import { anything, unlessAnyFails } from '../facts/applying.js';
import { boundsOfOutcome, exactly, FAILS, type Outcome, oneOf } from '../facts/outcomes.js';
import type { Point } from '../graph/points.js';
import { doublingsOf } from '../reduce/doublings.js';
import { writesOf } from '../reduce/flow.js';
import { risksOfAssigning, steeringReads, valueReads } from '../reduce/reads.js';
import type { Abstraction } from './abstraction.js';
import type { Cells } from './cells.js';
import type { SymbolicContext } from './context.js';
import { ALL, type Diagram, NONE } from './diagram-store.js';
import { Evaluation } from './evaluation.js';
import { ALWAYS, type Extent, NEVER } from './leaves.js';
import { type GameTransfer, gameTransfer } from './minigames.js';

/** One way on. `to` counts among the node's successors. */
export interface Edge extends Extent {
  readonly to: number;
  /** An answer of the player's; or `invalid`, an answer that is no way to an ending. */
  readonly by?: 'answer' | 'invalid';
}

interface Stop {
  readonly fails: Extent;
  /** Where play waits for the player, or has ended. */
  readonly waits: Extent;
}

export type Transfer =
  /** In every state, it fails or some way is open. */
  | (Stop & { readonly kind: 'ways'; readonly ways: readonly Edge[] })
  | (Stop & {
      readonly kind: 'write';
      readonly cells: Cells | undefined;
      readonly value: Diagram;
      readonly passes: Extent;
    })
  | GameTransfer;

export const STRAIGHT_ON: Transfer = { kind: 'ways', ways: [{ ...ALWAYS, to: 0 }], fails: NEVER, waits: NEVER };

const UNSURE_FAILURE: Outcome = { results: [FAILS], sure: [] };

/** Works out the transfer at one point. */
class TransferMaker {
  private rules: Diagram | undefined;

  constructor(
    private readonly here: Evaluation,
    /** Menus that differ only in what is hidden share a transfer. */
    private readonly menus: Map<string, Transfer>,
  ) {}

  private either(a: Extent, b: Extent): Extent {
    const { diagrams } = this.here;
    return { may: diagrams.or(a.may, b.may), sure: diagrams.or(a.sure, b.sure) };
  }

  private both(a: Extent, b: Extent): Extent {
    const { diagrams } = this.here;
    return { may: diagrams.and(a.may, b.may), sure: diagrams.and(a.sure, b.sure) };
  }

  /** Only for what no luck decides. */
  private not({ may, sure }: Extent): Extent {
    return { may: this.here.diagrams.not(sure), sure: this.here.diagrams.not(may) };
  }

  private failureOf(values: readonly Diagram[]): Extent {
    return values.reduce((all, value) => this.either(all, this.here.leaves.extentOf(value, FAILS)), NEVER);
  }

  /** True where the rules can be worked out, which play does wherever it waits. */
  private rulesPass(): Diagram {
    const { here } = this;
    this.rules ??= here.context.story.always
      .filter(({ condition }) => risksOf(condition.tree))
      .reduce(
        (all, { condition }) => here.leaves.ifThenElse(all, here.leaves.passing(here.evaluate(condition.tree)), NONE),
        ALL,
      );
    return this.rules;
  }

  private test(value: Diagram, truths: readonly boolean[]): Transfer {
    const ways = truths.map((truth, to) => ({ ...this.here.leaves.extentOf(value, truth), to }));
    return { kind: 'ways', ways, fails: this.failureOf([value]), waits: NEVER };
  }

  private write(slot: number, value: Diagram, waits = NEVER): Transfer {
    const { here } = this;
    return {
      kind: 'write',
      cells: here.abstraction.cellsOf(slot),
      value,
      passes: here.leaves.extentOfAnyValue(value),
      fails: this.failureOf([value]),
      waits,
    };
  }

  private assignment(node: AssignNode): Transfer {
    const { here } = this;
    if (!here.abstraction.cellsOf(node.slot.index) && !risksOfAssigning(node, here.context.story)) return STRAIGHT_ON;
    const value = here.leaves.stored(node.slot, here.evaluate(node.value.tree));
    // How long a text has grown is not followed, so one that doubles may pass the limit at any time.
    const doubted = (given: readonly Outcome[]): Outcome => oneOf([...given, UNSURE_FAILURE], []);
    return this.write(
      node.slot.index,
      doublingsOf(here.context.story).has(node) ? here.leaves.combine('doubling', [value], doubted) : value,
    );
  }

  private input(node: InputNode): Transfer {
    const { here } = this;
    const { leaves, context } = here;
    const { slot, whole } = node;
    const bound = (formula: InputNode['min'], own: number): Diagram =>
      formula ? here.evaluate(formula.tree) : leaves.outcomes.single(own);
    const answersWithin = (given: readonly Outcome[]): Outcome => {
      const [min, max] = [boundsOfOutcome(entryAt(given, 0)), boundsOfOutcome(entryAt(given, 1))];
      const [widest, narrowest] = [fitting(min.low, max.high, whole), fitting(min.high, max.low, whole)];
      if (!widest) return exactly(FAILS);
      const any = slot.values
        ? { results: slot.values, sure: [] }
        : anything(slot.type, { low: widest.min, high: widest.max, whole });
      if (
        !narrowest ||
        narrowest.min === Number.POSITIVE_INFINITY ||
        narrowest.max === Number.NEGATIVE_INFINITY ||
        given.some(({ results }) => results.includes(FAILS))
      )
        return { ...any, results: [...any.results, FAILS], sure: [] };
      return { ...any, sure: context.sampler.answersTo(node, narrowest).moves.map(({ value }) => value) };
    };
    const answers = leaves.combine(node, [bound(node.min, slot.min), bound(node.max, slot.max)], (given) =>
      unlessAnyFails(given, () => answersWithin(given)),
    );
    const isAsked = leaves.ifThenElse(here.fillIn(node.prompt), this.rulesPass(), NONE);
    const value = leaves.ifThenElse(isAsked, leaves.stored(slot, answers), NONE);
    return this.write(slot.index, value, leaves.extentOfAnyValue(value));
  }

  /** Ways that are each open or not, and after them `otherwise`, which is a dead end if there is none. */
  private among(
    open: readonly Extent[],
    fails: Extent,
    hasOtherwise: boolean,
    by?: 'answer',
  ): Extract<Transfer, { kind: 'ways' }> {
    const passes = this.not(fails);
    const ways: Edge[] = open.map((extent, to) => ({ ...this.both(extent, passes), to, by }));
    const isAnyOpen = open.reduce((any, extent) => this.either(any, extent), NEVER);
    const isEmpty = this.both(this.not(isAnyOpen), passes);
    if (hasOtherwise) ways.push({ ...isEmpty, to: open.length });
    return {
      kind: 'ways',
      ways,
      fails: hasOtherwise ? fails : this.either(fails, isEmpty),
      waits: by ? this.both(isAnyOpen, passes) : NEVER,
    };
  }

  /** True where the choice is shown and its lock is as given; false elsewhere. */
  private showing({ once, slot, condition, locked }: Choice, ifOpen: Diagram, ifLocked: Diagram): Diagram {
    const { here } = this;
    const { leaves } = here;
    const unlocked = locked ? leaves.ifThenElse(here.evaluate(locked.condition.tree), ifLocked, ifOpen) : ifOpen;
    const allowed = condition ? leaves.ifThenElse(here.evaluate(condition.tree), unlocked, NONE) : unlocked;
    return once ? leaves.ifThenElse(here.isCounted(entryAt(here.context.story.slots, slot)), NONE, allowed) : allowed;
  }

  private menu({ choices, otherwise, invalid }: MenuNode): Transfer {
    const { here } = this;
    const offers = choices.map((choice) => this.showing(choice, here.fillIn(choice.label), NONE));
    // Locked choices are shown, and the rules are tried, only if the question is asked.
    const reasons = choices
      .filter(({ locked }) => locked)
      .flatMap((choice) =>
        [choice.label, choice.locked?.reason].flatMap((text) =>
          text?.risks ? this.showing(choice, NONE, here.fillIn(text)) : [],
        ),
      );
    const key = `${offers} ${reasons} ${this.rulesPass()} ${otherwise !== undefined} ${invalid !== undefined}`;
    return remembered(this.menus, key, () => {
      const open = offers.map((offer) => here.leaves.extentOf(offer, true));
      const inAsking = this.failureOf([...reasons, this.rulesPass()]);
      const isAsked = inAsking.may === NONE ? NEVER : open.reduce((any, extent) => this.either(any, extent), NEVER);
      const fails = this.either(this.failureOf(offers), this.both(isAsked, inAsking));
      const transfer = this.among(open, fails, otherwise !== undefined, 'answer');
      return invalid
        ? { ...transfer, ways: [...transfer.ways, { ...transfer.waits, to: transfer.ways.length, by: 'invalid' }] }
        : transfer;
    });
  }

  private draw({ cards }: DrawNode): Transfer {
    const { leaves } = this.here;
    const eligible = cards.map(({ weight }) =>
      leaves.operate(orders['>'], [this.here.evaluate(weight.tree), leaves.outcomes.single(0)]),
    );
    return this.among(
      eligible.map((test) => leaves.extentOf(test, true)),
      this.failureOf(eligible),
      true,
    );
  }

  workOut(node: Node): Transfer {
    const { here } = this;
    const { leaves } = here;
    switch (node.kind) {
      case 'enter':
      case 'count': {
        const slot = here.abstraction.cellsOf(node.slot)?.slot;
        return slot
          ? this.write(node.slot, leaves.operate(arithmetic['+'], [here.read(slot), leaves.outcomes.single(1)]))
          : STRAIGHT_ON;
      }
      case 'assign':
        return this.assignment(node);
      case 'say':
        return node.passage.risks ? this.test(here.tell(node.passage), [true]) : STRAIGHT_ON;
      case 'branch':
        return this.test(here.evaluate(node.condition.tree), [true, false]);
      case 'menu':
        return this.menu(node);
      case 'draw':
        return this.draw(node);
      case 'input':
        return this.input(node);
      case 'game':
        return gameTransfer(node, here, this.failureOf([this.rulesPass()]));
      case 'end': {
        const fails = this.failureOf([this.rulesPass()]);
        return { kind: 'ways', ways: [], fails, waits: this.not(fails) };
      }
      case 'no-route':
        return { kind: 'ways', ways: [], fails: ALWAYS, waits: NEVER };
      // Where calls lead, and whether they can fail, is a matter of the point rather than the node.
      case 'call':
      case 'return':
      case 'forget-calls':
      case 'may-doom':
        return STRAIGHT_ON;
    }
  }
}

/** By node: the slots that its transfer reads or writes. */
const slotsTouched = perStory((story) => {
  const known = new Map<Node, readonly number[]>();
  return (node: Node): readonly number[] =>
    remembered(known, node, () => {
      const reads = [...(steeringReads(node, story) ?? []), ...valueReads(node)];
      return [...new Set([...reads.map(({ slot }) => slot), ...writesOf(node)])];
    });
});

/** Those that touch no visible slot hold only leaves, so every attempt shares them. */
const blindTransfers = oncePer((_: SymbolicContext) => new Map<Point, Transfer>());

const WORK_A_TRANSFER = 40;

/** The transfers as one abstraction sees them, each worked out once. */
export class Transfers {
  private readonly known = new Map<Point, Transfer>();
  private readonly menus = new Map<string, Transfer>();
  private readonly slotsAt: (node: Node) => readonly number[];

  constructor(private readonly abstraction: Abstraction) {
    this.slotsAt = slotsTouched(abstraction.context.story);
  }

  of(point: Point): Transfer {
    const { abstraction } = this;
    const { node } = point;
    const known = this.known.get(point);
    if (known) return known;
    const isBlind = abstraction.precision.size === 0 || !this.slotsAt(node).some((slot) => abstraction.cellsOf(slot));
    const make = (): Transfer => {
      abstraction.context.effort.charge(WORK_A_TRANSFER * (1 + (point.onward.length >> 1)));
      return new TransferMaker(new Evaluation(abstraction, point), this.menus).workOut(node);
    };
    // A minigame's transfer is finished only as it is used, with the diagrams of that time.
    const isShared = isBlind && node.kind !== 'game';
    const transfer = isShared ? remembered(blindTransfers(abstraction.context), point, make) : make();
    if (!isShared || node.kind === 'menu') this.known.set(point, transfer);
    return transfer;
  }
}
