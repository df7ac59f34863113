// Both languages print a stream, in which a line can be begun in one place and ended in another. Ours shows
// paragraphs. This works out which text carries on which, and marks as few paragraphs as it can.
import { appendTo } from '../../base/maps.js';
import { needsSpace } from '../../expr/shown.js';
import type { Builder } from '../flow/builder.js';
import {
  become,
  bodyOf,
  erase,
  insertAfter,
  insertBefore,
  type Node,
  nodeOf,
  predecessors,
  reachable,
  tidy,
} from '../flow/graph.js';
import { cellsIn, EMPTY, FALSE, is, joined, literal, not, piecesOf, type Term, TRUE, valueIn } from '../flow/terms.js';
import { hasSpaceAt, hasWords, singleSpaced, trimmedEnd, trimmedStart, whenItHasWords } from '../flow/text.js';

/** Where the stream stands: between lines; inside one; inside one that is marked `runs_on`; or waiting after glue. */
const [BETWEEN, OPEN, RUNNING, GLUED] = [1, 2, 4, 8];
const STARTS_AFRESH = ['menu', 'input', 'page', 'bar'];
const PRINTS = ['text', 'newline', 'glue', ...STARTS_AFRESH];

const isWords = (node: Node): boolean => node.kind === 'text' && hasWords(node.text) !== 'never';

/** Makes one node of the pieces of a line that nothing can come between. */
function mergePieces(nodes: ReadonlySet<Node>): void {
  const before = predecessors(nodes);
  const soleNext = (node: Node): Node | undefined => {
    const [next, other] = node.to;
    if (!next || other || before.get(next)?.length !== 1) return undefined;
    return next.kind === 'pass' && next !== node ? soleNext(next) : next;
  };
  for (const node of nodes) {
    const next = soleNext(node);
    if (node.kind === 'glue' && next?.kind === 'newline') erase(next);
    if (node.kind === 'newline' && (node.to[0]?.kind === 'glue' || node.to[0]?.kind === 'newline')) erase(node);
  }
  for (const node of nodes) {
    if (node.kind !== 'text' && node.kind !== 'tag') continue;
    const between: Node[] = [];
    const read = node.kind === 'text' ? cellsIn(node.text) : [];
    let next = soleNext(node);
    for (; next && (next.kind === 'glue' || (next.kind === 'set' && !read.includes(next.cell))); next = soleNext(next))
      between.push(next);
    const [text, tags] = node.kind === 'text' ? [node.text, node.tags ?? []] : [EMPTY, [node.tag]];
    if (next?.kind === 'tag' && between.length === 0) become(next, { kind: 'text', text: EMPTY, tags: [next.tag] });
    if (next?.kind !== 'text') continue;
    const glue = between.filter(({ kind }) => kind === 'glue');
    if (glue.length > 0 && (hasWords(text) !== 'always' || hasWords(next.text) !== 'always')) continue;
    Object.assign(next, { text: joined(text, next.text), tags: [...tags, ...(next.tags ?? [])] });
    if (node.kind === 'text' && hasWords(text) !== 'never') Object.assign(next, { at: node.at });
    for (const merged of [node, ...glue]) erase(merged);
  }
  for (const node of nodes) if (node.kind === 'tag') erase(node);
}

/** The order in which things are printed: into each call that prints, and back out to every such caller. */
class Stream {
  readonly next = new Map<Node, readonly Node[]>();
  readonly before: Map<Node, Node[]>;

  constructor(
    private readonly roots: readonly Node[],
    readonly nodes: ReadonlySet<Node>,
  ) {
    const callers = new Map<Node, Node[]>();
    for (const node of nodes) {
      this.next.set(node, node.to);
      if (node.kind === 'call') appendTo(callers, node.entry, node);
    }
    for (const [entry, calls] of callers) {
      if (![...reachable([entry])].some(({ kind }) => PRINTS.includes(kind))) continue;
      for (const call of calls) this.next.set(call, [entry]);
      for (const node of bodyOf(entry))
        if (node.kind === 'return')
          this.next.set(node, [...(this.next.get(node) ?? []), ...calls.flatMap(({ to }) => to)]);
    }
    this.before = predecessors(nodes, (node) => this.next.get(node) ?? []);
  }

  private after(node: Node, state: number): number {
    if (node.kind === 'glue') return GLUED;
    if (node.kind === 'newline') return (state & GLUED) | (state & ~GLUED ? BETWEEN : 0);
    if (node.kind !== 'text' || !isWords(node)) return STARTS_AFRESH.includes(node.kind) ? BETWEEN : state;
    return (node.runsOn ? RUNNING : OPEN) | (hasWords(node.text) === 'always' ? 0 : state);
  }

