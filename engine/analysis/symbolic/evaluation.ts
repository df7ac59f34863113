import { entryAt, oncePer, remembered } from '../../base/maps.js';
import { type Operation, operation } from '../../expr/operation.js';
import { equalities } from '../../expr/operators.js';
import { risksOf } from '../../expr/risks.js';
import type { Slot } from '../../expr/scope.js';
import { formulasOf, type Template } from '../../expr/template.js';
import { type Expression, type Literal, type Named, unnamed } from '../../expr/tree.js';
import { entryOf } from '../../runtime/varying.js';
import type { Passage } from '../../story/model.js';
import { anything } from '../facts/applying.js';
import type { FactDomain } from '../facts/domain.js';
import type { Shape } from '../facts/evaluator.js';
import type { Fact } from '../facts/fact.js';
import type { FactState } from '../facts/states.js';
import type { Point } from '../graph/points.js';
import type { Abstraction } from './abstraction.js';
import type { SymbolicContext } from './context.js';
import { ALL, type Diagram, NONE } from './diagram-store.js';
import type { Diagrams } from './diagrams.js';
import type { Leaves } from './leaves.js';

/** By what an expression says, and then by the facts about its slots. */
type KnownValues = Map<Shape, Map<number | string, Diagram>>;

/** Those that read no visible slot are leaves, which are kept with the context since they outlast any tidying. */
const valuesKeptBy = oncePer((_: Abstraction | SymbolicContext): KnownValues => new Map());

type Varying = Extract<Passage, { entries: unknown }>;

/** More numbers than this are taken as a range, since each would be tried with each cell of the visible slots. */
const MOST_LISTED = 12;
const WORK_AN_EXPRESSION = 4;

/** What expressions and text come to at one point, as diagrams over the visible slots. */
export class Evaluation {
  readonly context: SymbolicContext;
  readonly leaves: Leaves;
  readonly diagrams: Diagrams;
  readonly state: FactState;
  private readonly domain: FactDomain;

  constructor(
    readonly abstraction: Abstraction,
    point: Point,
  ) {
    ({ context: this.context, leaves: this.leaves, diagrams: this.diagrams } = abstraction);
    this.domain = this.context.facts.domain;
    // Where no play comes, any facts will do.
    this.state = this.context.facts.stateAt(point) ?? this.domain.start;
  }

  private leafOf({ values, bounds, outcome }: Fact): Diagram {
    const isLong = typeof values?.[MOST_LISTED] === 'number';
    return this.leaves.outcomes.leafOf(isLong ? anything('number', bounds) : outcome);
  }

  read(slot: Slot): Diagram {
    const fact = this.domain.states.get(this.state, slot);
    const cells = this.abstraction.cellsOf(slot.index);
    if (!cells || fact.values?.length === 1) return this.leafOf(fact);
    return this.diagrams.ofCells(cells.level, cells.leavesIn(this.leaves.outcomes, fact));
  }

  /** True where a count is above zero. */
  isCounted(slot: Slot): Diagram {
    return this.leaves.operate(equalities.number['!='], [this.read(slot), this.leaves.outcomes.single(0)]);
  }

  evaluate(written: Expression): Diagram {
    const expression = unnamed(written);
    if (expression.kind === 'literal') return this.leaves.outcomes.single(expression.value);
    const { abstraction, context, state } = this;
    const { evaluator } = this.domain;
    const shape = evaluator.shapeOf(expression);
    const isBlind = !shape.slots.some(({ index }) => abstraction.cellsOf(index));
    context.effort.charge(WORK_AN_EXPRESSION + shape.slots.length);
    const known = remembered(valuesKeptBy(isBlind ? context : abstraction), shape, () => new Map());
    return remembered(known, evaluator.keyOf(shape, state), () =>
      isBlind && !shape.isChancy && !risksOf(expression)
        ? this.leafOf(evaluator.valueOf(expression, state))
        : this.workOut(expression),
    );
  }

  private workOut(expression: Exclude<Expression, Named | Literal>): Diagram {
    const { leaves } = this;
    const each = (parts: readonly Expression[]): Diagram[] => parts.map((part) => this.evaluate(part));
    switch (expression.kind) {
      case 'slot':
        return expression.type === expression.slot.type ? this.read(expression.slot) : this.isCounted(expression.slot);
      case 'operation':
        return leaves.operate(expression.operation, each(expression.args));
      case 'chance':
        return leaves.gamble(expression.gamble, each(expression.args));
      case 'logic': {
        const [left, right] = [this.evaluate(expression.left), this.evaluate(expression.right)];
        return expression.operator === 'and'
          ? leaves.ifThenElse(left, right, NONE)
          : leaves.ifThenElse(left, ALL, right);
      }
      case 'if':
        return expression.cases.reduceRight(
          (later, { test, value }) => leaves.ifThenElse(this.evaluate(test), this.evaluate(value), later),
          this.evaluate(expression.otherwise),
        );
    }
  }

  /** True where all of them pass. */
  private inTurn(parts: readonly Diagram[]): Diagram {
    return parts.reduceRight((later, part) => this.leaves.ifThenElse(part, later, NONE), ALL);
  }

  /** True where the template can be filled in; elsewhere it fails. */
  fillIn(template: Template | undefined): Diagram {
    if (!template?.risks) return ALL;
    return this.inTurn(
      formulasOf(template.parts).flatMap(({ tree }) => (risksOf(tree) ? this.leaves.passing(this.evaluate(tree)) : [])),
    );
  }

  /** True where the passage can be told; elsewhere it fails. */
  tell(passage: Passage): Diagram {
    if (!passage.risks) return ALL;
    switch (passage.kind) {
      case 'art':
      case 'music':
      case 'sound':
      case 'page':
        return ALL;
      case 'bar':
        return this.inTurn([this.fillIn(passage.label), this.fillIn(passage.opposite)]);
      case 'image':
        return this.fillIn(passage.alt);
      case 'paragraph':
      case 'title':
        return this.fillIn(passage.template);
      case 'list':
        return this.inTurn(passage.parts.map((part) => this.tell(part)));
      case 'if':
        return this.leaves.ifThenElse(
          this.evaluate(passage.condition.tree),
          this.tell(passage.yes),
          this.tell(passage.no),
        );
      case 'sequence':
      case 'cycle':
      case 'random':
        return this.leaves.select(
          this.entryShown(passage),
          [...passage.entries.keys()],
          passage.entries.map((entry) => this.tell(entry)),
        );
    }
  }

  private entryShown({ kind, counter, entries }: Varying): Diagram {
    const all = [...entries.keys()];
    if (kind === 'random') return this.leaves.outcomes.leafOf({ results: all, sure: all });
    const apply = (count: number): number => entryOf(kind, count, entries.length);
    const nth: Operation = operation({ usage: kind, parameters: ['number'], returns: 'number', apply });
    return this.leaves.operate(nth, [this.read(entryAt(this.context.story.slots, counter))]);
  }
}
