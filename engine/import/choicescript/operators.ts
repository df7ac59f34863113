// What ChoiceScript's operators do to each kind of value, and where they stop the game.
import type { Value } from '../../base/values.js';
import { quoted } from '../../base/wording.js';
import type { Builder } from '../flow/builder.js';
import {
  and,
  apply,
  asText,
  compare,
  equals,
  FALSE,
  firstOf,
  isComparison,
  isWhole,
  joined,
  literal,
  not,
  ONE,
  oneIf,
  or,
  possibleValues,
  sum,
  type Term,
  TRUE,
  ZERO,
} from '../flow/terms.js';
import { type Case, isNumeric, only, select } from '../flow/variables.js';

const isPlainNumber = (text: string): boolean => /^-?\d[\d.]*$/.test(text) && String(Number(text)) === text;

/** ChoiceScript keeps a written number as text, so `5.0` is shown and compared as written. */
export function written(text: string): Case[] {
  if (!isPlainNumber(text)) return only('text', literal(text));
  return only(Number.isInteger(Number(text)) ? 'whole' : 'number', literal(Number(text)));
}

const isAmong = (term: Term, values: readonly Value[]): Term => or(...values.map((value) => equals(term, value)));

export class Operators {
  constructor(private readonly builder: Builder) {}

  number(value: readonly Case[]): Term {
    const { builder } = this;
    return select(value, 'number', builder, ({ kind, term }) => {
      if (isNumeric(kind)) return term;
      const texts = kind === 'text' ? possibleValues(term) : [];
      if (!texts) builder.giveUpIf(TRUE, 'This uses a text as a number, and Plankwalk cannot tell what that text is.');
      const numbers = (texts ?? []).filter((text) => Number.isFinite(Number.parseFloat(String(text))));
      if (texts && (numbers.length === 0 || numbers.length < texts.length))
        builder.failIf(
          not(isAmong(term, numbers)),
          `Not a number: this is ${kind === 'text' ? 'a text' : 'true or false'}.`,
        );
      const cases = numbers.map((text) => [equals(term, text), literal(Number.parseFloat(String(text)))] as const);
      const last = cases.pop();
      return last && firstOf(cases, last[1]);
    });
  }

  truth(value: readonly Case[]): Term {
    return select(value, 'boolean', this.builder, ({ kind, term }) => {
      if (kind === 'boolean') return term;
      const isSpelt = kind === 'text' ? isAmong(term, ['true', 'false']) : FALSE;
      this.builder.failIf(not(isSpelt), `Neither true nor false: this is ${kind === 'text' ? 'a text' : 'a number'}.`);
      return kind === 'text' ? equals(term, 'true') : undefined;
    });
  }

  text(value: readonly Case[]): Term {
    return select(value, 'text', this.builder, ({ kind, term }) => {
      if (kind === 'number' && !possibleValues(term)) this.builder.noteLongFraction();
      return asText(term);
    });
  }

  /** A number equals a text such as "" or "5.0" if it was worked out, but not if it was written. */
  private numberIsText(number: Term, text: Term): Term {
    const texts = possibleValues(text)?.map(String);
    if (!texts) return compare('==', asText(number), text);
    const both = (one: string): Term => and(equals(text, one), equals(number, Number(one)));
    const loose = or(...texts.filter((one) => !isPlainNumber(one) && Number.isFinite(Number(one))).map(both));
    const exact = or(...texts.filter(isPlainNumber).map(both));
    if (possibleValues(number)) return exact;
    if (number.kind === 'cell')
      this.builder.giveUpIf(loose, 'Whether this number equals this text depends on how ChoiceScript stored it.');
    return or(exact, loose);
  }

