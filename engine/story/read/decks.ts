import type * as Written from '../../../schemas/generated/story.js';
import { appendTo } from '../../base/maps.js';
import { describeLocation } from '../../base/source.js';
import { nearest, quoted } from '../../base/wording.js';
import type { Mention } from '../../expr/tree.js';
import { Field } from '../../yaml/document.js';
import type { Card, Deck, Offer } from '../tree.js';
import { checkName } from './declarations.js';
import { conditionIn, formulaIn, templateIn } from './expressions.js';
import type { Symbols } from './symbols.js';

const mentionOf = ({ name, at }: Field): Mention => ({ names: 'deck', name, site: { at } });

/** A deck exists as soon as a card names it. */
export function declareCard({ doc, value: scene }: Field<Written.Scene>, symbols: Symbols): void {
  const card = doc.optional(scene, 'card');
  const deck = card && doc.required(card.value, 'deck');
  if (!card || !deck || deck.at.broken) return;
  checkName('deck', deck.name, deck.at, symbols);
  appendTo(symbols.decks, deck.name, card);
}

export function cardIn({ doc, value: card }: Field<Written.Card>, symbols: Symbols): Card {
  const [test, weight, label] = [doc.optional(card, 'if'), doc.optional(card, 'weight'), doc.optional(card, 'label')];
  return {
    deck: mentionOf(doc.required(card, 'deck')),
    condition: test && conditionIn(test, symbols),
    weight: weight && formulaIn(weight, 'number', '"weight"', symbols),
    priority: card.priority ?? 0,
    once: card.once === true,
    label: label && templateIn(label, symbols),
  };
}

export function findDeck(field: Field, symbols: Symbols): Mention | undefined {
  const { name, at } = field;
  if (at.broken) return undefined;
  if (symbols.decks.has(name)) return mentionOf(field);
  const declare = `A deck is made of its cards: give a scene "card: {deck: ${nearest(name, symbols.decks.keys()) ?? name}}".`;
  return symbols.unknown('card in the deck', name, symbols.decks.keys(), at, declare);
}

export function decksIn(fields: readonly Field<Written.Deck>[], symbols: Symbols): Deck[] {
  const decks = new Map<string, Deck>();
  for (const { doc, key, keyAt, at, value } of fields) {
    const first = decks.get(key);
    if (first) symbols.duplicate('deck', key, first.mention.site.at, keyAt);
    const mention = findDeck(new Field(doc, key, key, { ...at, ...keyAt }), symbols);
    if (mention) decks.set(key, { mention, shuffles: value.shuffle === true });
  }
  return [...decks.values()];
}

export function offerIn(field: Field, written: object, symbols: Symbols): Offer | undefined {
  const { doc } = field;
  const other = Object.keys(written).find((key) => key !== 'offer');
  if (other !== undefined) {
    const { keyStart: start, keyEnd: end, file } = doc.mark(written, other);
    const advice = 'Each card has its own "label", "if" and "once" under "card", and its own "do".';
    symbols.report('schema', { file, start, end }, `"offer" stands alone, so it takes no "${other}".\n${advice}`);
  }
  for (const card of symbols.decks.get(field.name) ?? []) {
    if (card.doc.optional(card.value, 'label')?.name || card.doc.damaged.has(card.value)) continue;
    const message = `This card needs a "label", since its deck ${quoted(field.name)} is offered at ${describeLocation(field.at)}.`;
    symbols.problems.add(
      'schema',
      card.keyAt,
      `${message}\nAdd the words of its choice, as in: label: Ask about the wreck`,
    );
  }
  const deck = findDeck(field, symbols);
  return deck && { kind: 'offer', deck };
}
