// An ink list, as a test for each item that it can hold.
import type { Builder } from '../flow/builder.js';
import {
  and,
  apply,
  choose,
  compare,
  EMPTY,
  equals,
  FALSE,
  firstOf,
  is,
  joined,
  literal,
  not,
  oneIf,
  or,
  type Term,
  TRUE,
  total,
  ZERO,
} from '../flow/terms.js';
import type { ListElementDefinition as Item, ListDefinition, Story } from './inkjs.js';
import { drawAmong } from './sequences.js';

export type { Item };

export interface List {
  readonly members: ReadonlyMap<Item, Term>;
  /** For a list that never holds more than one item: that item's id, or no text. */
  readonly single?: Term | undefined;
  /** The LISTs that it still counts as belonging to, when it is empty. */
  readonly origins: ReadonlyMap<ListDefinition, Term>;
}

const NO_ORIGINS: List['origins'] = new Map();
const NO_ITEMS: List = { members: new Map(), single: EMPTY, origins: NO_ORIGINS };
const LONGER_THAN_ANY = 1e6;

const originName = ({ parent }: Item): string => parent?.identifier?.name ?? '';
const inOrder = ({ members }: List): [Item, Term][] =>
  [...members].sort(([a], [b]) => a.seriesValue - b.seriesValue || originName(a).localeCompare(originName(b)));
const holds = ({ members }: List, item: Item): Term => members.get(item) ?? FALSE;
const itemsOf = (...lists: List[]): Item[] => [...new Set(lists.flatMap(({ members }) => [...members.keys()]))];
const tested = <Key>(keys: Iterable<Key>, test: (key: Key) => Term): Map<Key, Term> =>
  new Map([...keys].map((key) => [key, test(key)] as const).filter(([, term]) => !is(term, false)));

export const hasAny = (list: List): Term =>
  list.single ? compare('!=', list.single, EMPTY) : or(...list.members.values());
export const countOf = (list: List): Term =>
  list.single ? oneIf(hasAny(list)) : total([...list.members.values()].map(oneIf));

/** The LISTs that `LIST_ALL` would give. */
export function originsOf(list: List): Map<ListDefinition, Term> {
  const all = new Set([...list.origins.keys(), ...itemsOf(list).flatMap(({ parent }) => parent ?? [])]);
  return tested(all, (origin) => {
    const own = [...list.members].flatMap(([{ parent }, test]) => (parent === origin ? test : []));
    const others = [...list.members].flatMap(([{ parent }, test]) => (parent === origin ? [] : test));
    return or(and(list.origins.get(origin) ?? FALSE, not(or(...others))), ...own);
  });
}

/** One list where a test holds, and another where it does not. */
export function eitherList(test: Term, yes: List, no: List): List {
  const origins = new Set([...yes.origins.keys(), ...no.origins.keys()]);
  return {
    members: tested(itemsOf(yes, no), (item) => choose(test, holds(yes, item), holds(no, item))),
    single: yes.single && no.single && choose(test, yes.single, no.single),
    origins: tested(origins, (origin) =>
      choose(test, yes.origins.get(origin) ?? FALSE, no.origins.get(origin) ?? FALSE),
    ),
  };
}

export class Lists {
  readonly items: ReadonlyMap<string, Item>;
  private readonly ids = new Map<Item, string>();

  constructor(
    story: Story,
    private readonly builder: Builder,
  ) {
    const all = [...story.variableDeclarations.values()].flatMap(
      ({ listDefinition }) => listDefinition?.itemDefinitions ?? [],
    );
    const uses = new Map<string | null, number>();
    for (const { name } of all) uses.set(name, (uses.get(name) ?? 0) + 1);
    for (const item of all) this.ids.set(item, uses.get(item.name) === 1 ? (item.name ?? '') : item.fullName);
    this.items = new Map(all.map((item) => [this.idOf(item), item]));
  }

  /** An item's name, with its LIST's if another has the same. */
  idOf(item: Item): string {
    return this.ids.get(item) ?? '';
  }

  of(items: readonly Item[]): List {
    const [first, second] = items;
    const origins = tested(
      items.flatMap(({ parent }) => parent ?? []),
      () => TRUE,
    );
    return {
      members: tested(items, () => TRUE),
      single: second ? undefined : literal(first ? this.idOf(first) : ''),
      origins,
    };
  }

  /** The list whose one item, of these, has this id. */
  named(single: Term, items: Iterable<Item>, origins = NO_ORIGINS): List {
    return { members: tested(items, (item) => equals(single, this.idOf(item))), single, origins };
  }

  private from(members: Map<Item, Term>, isSingle: boolean, origins = NO_ORIGINS): List {
    const names = [...members].map(([item, test]) => [test, literal(this.idOf(item))] as const);
    return { members, single: isSingle || members.size < 2 ? firstOf(names, EMPTY) : undefined, origins };
  }

  union(a: List, b: List): List {
    const members = tested(itemsOf(a, b), (item) => or(holds(a, item), holds(b, item)));
    return this.from(members, false, originsOf(a));
  }

  without(a: List, b: List): List {
    return this.from(
      tested(itemsOf(a), (item) => and(holds(a, item), not(holds(b, item)))),
      Boolean(a.single),
      originsOf(a),
    );
  }

  intersection(a: List, b: List): List {
    return this.from(
      tested(itemsOf(a), (item) => and(holds(a, item), holds(b, item))),
      Boolean(a.single ?? b.single),
    );
  }

