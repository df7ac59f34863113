// How a value looks among the words around it. Nothing here touches a value that is stored or tested.
import { inLocale } from '../base/locale.js';
import { entryAt } from '../base/maps.js';
import { display } from '../base/numbers.js';
import { emphasise, type Span } from './emphasis.js';
import { Formula } from './formula.js';
import { joining } from './operators.js';
import type { Scope } from './scope.js';
import { type Applied, type Expression, partsOf, pass } from './tree.js';
import { entryShown } from './varying.js';

/** A function such as `upper` or `capital`. */
const isRewriting = ({ operation, args }: Applied): boolean =>
  args.length === 1 && args[0]?.type === 'text' && operation.returns === 'text' && !operation.hazard;

/** Whether it may look otherwise than its value: by emphasis, or by the shown text of a variable's value. */
const isDressed: (expression: Expression) => boolean = pass((expression) => {
  if (expression.kind === 'literal') return String(expression.value).includes('*');
  if (expression.kind === 'slot') return expression.slot.shown !== undefined;
  return expression.type === 'text' && partsOf(expression).some(isDressed);
});

/** Whether it may look otherwise in some language. */
const isLocal: (expression: Expression) => boolean = pass(
  (expression) =>
    expression.type === 'text' &&
    ((expression.kind === 'operation' && expression.operation.shownIn !== undefined) ||
      partsOf(expression).some(isLocal)),
);

/** Shares out what a function makes of a whole text among the spans that it was made of. */
function rewritten(spans: readonly Span[], { operation }: Applied, { locale }: Scope): Span[] {
  let [given, done] = ['', 0];
  return spans.map((span) => {
    given += span.text;
    const made = (locale && operation.shownIn?.(locale, given)) ?? String(operation.apply(given));
    const text = made.slice(done);
    done = made.length;
    return { ...span, text };
  });
}

/** An expression's text in pieces: a string for each text that was written in it, and spans for all else. */
function piecesOf(expression: Expression, scope: Scope): (string | Span)[] {
  const inner = (part: Expression): (string | Span)[] => piecesOf(part, scope);
  const { locale } = scope;
  if (expression.type === 'number') return [{ text: inLocale(display(new Formula(expression).run(scope)), locale) }];
  if (expression.kind === 'literal') return [display(expression.value)];
  if (expression.kind === 'name') {
    const pieces = inner(expression.value);
    return expression.names === 'variable'
      ? pieces.map((one) => (typeof one === 'string' ? { text: one } : one))
      : pieces;
  }
  if (expression.kind === 'if') {
    const taken = expression.cases.find(({ test }) => new Formula(test).holds(scope));
    return inner(taken?.value ?? expression.otherwise);
  }
  if (expression.kind === 'operation') {
    if (expression.operation === joining) return expression.args.flatMap(inner);
    if (expression.operation.varies) return inner(entryAt(expression.args, entryShown(expression, scope)));
    if (isRewriting(expression)) return rewritten(spansIn(expression.args.flatMap(inner)), expression, scope);
  }
  const text = display(new Formula(expression).run(scope));
  if (expression.kind === 'operation')
    return [{ text: (locale && expression.operation.shownIn?.(locale, text)) ?? text }];
  return [{ text: (expression.kind === 'slot' ? expression.slot.shown?.get(text) : undefined) ?? text }];
}

const spansIn = (pieces: readonly (string | Span)[]): Span[] =>
  emphasise(pieces).map(({ content, style }) => ({
    ...style,
    ...(typeof content === 'string' ? { text: content } : content),
  }));

/** The spans of a formula that has just given `text`, with the emphasis of the texts that are written in it. */
export function spansOfValue({ tree }: Formula, text: string, scope: Scope): Span[] {
  if (tree.type === 'number') return [{ text: inLocale(text, scope.locale) }];
  if (!isDressed(tree) && !(scope.locale && isLocal(tree))) return [{ text }];
  // A game must do the same work whether or not anybody reads it.
  const { work } = scope;
  const spans = spansIn(piecesOf(tree, scope)).filter((span) => span.text !== '');
  scope.work = work;
  return spans.length > 0 ? spans : [{ text: '' }];
}

const UNSPACED = /[\p{sc=Han}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\u3001-\u30ff\uff01-\uff9f]/u;

/** Whether a space belongs between a text and one that carries it on. */
export function needsSpace(before: string, after: string): boolean {
  const [last = '', first = ''] = [[...before.slice(-2)].at(-1), [...after.slice(0, 2)][0]];
  const isHugging = OPENS.test(last) || CLOSES.test(after) || /^\s|^[’']s\b/.test(after);
  const isDashed = /\S[—–-]$/.test(before.slice(-2)) || /^[—–-](?![\s\d])/.test(after);
  return !isHugging && !isDashed && !UNSPACED.test(last + first);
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
