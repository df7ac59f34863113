// In both languages a variable can change its kind, and ours cannot. So a value is a list of cases, one for each kind
// that it may have, and a variable is a cell for each kind, with a tag that says which is in use. Most have one kind.
import { remembered } from '../../base/maps.js';
import type { Value, ValueType } from '../../base/values.js';
import type { Assignment, Builder } from './builder.js';
import {
  and,
  BLANKS,
  type Cell,
  choose,
  compare,
  equals,
  FALSE,
  firstOf,
  is,
  isSame,
  literal,
  type Named,
  or,
  possibleValues,
  type Term,
  TRUE,
  valueIn,
} from './terms.js';

/** A `number` may be whole or not. A `float` is ink's, and divides as a fraction even when it is whole. */
const TYPES = {
  boolean: 'boolean',
  whole: 'number',
  number: 'number',
  float: 'number',
  text: 'text',
  divert: 'text',
  list: undefined,
  void: undefined,
} as const satisfies Record<string, ValueType | undefined>;

export type Kind = keyof typeof TYPES;
const KINDS = Object.keys(TYPES).filter((kind): kind is Kind => kind in TYPES);
export const isNumeric = (kind: Kind): boolean => TYPES[kind] === 'number';

/** The tag of a temporary variable whose declaration has not run. */
export const UNSET = 'unset';

export interface Case {
  readonly when: Term;
  readonly kind: Kind;
  readonly term: Term;
}

export const only = (kind: Kind, term: Term): Case[] => [{ when: TRUE, kind, term }];

export function constant(value: Value): Case[] {
  if (typeof value === 'number') return only(Number.isInteger(value) ? 'whole' : 'number', literal(value));
  return only(typeof value === 'string' ? 'text' : 'boolean', literal(value));
}

/** The cases that are left of a value when a test holds. */
export const given = <C extends Case>(test: Term, value: readonly C[]): C[] =>
  value.map((one) => ({ ...one, when: and(test, one.when) })).filter(({ when }) => !is(when, false));

/** One term for all the cases. A case that gives none has stopped play. */
export function select<C extends Case>(
  value: readonly C[],
  type: ValueType,
  builder: Builder,
  convert: (one: C) => Term | undefined,
): Term {
  const terms = value.flatMap((one): [Term, Term][] => {
    const term = builder.under(one.when, () => convert(one));
    return term ? [[one.when, term]] : [];
  });
  const last = terms.pop();
  return firstOf(terms, last?.[1] ?? literal(BLANKS[type]));
}

/** Makes one case of those of each kind. */
export function merged<C extends Case>(value: readonly C[], blend = (first: C, _second: C): C => first): C[] {
  if (value.length < 2) return value.map((one) => ({ ...one, when: TRUE }));
  const hasFractions = value.some(({ kind }) => kind === 'number');
  const byKind = new Map<Kind, C>();
  for (const one of value.toReversed()) {
    const kind = hasFractions && one.kind === 'whole' ? 'number' : one.kind;
    const rest = byKind.get(kind);
    const both = rest && {
      ...blend(one, rest),
      when: or(one.when, rest.when),
      term: choose(one.when, one.term, rest.term),
    };
    byKind.set(kind, { ...(both ?? one), kind });
  }
  return byKind.size === 1 ? merged([...byKind.values()]) : [...byKind.values()];
}

export interface Declaration extends Named {
  /** Tells it from every other variable. */
  readonly key: string;
  readonly isAuthors?: boolean;
  readonly frame?: string;
}

/** A variable of the source language. */
export class Variable {
  readonly tag: Cell;
  private readonly cells = new Map<string, Cell>();

  constructor(
    readonly declaration: Declaration,
    protected readonly builder: Builder,
  ) {
    const { names, at, frame } = declaration;
    this.tag = {
      names: names.map((name) => `${name}_kind`),
      at,
      frame,
      type: 'text',
      start: UNSET,
      isTag: true,
      owner: declaration,
    };
  }

  get kinds(): Kind[] {
    const known = this.builder.inferred.all(`kinds ${this.declaration.key}`);
    return KINDS.filter((kind) => known.has(kind) && !(kind === 'whole' && known.has('number')));
  }

  get isUnset(): Term {
    return equals(valueIn(this.tag), UNSET);
  }

  /** Notes that it can hold a kind, and gives the kind under which that is kept. */
  private admit(kind: Kind): Kind {
    this.builder.inferred.learn(`kinds ${this.declaration.key}`, kind);
    return kind === 'whole' && this.kinds.includes('number') ? 'number' : kind;
  }

  private cellFor(kind: Kind): Cell | undefined {
    const type = TYPES[kind];
    if (!type) return undefined;
    return remembered(this.cells, type, () => {
      const { key, names, at, frame, isAuthors } = this.declaration;
      const isMain = TYPES[this.kinds.find((one) => TYPES[one]) ?? kind] === type;
      const cell: Cell = {
        names: isMain ? names : names.map((name) => `${name}_${type}`),
        at,
        frame,
        type,
        start: BLANKS[type],
        owner: this.declaration,
        isAuthors: isAuthors && isMain,
        possible: this.builder.inferred.possible(`${type} ${key}`),
      };
      if (cell.isAuthors) this.builder.declared.push(cell);
      return cell;
    });
  }

  read(): Case[] {
    const { kinds } = this;
    this.builder.read.add(this.declaration);
    return kinds.map((kind) => {
      const cell = this.cellFor(kind);
      return {
        when: kinds.length > 1 ? equals(valueIn(this.tag), kind) : TRUE,
        kind,
        term: cell ? valueIn(cell) : FALSE,
      };
    });
  }

  /** The value of one that is set, for a language in which reading a `void` has stopped play. */
  readValue(): Case[] {
    return merged(this.read().filter(({ kind }) => kind !== 'void'));
  }

  assignments(value: readonly Case[]): Assignment[] {
    const tags = value.map(({ when, kind }): [Term, Term] => [when, literal(this.admit(kind))]);
    const stores = new Map<Cell, Term>();
    for (const { when, kind, term } of value.toReversed()) {
      const cell = this.cellFor(kind);
      if (!cell) continue;
      this.builder.inferred.learnPossible(`${cell.type} ${this.declaration.key}`, possibleValues(term));
      stores.set(cell, value.length === 1 ? term : choose(when, term, stores.get(cell) ?? valueIn(cell)));
    }
    const keepsKind =
      tags.length > 1 && tags.every(([when, kind]) => isSame(when, compare('==', valueIn(this.tag), kind)));
    const last = tags.pop();
    return last && !keepsKind ? [...stores, [this.tag, firstOf(tags, last[1])]] : [...stores];
  }

  /** Makes room for what the player types. */
  forInput(kind: Kind): Cell {
    const stored = this.admit(kind);
    const cell = this.cellFor(kind) ?? this.tag;
    this.builder.inferred.learnPossible(`${cell.type} ${this.declaration.key}`, undefined);
    this.builder.set(this.tag, literal(stored));
    return cell;
  }
}

/** Gives cells their first values. */
export function startWith(assignments: readonly Assignment[], builder: Builder): void {
  for (const [cell, value] of assignments) {
    const start = value.kind === 'cell' && value.cell.isConstant ? literal(value.cell.start) : value;
    if (start.kind === 'literal') cell.start = start.value;
    else builder.set(cell, value);
  }
}
