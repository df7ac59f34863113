// What ink's operators do to each kind of value, as inkjs has them, and where they stop the game.
import type { Builder } from '../flow/builder.js';
import {
  and,
  apply,
  asText,
  choose,
  compare,
  constantOf,
  EMPTY,
  equals,
  FALSE,
  isComparison,
  isWhole,
  joined,
  literal,
  not,
  oneIf,
  or,
  possibleValues,
  sum,
  type Term,
  TRUE,
  ZERO,
} from '../flow/terms.js';
import { given, type Kind, only, select } from '../flow/variables.js';
import { countOf, hasAny, type List, type Lists } from './lists.js';
import { compact, type InkCase, type InkValue, listValue, mergedValue } from './values.js';

const SPELLINGS: Readonly<Record<string, string>> = { and: '&&', or: '||', mod: '%', has: '?', hasnt: '!?', not: '!' };
const KIND_NAMES: Readonly<Record<Kind, string>> = {
  boolean: 'true or false',
  whole: 'a number',
  number: 'a number',
  float: 'a number',
  text: 'a string',
  divert: 'a divert target',
  list: 'a list',
  void: 'nothing',
};

const isCountable = ({ kind }: InkCase): boolean => ['boolean', 'whole', 'number', 'float'].includes(kind);
const numberIn = ({ kind, term }: InkCase): Term => (kind === 'boolean' ? oneIf(term) : term);
const isInteger = ({ kind, term }: InkCase): Term => (kind === 'number' ? isWhole(term) : literal(kind !== 'float'));
const isNeverNegative = (term: Term): boolean =>
  term.kind === 'visits' ||
  (term.kind === 'cell' && term.cell.isCounter === true && term.cell.start === 0) ||
  Number(constantOf(term)) >= 0;

function rounded(name: 'floor' | 'ceil', term: Term): Term {
  return term.kind === 'literal' ? literal(Math[name](Number(term.value)) + 0) : apply(name, 'number', term);
}

function quotient(a: Term, b: Term): Term {
  return a.kind === 'literal' && b.kind === 'literal' && b.value !== 0
    ? literal(Number(a.value) / Number(b.value) + 0)
    : apply('/', 'number', a, b);
}

export class Operators {
  constructor(
    private readonly builder: Builder,
    private readonly lists: Lists,
  ) {}

  /** Applies an operation to each case. */
  each(value: InkValue, operate: (one: InkCase) => InkValue): InkValue {
    const { builder } = this;
    return compact(
      mergedValue(
        value.flatMap((one) =>
          given(
            one.when,
            builder.under(one.when, () => operate(one)),
          ),
        ),
      ),
      builder,
      this.lists,
    );
  }

  refuse(operation: string, ...operands: InkCase[]): InkValue {
    const advice = operands.some(({ kind }) => kind === 'void')
      ? '\nDid you forget to return a value from a function that is called here?'
      : '';
    this.builder.failIf(
      TRUE,
      `ink cannot perform ${operation} on ${operands.map(({ kind }) => KIND_NAMES[kind]).join(' and ')}.${advice}`,
    );
    return [];
  }

  private isTrue(one: InkCase): Term {
    if (one.kind === 'divert') this.builder.failIf(TRUE, 'A divert target cannot be used as a condition.');
    if (one.truth || one.list) return one.truth ?? (one.list ? hasAny(one.list) : FALSE);
    if (one.kind === 'boolean' || one.kind === 'void') return one.kind === 'boolean' ? one.term : FALSE;
    return compare(one.term.kind === 'visits' ? '>' : '!=', one.term, one.term.type === 'text' ? EMPTY : ZERO);
  }

  truth(value: InkValue): Term {
    return select(value, 'boolean', this.builder, (one) => this.isTrue(one));
  }

  private textOf({ kind, term, list }: InkCase): Term {
    const isShort = (number: unknown): boolean => Number(Number(number).toFixed(6)) === number;
    if ((kind === 'number' || kind === 'float') && !possibleValues(term)?.every(isShort))
      this.builder.noteLongFraction();
    if (kind === 'divert') this.builder.note('A divert target is shown by its name alone.', 'unsupported');
    return list ? this.lists.text(list) : kind === 'void' ? EMPTY : asText(term);
  }

  text(value: InkValue): Term {
    return select(value, 'text', this.builder, (one) => this.textOf(one));
  }

  /** For what takes only a whole number, such as `RANDOM`. */
  integer(value: InkValue, user: string): Term {
    return select(value, 'number', this.builder, (one) => {
      const isFit = one.kind === 'whole' || one.kind === 'number' ? isInteger(one) : FALSE;
      this.builder.failIf(not(isFit), `${user} needs a whole number.`);
      return one.term.type === 'number' ? one.term : undefined;
    });
  }

