import { appendTo } from '../../base/maps.js';
import { quoted } from '../../base/wording.js';
import { allOf, anyOf, equal, not } from '../../expr/compose.js';
import { Formula } from '../../expr/formula.js';
import { orders } from '../../expr/operators.js';
import { Site } from '../../expr/site.js';
import type { Template } from '../../expr/template.js';
import { applied, conditional, type Expression, literal, type Mention, named, valueIn } from '../../expr/tree.js';
import type { Node } from '../model.js';
import type * as Tree from '../tree.js';
import type { GraphBuilder } from './graph.js';

interface Card {
  readonly name: string;
  readonly priority: number;
  readonly label: Template | undefined;
  /** Zero unless it is eligible. */
  readonly weight: Formula;
  readonly isEligible: Expression;
}

export interface OfferedCard {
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

/** A story's cards, by deck and in written order. */
export class Decks {
  private readonly cards = new Map<string, Card[]>();

  constructor(scenes: readonly Tree.Scene[]) {
    for (const scene of scenes) if (scene.card) appendTo(this.cards, scene.card.deck.name, cardOf(scene, scene.card));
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
      (otherwise, rank) => {
        const cards = rank.map(({ name, weight }) => ({
          name,
          weight,
          next: graph.scenes.get(name)?.entry ?? graph.nowhere,
        }));
        return graph.add({ kind: 'draw', at, deck, cards, otherwise });
      },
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
