// Expressions, and the text that they are part of. What has an effect is added to the graph as it is met.
import type { Builder } from '../flow/builder.js';
import {
  and,
  apply,
  compare,
  EMPTY,
  equals,
  firstOf,
  joined,
  literal,
  not,
  possibleValues,
  type Term,
  TRUE,
  valueIn,
  ZERO,
} from '../flow/terms.js';
import { constant, given, only, select } from '../flow/variables.js';
import type { Compiled } from './compile.js';
import type { Counts } from './counts.js';
import {
  BinaryExpression,
  Conditional,
  DivertTarget,
  Expression,
  type FlowBase,
  FunctionCall,
  Glue,
  List,
  MultipleConditionExpression,
  NumberExpression,
  type ParsedObject,
  Path,
  Sequence,
  StringExpression,
  Text,
  UnaryExpression,
  VariableReference,
} from './inkjs.js';
import { hasAny, type Lists } from './lists.js';
import type { Frame, Names } from './names.js';
import type { Operators } from './operators.js';
import type { Purity } from './purity.js';
import type { Sequences } from './sequences.js';
import { armsOf, isOwnCall, isPlace, type Place, pathOf, plainStatementsIn, TagText } from './tree.js';
import { type InkValue, kept, listValue, mergedValue } from './values.js';

/** All that one lowering of a story shares. */
export interface Shared {
  readonly compiled: Compiled;
  readonly builder: Builder;
  readonly purity: Purity;
  readonly lists: Lists;
  readonly operators: Operators;
  readonly names: Names;
  readonly counts: Counts;
  readonly sequences: Sequences;
  /** The places that are used as values, by their paths. */
  readonly targets: ReadonlyMap<string, Place>;
  isCalled(flow: FlowBase): boolean;
  call(call: FunctionCall, caller: Evaluator): InkValue;
}

interface Situation {
  readonly frame: Frame;
  /** What a function prints goes into a string, and not to the player. */
  readonly isCaptured: boolean;
  /** The values of the parameters and temporary variables of a function that is being written out. */
  readonly known?: ReadonlyMap<string, InkValue>;
  /** Absent inside a function, which does not know its caller's choices. */
  readonly choiceCount?: () => Term;
}

const LARGEST = Number.MAX_SAFE_INTEGER;

export class Evaluator {
  constructor(
    readonly shared: Shared,
    readonly situation: Situation,
  ) {}

  /** Works out some expressions in order. A later one can call a function that changes what an earlier one read. */
  values(expressions: readonly ParsedObject[]): InkValue[] {
    const { purity, builder, lists } = this.shared;
    return expressions.map((expression, index) => {
      const value = this.value(expression);
      return expressions.slice(index + 1).some((later) => purity.callsOut(later)) ? kept(value, builder, lists) : value;
    });
  }

  variable(name: string, use: ParsedObject): InkValue | undefined {
    return this.situation.known?.get(name) ?? this.shared.names.find(name, this.situation.frame, use)?.read();
  }

  private reference(reference: VariableReference): InkValue {
    const { compiled, names, lists, counts } = this.shared;
    const { name, path } = reference;
    const definition = compiled.story.constants.get(name);
    if (definition)
      return this.value(definition).map((one) =>
        one.kind === 'divert' || one.list ? one : { ...one, term: names.constant(name, one.term, definition) },
      );
    const item =
      reference.isListItemReference && !names.global(name)
        ? compiled.story.ResolveListItem(path.length > 1 ? (path[0] ?? '') : '', path.at(-1) ?? '')
        : null;
    if (item) return listValue(lists.of([item]));
    const place = reference.runtimeVarRef?.pathForCount
      ? new Path(reference.pathIdentifiers).ResolveFromContext(reference)
      : null;
    return isPlace(place) ? counts.read(place) : (this.variable(name, reference) ?? []);
  }

  /** The places that a value can lead to, each with its test. */
  places(value: InkValue): (readonly [test: Term, place: Place])[] {
    const { builder, targets } = this.shared;
    const term = select(value, 'text', builder, (one) => {
      if (one.kind !== 'divert') builder.failIf(TRUE, 'This variable does not hold a divert target.');
      return one.kind === 'divert' ? one.term : undefined;
    });
    return (possibleValues(term) ?? [...targets.keys()]).flatMap((path) => {
      const place = targets.get(String(path));
      return place ? [[equals(term, path), place] as const] : [];
    });
  }