  private onNumbers(sign: string, first: InkCase, second: InkCase): InkValue {
    const { builder } = this;
    const [a, b] = [numberIn(first), numberIn(second)];
    const kind = [first, second].every((one) => one.kind === 'whole' || one.kind === 'boolean') ? 'whole' : 'number';
    if ((sign === '==' || sign === '!=') && first.kind === 'boolean' && second.kind === 'boolean')
      return only('boolean', compare(sign, first.term, second.term));
    if (isComparison(sign)) return only('boolean', compare(sign, a, b));
    if (sign === '+' || sign === '-') return only(kind, sum(sign, a, b));
    if (sign === '*' || sign === 'MIN' || sign === 'MAX') return only(kind, apply(sign.toLowerCase(), 'number', a, b));
    if (sign === '/' || sign === '%') builder.failIf(equals(literalOr(b), 0), 'This divides by zero.');
    if (sign === '/')
      return only(
        kind,
        choose(and(isInteger(first), isInteger(second)), rounded('floor', quotient(a, b)), quotient(a, b)),
      );
    if (sign === '%')
      return only(
        kind,
        isNeverNegative(a) && isNeverNegative(b) ? apply('%', 'number', a, b) : builder.remainder(a, b),
      );
    if (sign !== 'POW') return this.refuse(sign, first, second);
    const power = builder.power(a, b);
    return power ? only(kind, power) : [];
  }

  private onLists(sign: string, a: List, b: List): InkValue | undefined {
    const { lists } = this;
    if (sign === '+' || sign === '-' || sign === '^')
      return listValue(lists[sign === '+' ? 'union' : sign === '-' ? 'without' : 'intersection'](a, b));
    if (sign === '?' || sign === '==')
      return only('boolean', sign === '?' ? lists.contains(a, b) : lists.areEqual(a, b));
    if (sign === '!?' || sign === '!=')
      return only('boolean', not(sign === '!?' ? lists.contains(a, b) : lists.areEqual(a, b)));
    if (!isComparison(sign)) return undefined;
    return only(
      'boolean',
      sign.startsWith('>') ? lists.isGreater(a, b, sign === '>=') : lists.isGreater(b, a, sign === '<='),
    );
  }

  private onCases(sign: string, a: InkCase, b: InkCase): InkValue | undefined {
    const kinds = [a.kind, b.kind];
    if (kinds.includes('void')) return undefined;
    if ((sign === '&&' || sign === '||') && (a.list || b.list || (isCountable(a) && isCountable(b))))
      return only('boolean', (sign === '&&' ? and : or)(this.isTrue(a), this.isTrue(b)));
    if (a.list && b.list) return this.onLists(sign, a.list, b.list);
    if (a.list && b.kind === 'whole' && (sign === '+' || sign === '-'))
      return listValue(this.lists.shifted(a.list, sign === '+' ? b.term : sum('-', ZERO, b.term)));
    if (isCountable(a) && isCountable(b)) return this.onNumbers(sign, a, b);
    if (kinds.includes('list') || (kinds.includes('divert') && a.kind !== b.kind)) return undefined;
    if (a.kind === 'divert')
      return sign === '==' || sign === '!=' ? only('boolean', compare(sign, a.term, b.term)) : undefined;
    const [left, right] = [this.textOf(a), this.textOf(b)];
    if (sign === '==' || sign === '!=') return only('boolean', compare(sign, left, right));
    if (sign === '+') return only('text', joined(left, right));
    const contains = apply('contains', 'boolean', left, right);
    return sign === '?' || sign === '!?' ? only('boolean', sign === '?' ? contains : not(contains)) : undefined;
  }

  binary(written: string, left: InkValue, right: InkValue): InkValue {
    const sign = SPELLINGS[written] ?? written;
    return this.each(left, (a) => this.each(right, (b) => this.onCases(sign, a, b) ?? this.refuse(written, a, b)));
  }

  private onNumber(name: string, one: InkCase): InkValue | undefined {
    const [number, kind] = [numberIn(one), one.kind === 'boolean' ? 'whole' : one.kind];
    if (name === '!') return only('boolean', not(this.isTrue(one)));
    if (name === '-') return only(kind, sum('-', ZERO, number));
    if (name === 'FLOAT') return only('float', number);
    if (name === 'INT') return only('whole', kind === 'whole' ? number : rounded('floor', number));
    if (name !== 'FLOOR' && name !== 'CEILING') return undefined;
    const fraction = only('float', rounded(name === 'FLOOR' ? 'floor' : 'ceil', number));
    return [...given(isInteger(one), only('whole', number)), ...given(not(isInteger(one)), fraction)];
  }

  private onList(name: string, list: List): InkValue | undefined {
    const { lists } = this;
    if (name === '!') return [{ when: TRUE, kind: 'whole', term: oneIf(not(hasAny(list))), truth: not(hasAny(list)) }];
    if (name === 'LIST_COUNT' || name === 'LIST_VALUE')
      return only('whole', name === 'LIST_COUNT' ? countOf(list) : lists.valueAt(list, 'highest'));
    if (name === 'LIST_MIN' || name === 'LIST_MAX')
      return listValue(lists.extreme(list, name === 'LIST_MIN' ? 'lowest' : 'highest'));
    if (name === 'LIST_ALL' || name === 'LIST_INVERT')
      return listValue(name === 'LIST_ALL' ? lists.all(list) : lists.inverse(list));
    return undefined;
  }

  unary(written: string, value: InkValue): InkValue {
    const name = SPELLINGS[written] ?? written;
    return this.each(
      value,
      (one) =>
        (one.list ? this.onList(name, one.list) : isCountable(one) ? this.onNumber(name, one) : undefined) ??
        this.refuse(written, one),
    );
  }
}

function literalOr(term: Term): Term {
  const constant = constantOf(term);
  return constant === undefined ? term : literal(constant);
}
