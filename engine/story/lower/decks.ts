import { appendTo } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import { quoted } from '../../base/wording.js';
import { allOf, anyOf, equal, not } from '../../expr/compose.js';
import { Formula } from '../../expr/formula.js';
import { orders } from '../../expr/operators.js';
import type { Slot } from '../../expr/scope.js';
import { Site } from '../../expr/site.js';
import type { Template } from '../../expr/template.js';
import { applied, conditional, type Expression, literal, type Mention, named, valueIn } from '../../expr/tree.js';
import type { Node } from '../model.js';
import { addSlot, drawnSlotName } from '../slots.js';
import type * as Tree from '../tree.js';
import type { GraphBuilder } from './graph.js';
import type { PartBuilder } from './parts.js';

interface Card {
  readonly name: string;
  readonly priority: number;
  readonly label: Template | undefined;
  /** Zero unless it is eligible. */
  readonly weight: Formula;
  readonly isEligible: Expression;
  /** In a deck that shuffles: 1 from when it is drawn until the next shuffle. */
  readonly drawn?: Slot;
}

interface OfferedCard {
  readonly name: string;
  readonly label: Template;
  readonly condition: Formula;
}

function cardOf({ name, at, visits }: Tree.Scene, { once, condition, weight, priority, label }: Tree.Card): Card {
  const site = Site.of(at);
  const tests = [once ? equal(valueIn(visits), literal(0), site) : undefined, condition?.formula?.tree];
  const share = weight?.tree ?? literal(1);
  const guarded = tests.some(Boolean) ? conditional([{ test: allOf(tests, site), value: share }], literal(0)) : share;
  const isEligible = allOf([...tests, weight && applied(orders['>'], [share, literal(0)], site)], site);
  return { name, priority, label, weight: new Formula(guarded), isEligible };
}

/** A deck that shuffles is drawn from without its drawn cards, which all come back when no other is eligible. */
function drawFrom(rank: readonly Card[], deck: string, at: Location, otherwise: Node, graph: GraphBuilder): Node {
  const cards = rank.map(({ name, weight, drawn }) => {
    const entry = graph.wayInto(name);
    return { name, weight, drawn, next: drawn ? graph.assign(drawn, literal(1), at, entry) : entry };
  });
  const whole = graph.add({ kind: 'draw', at, deck, cards, otherwise });
  if (!rank[0]?.drawn) return whole;
  const site = Site.of(at);
  const undrawn = cards.map((card) => {
    const test = equal(card.drawn ? valueIn(card.drawn) : literal(0), literal(0), site);
    return { ...card, weight: new Formula(conditional([{ test, value: card.weight.tree }], literal(0))) };
  });
  const formula = new Formula(
    anyOf(
      rank.map(({ isEligible }) => isEligible),
      site,
    ),
  );
  const reshuffle = graph.branch({ at, source: '', formula }, at, false);
  reshuffle.yes = rank.reduce<Node>(
    (next, { drawn }) => (drawn ? graph.assign(drawn, literal(0), at, next) : next),
    whole,
  );
  reshuffle.no = otherwise;
  return graph.add({ kind: 'draw', at, deck, cards: undrawn, otherwise: reshuffle });
}

/** A story's cards, by deck and in written order. */
export class Decks {
  private readonly cards = new Map<string, Card[]>();

  constructor({ scenes, decks }: Tree.StoryTree, parts: PartBuilder) {
    const shuffled = new Set(decks.flatMap(({ mention, shuffles }) => (shuffles ? mention.name : [])));
    for (const scene of scenes) {
      const { name, card } = scene;
      if (!card) continue;
      const drawn = shuffled.has(card.deck.name)
        ? addSlot(parts.slots, 'vars', drawnSlotName(name), 0, { min: 0, max: 1 })
        : undefined;
      if (drawn) parts.add(parts.root, { kind: 'card', name }, drawn);
      appendTo(this.cards, card.deck.name, { ...cardOf(scene, card), drawn });
    }
  }

  /** The cards of each priority, highest first. */
  private ranks(deck: string): Card[][] {
    const ranks = new Map<number, Card[]>();
    for (const card of this.cards.get(deck) ?? []) appendTo(ranks, card.priority, card);
    return [...ranks].sort(([a], [b]) => b - a).map(([, cards]) => cards);
  }

  draw({ name: deck, site: { at } }: Mention, graph: GraphBuilder): Node {
    const advice = 'Add a card with no "if" and a lower "priority", to fall back on.';
    const message = `No card of the deck ${quoted(deck)} is eligible, so play cannot go on.\n${advice}`;
    return this.ranks(deck).reduceRight<Node>(
      (otherwise, rank) => drawFrom(rank, deck, at, otherwise, graph),
      graph.add({ kind: 'no-route', at, message }),
    );
  }

  /** A card is offered while it is eligible, and none of a higher priority is. */
  offer({ name: deck, site: { at } }: Mention): OfferedCard[] {
    const site = Site.of(at);
    const conditions = new Map<Card, Formula>();
    const above: Expression[] = [];
    for (const rank of this.ranks(deck)) {
      // Named, so that each pass goes through it once for all the cards of the rank.
      const isTop = above.length > 0 ? named('deck', deck, site, not(anyOf(above, site), site)) : undefined;
      for (const card of rank) conditions.set(card, new Formula(allOf([isTop, card.isEligible], site)));
      for (const card of rank) above.push(card.isEligible);
    }
    return (this.cards.get(deck) ?? []).flatMap((card) => {
      const [{ name, label }, condition] = [card, conditions.get(card)];
      return label && condition ? [{ name, label, condition }] : [];
    });
  }
}
