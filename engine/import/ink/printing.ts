// ink drops the line breaks at both ends of what a function prints, and any spaces that stand alone at its end. Mostly it is plain
// which those are. Where it depends on the way taken, a break or a space is held back until more text comes.
import { remembered } from '../../base/maps.js';
import type { Builder } from '../flow/builder.js';
import {
  type Action,
  become,
  bodyOf,
  erase,
  insertAfter,
  insertBefore,
  type Node,
  predecessors,
  reachable,
} from '../flow/graph.js';
import {
  and,
  apply,
  type Cell,
  choose,
  compare,
  equals,
  joined,
  literal,
  ONE,
  sum,
  type Term,
  TRUE,
  valueIn,
  ZERO,
} from '../flow/terms.js';
import { hasWords, whenItHasWords } from '../flow/text.js';
import { isTailCall } from '../passes/calls.js';
import { dropUnread } from '../passes/cells.js';

type Certainty = ReturnType<typeof hasWords>;

/** Replaces a node with what `build` adds. */
function rebuild(node: Node, builder: Builder, build: () => void): void {
  const { to } = node;
  erase(node);
  builder.at = node.at;
  builder.from(node, build).to = to;
}

/** The counters of the functions that hold things back. Each is a depth of calls, and 0 for none. */
class HeldBack {
  private readonly depth: Cell;
  private readonly printed: Cell;
  private readonly line: Cell;
  private readonly space: Cell;
  readonly release: Node;

  constructor(
    private readonly builder: Builder,
    prefix: string,
  ) {
    const cell = (name: string): Cell => builder.helper(`${prefix}${name}`, 0);
    [this.depth, this.printed, this.line, this.space] = [
      cell('printing_depth'),
      cell('printed_at'),
      cell('break_held_at'),
      cell('space_held_at'),
    ];
    this.release = builder.label({ names: [`${prefix}go_on_printing`], at: builder.at, isScene: true });
    builder.from(this.release, () => {
      builder.when(compare('>', valueIn(this.space), ZERO), () => builder.add({ kind: 'text', text: literal(' ') }));
      builder.when(compare('>', valueIn(this.line), ZERO), () => builder.add({ kind: 'newline' }));
      builder.setAll([
        [this.space, ZERO],
        [this.line, ZERO],
        [this.printed, valueIn(this.depth)],
      ]);
      builder.stop({ kind: 'return' });
    });
  }

  private hold(cell: Cell, test = TRUE): void {
    this.builder.when(and(test, equals(valueIn(cell), 0)), () => this.builder.set(cell, valueIn(this.depth)));
  }

  private text(text: Term): void {
    const { builder } = this;
    const [test, words] =
      hasWords(text) === 'sometimes' ? whenItHasWords(text) : [literal(hasWords(text) === 'always'), text];
    builder.when(test, () => {
      builder.add({ kind: 'call', entry: this.release });
      builder.add({ kind: 'text', text: words });
    });
    if (hasWords(text) === 'never') this.hold(this.space);
  }

  instrument(node: Node): void {
    const { builder } = this;
    if (node.kind === 'newline')
      rebuild(node, builder, () => this.hold(this.line, compare('>=', valueIn(this.printed), valueIn(this.depth))));
    if (node.kind === 'glue')
      insertAfter(
        node,
        { kind: 'set', cell: this.line, value: ZERO },
        { kind: 'set', cell: this.printed, value: ZERO },
      );
    if (node.kind !== 'text') return;
    const { text } = node;
    rebuild(node, builder, () => this.text(text));
  }

  /** A call that ends its caller shares its depth, so that it can become a jump. */
  around(call: Node, isTail: boolean): void {
    const [depth, printed] = [valueIn(this.depth), valueIn(this.printed)];
    const set = (cell: Cell, value: Term): Action => ({ kind: 'set', cell, value });
    if (isTail) {
      insertBefore(call, set(this.printed, apply('min', 'number', printed, sum('-', depth, ONE))));
      return;
    }
    const dropped = [this.line, this.space].map((cell) =>
      set(cell, choose(compare('>', valueIn(cell), depth), ZERO, valueIn(cell))),
    );
    insertAfter(
      call,
      set(this.depth, sum('-', depth, ONE)),
      set(this.printed, apply('min', 'number', printed, depth)),
      ...dropped,
    );
    insertBefore(call, set(this.depth, sum('+', depth, ONE)));
  }
}

type Event = 'words' | 'stop' | 'end';

class Printing {
  private readonly open = new Set<Node>();
  private readonly certainties = new Map<Node, Certainty>();

  prints(node: Node): Certainty {
    if (node.kind === 'text') return hasWords(node.text);
    if (node.kind !== 'call') return 'never';
    return remembered(this.certainties, node.entry, () => {
      this.certainties.set(node.entry, 'sometimes');
      if (
        ![...reachable([node.entry])].some(
          (one) => one.kind === 'glue' || (one.kind === 'text' && hasWords(one.text) !== 'never'),
        )
      )
        return 'never';
      const silent = reachable([node.entry], (one) => (this.prints(one) === 'always' ? [] : one.to));
      return [...silent].some(({ kind }) => kind === 'return') ? 'sometimes' : 'always';
    });
  }

