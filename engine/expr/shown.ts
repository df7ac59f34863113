// How a value looks among the words around it. Nothing here touches a value that is stored or tested.
import { display } from '../base/numbers.js';
import { emphasise, type Span } from './emphasis.js';
import { Formula } from './formula.js';
import { joining } from './operators.js';
import type { Scope } from './scope.js';
import { type Applied, type Expression, partsOf, pass } from './tree.js';

/** A function such as `upper` or `capital`. */
const isRewriting = ({ operation, args }: Applied): boolean =>
  args.length === 1 && args[0]?.type === 'text' && operation.returns === 'text' && !operation.hazard;

const hasAsterisk: (expression: Expression) => boolean = pass((expression) =>
  expression.kind === 'literal'
    ? String(expression.value).includes('*')
    : expression.type === 'text' && partsOf(expression).some(hasAsterisk),
);

/** Shares out what a function makes of a whole text among the spans that it was made of. */
function rewritten(spans: readonly Span[], { operation }: Applied): Span[] {
  let [given, done] = ['', 0];
  return spans.map((span) => {
    given += span.text;
    const made = String(operation.apply(given));
    const text = made.slice(done);
    done = made.length;
    return { ...span, text };
  });
}

/** An expression's text in pieces: a string for each text that was written in it, and spans for all else. */
function piecesOf(expression: Expression, scope: Scope): (string | Span)[] {
  const inner = (part: Expression): (string | Span)[] => piecesOf(part, scope);
  if (expression.kind === 'literal') return [display(expression.value)];
  if (expression.kind === 'name' && expression.names !== 'variable') return inner(expression.value);
  if (expression.kind === 'if') {
    const taken = expression.cases.find(({ test }) => new Formula(test).holds(scope));
    return inner(taken?.value ?? expression.otherwise);
  }
  if (expression.kind === 'operation') {
    if (expression.operation === joining) return expression.args.flatMap(inner);
    if (isRewriting(expression)) return rewritten(spansIn(expression.args.flatMap(inner)), expression);
  }
  return [{ text: display(new Formula(expression).run(scope)) }];
}

const spansIn = (pieces: readonly (string | Span)[]): Span[] =>
  emphasise(pieces).map(({ content, style }) => ({
    ...style,
    ...(typeof content === 'string' ? { text: content } : content),
  }));

/** The spans of a formula that has just given `text`, with the emphasis of the texts that are written in it. */
export function spansOfValue({ tree }: Formula, text: string, scope: Scope): Span[] {
  if (!text.includes('*') || !hasAsterisk(tree)) return [{ text }];
  // A game must do the same work whether or not anybody reads it.
  const { work } = scope;
  const spans = spansIn(piecesOf(tree, scope)).filter((span) => span.text !== '');
  scope.work = work;
  return spans;
}

const OPENS = /^$|[\s([“‘]$/;
/** Signs that hug the word before them, and the space that French keeps with some. */
const CLOSES = /^(?:\.(?![\p{L}\p{N}.])|[,;:!?)\]”\u00a0\u202f])/u;

function trimEnd(spans: Span[]): void {
  for (let last = spans.pop(); last; last = spans.pop()) {
    let end = last.text.length;
    while (last.text[end - 1] === ' ') end--;
    if (end === 0) continue;
    spans.push({ ...last, text: last.text.slice(0, end) });
    return;
  }
}

/** Takes out each empty span, and with it a space that it would leave doubled, at an end of a line or before a stop. */
export function withGapsClosed(spans: Span[]): Span[] {
  if (spans.every(({ text }) => text !== '')) return spans;
  const closed: Span[] = [];
  let isAfterGap = false;
  for (const span of spans) {
    let { text } = span;
    if (isAfterGap) {
      if (OPENS.test(closed.at(-1)?.text.slice(-1) ?? '')) text = text.replace(/^ +/, '');
      if (text.startsWith('\n') || CLOSES.test(span.text)) trimEnd(closed);
    }
    isAfterGap = text === '';
    if (!isAfterGap) closed.push({ ...span, text });
  }
  if (isAfterGap) trimEnd(closed);
  return closed;
}
