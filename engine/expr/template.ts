import { display } from '../base/numbers.js';
import type { Location, Snippet } from '../base/source.js';
import { Checker, type Names } from './checker.js';
import { emphasise, PLAIN, type Span, type Styled } from './emphasis.js';
import { Formula } from './formula.js';
import { openingAfter, unescaped } from './lexer.js';
import { type Operation, operation } from './operation.js';
import { Parser } from './parser.js';
import { unite } from './reads.js';
import { type Risks, risksOf } from './risks.js';
import type { Scope, Slot } from './scope.js';
import { spansOfValue, withGapsClosed } from './shown.js';
import { Site } from './site.js';
import { applied } from './tree.js';
import { hasVarying } from './varying.js';

export { plainText, type Span, type Style } from './emphasis.js';

type Part = Styled<Formula>;

/** Text with `${expressions}` to fill in and *emphasis* to apply. */
export interface Template {
  readonly snippet: Snippet;
  readonly parts: readonly Part[];
  readonly risks: Risks;
  /** What a translation stands for. It keeps that one's `snippet` and `risks`, and fails exactly where that one does. */
  readonly original?: Template;
  /** What a text that varies goes by. `ahead` is 1 for a label, which is shown before its choice is counted. */
  readonly counter?: { readonly slot: number; readonly ahead: number };
  /** The engine made it, and no author wrote it. */
  readonly isOwn?: true;
}

interface TemplateOptions {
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
  return { snippet, parts: [{ content, style: PLAIN }], risks: undefined, isOwn: true };
}

export function formulasOf(parts: readonly Part[]): Formula[] {
  return parts.map((part) => part.content).filter((content) => typeof content !== 'string');
}

export const isVarying = ({ parts }: Template): boolean =>
  parts.some(({ content }) => typeof content !== 'string' && hasVarying(content.tree));

export function countedBy<T extends Template | undefined>(template: T, { index }: Slot, ahead = 0): T {
  return template && isVarying(template) ? { ...template, counter: { slot: index, ahead } } : template;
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

export function fillIn({ parts, snippet, original }: Template, scope: Scope): Span[] {
  tryRisks(original, scope);
  let filled = '';
  const spans = parts.flatMap(({ content, style }) => {
    if (typeof content === 'string') return { text: content, ...style };
    const text = display(content.run(scope));
    filled = new Site(snippet, { from: 0, to: snippet.text.length }).sized(filled + text, scope);
    return spansOfValue(content, text, scope).map((span) => ({ ...span, ...style }));
  });
  return withGapsClosed(spans);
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
