import { entryAt, remembered } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import { type Operation, operation } from '../../expr/operation.js';
import { equalities } from '../../expr/operators.js';
import { readsOf } from '../../expr/reads.js';
import { risksOf } from '../../expr/risks.js';
import type { Slot } from '../../expr/scope.js';
import { formulasOf, type Template } from '../../expr/template.js';
import { type Expression, unnamed } from '../../expr/tree.js';
import { entryOf } from '../../runtime/varying.js';
import type { Cell, World } from '../../runtime/world.js';
import type { Passage } from '../../story/model.js';
import type { Point } from '../graph/points.js';
import type { Cells } from './cells.js';
import type { SymbolicContext } from './context.js';
import { ALL, type Diagram, NONE } from './diagram-store.js';
import type { Diagrams } from './diagrams.js';
import type { Grain } from './domains.js';
import type { Leaves } from './leaves.js';

/** The slots that an attempt keeps track of. Any other is hidden: it may hold any of its values, at any time. */
export type Precision = Map<Slot, Grain>;

type Varying = Extract<Passage, { entries: unknown }>;

/** The story as seen with one precision: what its expressions and text come to, as diagrams over the visible slots. */
export class Abstraction {
  readonly leaves: Leaves;
  readonly diagrams: Diagrams;
  private readonly bySlot = new Map<number, Cells>();
  private readonly byLevel = new Map<number, Cells>();
  private readonly placed: (readonly [Cells, ReadonlyMap<Point, Value>])[] = [];
  private readonly known = new Map<Expression, Diagram>();

  constructor(
    readonly context: SymbolicContext,
    readonly precision: Precision,
    /** What a hidden slot may hold. Default: anything that it ever can. */
    private readonly assumed?: (slot: Slot) => Diagram,
  ) {
    this.leaves = context.leaves;
    this.diagrams = context.leaves.diagrams;
    for (const [slot, grain] of precision) {
      const cells = context.cellsOf(slot, grain);
      this.bySlot.set(slot.index, cells);
      this.byLevel.set(cells.level, cells);
      const whereabouts = context.whereaboutsOf(slot);
      if (whereabouts.size > 0) this.placed.push([cells, whereabouts]);
    }
  }

  /** Undefined for a hidden slot. */
  cellsOf(slot: number): Cells | undefined {
    return this.bySlot.get(slot);
  }

  /** The diagram, leaving out the states that say that play is somewhere else. */
  at(point: Point, diagram: Diagram): Diagram {
    let here = diagram;
    for (const [cells, whereabouts] of diagram < 0 ? [] : this.placed) {
      const value = whereabouts.get(point);
      if (value !== undefined) here = this.diagrams.restrict(here, cells.level, cells.cellOf(value));
    }
    return here;
  }

  /** `earlier` holds values from before the move, for the sets that speak of them. */
  includes(set: Diagram, world: World, earlier?: ReadonlyMap<Slot, Cell>): boolean {
    const cellAt = (level: number): number => {
      const cells = this.byLevel.get(level & ~1);
      if (!cells) throw new Error(`No slot has the level ${level}.`);
      return cells.cellOf((level & 1 ? earlier?.get(cells.slot) : undefined) ?? world.cell(cells.slot));
    };
    return this.diagrams.leafFor(set, cellAt) === ALL;
  }

  read(slot: Slot): Diagram {
    const { outcomes } = this.leaves;
    const cells = this.bySlot.get(slot.index);
    if (!cells) return this.assumed?.(slot) ?? outcomes.leafOf(this.context.domains.anyValueOf(slot));
    return this.diagrams.ofCells(cells.level, cells.leavesIn(outcomes));
  }

  /** True where a count is above zero. */
  isCounted(slot: Slot): Diagram {
    return this.leaves.operate(equalities.number['!='], [this.read(slot), this.leaves.outcomes.single(0)]);
  }

  evaluate(written: Expression): Diagram {
    const expression = unnamed(written);
    return remembered(this.known, expression, () =>
      this.assumed || readsOf(expression).some(({ slot }) => this.bySlot.has(slot))
        ? this.workOut(expression)
        : remembered(this.context.blind, expression, () => this.workOut(expression)),
    );
  }

  private workOut(expression: ReturnType<typeof unnamed>): Diagram {
    const { leaves } = this;
    const each = (parts: readonly Expression[]): Diagram[] => parts.map((part) => this.evaluate(part));
    switch (expression.kind) {
      case 'literal':
        return leaves.outcomes.single(expression.value);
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
