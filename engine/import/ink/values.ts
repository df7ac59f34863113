// ink's values and variables: those that both languages have, and lists.
import { remembered } from '../../base/maps.js';
import type { Assignment, Builder } from '../flow/builder.js';
import {
  type Cell,
  choose,
  EMPTY,
  FALSE,
  literal,
  possibleValues,
  sizeOf,
  type Term,
  TRUE,
  valueIn,
} from '../flow/terms.js';
import { type Case, type Declaration, merged, Variable } from '../flow/variables.js';
import type { ListDefinition } from './inkjs.js';
import { eitherList, type Item, type List, type Lists, originsOf } from './lists.js';

export interface InkCase extends Case {
  readonly list?: List | undefined;
  /** A plainer way to ask whether it is true. */
  readonly truth?: Term | undefined;
}

export type InkValue = readonly InkCase[];

export const listValue = (list: List): InkValue => [{ when: TRUE, kind: 'list', term: FALSE, list }];

export const mergedValue = (value: InkValue): InkValue =>
  merged(value, (one, rest) => ({
    ...one,
    truth: undefined,
    list: one.list && rest.list && eitherList(one.when, one.list, rest.list),
  }));

function withTerms(value: InkValue, change: (term: Term) => Term, lists: Lists): InkValue {
  const each = <Key>(terms: ReadonlyMap<Key, Term>): Map<Key, Term> =>
    new Map([...terms].map(([key, term]) => [key, change(term)]));
  const changed = ({ single, members, origins }: List): List =>
    single
      ? lists.named(change(single), members.keys(), each(origins))
      : { members: each(members), origins: each(origins) };
  return value.map(({ when, kind, term, list }) => ({
    when: change(when),
    kind,
    term: change(term),
    list: list && changed(list),
  }));
}

/** The value as it is now, whatever is assigned later. */
export const kept = (value: InkValue, builder: Builder, lists: Lists): InkValue =>
  withTerms(value, (term) => builder.spill(term), lists);

const LARGEST_TERM = 120;

/** Each operation on lists repeats its operands' terms, so large ones are worked out once. */
export function compact(value: InkValue, builder: Builder, lists: Lists): InkValue {
  const isLarge = (term: Term): boolean => sizeOf(term, LARGEST_TERM) >= LARGEST_TERM;
  const hasLarge = value.some(({ term, list }) =>
    [term, ...(list?.members.values() ?? []), ...(list?.origins.values() ?? [])].some(isLarge),
  );
  return hasLarge ? withTerms(value, (term) => (term.kind === 'cell' ? term : builder.spill(term)), lists) : value;
}

export const holdsMany = (variable: string): string => `many ${variable}`;

/** A list is kept as a set, or as a text if it never holds more than one item. */
export class InkVariable extends Variable {
  private readonly members = new Map<Item, Cell>();
  private readonly origins = new Map<ListDefinition, Cell>();
  private single: Cell | undefined;

  constructor(
    declaration: Declaration,
    builder: Builder,
    private readonly lists: Lists,
  ) {
    super(declaration, builder);
  }

  private fact(what: string): string {
    return `${what} ${this.declaration.key}`;
  }

  private itemsFor(what: string): Item[] {
    return [...this.builder.inferred.all(this.fact(what))].flatMap((id) => this.lists.items.get(String(id)) ?? []);
  }

  private get singleCell(): Cell | undefined {
    if (this.builder.inferred.holds(holdsMany(this.declaration.key))) return undefined;
    const { names, at, frame } = this.declaration;
    this.single ??= { names, at, frame, type: 'text', start: '', owner: this.declaration };
    return this.single;
  }

  private memberCell(item: Item): Cell {
    const { declaration: set } = this;
    return remembered(this.members, item, () => ({
      names: [this.lists.idOf(item)],
      at: set.at,
      frame: set.frame,
      type: 'boolean',
      start: false,
      set,
      owner: set,
    }));
  }

  private originCell(origin: ListDefinition): Cell {
    const { names, at, frame } = this.declaration;
    return remembered(this.origins, origin, () => ({
      names: [`${names.at(-1)}_is_of_${origin.identifier?.name}`],
      at,
      frame,
      type: 'boolean',
      start: false,
      owner: this.declaration,
    }));
  }

  private get list(): List {
    const origins = new Map(
      this.itemsFor('origins').flatMap(({ parent: origin }) => {
        const isConstant = !this.builder.inferred.holds(this.fact(`loses ${origin?.identifier?.name}`));
        return origin ? [[origin, isConstant ? TRUE : valueIn(this.originCell(origin))] as const] : [];
      }),
    );
    const [items, single] = [this.itemsFor('items'), this.singleCell];
    if (single) return this.lists.named(items.length > 0 ? valueIn(single) : EMPTY, items, origins);
    return { members: new Map(items.map((item) => [item, valueIn(this.memberCell(item))])), origins };
  }

  override read(): InkCase[] {
    return super.read().map((one) => (one.kind === 'list' ? { ...one, list: this.list } : one));
  }

  private listAssignments(list: List, isNew: boolean): Assignment[] {
    const { inferred } = this.builder;
    // An emptied variable remembers the LISTs of what it held.
    const origins = isNew ? list.origins : originsOf(this.list);
    for (const item of list.members.keys()) inferred.learn(this.fact('items'), this.lists.idOf(item));
    for (const {
      itemDefinitions: [first],
    } of origins.keys())
      if (first) inferred.learn(this.fact('origins'), this.lists.idOf(first));
    if (!list.single) inferred.learn(holdsMany(this.declaration.key));
    const remembering = this.itemsFor('origins').flatMap(({ parent: origin }): Assignment[] => {
      const test = (origin && origins.get(origin)) ?? FALSE;
      if (possibleValues(test)?.includes(false)) inferred.learn(this.fact(`loses ${origin?.identifier?.name}`));
      return origin ? [[this.originCell(origin), test]] : [];
    });
    const single = this.singleCell;
    if (single) return [...remembering, [single, list.single ?? literal('')]];
    return [
      ...remembering,
      ...this.itemsFor('items').map((item): Assignment => [this.memberCell(item), list.members.get(item) ?? FALSE]),
    ];
  }

  override assignments(value: InkValue, isNew = false): Assignment[] {
    const { when, list } = value.find((one) => one.list) ?? {};
    const ofList = list && when ? this.listAssignments(list, isNew) : [];
    return [
      ...ofList.map(([cell, term]): Assignment => [cell, choose(when ?? TRUE, term, valueIn(cell))]),
      ...super.assignments(value),
    ];
  }
}