  /** Neither `=` nor `!=` holds between some values, such as true and "true"; and between others, both do. */
  private equal(a: Case, b: Case, isSpelling: boolean): Term {
    if (a.term.type === b.term.type) return compare('==', a.term, b.term);
    if (b.kind === 'boolean' || (a.kind === 'text' && isNumeric(b.kind))) return this.equal(b, a, isSpelling);
    if (a.kind !== 'boolean') return this.numberIsText(a.term, b.term);
    if (b.kind !== 'text') return compare('==', b.term, oneIf(a.term));
    const texts = possibleValues(b.term) ?? ['', '0', '1', 'true', 'false'];
    const like = (truth: boolean): Term =>
      isAmong(
        b.term,
        texts.filter((text) => Number(text) === Number(truth) || (isSpelling && text === String(truth))),
      );
    return or(and(a.term, like(true)), and(not(a.term), like(false)));
  }

  private equality(left: readonly Case[], right: readonly Case[], isSpelling: boolean): Term {
    const { builder } = this;
    return select(left, 'boolean', builder, (a) =>
      select(right, 'boolean', builder, (b) => this.equal(a, b, isSpelling)),
    );
  }

  private character(text: Term, place: Term): Case[] {
    const isOutside = or(compare('<', place, ONE), compare('>', place, apply('len', 'number', text)));
    this.builder.failIf(isOutside, 'There is no character at this position.');
    return only('text', apply('slice', 'text', text, sum('-', place, ONE), place));
  }

  private arithmetic(operator: string, a: Term, b: Term, kind: 'whole' | 'number'): Case[] {
    const { builder } = this;
    if (isComparison(operator)) return only('boolean', compare(operator, a, b));
    if (operator === '+' || operator === '-') return only(kind, sum(operator, a, b));
    if (operator === '*') return only(kind, apply('*', 'number', a, b));
    if (operator === '%+' || operator === '%-')
      return only('whole', apply('fairmath', 'number', a, operator === '%+' ? b : sum('-', ZERO, b)));
    if (operator === '/') builder.failIf(equals(b, 0), "Can't divide by zero.");
    if (operator === '/') return only('number', apply('/', 'number', a, b));
    if (operator === 'modulo')
      builder.giveUpIf(equals(b, 0), 'Modulo zero gives NaN, which no variable here can hold.');
    if (operator === 'modulo') return only(kind, builder.remainder(a, b));
    if (operator === '^') {
      const power = builder.power(a, b);
      return power ? only(kind, power) : [];
    }
    builder.failIf(TRUE, `${quoted(operator)} is no operator.\nWrite %+, %- or modulo.`);
    return [];
  }

  binary(operator: string, left: readonly Case[], right: readonly Case[]): Case[] {
    if (left.length === 0 || right.length === 0) return [];
    if (operator === '=') return only('boolean', this.equality(left, right, true));
    if (operator === '!=') return only('boolean', not(this.equality(left, right, false)));
    if (operator === '&') return only('text', joined(this.text(left), this.text(right)));
    if (operator === '#') return this.character(this.text(left), this.number(right));
    if (operator === 'and' || operator === 'or') {
      const first = this.truth(left);
      const second = this.builder.under(operator === 'and' ? first : not(first), () => this.truth(right));
      return only('boolean', (operator === 'and' ? and : or)(first, second));
    }
    const kind = [...left, ...right].every((one) => one.kind === 'whole') ? 'whole' : 'number';
    return this.arithmetic(operator, this.number(left), this.number(right), kind);
  }

  call(name: string, value: readonly Case[]): Case[] {
    if (name === 'not') return only('boolean', not(this.truth(value)));
    if (name === 'length') return only('whole', apply('len', 'number', this.text(value)));
    if (name === 'round') return only('whole', apply('floor', 'number', sum('+', this.number(value), literal(0.5))));
    this.builder.giveUpIf(TRUE, `Plankwalk has no ${name}().`);
    return [];
  }

  /** Whether a number has a fraction. */
  isBroken(value: readonly Case[], number: Term): Term {
    return value.every(({ kind }) => kind === 'whole') ? FALSE : not(isWhole(number));
  }
}