  /** How the stream can stand as each node begins. */
  states(): (node: Node) => number {
    const states = new Map<Node, number>();
    for (const root of this.roots) {
      if (states.has(root)) continue;
      states.set(root, BETWEEN);
      const work = [root];
      for (let node = work.pop(); node; node = work.pop()) {
        const state = this.after(node, states.get(node) ?? 0);
        for (const next of this.next.get(node) ?? []) {
          const known = states.get(next) ?? 0;
          if ((known | state) !== known) work.push(next);
          states.set(next, known | state);
        }
      }
    }
    return (node) => states.get(node) ?? BETWEEN;
  }

  /** The nearest nodes before these that pass a test. */
  nearestBefore(nodes: readonly Node[], stopsAt: (node: Node) => boolean): Node[] {
    const earlier = (node: Node): Node[] => this.before.get(node) ?? [];
    return [...reachable(nodes.flatMap(earlier), (node) => (stopsAt(node) ? [] : earlier(node)))].filter(stopsAt);
  }
}

/** An empty value takes a space with it at the edge of a paragraph, so at a seam it gets a node of its own. */
function splitAtSeams(stream: Stream): void {
  const glue = [...stream.nodes].filter(({ kind }) => kind === 'glue');
  const meetsGlue = new Set(stream.nearestBefore(glue, (node) => isWords(node) || STARTS_AFRESH.includes(node.kind)));
  const stateAt = stream.states();
  for (const node of stream.nodes) {
    if (node.kind !== 'text') continue;
    const pieces = piecesOf(node.text);
    const isSure = (piece: Term): boolean => hasWords(piece) === 'always';
    const endsLine = ['newline', 'end', ...STARTS_AFRESH].includes(node.to[0]?.kind ?? '') && !meetsGlue.has(node);
    const [first, last] = [pieces.findIndex(isSure), pieces.findLastIndex(isSure)];
    const mayBeEmpty = (edge: readonly Term[]): boolean => edge.some(({ kind }) => kind !== 'literal');
    const from =
      first < 0 ? pieces.length : stateAt(node) !== BETWEEN && mayBeEmpty(pieces.slice(0, first)) ? first : 0;
    const to = first >= 0 && !endsLine && mayBeEmpty(pieces.slice(last + 1)) ? last + 1 : pieces.length;
    if (pieces.length < 2 || (first < 0 && endsLine && stateAt(node) === BETWEEN)) continue;
    const [own = EMPTY, ...rest] = [
      ...pieces.slice(0, from),
      joined(...pieces.slice(from, to)),
      ...pieces.slice(to),
    ].filter((piece) => !is(piece, ''));
    node.text = own;
    insertAfter(node, ...rest.map((text) => ({ kind: 'text', text }) as const));
  }
}

/** A space at a seam is said by `join: true` or `runs_on: true`, rather than kept in quotation marks. */
function nameSpaces(stream: Stream): void {
  const words = [...stream.nodes].filter((node) => node.kind === 'text').filter(isWords);
  const earlier = (node: Node): Node[] => stream.nearestBefore([node], isWords);
  const isSpaced = (node: Node): boolean => node.kind === 'text' && hasSpaceAt(node.text, -1);
  const carriers = words.filter(({ joins }) => joins).map((node) => ({ node, before: earlier(node) }));
  const needSpace = new Set(
    [...stream.nodes]
      .filter(
        (node) => node.kind === 'glue' || (node.kind === 'text' && node.runsOn && hasWords(node.text) !== 'always'),
      )
      .flatMap(earlier),
  );
  for (const { node, before } of carriers) {
    const [start] = piecesOf(trimmedStart(node.text));
    const isWord = (text: string): boolean =>
      needsSpace('a', text) && before.every((one) => one.kind === 'text' && needsSpace(lastWordsOf(one.text), text));
    const follows = before.length > 0 && before.every(isSpaced);
    if (node.joins && (follows || hasSpaceAt(node.text, 0)) && start?.kind === 'literal' && isWord(String(start.value)))
      node.joins = true;
    else for (const one of before) needSpace.add(one);
  }
  for (const node of words) {
    if (node.joins === true) node.text = trimmedStart(node.text);
    if (node.runsOn && isSpaced(node)) node.runsOn = true;
    if (isSpaced(node) && (node.runsOn || !needSpace.has(node))) node.text = trimmedEnd(node.text);
  }
}

function lastWordsOf(text: Term): string {
  const last = piecesOf(trimmedEnd(text)).at(-1);
  return last?.kind === 'literal' ? String(last.value) : 'a';
}

