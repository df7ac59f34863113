import { display } from '../base/numbers.js';
import type { Location, Snippet } from '../base/source.js';
import { Checker, type Names } from './checker.js';
import { Formula } from './formula.js';
import { openingAfter, unescaped } from './lexer.js';
import { type Operation, operation } from './operation.js';
import { Parser } from './parser.js';
import { unite } from './reads.js';
import { type Risks, risksOf } from './risks.js';
import type { Scope } from './scope.js';
import { Site } from './site.js';
import { applied } from './tree.js';

export interface Style {
  readonly emphasis?: true;
  readonly bold?: true;
}

export interface Span extends Style {
  readonly text: string;
}

interface Part {
  readonly content: string | Formula;
  readonly style: Style;
}

/** Text with `${expressions}` to fill in and *emphasis* to apply. */
export interface Template {
  readonly snippet: Snippet;
  readonly parts: readonly Part[];
  readonly risks: Risks;
  /** What a translation stands for. It keeps that one's `snippet` and `risks`, and fails exactly where that one does. */
  readonly original?: Template;
}

const PLAIN: Style = {};
const STYLES: readonly Style[] = [PLAIN, { emphasis: true }, { bold: true }, { emphasis: true, bold: true }];

export interface TemplateOptions {
  readonly emphasis?: boolean;
  /** Decides what stands for each `${ }`. `check` gives its own meaning. */
  readonly part?: (site: Site, check: () => Formula | undefined) => Formula | undefined;
}

export function compileTemplate(
  snippet: Snippet,
  names: Names,
  { emphasis = true, part }: TemplateOptions = {},
): Template {
  const pieces = snippet.text.includes('${') ? splitAtExpressions(snippet, names, part) : [snippet.text];
  const parts =
    emphasis && snippet.text.includes('*') ? emphasise(pieces) : pieces.map((content) => ({ content, style: PLAIN }));
  return { snippet, parts, risks: unite(formulasOf(parts).map(({ tree }) => risksOf(tree))) };
}

/** One of the engine's own lines: a text as it is, or an expression that cannot fail. */
export function ownTemplate(content: string | Formula, at: Location): Template {
  const snippet = { text: typeof content === 'string' ? content : '', at };
  return { snippet, parts: [{ content, style: PLAIN }], risks: undefined };
}

export function formulasOf(parts: readonly Part[]): Formula[] {
  return parts.map((part) => part.content).filter((content) => typeof content !== 'string');
}

function splitAtExpressions(snippet: Snippet, names: Names, part: TemplateOptions['part']): (string | Formula)[] {
  const { text } = snippet;
  const checker = new Checker(snippet, names, false);
  const pieces: (string | Formula)[] = [];
  let done = 0;
  for (let open = openingAfter(text, 0); open >= 0; open = openingAfter(text, done)) {
    pieces.push(unescaped(text.slice(done, open)));
    const parser = new Parser(snippet, open + 2, (name) => names.functions.has(name));
    const close = text.indexOf('}', open);
    const syntax = names.attempt(() => {
      if (close < 0) {
        const message = 'This "${" has no closing "}".\nFor the characters themselves, write "$${".';
        throw checker.site({ from: open, to: open + 2 }).fault('expression', message);
      }
      const parsed = parser.expression();
      parser.expect('}');
      return parsed;
    });
    const check = (): Formula | undefined => {
      const operand = syntax && checker.check(syntax);
      return operand && new Formula(operand.expression);
    };
    const formula = syntax && part ? part(checker.site(syntax), check) : check();
    if (formula) pieces.push(formula);
    if (syntax) done = parser.offset;
    else done = close < 0 ? text.length : close + 1;
  }
  pieces.push(unescaped(text.slice(done)));
  return pieces.filter((piece) => piece !== '');
}

const SPACED_LETTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;

/** Pairs runs of one to three asterisks that hug words. Others, as in `2 * 3`, `2*3` or `d*mn it to h*ll`, stay. */
function emphasise(pieces: readonly (string | Formula)[]): Part[] {
  const tokens = pieces.flatMap<string | Formula>((piece) =>
    typeof piece === 'string' ? piece.split(/(\*+)/).filter((token) => token !== '') : [piece],
  );
  const edge = (index: number, end: 0 | -1): string => {
    const token = tokens[index] ?? ' ';
    return typeof token === 'string' ? (token.at(end) ?? ' ') : 'x';
  };
  const isCensoring = (opener: number, closer: number): boolean =>
    SPACED_LETTER.test(edge(opener - 1, -1)) &&
    tokens.slice(opener, closer).some((token) => typeof token === 'string' && /\s/.test(token));
  const isMarker = new Uint8Array(tokens.length);
  const openAt = new Map<string, number>();
  tokens.forEach((token, index) => {
    if (typeof token !== 'string' || !/^\*{1,3}$/.test(token)) return;
    const [before, after] = [edge(index - 1, -1), edge(index + 1, 0)];
    if (/\d\d/.test(before + after)) return;
    const opener = openAt.get(token);
    if (opener !== undefined && /\S/.test(before) && !isCensoring(opener, index)) {
      isMarker[opener] = isMarker[index] = 1;
      openAt.delete(token);
    } else if (/\S/.test(after)) openAt.set(token, index);
    else if (/\S/.test(before)) openAt.delete(token);
  });
  const parts: Part[] = [];
  // One asterisk turns emphasis on or off, two bold, and three both.
  let style = 0;
  tokens.forEach((content, index) => {
    if (typeof content === 'string' && isMarker[index]) style ^= content.length;
    else parts.push({ content, style: STYLES[style] ?? PLAIN });
  });
  return parts;
}

export function fillIn({ parts, snippet, original }: Template, scope: Scope): Span[] {
  tryRisks(original, scope);
  let filled = '';
  return parts.map(({ content, style }) => {
    if (typeof content === 'string') return { text: content, ...style };
    const text = display(content.run(scope));
    filled = new Site(snippet, { from: 0, to: snippet.text.length }).sized(filled + text, scope);
    return { text, ...style };
  });
}

/** The template's plain text, as an expression. */
export function asFormula({ parts, snippet }: Template): Formula {
  const args = formulasOf(parts).map(({ tree }) => tree);
  const filling: Operation = operation({
    usage: 'Filling in',
    parameters: args.map(({ type }) => type),
    returns: 'text',
    apply: (...values) =>
      parts.map(({ content }) => (typeof content === 'string' ? content : display(values.shift() ?? ''))).join(''),
  });
  return new Formula(applied(filling, args, new Site(snippet, { from: 0, to: snippet.text.length })));
}

/** Runs only what can fail, for when nobody is reading. */
export function tryRisks(template: Template | undefined, scope: Scope): void {
  if (!template?.risks) return;
  for (const { content } of (template.original ?? template).parts) if (typeof content !== 'string') content.run(scope);
}

export function plainText(spans: readonly Span[]): string {
  return spans.map((span) => span.text).join('');
}
