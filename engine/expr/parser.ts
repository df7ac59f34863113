import { limits } from '../base/limits.js';
import { Fault } from '../base/problem.js';
import { type Snippet, within } from '../base/source.js';
import { canonical, type Value } from '../base/values.js';
import { grouped, nearest, quoted } from '../base/wording.js';
import { adviceAfterName, adviceOn, EFFECTS, MEANT } from './advice.js';
import { type Lexeme, lexemeAt } from './lexer.js';
import { isEffectName, namingCallOf, namingCalls } from './naming-calls.js';
import type { BinarySyntax, EffectSyntax, NameSyntax, NamingSyntax, Syntax } from './syntax.js';

type Operator = BinarySyntax['operator'];

const NOT_LEVEL = 3;
const COMPARISON_LEVEL = 4;
const NEGATION_LEVEL = 7;
const LEVELS: Readonly<Record<Operator, number>> = {
  ...{ or: 1, and: 2 },
  ...{ '==': 4, '!=': 4, '<': 4, '<=': 4, '>': 4, '>=': 4 },
  ...{ '+': 5, '-': 5, '*': 6, '/': 6, '%': 6 },
};

const isOperator = (token: string): token is Operator => Object.hasOwn(LEVELS, token);

function literalIn(type: Lexeme['type'], token: string): Value {
  if (type === 'string') return canonical(token.slice(1, -1));
  return type === 'number' ? Number(token) : token === 'true';
}

/** Reads expressions and effects, keeping the offsets that let a message point inside them. */
export class Parser {
  private depth = 0;
  private peeked: Lexeme | undefined;

  constructor(
    private readonly snippet: Snippet,
    public offset = 0,
    /** Whether the story or a plug-in has a function of this name, which then hides a built-in one. */
    private readonly isOwn: (name: string) => boolean = () => false,
  ) {}

  private fail(message: string, from: number, to: number, meant?: string): never {
    const at = within(this.snippet, from, to);
    throw new Fault('expression', message, at, meant === undefined ? undefined : { at, text: meant });
  }

  private next(): Lexeme {
    if (this.peeked?.start !== this.offset) this.peeked = lexemeAt(this.snippet.text, this.offset);
    this.offset = this.peeked.start;
    return this.peeked;
  }

  /** The next token, or '' at the end. */
  private peek(): string {
    return this.next().text;
  }

  private accept(token: string): boolean {
    if (this.peek() !== token) return false;
    this.offset += token.length;
    return true;
  }

  private unexpected(wanted: string): never {
    const { type, text } = this.next();
    const token = type === 'string' ? text.charAt(0) : text;
    const found =
      token === '' ? 'but the expression ends' : `but found ${token === '"' ? 'a quotation mark' : quoted(token)}`;
    this.fail(
      `Expected ${wanted}, ${found}.\n${adviceOn(token) ?? ''}`,
      this.offset,
      this.offset + token.length,
      MEANT.get(token),
    );
  }

  expect(token: string, wanted = `"${token}"`): void {
    if (!this.accept(token)) this.unexpected(wanted);
  }

  wholeExpression(): Syntax {
    const syntax = this.expression();
    this.expect('', 'an operator such as "and", "==" or "+"');
    return syntax;
  }

  effects(): EffectSyntax[] {
    const effects = [this.effect()];
    while (this.accept(';') && this.peek() !== '') {
      if (effects.push(this.effect()) <= limits.expressionSize) continue;
      const message = `This has more than the limit of ${grouped(limits.expressionSize)} parts.\nSplit it into several.`;
      throw new Fault('limit', message, within(this.snippet, 0));
    }
    this.expect('', '";" before the next effect');
    return effects;
  }

  private effect(): EffectSyntax {
    const target = this.name('an effect such as "gold += 1" or "give(key)"');
    if ((target.name === 'give' || target.name === 'drop') && this.peek() === '(') {
      return { kind: target.name, item: this.nameInBrackets() };
    }
    if (namingCallOf(target.name, true, this.isOwn)?.isEffect && this.peek() === '(') return this.naming(target);
    const sign = this.peek() === '%' ? this.snippet.text.charAt(this.offset + 1) : '';
    if (sign === '+' || sign === '-') {
      this.offset += 2;
      if (this.peek() === '=') this.fail(`Write "%${sign}" with no "=".`, this.offset - 2, this.offset + 1);
      return { kind: 'percent', target, sign, percent: this.expression() };
    }
    if (this.accept('=')) return { kind: 'assign', target, value: this.expression() };
    for (const operator of ['+', '-', '*'] as const) {
      if (!this.accept(`${operator}=`)) continue;
      const right = this.expression();
      const value: Syntax = { kind: 'binary', operator, left: target, right, from: target.from, to: right.to };
      return { kind: 'assign', target, value };
    }
    const meant = this.peek() === '(' ? nearest(target.name, [...namingCalls.keys()].filter(isEffectName)) : undefined;
    if (meant)
      this.fail(
        `There is no effect ${quoted(target.name)}.\nDid you mean ${quoted(meant)}?`,
        target.from,
        target.to,
        meant,
      );
    const advice = adviceAfterName(this.snippet.text.slice(this.offset, this.offset + 2)) ?? adviceOn(this.peek());
    this.fail(`${quoted(target.name)} does not start an effect.\n${advice ?? EFFECTS}`, target.from, target.to);
  }

