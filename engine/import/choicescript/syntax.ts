// ChoiceScript's expressions and texts. An expression is one value, or two with an operator: all else needs brackets.
import { limits } from '../../base/limits.js';
import { quoted } from '../../base/wording.js';

/** Thrown for a line at which ChoiceScript stops with an error. */
export class Slip {
  constructor(readonly message: string) {}
}

export type Syntax =
  | { readonly kind: 'number'; readonly written: string }
  | { readonly kind: 'string'; readonly parts: Template }
  /** `name[1][2]` is the variable `name_1_2`. */
  | { readonly kind: 'name'; readonly name: string; readonly indexes: readonly Syntax[] }
  /** `{x}` is the variable whose name `x` holds. */
  | { readonly kind: 'reference'; readonly to: Syntax }
  | { readonly kind: 'function'; readonly name: string; readonly argument: Syntax }
  | { readonly kind: 'operation'; readonly operator: string; readonly left: Syntax; readonly right: Syntax };

/** `${value}`, or with `options`, `@{value one|two}`. */
export interface Replacement {
  readonly value: Syntax;
  readonly capitals: number;
  readonly options?: readonly Template[];
}

export type Template = readonly (string | Replacement)[];

const TOKEN = /\s*((?:not|round|timestamp|log|length|auto)\s*\(|\d+\.\d+\b|\w+|"(?:[^"\\]|\\.)*"|%[+-]|[!<>]=|\S)/gy;
const OPERATOR = /^(?:[-+*/&^#=<>]|%[+-]|[!<>]=|and|or|modulo)$/;

function deeper(depth: number): number {
  if (depth < limits.expressionDepth / 5) return depth + 1;
  throw new Slip(`This nests more than the limit of ${limits.expressionDepth / 5} levels deep.`);
}

export class Tokens {
  private readonly tokens: string[];
  private index = 0;

  constructor(
    text: string,
    private depth = 0,
  ) {
    this.tokens = [...text.matchAll(TOKEN)].map(({ 1: token = '' }) => token);
  }

  get isDone(): boolean {
    return this.index >= this.tokens.length;
  }

  private unexpected(wanted: string): Slip {
    const token = this.tokens[this.index];
    const advice = /^[“”]/.test(token ?? '')
      ? '\nUse straight quotes.'
      : OPERATOR.test(token ?? '')
        ? '\nPut brackets around each pair of values.'
        : '';
    if (token === '"') return new Slip('Invalid string: this quote is never closed.');
    return new Slip(
      `Invalid expression: expected ${wanted}, but ${token ? `found ${quoted(token)}` : 'it ends'}.${advice}`,
    );
  }

  private accept(token: string): boolean {
    const isNext = this.tokens[this.index] === token;
    if (isNext) this.index++;
    return isNext;
  }

  private closedBy(closer: string): Syntax {
    const { depth } = this;
    this.depth = deeper(depth);
    const inner = this.operation(this.value());
    if (!this.accept(closer)) throw this.unexpected(`"${closer}"`);
    this.depth = depth;
    return inner;
  }

  value(): Syntax {
    if (this.accept('(')) return this.closedBy(')');
    if (this.accept('{')) return { kind: 'reference', to: this.closedBy('}') };
    const token = this.tokens[this.index] ?? '';
    if (!/^(?:\w|".)/.test(token) || OPERATOR.test(token)) throw this.unexpected('a value');
    this.index++;
    if (token.startsWith('"'))
      return { kind: 'string', parts: parseTemplate(token.slice(1, -1).replace(/\\(.)/g, '$1'), deeper(this.depth)) };
    if (token.endsWith('(')) return { kind: 'function', name: token.replace(/\W+/, ''), argument: this.closedBy(')') };
    if (/^[\d.]+$/.test(token)) return { kind: 'number', written: token };
    const indexes: Syntax[] = [];
    while (this.accept('[')) indexes.push(this.closedBy(']'));
    return { kind: 'name', name: token, indexes };
  }

  private operation(left: Syntax): Syntax {
    const operator = this.tokens[this.index] ?? '';
    if (!OPERATOR.test(operator) && operator !== '%') return left;
    this.index++;
    return { kind: 'operation', operator, left, right: this.value() };
  }

  /** All that is left. After `*set`, an expression may start with its operator, and `subject` comes before that. */
  expression(subject?: Syntax): Syntax {
    const isImplied = subject && /^(?:[-+*/&^#%]|and$|or$|modulo$)/.test(this.tokens[this.index] ?? '');
    const whole = this.operation(isImplied ? subject : this.value());
    if (!this.isDone) throw this.unexpected('no more');
    return whole;
  }

  values(): Syntax[] {
    const values: Syntax[] = [];
    while (!this.isDone) values.push(this.value());
    return values;
  }
}

/** Where the bracket closes that opens just before `from`. */
export function closerOf(text: string, from: number, [opener, closer]: string): number {
  let depth = 1;
  for (let index = from; index < text.length; index++) {
    depth += Number(text[index] === opener) - Number(text[index] === closer);
    if (depth === 0) return index;
  }
  throw new Slip(`This "${opener}" has no closing "${closer}".`);
}

function multireplace(body: string, depth: number): Pick<Replacement, 'value' | 'options'> {
  const end = body.startsWith('(') ? closerOf(body, 1, '()') + 1 : body.indexOf(' ');
  if (end <= 0 || body[end] !== ' ')
    throw new Slip('Invalid @{}: there should be a space after its first word or bracket.');
  const options = body.slice(end + 1).split('|');
  if (options.length < 2) throw new Slip('Invalid @{}: there should be at least one | to separate options.');
  return {
    value: new Tokens(body.slice(0, end), depth).expression(),
    options: options.map((option) => parseTemplate(option, depth)),
  };
}

export function parseTemplate(text: string, depth = 0): Template {
  const parts: (string | Replacement)[] = [];
  const opening = /([$@])(!{0,2})\{/g;
  let done = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const close = closerOf(text, opening.lastIndex, '{}');
    const body = text.slice(opening.lastIndex, close);
    const own = found[1] === '$' ? { value: new Tokens(body, depth).expression() } : multireplace(body, deeper(depth));
    parts.push(text.slice(done, found.index), { ...own, capitals: found[2]?.length ?? 0 });
    done = opening.lastIndex = close + 1;
  }
  return [...parts, text.slice(done)];
}
