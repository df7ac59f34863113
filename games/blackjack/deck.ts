import type { Chance, Say } from '../../engine/plugin/api.js';

export type Deck = 'numbers' | 'cards';

/** `soft` while an ace is being counted as 11. */
export type Hand = { total: number; soft: boolean };

/** How many aces, twos … tens and pictures are left. Empty for the endless deck of numbers. */
export type Shoe = number[];

export const EMPTY_HAND: Hand = { total: 0, soft: false };

const TENS = ['10', 'J', 'Q', 'K'];

const COURT = new Map(Object.entries({ A: 'ace', J: 'jack', Q: 'queen', K: 'king' }));

/** What is printed on a card: a French jack has a V. */
export function cardName(card: string, say: Say): string {
  const phrase = COURT.get(card);
  return phrase ? say(phrase) : card;
}

export function freshShoe(deck: Deck): Shoe {
  return deck === 'cards' ? [4, 4, 4, 4, 4, 4, 4, 4, 4, 16] : [];
}

export type Drawn = { name: string; hand: Hand; shoe: Shoe };

export function draw(hand: Hand, shoe: Shoe, chance: Chance): Drawn {
  if (shoe.length === 0) {
    const value = chance.between(1, 11);
    return { name: String(value), hand: { total: hand.total + value, soft: false }, shoe };
  }
  const value = chance.pick(shoe.map((left, index): [number, number] => [index + 1, left]));
  const left = shoe[value - 1] ?? 0;
  const isHighAce = value === 1 && hand.total <= 10;
  const total = hand.total + (isHighAce ? 11 : value);
  const soft = hand.soft || isHighAce;
  return {
    // Which of the sixteen tens comes up changes nothing, so they are named in turn and cost no draw.
    name: value === 1 ? 'A' : value === 10 ? (TENS[(left + hand.total) % 4] ?? '10') : String(value),
    hand: soft && total > 21 ? { total: total - 10, soft: false } : { total, soft },
    shoe: shoe.with(value - 1, left - 1),
  };
}
