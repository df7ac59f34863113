import { entryAt, remembered } from '../../base/maps.js';
import { faultOf } from '../../base/problem.js';
import type { Value } from '../../base/values.js';
import { Formula } from '../../expr/formula.js';
import { denial, signs } from '../../expr/operators.js';
import { MIRRORED, readsOf, usesChance } from '../../expr/reads.js';
import type { Slot } from '../../expr/scope.js';
import type { Comparison } from '../../expr/syntax.js';
import { type Applied, type Conditional, constantOf, type Expression, unnamed } from '../../expr/tree.js';
import { Dice } from '../../runtime/dice.js';
import { cellOf, World } from '../../runtime/world.js';
import type { CompiledStory } from '../../story/model.js';
import type { Effort } from '../portfolio/effort.js';
import { applyGamble, applyOperation } from './applying.js';
import { type Fact, type FactTable, numbersIn, sizeOf } from './fact.js';
import type { Outcome } from './outcomes.js';
import { Shapes } from './shapes.js';
import type { FactState, FactStates } from './states.js';

/** The states in which a test holds, and those in which it does not. Undefined where there are none. */
export type Split = readonly [yes: FactState | undefined, no: FactState | undefined];

/** All the expressions that say one thing. */
export interface Shape {
  readonly id: number;
  readonly formula: Formula;
  readonly slots: readonly Slot[];
  readonly isChancy: boolean;
  readonly results: Map<number | string, Evaluated>;
}

interface Evaluated {
  readonly fact: Fact;
  /** For a test that was run on every combination: the values of each slot with which it holds, and with which not. */
  readonly sides?: readonly [yes: readonly Fact[], no: readonly Fact[]];
}

