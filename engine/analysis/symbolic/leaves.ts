import { entryAt, remembered } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import type { Gamble, Operation } from '../../expr/operation.js';
import { admits, clamped, type Slot } from '../../expr/scope.js';
import { applyGamble, applyOperation } from '../facts/applying.js';
import {
  exactly,
  FAILS,
  isValue,
  mayBe,
  type Outcome,
  Outcomes,
  oneOf,
  type Result,
  storedBetween,
} from '../facts/outcomes.js';
import type { Effort } from '../portfolio/effort.js';
import { ALL, type Diagram, indexOfLeaf, leaf, NONE } from './diagram-store.js';
import { Diagrams, type Leafwise, leafwise } from './diagrams.js';

/** The states in which something is possible, and those in which some luck makes it certain. */
export interface Extent {
  readonly may: Diagram;
  readonly sure: Diagram;
}

export const NEVER: Extent = { may: NONE, sure: NONE };
export const ALWAYS: Extent = { may: ALL, sure: ALL };

type OfOutcomes = (outcomes: readonly Outcome[]) => Outcome;
type OfLeaves = Leafwise<(a: Diagram, b: Diagram) => Diagram>;

const [WORDS_AN_ENTRY, WORDS_AN_OUTCOME, WORK_A_WORD] = [5, 40, 2];
const [MOST_SIZE, MOST_SIZE_A_STEP] = [30_000_000, 3_000_000];

/** Diagrams whose leaves are outcomes, and the ways to combine them. */
export class Leaves {
  readonly outcomes = new Outcomes();
  diagrams: Diagrams;
  /** Told when the diagrams are thrown away. */
  readonly holders = new Set<{ release(): void }>();
  /** About how many words the outcomes take: now, and before the step in hand. */
  private size = 0;
  private lastSize = 0;
  private readonly works = new Map<unknown, OfLeaves>();
  /** Selections among leaves. Each is a leaf, so it outlasts starting afresh. */
  private readonly selections = new Map<string, Diagram>();
  /** Lists of leaves, numbered so that each can itself be a leaf for a moment. */
  private readonly lists: Diagram[][] = [];
  private readonly listNumbers = new Map<string, number>();
  private readonly appending: OfLeaves = leafwise((list, last) =>
    this.listLeaf([...entryAt(this.lists, indexOfLeaf(list)), last]),
  );

  constructor(private readonly effort: Effort) {
    this.diagrams = new Diagrams(effort);
  }

  /** Every diagram made so far is lost. */
  startAfresh(): void {
    for (const holder of this.holders) holder.release();
    this.diagrams = new Diagrams(this.effort);
  }

  /** Outcomes outlast the diagrams, so an expression that needs very many is given up. */
  private grow(by: number): void {
    if (this.size > MOST_SIZE || this.size - this.lastSize > MOST_SIZE_A_STEP) this.effort.abandon();
    this.size += by;
    this.effort.spend(WORK_A_WORD * by);
  }

  private kept(outcome: Outcome): Diagram {
    const length = outcome.results.length + outcome.sure.length;
    this.grow(length > 2 || outcome.rest ? WORDS_AN_OUTCOME + length : WORDS_AN_ENTRY);
    return this.outcomes.leafOf(outcome);
  }

  private listLeaf(leaves: Diagram[]): Diagram {
    if (leaves.length > 0) this.grow(WORDS_AN_ENTRY + leaves.length);
    return leaf(remembered(this.listNumbers, leaves.join(), () => this.lists.push(leaves) - 1));
  }

  /** The parts side by side. `outcomesAt` reads its leaves. */
  together(parts: readonly Diagram[]): Diagram {
    this.lastSize = this.size;
    return parts.reduce((list, part) => this.diagrams.zip(list, part, this.appending), this.listLeaf([]));
  }

  outcomesAt(list: Diagram): Outcome[] {
    return entryAt(this.lists, indexOfLeaf(list)).map((part) => this.outcomes.at(part));
  }

  /** Applies `work` to the parts' outcomes in each state. One `key` must always stand for the same work and number of parts. */
  combine(key: unknown, parts: readonly Diagram[], work: OfOutcomes): Diagram {
    const { outcomes } = this;
    const [first, second] = parts;
    this.lastSize = this.size;
    const isDirect = first !== undefined && parts.length <= 2;
    const each = remembered(this.works, key, () => {
      const known = new Map<number, Diagram>();
      const given = (a: Diagram, b: Diagram): Outcome[] =>
        isDirect ? [a, b].slice(0, parts.length).map((part) => outcomes.at(part)) : this.outcomesAt(a);
      return leafwise((a: Diagram, b: Diagram) =>
        remembered(known, a * 2 ** 26 + b, () => this.kept(work(given(a, b)))),
      );
    });
    return isDirect ? this.diagrams.zip(first, second ?? NONE, each) : this.diagrams.map(this.together(parts), each);
  }

