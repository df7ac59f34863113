import {
  apply,
  argsOf,
  choose,
  compare,
  EMPTY,
  joined,
  literal,
  piecesOf,
  possibleValues,
  type Term,
} from './terms.js';

const isBlank = (value: unknown): boolean => /^[ \t]*$/.test(String(value));

/** Whether a text has anything but spaces in it. */
export function hasWords(text: Term): 'always' | 'never' | 'sometimes' {
  if (argsOf(text, 'text')) return 'always';
  const pieces = argsOf(text, '&');
  const parts = pieces ?? argsOf(text, 'if')?.slice(1) ?? argsOf(text, 'shuffle');
  const answers = parts?.map(hasWords) ?? possibleValues(text)?.map((value) => (isBlank(value) ? 'never' : 'always'));
  if (pieces && answers?.includes('always')) return 'always';
  const [first] = answers ?? [];
  return first && answers?.every((answer) => answer === first) ? first : 'sometimes';
}

/** The test for a text that only sometimes has words, and what it is when it has. */
export function whenItHasWords(text: Term): [test: Term, text: Term] {
  const [test, yes, no] = argsOf(text, 'if') ?? [];
  if (test && yes && no?.kind === 'literal' && no.value === '' && hasWords(yes) === 'always') return [test, yes];
  return [compare('!=', apply('trim', 'text', text), EMPTY), text];
}

function trimmed(text: Term, end: 0 | -1): Term {
  const pieces = piecesOf(text);
  const edge = pieces.at(end);
  if (!edge) return text;
  const [test, yes, no] = argsOf(edge, 'if') ?? [];
  const inner = test && yes && no ? choose(test, trimmed(yes, end), trimmed(no, end)) : edge;
  const words =
    edge.kind === 'literal'
      ? literal(String(edge.value).replace(end === 0 ? /^[ \t]+/ : /(?<![ \t])[ \t]+$/, ''))
      : inner;
  return joined(...pieces.with(end, words));
}

export const trimmedStart = (text: Term): Term => trimmed(text, 0);
export const trimmedEnd = (text: Term): Term => trimmed(text, -1);

/** Takes out the spaces at the edges of a value, where the words beside it have one already. */
export function singleSpaced(text: Term): Term {
  const pieces = piecesOf(text).map((piece, index, all) => {
    const [before = EMPTY, after = EMPTY] = [all[index - 1], all[index + 1]];
    const [test, yes, no] = argsOf(piece, 'if') ?? [];
    if (!test || !yes || !no) return piece;
    const inner = choose(test, singleSpaced(yes), singleSpaced(no));
    const started = hasSpaceAt(before, -1) ? trimmedStart(inner) : inner;
    return hasSpaceAt(after, 0) ? trimmedEnd(started) : started;
  });
  return joined(...pieces);
}

export function hasSpaceAt(text: Term, end: 0 | -1): boolean {
  const edge = piecesOf(text).at(end);
  return edge?.kind === 'literal' && /[ \t]/.test(String(edge.value).at(end) ?? '');
}