  private listRange([list = [], low = [], high = []]: InkValue[]): InkValue {
    const { builder, lists, operators } = this.shared;
    const bound = (value: InkValue, end: 'lowest' | 'highest', widest: Term): Term =>
      select(value, 'number', builder, (one) =>
        one.list
          ? firstOf([[hasAny(one.list), lists.valueAt(one.list, end)]], widest)
          : operators.integer([{ ...one, when: TRUE }], 'LIST_RANGE'),
      );
    const [from, to] = [bound(low, 'lowest', ZERO), bound(high, 'highest', literal(LARGEST))];
    return operators.each(list, (one) =>
      one.list ? listValue(lists.range(one.list, from, to)) : operators.refuse('LIST_RANGE', one),
    );
  }

  private builtIn(call: FunctionCall): InkValue {
    const { builder, operators, lists, counts, compiled } = this.shared;
    const [{ name }, args] = [call, this.values(call.args)];
    const [first = [], second] = args;
    const origin = compiled.story.ResolveList(name);
    if (origin) return listValue(lists.numbered(origin, args[0] && operators.integer(first, name)));
    if (call.isTurns) return only('whole', counts.turns);
    if (call.isListRange) return this.listRange(args);
    if (call.isListRandom)
      return operators.each(first, (one) =>
        one.list ? listValue(lists.random(one.list)) : operators.refuse(name, one),
      );
    if (call.isReadCount || call.isTurnsSince)
      return mergedValue(
        this.places(first).flatMap(([test, place]) =>
          given(test, call.isReadCount ? counts.read(place) : only('whole', counts.turnsSince(place))),
        ),
      );
    if (call.isChoiceCount) {
      const count = this.situation.choiceCount?.();
      if (!count) builder.giveUpIf(TRUE, 'CHOICE_COUNT() cannot be read inside a function.');
      return only('whole', count ?? ZERO);
    }
    if (call.isSeedRandom) {
      builder.passOver('SEED_RANDOM is not run, so the dice are not the ones that it would give.');
      return only('void', TRUE);
    }
    if (!call.isRandom) return second ? operators.binary(name, first, second) : operators.unary(name, first);
    const [low, high] = [operators.integer(first, name), operators.integer(second ?? [], name)];
    builder.failIf(compare('>', low, high), 'RANDOM is called with a minimum that is larger than its maximum.');
    return only('whole', builder.spill(apply('random', 'number', low, high), 'roll'));
  }

  value(expression: ParsedObject): InkValue {
    const { operators, lists, compiled, builder } = this.shared;
    if (expression instanceof NumberExpression)
      return expression.isFloat() && Number.isInteger(expression.value)
        ? only('float', literal(expression.value))
        : constant(expression.value);
    if (expression instanceof VariableReference) return this.reference(expression);
    if (expression instanceof StringExpression) return only('text', this.string(expression.content));
    if (expression instanceof UnaryExpression)
      return operators.unary(expression.op, this.value(expression.innerExpression));
    if (expression instanceof FunctionCall)
      return isOwnCall(expression) ? this.shared.call(expression, this) : this.builtIn(expression);
    if (expression instanceof BinaryExpression) {
      const [left = [], right = []] = this.values([expression.leftExpression, expression.rightExpression]);
      return operators.binary(expression.opName, left, right);
    }
    if (expression instanceof MultipleConditionExpression)
      return this.values(expression.subExpressions).reduce((all, one) => operators.binary('&&', all, one));
    if (expression instanceof List) {
      const paths = (expression.itemIdentifierList ?? []).map(({ name }) => name.split('.'));
      return listValue(
        lists.of(
          paths.flatMap(
            (path) => compiled.story.ResolveListItem(path.length > 1 ? (path[0] ?? '') : null, path.at(-1) ?? '') ?? [],
          ),
        ),
      );
    }
    const target = expression instanceof DivertTarget ? expression.divert.targetContent : null;
    if (isPlace(target)) return only('divert', literal(pathOf(target)));
    builder.giveUpIf(TRUE, 'Plankwalk cannot read this expression.');
    return [];
  }