  operate(operation: Operation, args: readonly Diagram[]): Diagram {
    return this.combine(operation, args, (given) => applyOperation(operation, given, this.effort));
  }

  gamble(gamble: Gamble, args: readonly Diagram[]): Diagram {
    return this.combine(gamble, args, (given) => applyGamble(gamble, given, this.effort));
  }

  /** The branch that goes with the selector's value; the selector's own failure comes first. */
  select(selector: Diagram, values: readonly Value[], branches: readonly Diagram[]): Diagram {
    const keys: readonly Result[] = [...values, FAILS];
    const ways = [...branches, this.outcomes.single(FAILS)];
    return this.diagrams.expand(selector, (selected) => {
      const outcome = this.outcomes.at(selected);
      const possible = keys.flatMap((key, index) =>
        (key === FAILS ? outcome.results.includes(key) : mayBe(outcome, key)) ? index : [],
      );
      if (possible.length === 1) return entryAt(ways, entryAt(possible, 0));
      const isLucky = possible.map((index) => outcome.sure.includes(entryAt(keys, index)));
      const parts = possible.map((index) => entryAt(ways, index));
      return this.combine(`one of ${isLucky}`, parts, (given) =>
        oneOf(
          given,
          given.filter((_, index) => isLucky[index]),
        ),
      );
    });
  }

  ifThenElse(test: Diagram, yes: Diagram, no: Diagram): Diagram {
    if (test === ALL || test === NONE) return test === ALL ? yes : no;
    if (test >= 0 || yes >= 0 || no >= 0) return this.select(test, [true, false], [yes, no]);
    return remembered(this.selections, `${test} ${yes} ${no}`, () => this.select(test, [true, false], [yes, no]));
  }

  /** True wherever the value can be worked out. */
  passing(value: Diagram): Diagram {
    const passed = (results: readonly Result[]): Result[] => results.map((result) => (result === FAILS ? FAILS : true));
    return this.combine('passing', [value], (given) => {
      const { results, rest, sure } = entryAt(given, 0);
      return { results: rest ? [...passed(results), true] : passed(results), sure: passed(sure) };
    });
  }

  /** What a slot holds once the value is stored in it: clamped, or refused. */
  stored(slot: Slot, value: Diagram): Diagram {
    if (slot.type === 'boolean' || (slot.type === 'text' && !slot.values)) return value;
    const kept = (result: Result): Result =>
      typeof result === 'number'
        ? clamped(slot, result)
        : typeof result === 'string' && !admits(slot, result)
          ? FAILS
          : result;
    return this.combine(slot, [value], (given) => {
      const { results, rest, sure } = entryAt(given, 0);
      const isAnyText = rest !== undefined && 'except' in rest;
      return {
        results: [...results.map(kept), ...(isAnyText ? [...(slot.values ?? []), ...exactly(FAILS).results] : [])],
        rest: rest && !isAnyText ? storedBetween(slot, rest) : undefined,
        sure: sure.map(kept),
      };
    });
  }

  private where(key: unknown, diagram: Diagram, test: (outcome: Outcome) => boolean): Diagram {
    return this.diagrams.map(
      diagram,
      remembered(this.works, key, () => leafwise((at: Diagram) => (test(this.outcomes.at(at)) ? ALL : NONE))),
    );
  }

  extentOf(diagram: Diagram, result: boolean | typeof FAILS): Extent {
    const name = String(result);
    return {
      may: this.where(`may be ${name}`, diagram, ({ results }) => results.includes(result)),
      sure: this.where(`sure to be ${name}`, diagram, ({ sure }) => sure.includes(result)),
    };
  }

  /** Where it gives some value. */
  extentOfAnyValue(diagram: Diagram): Extent {
    return {
      may: this.where('may pass', diagram, ({ results, rest }) => rest !== undefined || results.some(isValue)),
      sure: this.where('sure to pass', diagram, ({ results, sure }) => !results.includes(FAILS) || sure.some(isValue)),
    };
  }
}