  contains(a: List, b: List): Term {
    if (b.single) return or(...itemsOf(b).map((item) => and(holds(b, item), holds(a, item))));
    return and(hasAny(b), ...itemsOf(b).map((item) => or(not(holds(b, item)), holds(a, item))));
  }

  areEqual(a: List, b: List): Term {
    if (a.single && b.single) return compare('==', a.single, b.single);
    return and(
      ...itemsOf(a, b).map((item) =>
        holds(a, item).kind === 'literal'
          ? compare('==', holds(b, item), holds(a, item))
          : compare('==', holds(a, item), holds(b, item)),
      ),
    );
  }

  /** The number of its lowest or highest item, or 0. */
  valueAt(list: List, end: 'lowest' | 'highest'): Term {
    const cases = inOrder(list).map(([item, test]) => [test, literal(item.seriesValue)] as const);
    return firstOf(end === 'lowest' ? cases : cases.reverse(), ZERO);
  }

  isGreater(a: List, b: List, orEqual: boolean): Term {
    const [low, high] = [(list: List) => this.valueAt(list, 'lowest'), (list: List) => this.valueAt(list, 'highest')];
    const byValue = orEqual
      ? and(compare('>=', low(a), low(b)), compare('>=', high(a), high(b)))
      : compare('>', low(a), high(b));
    return and(hasAny(a), or(not(hasAny(b)), byValue));
  }

  extreme(list: List, end: 'lowest' | 'highest'): List {
    if (list.single) return { ...list, origins: NO_ORIGINS };
    const cases = end === 'lowest' ? inOrder(list) : inOrder(list).reverse();
    const tie = ([item, test]: [Item, Term], index: number): Term =>
      and(
        test,
        or(
          ...cases
            .slice(index + 1)
            .flatMap(([other, holdsIt]) => (other.seriesValue === item.seriesValue ? holdsIt : [])),
        ),
      );
    const isTied = firstOf(
      cases.map((one, index) => [one[1], is(tie(one, index), false) ? FALSE : tie(one, index)] as const),
      FALSE,
    );
    this.builder.giveUpIf(
      isTied,
      'Two items of this list have the same number, and ink picks by the order in which they were added.',
    );
    const single = firstOf(
      cases.map(([item, test]) => [test, literal(this.idOf(item))] as const),
      EMPTY,
    );
    return this.named(this.builder.spill(single, 'item'), itemsOf(list));
  }

  all(list: List): List {
    const origins = originsOf(list);
    const items = [...origins.keys()].flatMap(({ itemDefinitions }) => itemDefinitions);
    return this.from(
      tested(items, ({ parent }) => (parent && origins.get(parent)) ?? FALSE),
      false,
    );
  }

  inverse(list: List): List {
    return { ...this.without(this.all(list), list), origins: NO_ORIGINS };
  }

  /** Each item moved so many places on. */
  shifted(list: List, by: Term): List {
    const items = new Set(itemsOf(list).flatMap(({ parent }) => parent?.itemDefinitions ?? []));
    const comesFrom = (item: Item): Term[] =>
      [...list.members].flatMap(([other, test]) =>
        other.parent === item.parent ? and(test, equals(by, item.seriesValue - other.seriesValue)) : [],
      );
    return this.from(
      tested(items, (item) => or(...comesFrom(item))),
      Boolean(list.single),
    );
  }

  range(list: List, low: Term, high: Term): List {
    const isInside = ({ seriesValue }: Item): Term =>
      low === high
        ? equals(low, seriesValue)
        : and(compare('<=', low, literal(seriesValue)), compare('>=', high, literal(seriesValue)));
    const origins = originsOf(list);
    const kept = tested(origins.keys(), (origin) => and(origins.get(origin) ?? FALSE, hasAny(list)));
    return this.from(
      tested(itemsOf(list), (item) => and(holds(list, item), isInside(item))),
      Boolean(list.single),
      kept,
    );
  }

  numbered(origin: ListDefinition, number: Term | undefined): List {
    if (!number) return { ...NO_ITEMS, origins: new Map([[origin, TRUE]]) };
    const firsts = origin.itemDefinitions.filter(
      (item, _, all) => all.find(({ seriesValue }) => seriesValue === item.seriesValue) === item,
    );
    return this.from(
      tested(firsts, ({ seriesValue }) => equals(number, seriesValue)),
      true,
    );
  }

  random(list: List): List {
    const cases = inOrder(list);
    const place = drawAmong(
      cases.map(([, test]) => test),
      this.builder,
    );
    const single = firstOf(
      cases.map(([item], index) => [equals(place, index + 1), literal(this.idOf(item))] as const),
      EMPTY,
    );
    return this.named(this.builder.spill(single, 'item'), itemsOf(list));
  }

  text(list: List): Term {
    const cases = inOrder(list);
    if (list.single && cases.every(([item]) => this.idOf(item) === item.name)) return list.single;
    if (list.single)
      return firstOf(
        cases.map(([{ name }, test]) => [test, literal(name ?? '')] as const),
        EMPTY,
      );
    const all = joined(...cases.map(([{ name }, test]) => choose(test, literal(`, ${name}`), EMPTY)));
    return all.kind === 'literal'
      ? literal(String(all.value).slice(2))
      : apply('slice', 'text', all, literal(2), literal(LONGER_THAN_ANY));
  }
}
