// choicescript_stats.txt as screens. A screen only shows, so its variables are replaced by what they are set to, and
// each option of its menus becomes a screen of its own.
import { entryAt } from '../../base/maps.js';
import type { Builder } from '../flow/builder.js';
import { cellSetBy, type Node, nodeOf, reachable, rewriteTerms, termsOf } from '../flow/graph.js';
import {
  and,
  type Cell,
  cellsIn,
  choose,
  is,
  joined,
  literal,
  not,
  rewritten,
  sizeOf,
  type Term,
  TRUE,
  valueIn,
} from '../flow/terms.js';
import { trimmedEnd } from '../flow/text.js';
import { usesChance } from '../passes/cells.js';
import type { Lowered, Screen } from '../write/lowered.js';
import { Names } from '../write/names.js';
import type { Item } from '../write/structure.js';

const MOST_STEPS = 50_000;
const LARGEST_TERM = 500;

interface Reading {
  values: Map<Cell, Term>;
  /** What holds on the way here. */
  readonly condition: Term;
  isInLine: boolean;
  readonly returns: readonly Node[];
}

/** The first node that every way from a branch comes to, unless it fails. */
function meetingOf(branch: Node): Node | undefined {
  const passed = new Set([branch]);
  const next = (node: Node): Node[] => (node.kind === 'menu' ? [] : node.to);
  for (let node = branch.to.at(-1); node && !passed.has(node); node = next(node).at(-1)) {
    passed.add(node);
    const before = reachable([branch], (one) => (one === node ? [] : next(one)));
    if ([...before].every((one) => one === node || one.kind === 'fail' || next(one).length > 0)) return node;
  }
  return undefined;
}

class StatsReader {
  readonly screens: Screen[] = [];
  readonly rules: { at: Node['at']; holds: Term }[] = [];
  private readonly pages = new Map<Node, { title: string; reading: Reading }>();
  private steps = 0;

  constructor(private readonly builder: Builder) {}

  private filled(node: Node, { values }: Reading): Node {
    const copy =
      node.kind === 'menu' ? { ...node, options: node.options.map((option) => ({ ...option })) } : { ...node };
    const known = (cell: Cell): Term | undefined =>
      values.get(cell) ?? (cell.frame && cell.isTag ? literal(cell.start) : undefined);
    rewriteTerms(copy, (term) => rewritten(term, (part) => (part.kind === 'cell' ? known(part.cell) : undefined)));
    return copy;
  }

  private branch(
    node: Node,
    test: Term,
    stop: Node | undefined,
    reading: Reading,
  ): { items: Item[]; next: Node | undefined } {
    const next = meetingOf(node);
    const [yes, no] = [test, not(test)].map((holds, side) => {
      const own = { ...reading, values: new Map(reading.values), condition: and(reading.condition, holds) };
      return { own, items: this.items(entryAt(node.to, side), next ?? stop, own) };
    });
    if (!yes || !no) return { items: [], next };
    for (const cell of new Set([...yes.own.values.keys(), ...no.own.values.keys()])) {
      const before = cell.frame ? literal(cell.start) : valueIn(cell);
      reading.values.set(cell, choose(test, yes.own.values.get(cell) ?? before, no.own.values.get(cell) ?? before));
    }
    reading.isInLine = yes.own.isInLine && no.own.isInLine;
    if (yes.items.length > 0) return { items: [{ kind: 'if', node, test, yes: yes.items, no: no.items }], next };
    return { items: no.items.length > 0 ? [{ kind: 'if', node, test: not(test), yes: no.items, no: [] }] : [], next };
  }