  /** For each arm, what gives its test. Each is asked only once those before it have failed. */
  tests(fork: Conditional | Sequence): (() => Term)[] {
    const { operators, sequences, purity, builder, lists } = this.shared;
    if (fork instanceof Sequence) return sequences.advance(fork).map((test) => () => test);
    const first = fork.initialCondition ? this.value(fork.initialCondition) : [];
    const subject = fork.branches.some(({ ownExpression }) => purity.callsOut(ownExpression))
      ? kept(first, builder, lists)
      : first;
    return fork.branches.map(({ isElse, isTrueBranch, ownExpression, matchingEquality }) => () => {
      if (isElse || isTrueBranch || !ownExpression) return isElse ? TRUE : operators.truth(subject);
      const own = this.value(ownExpression);
      return operators.truth(matchingEquality ? operators.binary('==', subject, own) : own);
    });
  }

  /** What each arm of a conditional or sequence gives, with the test for it. The last case always holds. */
  cases<T>(
    fork: Conditional | Sequence,
    lower: (arm: readonly ParsedObject[]) => T,
  ): (readonly [test: Term, result: T])[] {
    const { builder } = this.shared;
    const arms = armsOf(fork);
    let none = TRUE;
    const cases = this.tests(fork).map((ask, index) => {
      const test = builder.under(none, ask);
      const result = builder.under(and(none, test), () => lower(arms[index] ?? []));
      none = and(none, not(test));
      return [test, result] as const;
    });
    return [...cases, [TRUE, builder.under(none, () => lower([]))]];
  }

  /** The text that a statement prints, if that is all that it does besides what is added to the graph. */
  printed(object: ParsedObject): Term | undefined {
    const { purity, operators } = this.shared;
    if (object instanceof Text) return literal(object.text);
    if (object instanceof Expression) return operators.text(this.value(object));
    const isInline = object instanceof Sequence ? purity.hasInlineArms(object) : purity.isInline(object);
    if (!isInline || !(object instanceof Conditional || object instanceof Sequence)) return undefined;
    return firstOf(
      this.cases(object, (arm) => this.string(arm)),
      EMPTY,
    );
  }

  private append(statements: readonly (ParsedObject | TagText)[]): void {
    const { builder } = this.shared;
    const cell = builder.helper('string_so_far', '');
    for (const object of statements) {
      if (object instanceof TagText) continue;
      const text = this.printed(object);
      if (text) builder.set(cell, joined(valueIn(cell), text));
      else if (object instanceof Conditional || object instanceof Sequence) {
        const [arms, after] = [armsOf(object), builder.loose()];
        for (const [index, ask] of this.tests(object).entries())
          builder.from(builder.branch(ask()), () => this.append(plainStatementsIn(arms[index] ?? []))).to = [after];
        builder.jump(after);
        builder.cursor = after;
      } else if (!(object instanceof Glue))
        builder.giveUpIf(TRUE, 'A divert inside a string or the label of a choice cannot be read.');
    }
  }

  /** The text of a string, or of a choice's label. */
  string(content: readonly (ParsedObject | null)[], onTag?: (tag: TagText) => void): Term {
    const { builder, purity } = this.shared;
    const statements = plainStatementsIn(content).filter((one) => !(one instanceof Glue));
    const isSimple = (one: ParsedObject | TagText): boolean =>
      one instanceof TagText ||
      one instanceof Text ||
      purity.isInline(one) ||
      (one instanceof Sequence && purity.hasInlineArms(one)) ||
      (one instanceof Expression && !purity.callsOut(one));
    for (const one of statements) if (one instanceof TagText) onTag?.(one);
    if (statements.every(isSimple))
      return joined(...statements.map((one) => (one instanceof TagText ? EMPTY : (this.printed(one) ?? EMPTY))));
    const cell = builder.helper('string_so_far', '');
    const outer = builder.spill(valueIn(cell), 'outer_string');
    builder.set(cell, EMPTY);
    new Evaluator(this.shared, { ...this.situation, isCaptured: true }).append(statements);
    const text = builder.spill(valueIn(cell), 'string');
    builder.set(cell, outer);
    return text;
  }
}
