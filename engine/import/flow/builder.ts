import { limits } from '../../base/limits.js';
import { remembered } from '../../base/maps.js';
import { Fault } from '../../base/problem.js';
import type { Location } from '../../base/source.js';
import { grouped } from '../../base/wording.js';
import { type Action, type Graph, type Label, type Node, nodeOf } from './graph.js';
import type { Inferences } from './inference.js';
import {
  and,
  apply,
  BLANKS,
  type Cell,
  cellsIn,
  choose,
  constantOf,
  type Formula,
  is,
  isSame,
  literal,
  type Named,
  ONE,
  possibleValues,
  remainder,
  type Term,
  TRUE,
  valueIn,
} from './terms.js';

const HIGHEST_POWER = 8;

export type Assignment = readonly [cell: Cell, value: Term];

/** What can be said of a line without playing: that it fails if play comes to it, cannot be read, or needs a look. */
export interface Note {
  readonly at: Location;
  readonly message: string;
  readonly kind: 'fail' | 'unsupported' | 'remark';
}

/** Adds nodes to a graph, one after another. */
export class Builder implements Graph {
  readonly roots: Node[] = [];
  readonly notes: Note[] = [];
  /** The cells that the author declared. */
  readonly declared: Cell[] = [];
  /** The variables that the source reads, though what reads one may not last. */
  readonly read = new Set<Named | undefined>();
  /** The node that the next one will follow. */
  cursor: Node;
  /** The function or scene that spare cells belong to. */
  frame: string | undefined;
  size = 0;
  /** What holds whenever the part of an expression that is being lowered is worked out. */
  private condition = TRUE;
  private readonly modulo: Formula;
  private readonly shared = new Map<string, Cell>();

  constructor(
    public at: Location,
    readonly inferred: Inferences,
  ) {
    this.cursor = this.loose();
    this.modulo = remainder(at);
  }

  /** A node that nothing leads to yet. */
  loose(action: Action = { kind: 'pass' }, at = this.at): Node {
    this.limit(++this.size, limits.importedSteps, 'steps');
    return nodeOf(action, at);
  }

  limit(count: number, most: number, things: string): void {
    if (count > most)
      throw new Fault('limit', `Written out, this is past the limit of ${grouped(most)} ${things}.`, this.at);
  }

  label(label: Label): Node {
    return this.loose({ kind: 'label', label }, label.at);
  }

  /** Marks a place that later passes can find, since no pass takes a label out. */
  mark(): Node {
    return this.add({ kind: 'label', label: { names: [], at: this.at, isScene: false } });
  }

  add(action: Action): Node {
    const node = this.loose(action);
    this.cursor.to = [node];
    this.cursor = node;
    return node;
  }

  /** Whatever is added next is out of reach. */
  jump(target: Node): void {
    this.cursor.to = [target];
    this.cursor = this.loose();
  }

  stop(action: Action): void {
    this.jump(this.loose(action));
  }

  /** Gives the side where the test holds, and goes on along the other. */
  branch(test: Term, isAuthors = false): Node {
    const [yes, no] = [this.loose(), this.loose()];
    this.add({ kind: 'branch', test, isAuthors }).to = [yes, no];
    this.cursor = no;
    return yes;
  }

  /** Builds from another node, and comes back. Gives the last node built. */
  from(node: Node, build: () => void): Node {
    const { cursor, at } = this;
    this.cursor = node;
    build();
    const last = this.cursor;
    [this.cursor, this.at] = [cursor, at];
    return last;
  }

  when(test: Term, build: () => void): void {
    if (is(test, false)) return;
    const last = this.from(this.branch(test), build);
    last.to = [this.add({ kind: 'pass' })];
  }

  /** Takes the first case whose test holds, or else the last. With no case at all, play must have been stopped. */
  oneOf<T>(cases: readonly (readonly [test: Term, subject: T])[], build: (subject: T) => void): void {
    const after = this.loose();
    for (const [index, [test, subject]] of cases.entries())
      this.from(index + 1 < cases.length ? this.branch(test) : this.cursor, () => build(subject)).to = [after];
    if (cases.length === 0) this.stop({ kind: 'fail', message: 'This leads nowhere.' });
    this.cursor = after;
  }