  expression(loosest = 1): Syntax {
    const outerDepth = this.depth;
    this.deepen();
    let left = this.operand(loosest);
    let compared = false;
    for (let token = this.peek(); isOperator(token) && LEVELS[token] >= loosest; token = this.peek()) {
      if (compared && LEVELS[token] === COMPARISON_LEVEL) {
        this.fail('Comparisons do not chain.\nWrite a < b and b < c.', this.offset, this.offset + token.length);
      }
      compared = LEVELS[token] === COMPARISON_LEVEL;
      if (token === '%' && this.snippet.text.charAt(this.offset + 1) === '+') {
        const message = '"%+" is an effect of its own, and comes straight after the name.\nWrite it as in: charm %+ 20';
        this.fail(message, this.offset, this.offset + 2);
      }
      this.offset += token.length;
      this.deepen();
      const right = this.expression(LEVELS[token] + 1);
      left = { kind: 'binary', operator: token, left, right, from: left.from, to: right.to };
    }
    this.depth = outerDepth;
    return left;
  }

  private deepen(): void {
    if (++this.depth <= limits.expressionDepth) return;
    const message = `This expression nests more than ${limits.expressionDepth} deep.\nSplit it into several.`;
    throw new Fault('limit', message, within(this.snippet, this.offset));
  }

  private operand(loosest: number): Syntax {
    const { type, text: token, start: from } = this.next();
    if (token === '-' || (token === 'not' && loosest <= NOT_LEVEL)) {
      this.offset += token.length;
      const operand = this.expression(token === '-' ? NEGATION_LEVEL : NOT_LEVEL);
      return { kind: token === '-' ? 'negate' : 'not', operand, from, to: operand.to };
    }
    if (this.accept('(')) {
      const inner = this.expression();
      this.expect(')');
      return { ...inner, from, to: this.offset };
    }
    if (token === '"' || token === "'") this.fail(`This text has no closing ${token}.`, from, from + 1);
    if (type === 'string' || type === 'number' || token === 'true' || token === 'false') {
      this.offset += token.length;
      const value = literalIn(type, token);
      if (value === Number.POSITIVE_INFINITY) this.fail('This number is too large.', from, this.offset);
      return { kind: 'literal', value, from, to: this.offset };
    }
    const name = this.name('a value');
    return this.peek() === '(' ? this.call(name) : name;
  }

  private name(wanted: string, { type, text, start: from } = this.next()): NameSyntax {
    if (type !== 'word') this.unexpected(wanted);
    this.offset = from + text.length;
    return { kind: 'name', name: canonical(text), word: { from, to: this.offset }, from, to: this.offset };
  }

  private bareName(): NameSyntax {
    return this.name('a name without quotes', lexemeAt(this.snippet.text, this.offset, true));
  }

  private nameInBrackets(): NameSyntax {
    this.expect('(');
    const name = this.bareName();
    this.expect(')');
    return name;
  }

  private naming(callee: NameSyntax): NamingSyntax {
    this.expect('(');
    const subjects: NameSyntax[] = [];
    do subjects.push(this.bareName());
    while (this.accept(','));
    this.expect(')');
    return { kind: 'naming', callee, subjects, from: callee.from, to: this.offset };
  }

  private call(callee: NameSyntax): Syntax {
    const { name, from } = callee;
    if (name === 'visits' || name === 'chosen')
      return { kind: name, subject: this.nameInBrackets(), from, to: this.offset };
    if (name === 'has') {
      const naming = this.naming(callee);
      const [subject, member] = naming.subjects;
      return subject && !member ? { kind: name, subject, from, to: this.offset } : naming;
    }
    if (namingCallOf(name, false, this.isOwn)) return this.naming(callee);
    this.expect('(');
    const args: Syntax[] = [];
    if (!this.accept(')')) {
      do args.push(this.expression());
      while (this.accept(','));
      this.expect(')', '"," or ")"');
    }
    return { kind: 'call', callee, args, from, to: this.offset };
  }
}
