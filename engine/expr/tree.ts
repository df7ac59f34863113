import { typeOfValue, type Value, type ValueType } from '../base/values.js';
import type { NameKind } from './name-kinds.js';
import type { Gamble, Operation } from './operation.js';
import type { Slot } from './scope.js';
import type { Site } from './site.js';

interface Typed {
  readonly type: ValueType;
  /** Its parts and its levels, with named expressions written out. */
  readonly size: number;
  readonly depth: number;
}

export interface Literal extends Typed {
  readonly kind: 'literal';
  readonly value: Value;
}

/** What a slot holds. A count that is read as true or false is true once it is above zero. */
export interface SlotValue extends Typed {
  readonly kind: 'slot';
  readonly slot: Slot;
}

/** A name as written, wherever a story uses one. */
export interface Mention {
  readonly names: NameKind;
  readonly name: string;
  /** A member's set, or a parameter's function. */
  readonly owner?: string;
  readonly site: Pick<Site, 'at'>;
}

/** A name and what it stands for. Every use of a named expression shares one `value`. */
export interface Named extends Typed, Mention {
  readonly kind: 'name';
  /** The names written in the same call, such as a function's arguments or a set's member. */
  readonly beside?: readonly Mention[];
  readonly value: Expression;
}

export interface Applied extends Typed {
  readonly kind: 'operation';
  readonly operation: Operation;
  readonly args: readonly Expression[];
  readonly site: Site;
}

export interface Drawn extends Typed {
  readonly kind: 'chance';
  readonly gamble: Gamble;
  readonly args: readonly Expression[];
  readonly site: Site;
}

/** The right side is evaluated only if the left does not settle it. */
export interface Logic extends Typed {
  readonly kind: 'logic';
  readonly operator: 'and' | 'or';
  readonly left: Expression;
  readonly right: Expression;
  readonly site: Site;
  /** Where its sides stand, if an author wrote it. */
  readonly sides?: readonly [left: Site, right: Site] | undefined;
}

/** Tests are evaluated in order until one holds, and then only its value. */
export interface Conditional extends Typed {
  readonly kind: 'if';
  readonly cases: readonly { readonly test: Expression; readonly value: Expression }[];
  readonly otherwise: Expression;
}

/** An expression with its names resolved and its types checked. Whatever else is known of it is a pass over this. */
export type Expression = Literal | SlotValue | Named | Applied | Drawn | Logic | Conditional;

function sizeOf(parts: readonly Expression[]): number {
  return parts.reduce((size, part) => size + part.size, 1);
}

function depthOf(parts: readonly Expression[]): number {
  return 1 + parts.reduce((depth, part) => Math.max(depth, part.depth), 0);
}

export function literal(value: Value): Literal {
  return { kind: 'literal', type: typeOfValue(value), size: 1, depth: 1, value };
}

export function valueIn(slot: Slot, type = slot.type): SlotValue {
  return { kind: 'slot', type, size: 1, depth: 1, slot };
}

export function named(names: Mention['names'], name: string, site: Mention['site'], value: Expression): Named {
  return { kind: 'name', type: value.type, size: value.size, depth: value.depth, names, name, site, value };
}

export function applied(operation: Operation, args: readonly Expression[], site: Site): Applied {
  return {
    kind: 'operation',
    type: operation.returns,
    size: sizeOf(args),
    depth: depthOf(args),
    operation,
    args,
    site,
  };
}

export function drawn(gamble: Gamble, args: readonly Expression[], site: Site): Drawn {
  return { kind: 'chance', type: gamble.returns, size: sizeOf(args), depth: depthOf(args), gamble, args, site };
}

export function logic(
  operator: Logic['operator'],
  left: Expression,
  right: Expression,
  site: Site,
  sides?: Logic['sides'],
): Logic {
  const parts = [left, right];
  return {
    kind: 'logic',
    type: 'boolean',
    size: sizeOf(parts),
    depth: depthOf(parts),
    operator,
    left,
    right,
    site,
    sides,
  };
}

export function conditional(cases: Conditional['cases'], otherwise: Expression): Conditional {
  const parts = [...cases.flatMap(({ test, value }) => [test, value]), otherwise];
  return { kind: 'if', type: otherwise.type, size: sizeOf(parts), depth: depthOf(parts), cases, otherwise };
}

/** The expression behind any names. */
export function unnamed(expression: Expression): Exclude<Expression, Named> {
  return expression.kind === 'name' ? unnamed(expression.value) : expression;
}

export function constantOf(expression: Expression): Value | undefined {
  const bare = unnamed(expression);
  return bare.kind === 'literal' ? bare.value : undefined;
}

/** Its direct parts, in the order of evaluation. */
export function partsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'literal':
    case 'slot':
      return [];
    case 'name':
      return [expression.value];
    case 'operation':
    case 'chance':
      return expression.args;
    case 'logic':
      return [expression.left, expression.right];
    case 'if':
      return [...expression.cases.flatMap(({ test, value }) => [test, value]), expression.otherwise];
  }
}

/** Makes a pass that goes through each named expression once, however often it is used. */
export function pass<Result>(
  visit: (expression: Exclude<Expression, Named>) => Result,
): (expression: Expression) => Result {
  const known = new WeakMap<Expression, { result: Result }>();
  return (expression) => {
    const bare = unnamed(expression);
    if (bare === expression || bare.size === 1) return visit(bare);
    const entry = known.get(bare) ?? { result: visit(bare) };
    known.set(bare, entry);
    return entry.result;
  };
}