const MOST_COMBINATIONS = 600;
const MOST_DRAWS = 30;
const WORK_A_RESULT = 30;
const OPPOSITE = { '==': '!=', '!=': '==', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;

/** What expressions can come to under some facts. Where the values are few, play's own formula is run on each. */
export class Evaluator {
  private readonly names = new Shapes();
  private readonly byName = new Map<string, Shape>();
  private readonly shapes = new Map<Expression, Shape>();
  private readonly scope: World;

  constructor(
    private readonly story: CompiledStory,
    private readonly table: FactTable,
    private readonly states: FactStates,
    private readonly effort: Effort,
  ) {
    this.scope = new World(story, Dice.fromSeed(0));
  }

  shapeOf(expression: Expression): Shape {
    const make = (): Shape => ({
      id: this.byName.size,
      formula: new Formula(expression),
      slots: [...new Set(readsOf(expression).map(({ slot }) => entryAt(this.story.slots, slot)))],
      isChancy: usesChance(expression),
      results: new Map(),
    });
    return remembered(this.shapes, expression, () => remembered(this.byName, this.names.of(expression), make));
  }

  /** Equal for states that say the same of the shape's slots. */
  keyOf({ slots }: Shape, state: FactState): number | string {
    const [first] = slots;
    if (slots.length > 1) return slots.map((slot) => this.states.get(state, slot).id).join();
    return first ? this.states.get(state, first).id : 0;
  }

  /** Its values wherever it does not fail. */
  valueOf(expression: Expression, state: FactState): Fact {
    const bare = unnamed(expression);
    if (bare.kind === 'literal') return this.table.only(bare.value);
    if (bare.kind === 'slot' && bare.type === bare.slot.type) return this.states.get(state, bare.slot);
    const byValue = bare.kind === 'operation' && this.splitByValue(bare, state);
    return byValue ? this.truthsOf(byValue) : this.resultOf(bare, state).fact;
  }

  private truthsOf([yes, no]: Split): Fact {
    const { table } = this;
    return table.join(yes ? table.only(true) : table.nothing, no ? table.only(false) : table.nothing);
  }

  private resultOf(expression: ReturnType<typeof unnamed>, state: FactState): Evaluated {
    const shape = this.shapeOf(expression);
    this.effort.charge(1 + shape.slots.length);
    return remembered(shape.results, this.keyOf(shape, state), () => {
      this.effort.charge(WORK_A_RESULT);
      const facts = shape.slots.map((slot) => this.states.get(state, slot));
      const isSmall = facts.reduce((count, fact) => count * sizeOf(fact), 1) <= MOST_COMBINATIONS;
      return isSmall && !shape.isChancy ? this.tabulated(shape, facts) : { fact: this.composed(expression, state) };
    });
  }

  private tabulated({ formula, slots }: Shape, facts: readonly Fact[]): Evaluated {
    const lists = facts.map(({ values, bounds }) => values ?? numbersIn(bounds));
    const count = lists.reduce((product, { length }) => product * length, 1);
    this.effort.charge(count * (2 + (formula.tree.size >> 2)));
    const results = new Set<Value>();
    const [yes, no] = [slots.map(() => new Set<Value>()), slots.map(() => new Set<Value>())];
    for (let combination = 0; combination < count; combination++) {
      let rest = combination;
      const values = lists.map((list, index) => {
        const value = entryAt(list, rest % list.length);
        rest = Math.floor(rest / list.length);
        this.scope.put(entryAt(slots, index).index, cellOf(value));
        return value;
      });
      try {
        const result = formula.run(this.scope);
        results.add(result);
        if (typeof result === 'boolean')
          for (const [index, value] of values.entries()) (result ? yes : no)[index]?.add(value);
      } catch (thrown) {
        faultOf(thrown);
        this.effort.charge(WORK_A_RESULT);
      }
    }
    const listed = (sets: readonly Set<Value>[]): Fact[] => sets.map((values) => this.table.listing(values));
    const fact = this.table.listing(results);
    return formula.tree.type === 'boolean' ? { fact, sides: [listed(yes), listed(no)] } : { fact };
  }

  private composed(expression: ReturnType<typeof unnamed>, state: FactState): Fact {
    const { table, effort } = this;
    const applied = (parts: readonly Expression[], most: number, apply: (args: Outcome[]) => Outcome): Fact => {
      const facts = parts.map((part) => this.valueOf(part, state));
      if (facts.includes(table.nothing)) return table.nothing;
      const isLarge = facts.reduce((count, fact) => count * sizeOf(fact), 1) > most;
      const rough = ({ values, bounds, outcome }: Fact): Outcome =>
        isLarge && typeof values?.[1] === 'number' ? { results: [], rest: bounds, sure: [] } : outcome;
      return table.of(apply(facts.map(rough)));
    };
    switch (expression.kind) {
      case 'literal':
        return table.only(expression.value);
      case 'slot':
      case 'logic':
        return this.truthsOf(this.split(expression, state));
      case 'operation':
        return applied(expression.args, MOST_COMBINATIONS, (args) =>
          applyOperation(expression.operation, args, effort),
        );
      case 'chance':
        return applied(expression.args, MOST_DRAWS, (args) => applyGamble(expression.gamble, args, effort));
      case 'if':
        return this.casesOf(expression, state).reduce(
          (all, [value, where]) => table.join(all, this.valueOf(value, where)),
          table.nothing,
        );
    }
  }

  /** Each value that can be picked, with the state in which it is. */
  private casesOf({ cases, otherwise }: Conditional, state: FactState): [Expression, FactState][] {
    const picked: [Expression, FactState][] = [];
    let rest: FactState | undefined = state;
    for (const { test, value } of cases) {
      const [yes, no]: Split = this.split(test, rest);
      if (yes) picked.push([value, yes]);
      rest = no;
    }
    return rest ? [...picked, [otherwise, rest]] : picked;
  }

  split(test: Expression, state: FactState | undefined): Split {
    if (!state) return [undefined, undefined];
    const { states } = this;
    const bare = unnamed(test);
    if (bare.kind === 'literal') return bare.value ? [state, undefined] : [undefined, state];
    if (bare.kind === 'slot') return this.splitAtZero(bare.slot, state);
    if (bare.kind === 'logic') {
      const [yes, no] = this.split(bare.left, state);
      const [alsoYes, alsoNo] = this.split(bare.right, bare.operator === 'and' ? yes : no);
      return bare.operator === 'and' ? [alsoYes, states.either(no, alsoNo)] : [states.either(yes, alsoYes), alsoNo];
    }
    if (bare.kind === 'operation' && bare.operation === denial) {
      const [yes, no] = this.split(entryAt(bare.args, 0), state);
      return [no, yes];
    }
    const byValue = bare.kind === 'operation' && this.splitByValue(bare, state);
    if (byValue) return byValue;
    const { fact, sides } = this.resultOf(bare, state);
    const side = (truth: boolean): FactState | undefined => {
      if (!fact.values?.includes(truth)) return undefined;
      if (!sides) return bare.kind === 'operation' ? this.compared(bare, truth, state) : state;
      const facts = sides[truth ? 0 : 1];
      return this.shapeOf(bare).slots.reduce(
        (known, slot, index) => states.put(known, states.placeOf(slot), entryAt(facts, index)),
        state,
      );
    };
    return [side(true), side(false)];
  }

  /** A slot that is tested for one of its listed values. A map with many things in it has little else. */
  private splitByValue({ operation, args: [left, right] }: Applied, state: FactState): Split | undefined {
    const { states, table } = this;
    const sign = signs.get(operation);
    const [subject, value] = [left && unnamed(left), right && constantOf(right)];
    if ((sign !== '==' && sign !== '!=') || subject?.kind !== 'slot' || typeof value !== 'string') return undefined;
    const fact = states.get(state, subject.slot);
    if (!fact.values) return undefined;
    const others = table.without(fact, value);
    const equal = others === fact ? undefined : states.set(state, subject.slot, table.only(value));
    const unequal = states.set(state, subject.slot, others);
    return sign === '==' ? [equal, unequal] : [unequal, equal];
  }

  /** For a flag or a count: where it is set, and where it is not. */
  splitAtZero(slot: Slot, state: FactState): Split {
    const { states, table } = this;
    const fact = states.get(state, slot);
    if (slot.type !== 'boolean')
      return [states.set(state, slot, table.within(fact, 1)), states.set(state, slot, table.within(fact, 0, 0))];
    const [first, second] = fact.values ?? [];
    if (second === undefined) return first ? [state, undefined] : [undefined, state];
    return [states.set(state, slot, table.only(true)), states.set(state, slot, table.only(false))];
  }

  /** For a card's weight: where it is above zero, and where it is not. */
  splitByWeight(weight: Expression, state: FactState): Split {
    const bare = unnamed(weight);
    if (bare.kind === 'if')
      return this.casesOf(bare, state).reduce<Split>(
        (all, [value, where]) => {
          const [yes, no] = this.splitByWeight(value, where);
          return [this.states.either(all[0], yes), this.states.either(all[1], no)];
        },
        [undefined, undefined],
      );
    const { low, high } = this.valueOf(bare, state).bounds;
    return [high > 0 ? state : undefined, low <= 0 ? state : undefined];
  }

  /** Narrows each side of a comparison that is a slot, by what the other side can be. */
  private compared(
    { operation, args: [left, right] }: Applied,
    truth: boolean,
    state: FactState,
  ): FactState | undefined {
    const written = signs.get(operation);
    if (!written || !left || !right) return state;
    const sign = truth ? written : OPPOSITE[written];
    const narrowed = this.narrowed(left, sign, right, state);
    return narrowed && this.narrowed(right, MIRRORED[sign], left, narrowed);
  }

  private narrowed(side: Expression, sign: Comparison, other: Expression, state: FactState): FactState | undefined {
    const { states, table } = this;
    const bare = unnamed(side);
    if (bare.kind !== 'slot' || bare.type === 'boolean') return state;
    const [fact, against] = [states.get(state, bare.slot), this.valueOf(other, state)];
    if (bare.type === 'text') return sign === '==' && !fact.values ? states.set(state, bare.slot, against) : state;
    const { low, high } = against.bounds;
    const { whole } = fact.bounds;
    // Of the open ends of a fraction's range, only zero is worth keeping: it is what a division needs.
    const [under, over] = whole
      ? [Math.ceil(high) - 1, Math.floor(low) + 1]
      : [high || -Number.MIN_VALUE, low || Number.MIN_VALUE];
    const isAt = (end: number): boolean => low === high && end === low;
    const ends: Readonly<Record<Comparison, readonly [number | undefined, number | undefined]>> = {
      '==': [low, high],
      '!=': [isAt(fact.bounds.low) ? over : undefined, isAt(fact.bounds.high) ? under : undefined],
      '<': [undefined, under],
      '<=': [undefined, high],
      '>': [over, undefined],
      '>=': [low, undefined],
    };
    return states.set(state, bare.slot, table.within(fact, ...ends[sign]));
  }
}