  /** Lowers a part of an expression that is worked out only if the test holds. */
  under<T>(test: Term, lower: () => T): T {
    const { condition } = this;
    this.condition = and(condition, test);
    try {
      return lower();
    } finally {
      this.condition = condition;
    }
  }

  /** Lowers an expression to one side. It is bare if that took no node. */
  tryOut<T>(lower: () => T): { result: T; isBare: boolean } {
    const { cursor, condition, notes } = this;
    const [aside, { length }] = [this.loose(), notes];
    [this.cursor, this.condition] = [aside, TRUE];
    const result = lower();
    const isBare = this.cursor === aside;
    [this.cursor, this.condition] = [cursor, condition];
    if (!isBare) notes.length = length;
    return { result, isBare };
  }

  private stopIf(test: Term, action: { kind: 'fail' | 'unsupported'; message: string }): void {
    const whole = and(this.condition, test);
    if (is(whole, true)) {
      this.notes.push({ at: this.at, ...action });
      this.stop(action);
    } else if (!is(whole, false)) this.branch(whole).to = [this.loose(action)];
  }

  /** For what is an error in the story's own language. */
  failIf(test: Term, message: string): void {
    this.stopIf(test, { kind: 'fail', message });
  }

  /** For what cannot be read faithfully, and leaves no way to go on. */
  giveUpIf(test: Term, message: string): void {
    this.stopIf(test, { kind: 'unsupported', message });
  }

  /** For what is not run, though play can go on without it. */
  passOver(message: string): void {
    this.note(message, 'unsupported');
    this.when(this.condition, () => this.add({ kind: 'unsupported', message }));
  }

  note(message: string, kind: Note['kind'] = 'remark'): void {
    this.notes.push({ at: this.at, message, kind });
  }

  set(cell: Cell, value: Term): void {
    if (!isSame(value, valueIn(cell))) this.add({ kind: 'set', cell, value });
  }

  /** Works out all the values before it stores any. */
  setAll(assignments: readonly Assignment[]): void {
    const earlier = new Set<Cell>();
    const ready = assignments.map(([cell, value]): Assignment => {
      const isOverwritten = earlier.size > 0 && cellsIn(value).some((read) => earlier.has(read));
      if (!isSame(value, valueIn(cell))) earlier.add(cell);
      return [cell, isOverwritten ? this.spill(value) : value];
    });
    for (const [cell, value] of ready) this.set(cell, value);
  }

  /** A cell of our own, the same for each use of its name. */
  helper(name: string, start: Cell['start'], traits: Partial<Cell> = {}): Cell {
    const make = (): Cell => ({ names: [name], at: this.at, type: literal(start).type, start, ...traits });
    return remembered(this.shared, name, make);
  }

  /** Keeps a term's present value, in a cell of its own. */
  spill(term: Term, name = 'value'): Term {
    if (constantOf(term) !== undefined) return term;
    const [{ type }, possible] = [term, possibleValues(term)];
    const cell: Cell = { names: [name], at: this.at, type, start: BLANKS[type], frame: this.frame };
    cell.possible = possible && new Set(possible);
    this.set(cell, choose(this.condition, term, literal(cell.start)));
    return valueIn(cell);
  }

  remainder(a: Term, b: Term): Term {
    return { kind: 'formula', type: 'number', formula: this.modulo, args: [a, b] };
  }

  /** Undefined where the story is given up, since the format can only multiply. */
  power(base: Term, exponent: Term): Term | undefined {
    const times = Number(constantOf(exponent));
    if (!Number.isInteger(times) || times < 0 || times > HIGHEST_POWER) {
      this.giveUpIf(TRUE, `Only a fixed whole power of up to ${HIGHEST_POWER} can be read.`);
      return undefined;
    }
    if (times < 2) return times === 0 ? ONE : base;
    return apply('*', 'number', ...Array.from({ length: times }, () => base));
  }

  noteLongFraction(): void {
    this.note('If this number is a long fraction, only six of its decimals are shown.', 'unsupported');
  }
}
