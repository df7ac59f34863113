import type { Chance, Say } from '../../engine/plugin/api.js';

export type Deck = 'numbers' | 'cards';

/** `soft` while an ace is being counted as 11. */
export type Hand = { total: number; soft: boolean };

/** How many aces, twos … tens and pictures are left. Empty for the endless deck of numbers. */
export type Shoe = number[];

/** A rank and the number of a suit, or just a number. */
export type Card = { card: string; suit?: number };

export const EMPTY_HAND: Hand = { total: 0, soft: false };

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

const COURT = new Map(Object.entries({ A: 'ace', J: 'jack', Q: 'queen', K: 'king' }));

/** What is printed on a card: a French jack has a V. */
export function cardName(card: string, say: Say): string {
  const phrase = COURT.get(card);
  return phrase ? say(phrase) : card;
}

/** As in "the queen of hearts", or "an eight". */
export function cardInWords({ card, suit }: Card, say: Say): string {
  const entry = (list: string, index: number): string =>
    say(list)
      .split(/[,、،]/)
      [index]?.trim() || card;
  if (suit === undefined) return entry('numbers', Number(card) - 1);
  return say('card', { rank: entry('ranks', RANKS.indexOf(card)), suit: entry('suits', suit) });
}

export function freshShoe(deck: Deck): Shoe {
  return deck === 'cards' ? [4, 4, 4, 4, 4, 4, 4, 4, 4, 16] : [];
}

export type Drawn = { card: Card; hand: Hand; shoe: Shoe };

/**
 * A card's suit, and which of the sixteen tens it is, change nothing. So they come in turn, starting from the `cut`, and
 * cost no draw. One hand never has five cards of a value, so no card is seen twice in it.
 */
export function draw(hand: Hand, shoe: Shoe, cut: number, chance: Chance): Drawn {
  if (shoe.length === 0) {
    const value = chance.between(1, 11);
    return { card: { card: String(value) }, hand: { total: hand.total + value, soft: false }, shoe };
  }
  const value = chance.pick(shoe.map((left, index): [number, number] => [index + 1, left]));
  const left = shoe[value - 1] ?? 0;
  const isHighAce = value === 1 && hand.total <= 10;
  const total = hand.total + (isHighAce ? 11 : value);
  const soft = hand.soft || isHighAce;
  const rank = value - 1 + (value === 10 ? (left + hand.total + cut) % 4 : 0);
  return {
    card: { card: RANKS[rank] ?? '', suit: (left + value + cut) % 4 },
    hand: soft && total > 21 ? { total: total - 10, soft: false } : { total, soft },
    shoe: shoe.with(value - 1, left - 1),
  };
}