/** `join` and `runs_on` mean less on a text that may be empty, so such a text is put under a test. */
function guardEmptyTexts(stream: Stream): void {
  const stateAt = stream.states();
  for (const node of stream.nodes) {
    if (node.kind !== 'text' || hasWords(node.text) !== 'sometimes') continue;
    const [next] = node.to;
    const endsLine = next?.kind === 'newline' || STARTS_AFRESH.includes(next?.kind ?? '');
    if (next?.kind === 'glue' || (endsLine && !(stateAt(node) & OPEN))) continue;
    const [test, text] = whenItHasWords(node.text);
    const words = nodeOf({ kind: 'text', text, tags: node.tags }, node.at, ...node.to);
    const hasSpace = piecesOf(node.text).some((piece) => piece.kind === 'literal');
    const without = hasSpace ? [nodeOf({ kind: 'text', text: literal(' ') }, node.at, ...node.to)] : node.to;
    become(node, { kind: 'branch', test, isAuthors: false }, [words, ...without]);
  }
}

/** A newline ends a line that runs on, but not one that is glued. Where it can meet either, a flag tells them apart. */
function flagGlue(newlines: readonly Node[], stream: Stream, builder: Builder): void {
  if (newlines.length === 0) return;
  const cell = builder.helper('is_glued', false);
  for (const node of stream.nearestBefore(newlines, (one) => one.kind === 'glue' || isWords(one)))
    insertAfter(node, { kind: 'set', cell, value: node.kind === 'glue' ? TRUE : FALSE });
  for (const node of newlines) {
    const { to } = node;
    const ending = insertBefore(node);
    become(node, { kind: 'branch', test: not(valueIn(cell)), isAuthors: false }, [ending, ...to]);
  }
}

function markParagraphs(stream: Stream, builder: Builder): void {
  const nodes = [...stream.nodes];
  const [words, firstStateAt] = [nodes.filter((node) => node.kind === 'text').filter(isWords), stream.states()];
  const isMixed = (node: Node): boolean => (firstStateAt(node) & (OPEN | BETWEEN)) === (OPEN | BETWEEN);
  const settles = (node: Node): boolean => isWords(node) || (node.kind !== 'text' && PRINTS.includes(node.kind));
  for (const node of words) node.joins = (firstStateAt(node) & OPEN) !== 0 && !isMixed(node) && 'tight';
  for (const node of stream.nearestBefore(
    nodes.filter((one) => one.kind === 'text' && isMixed(one)),
    settles,
  ))
    if (node.kind === 'text') node.runsOn = 'tight';
  const stateAt = stream.states();
  const carriers = nodes.filter((node) => node.kind === 'glue' || (node.kind === 'text' && stateAt(node) !== BETWEEN));
  const isCarriedOn = new Set([
    ...stream.nearestBefore(carriers, settles),
    ...stream.nearestBefore(
      carriers.filter(({ kind }) => kind === 'glue'),
      (node) => settles(node) && node.kind !== 'newline',
    ),
  ]);
  for (const node of nodes) {
    if (node.kind !== 'text') continue;
    node.text = singleSpaced(stateAt(node) === BETWEEN ? trimmedStart(node.text) : node.text);
    if (!isWords(node)) node.joins = !(stateAt(node) & BETWEEN) && 'tight';
    if (isWords(node) && !isCarriedOn.has(node)) node.text = trimmedEnd(node.text);
    if (is(node.text, '') || (!isWords(node) && node.to[0]?.kind === 'newline' && !(stateAt(node) & GLUED)))
      erase(node);
  }
  const newlines = nodes.filter(({ kind }) => kind === 'newline');
  const breaks = new Set(newlines.filter((node) => stateAt(node) & RUNNING));
  flagGlue(
    [...breaks].filter((node) => stateAt(node) & GLUED),
    stream,
    builder,
  );
  for (const node of newlines) if (!breaks.has(node)) erase(node);
}

/** Glue beside a paragraph becomes its `join` or its `runs_on`. */
function absorbGlue(nodes: ReadonlySet<Node>): void {
  const before = predecessors(nodes);
  for (const node of nodes) {
    if (node.kind !== 'glue') continue;
    const [earlier, another] = before.get(node) ?? [];
    let [next] = node.to;
    while (next?.kind === 'set' && before.get(next)?.length === 1) [next] = next.to;
    if (earlier?.kind === 'text' && !another) earlier.runsOn = 'tight';
    else if (next?.kind === 'text' && hasWords(next.text) === 'always' && before.get(next)?.length === 1)
      next.joins = 'tight';
    else continue;
    erase(node);
  }
}

export function typeset(builder: Builder): void {
  mergePieces(tidy(builder));
  splitAtSeams(new Stream(builder.roots, tidy(builder)));
  guardEmptyTexts(new Stream(builder.roots, tidy(builder)));
  markParagraphs(new Stream(builder.roots, tidy(builder)), builder);
  absorbGlue(tidy(builder));
  nameSpaces(new Stream(builder.roots, tidy(builder)));
}