  /** What can come first after these nodes, besides spaces. Inside a call, a break before any text is ignored. */
  private firstAfter(nodes: readonly Node[], stopsAt: readonly Node['kind'][]): Set<Event> {
    const events = new Set<Event>();
    reachable(nodes, (node) => {
      if (node.kind === 'return' || stopsAt.includes(node.kind)) events.add(node.kind === 'return' ? 'end' : 'stop');
      // A tag shields the spaces before it, but not the break after it.
      else if (node.kind === 'tag' && stopsAt.length === 0) events.add('words');
      else if (node.kind === 'call') {
        const inner = this.opening(node.entry, stopsAt.includes('glue'));
        for (const event of inner) if (event !== 'end') events.add(event);
        if (inner.has('end')) return node.to;
      } else {
        if (this.prints(node) !== 'never') events.add('words');
        if (this.prints(node) !== 'always') return node.to;
      }
      return [];
    });
    return events;
  }

  /** A call that is being worked out adds nothing new, except that it may return. */
  private opening(entry: Node, stopsAtGlue: boolean): Set<Event> {
    if (this.open.has(entry)) return new Set(['end']);
    this.open.add(entry);
    const events = this.firstAfter([entry], stopsAtGlue ? ['glue'] : []);
    this.open.delete(entry);
    return events;
  }

  /** Takes out the breaks and spaces that never show. False if any that is left shows only sometimes. */
  trim(entry: Node): boolean {
    const body = [...bodyOf(entry)];
    const before = predecessors(body);
    const earlier = (node: Node, stopsAt: readonly Node['kind'][]): Node[] => {
      const stops = (one: Node): boolean => stopsAt.includes(one.kind) || this.prints(one) === 'always';
      return [...reachable(before.get(node) ?? [], (one) => (stops(one) ? [] : (before.get(one) ?? [])))];
    };
    const isSpace = (node: Node): boolean => node.kind === 'text' && hasWords(node.text) === 'never';
    for (const node of body) {
      if (isSpace(node) && !this.firstAfter(node.to, []).has('words')) erase(node);
      if (node.kind !== 'newline') continue;
      const followsNothing = earlier(node, ['newline', 'glue']).every((one) => this.prints(one) === 'never');
      if (followsNothing || !this.firstAfter(node.to, ['newline', 'glue']).has('words')) erase(node);
    }
    return body.every((node) => {
      if (node.kind === 'newline' && earlier(node, ['glue']).includes(entry)) return false;
      return (
        !(node.kind === 'newline' || isSpace(node)) ||
        !this.firstAfter(node.to, node.kind === 'text' ? [] : ['glue']).has('end')
      );
    });
  }
}

/** Fewer pieces need fewer tests. */
function joinTexts(body: ReadonlySet<Node>): void {
  const before = predecessors(body);
  for (const node of body) {
    const [next] = node.to;
    if (
      node.kind !== 'text' ||
      next?.kind !== 'text' ||
      before.get(next)?.length !== 1 ||
      hasWords(next.text) !== 'always'
    )
      continue;
    next.text = joined(node.text, next.text);
    erase(node);
  }
}

/** `entries` says of each function whether it prints into a string. */
export function trimFunctions(entries: ReadonlyMap<Node, boolean>, builder: Builder): void {
  dropUnread(builder, []);
  const printing = new Printing();
  // A string has no paragraphs to join, so glue can act there only on breaks that are still held back.
  const gluesInString = (entry: Node): boolean =>
    entries.get(entry) === true && [...reachable([entry])].some(({ kind }) => kind === 'glue');
  const irregular = [...entries.keys()].filter((entry) => !printing.trim(entry) || gluesInString(entry));
  const calleesOf = (entry: Node): Node[] =>
    [...bodyOf(entry)].flatMap((node) =>
      node.kind === 'call' && entries.get(node.entry) === entries.get(entry) && printing.prints(node) !== 'never'
        ? node.entry
        : [],
    );
  const holding = reachable(irregular, calleesOf);
  for (const entry of holding) joinTexts(bodyOf(entry));
  const schemes = new Map<boolean, HeldBack>();
  const schemeOf = (entry: Node): HeldBack => {
    const isCaptured = Boolean(entries.get(entry));
    builder.at = entry.at;
    return remembered(schemes, isCaptured, () => new HeldBack(builder, isCaptured ? 'string_' : ''));
  };
  const calls = [...reachable(builder.roots)]
    .filter((node) => node.kind === 'call')
    .filter(({ entry }) => holding.has(entry));
  const inHolding = new Set([...holding].flatMap((entry) => [...bodyOf(entry)]));
  const bodies = [...holding].map((entry) => [entry, [...bodyOf(entry)]] as const);
  for (const call of calls) schemeOf(call.entry).around(call, inHolding.has(call) && isTailCall(call));
  for (const [entry, body] of bodies) for (const node of body) schemeOf(entry).instrument(node);
  const captured = [...entries].flatMap(([entry, isCaptured]) => (isCaptured ? entry : []));
  for (const entry of [...captured, schemes.get(true)?.release ?? []].flat())
    for (const node of bodyOf(entry)) {
      const cell = builder.helper('string_so_far', '');
      if (node.kind === 'glue' || node.kind === 'tag') erase(node);
      if (node.kind === 'text' || node.kind === 'newline')
        become(node, {
          kind: 'set',
          cell,
          value: joined(valueIn(cell), node.kind === 'text' ? node.text : literal('\n')),
        });
    }
}