  private items(first: Node, stop: Node | undefined, reading: Reading): Item[] {
    const items: Item[] = [];
    const returns = [...reading.returns];
    for (let next: Node | undefined = first; next && next !== stop; ) {
      const node = this.filled(next, reading);
      const last = items.at(-1)?.node;
      const isTooMuch =
        ++this.steps > MOST_STEPS ||
        termsOf(node).some((term) => usesChance(term) || sizeOf(term, LARGEST_TERM) >= LARGEST_TERM);
      if (isTooMuch || node.kind === 'input') {
        this.builder.notes.push({
          at: node.at,
          kind: 'unsupported',
          message: 'A screen only shows, so the stats screen stops here.',
        });
        break;
      }
      if (node.kind === 'branch' && node.test.kind !== 'literal') {
        const made = this.branch(next, node.test, stop, Object.assign(reading, { returns }));
        items.push(...made.items);
        next = made.next;
        continue;
      }
      if (node.kind === 'set') reading.values.set(node.cell, node.value);
      if (node.kind === 'fail') this.rules.push({ at: node.at, holds: not(reading.condition) });
      if (node.kind === 'menu')
        for (const [index, { text, test }] of node.options.entries()) {
          const [body, condition] = [entryAt(node.to, index), and(reading.condition, test)];
          const page = {
            title: text.kind === 'literal' ? String(text.value) : 'More',
            reading: { ...reading, condition, values: new Map(reading.values), isInLine: false },
          };
          if (!this.pages.has(body)) this.pages.set(body, page);
        }
      if (node.kind === 'text' && last?.kind === 'text' && reading.isInLine) last.text = joined(last.text, node.text);
      else if (node.kind === 'text') items.push({ kind: 'do', node: Object.assign(node, { joins: reading.isInLine }) });
      if (node.kind === 'bar') items.push({ kind: 'do', node });
      if (['text', 'newline', 'bar', 'page'].includes(node.kind)) reading.isInLine = node.kind === 'text';
      if (node.kind === 'call') returns.push(...node.to);
      if (node.kind === 'call' || node.kind === 'return') next = node.kind === 'call' ? node.entry : returns.pop();
      else next = node.kind === 'menu' ? undefined : node.to[node.kind === 'branch' && is(node.test, false) ? 1 : 0];
    }
    for (const { node } of items) if (node.kind === 'text') node.text = trimmedEnd(node.text);
    return items;
  }

  read(top: Node): void {
    const names = new Names((name) =>
      name
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '-')
        .replace(/-$/, ''),
    );
    this.pages.set(top, {
      title: 'Stats',
      reading: { values: new Map(), condition: TRUE, isInLine: false, returns: [] },
    });
    for (const [node, { title, reading }] of this.pages) {
      const changes = [...reachable([node], (one) => (one.kind === 'menu' ? [] : one.to))].map(cellSetBy);
      if (node !== top && changes.some((cell) => cell?.isAuthors && !cell.frame)) continue;
      const { at } = node;
      const shown = this.items(node, undefined, reading);
      const items: Item[] = is(reading.condition, true)
        ? shown
        : [{ kind: 'if', node: nodeOf({ kind: 'pass' }, at), test: reading.condition, yes: shown, no: [] }];
      if (node === top || shown.length > 0)
        this.screens.push({
          name: names.of({ names: [node === top ? 'stats' : `stats ${title}`], at }),
          title,
          at,
          items,
        });
    }
  }
}

export function screensOf(top: Node | undefined, builder: Builder): Pick<Lowered, 'screens' | 'rules'> {
  if (!top) return { screens: [], rules: [] };
  const reader = new StatsReader(builder);
  reader.read(top);
  const steering = [...reachable(builder.roots)]
    .filter(({ kind }) => kind !== 'text')
    .flatMap(termsOf)
    .flatMap(cellsIn);
  const steers = new Set<Cell | undefined>(steering.filter(({ frame }) => !frame));
  const meddler = [...reachable([top])].find(
    (node) => node.kind === 'unsupported' || node.kind === 'achieve' || steers.has(cellSetBy(node)),
  );
  const [first, ...others] = reader.screens;
  if (!meddler || !first) return reader;
  const message =
    meddler.kind === 'unsupported'
      ? meddler.message
      : 'The stats screen changes the game here, and a screen can only show.';
  builder.notes.push({ at: meddler.at, kind: 'unsupported', message });
  return { screens: [{ ...first, unsupported: { at: meddler.at, value: message } }, ...others], rules: reader.rules };
}
