import type { Chance } from '../../engine/plugin/api.js';
import { type Card, type Deck, draw, EMPTY_HAND, freshShoe, type Hand, type Shoe } from './deck.js';

export type HandOptions = { dealer: boolean; deck: Deck; name_cards?: boolean; double?: boolean };

/** One hand against the dealer. `mayDouble` is there while the player has just two cards, if the rules allow it. */
export type Deal = {
  phase: 'show' | 'first' | 'second' | 'player' | 'dealer';
  player: Hand;
  dealer: Hand;
  shoe: Shoe;
  mayDouble?: true;
};

export type CardEvent = { kind: 'first' | 'second' | 'next' | 'shows' | 'dealer-drew'; total: number } & Card;
export type HandEvent =
  | CardEvent
  | { kind: 'dealer-names'; name: string }
  | { kind: 'total' | 'bust' | 'stuck'; total: number }
  | { kind: 'verdict'; player: number; dealer: number };

type Stepped = { deal: Deal; events: HandEvent[] };

export const BEST = 21;
const DEALER_STANDS = 16;

const beats = (player: number, dealer: number): boolean => dealer > BEST || player > dealer;

export const newDeal = ({ dealer, deck }: HandOptions): Deal => ({
  phase: dealer ? 'show' : 'first',
  player: EMPTY_HAND,
  dealer: EMPTY_HAND,
  shoe: freshShoe(deck),
});

/** Undefined while the hand goes on. */
export function isWon({ phase, player, dealer }: Deal, options: HandOptions): boolean | undefined {
  if (player.total > BEST) return false;
  if (phase !== 'dealer' || (options.dealer && dealer.total < DEALER_STANDS)) return undefined;
  return !options.dealer || beats(player.total, dealer.total);
}

export function verdict(player: number, dealer: number): string {
  if (dealer > BEST) return 'dealer_busts';
  if (beats(player, dealer)) return 'won';
  return player === dealer ? 'tie' : 'lost';
}

function playerDraws(
  { phase, player, dealer, shoe: full }: Deal,
  options: HandOptions,
  cut: number,
  chance: Chance,
): Stepped {
  const { card, hand, shoe } = draw(player, full, cut, chance);
  const { total } = hand;
  const deal: Deal = { phase: phase === 'first' ? 'second' : 'player', player: hand, dealer, shoe };
  if (phase === 'first') return { deal, events: [{ kind: 'first', ...card, total }] };
  const events: HandEvent[] = [
    { kind: phase === 'second' ? 'second' : 'next', ...card, total },
    { kind: 'total', total },
  ];
  if (total > BEST) events.push({ kind: 'bust', total });
  return { deal: phase === 'second' && options.double ? { ...deal, mayDouble: true } : deal, events };
}

// The dealer has no hidden card: one is drawn only when it is shown, so best play cannot peek.
function dealerDraws(deal: Deal, options: HandOptions, cut: number, chance: Chance): Stepped {
  const { card, hand, shoe } = draw(deal.dealer, deal.shoe, cut, chance);
  const { total } = hand;
  if (deal.phase === 'show') {
    return { deal: { ...deal, phase: 'first', dealer: hand, shoe }, events: [{ kind: 'shows', ...card, total }] };
  }
  const events: HandEvent[] = [{ kind: 'dealer-drew', ...card, total }];
  if (options.name_cards) events.unshift({ kind: 'dealer-names', name: card.card });
  const isDone = total >= DEALER_STANDS;
  if (isDone) events.push({ kind: 'verdict', player: deal.player.total, dealer: total });
  return { deal: { ...deal, dealer: hand, shoe: isDone ? [] : shoe }, events };
}

function stick({ player: { total }, dealer, shoe }: Deal): Stepped {
  return {
    deal: { phase: 'dealer', player: { total, soft: false }, dealer, shoe },
    events: [{ kind: 'stuck', total }],
  };
}

export function playHand(deal: Deal, move: string | null, options: HandOptions, cut: number, chance: Chance): Stepped {
  if (move === 'stick') return stick(deal);
  if (deal.phase === 'show' || deal.phase === 'dealer') return dealerDraws(deal, options, cut, chance);
  const drawn = playerDraws(deal, options, cut, chance);
  if (move !== 'double' || drawn.deal.player.total > BEST) return drawn;
  const stuck = stick(drawn.deal);
  return { deal: stuck.deal, events: [...drawn.events, ...stuck.events] };
}

/** The least and the greatest total of a hand. A doubled one has three cards, of which the first two are no bust. */
const TOTALS = {
  numbers: { plain: [2, 32], doubled: [3, 32] },
  cards: { plain: [4, 31], doubled: [6, 30] },
} as const;

/** Every total that a won or a lost hand can have. Against a dealer, any that sticks can be either. */
export function totalsOf(hand: { isWon: boolean; isDoubled: boolean }, { dealer, deck }: HandOptions): number[] {
  const [least, greatest] = TOTALS[deck][hand.isDoubled ? 'doubled' : 'plain'];
  const [low, high] = hand.isWon ? [least, BEST] : [dealer ? least : BEST + 1, greatest];
  return Array.from({ length: high - low + 1 }, (_, above) => low + above);
}
