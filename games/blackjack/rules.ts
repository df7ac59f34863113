import type { Chance, Over, Say, SceneType } from '../../engine/plugin/api.js';
import { cardName, type Deck, draw, EMPTY_HAND, freshShoe, type Hand, type Shoe } from './deck.js';
import { wording } from './wording.js';

export type Options = { dealer: boolean; deck: Deck; name_cards?: boolean };
export type State = {
  phase: 'show' | 'first' | 'second' | 'player' | 'dealer';
  player: Hand;
  dealer: Hand;
  shoe: Shoe;
};
export type Event =
  | { kind: 'first' | 'second' | 'next' | 'shows'; card: string }
  | { kind: 'dealer-names'; name: string }
  | { kind: 'dealer-drew'; card: string; total: number }
  | { kind: 'total' | 'bust' | 'stuck'; total: number }
  | { kind: 'verdict'; player: number; dealer: number };

type Stepped = { state: State; events: Event[] };

const DEALER_STANDS = 16;
const BEST = 21;

const over = (outcome: string, total: number): Over => ({ kind: 'over', outcome, results: { total } });
const beats = (player: number, dealer: number): boolean => dealer > BEST || player > dealer;
const range = (low: number, high: number): number[] => Array.from({ length: high - low + 1 }, (_, i) => low + i);

function playerDraws(state: State, chance: Chance): Stepped {
  const { name: card, hand, shoe } = draw(state.player, state.shoe, chance);
  if (state.phase === 'first') {
    return { state: { ...state, phase: 'second', player: hand, shoe }, events: [{ kind: 'first', card }] };
  }
  const events: Event[] = [
    { kind: state.phase === 'second' ? 'second' : 'next', card },
    { kind: 'total', total: hand.total },
  ];
  if (hand.total > BEST) events.push({ kind: 'bust', total: hand.total });
  return { state: { ...state, phase: 'player', player: hand, shoe }, events };
}

// The dealer has no hidden card: one is drawn only when it is shown, so best play cannot peek.
function dealerDraws(state: State, options: Options, chance: Chance): Stepped {
  const { name: card, hand, shoe } = draw(state.dealer, state.shoe, chance);
  if (state.phase === 'show') {
    return { state: { ...state, phase: 'first', dealer: hand, shoe }, events: [{ kind: 'shows', card }] };
  }
  const events: Event[] = [{ kind: 'dealer-drew', card, total: hand.total }];
  if (options.name_cards) events.unshift({ kind: 'dealer-names', name: card });
  const isDone = hand.total >= DEALER_STANDS;
  if (isDone) events.push({ kind: 'verdict', player: state.player.total, dealer: hand.total });
  return { state: { ...state, dealer: hand, shoe: isDone ? [] : shoe }, events };
}

function verdict(player: number, dealer: number): string {
  if (dealer > BEST) return 'dealer_busts';
  if (beats(player, dealer)) return 'won';
  return player === dealer ? 'tie' : 'lost';
}

export const rules: SceneType<Options, State, Event> = {
  name: 'blackjack',
  schema: {
    type: 'object',
    properties: {
      dealer: { description: 'false: there is no dealer, and sticking wins.', type: 'boolean', default: true },
      deck: {
        description: 'numbers: 1 to 11, equally likely. cards: a deck of 52.',
        type: 'string',
        enum: ['numbers', 'cards'],
        default: 'numbers',
      },
      name_cards: {
        description: "true: the text names each of the dealer's cards, as well as the total.",
        type: 'boolean',
      },
    },
    additionalProperties: false,
  },
  outcomes: ['win', 'lose'],
  results: { total: 'number' },
  wording,

  start: ({ dealer, deck }) => ({
    phase: dealer ? 'show' : 'first',
    player: EMPTY_HAND,
    dealer: EMPTY_HAND,
    shoe: freshShoe(deck),
  }),

  turn({ phase, player, dealer }, options) {
    if (player.total > BEST) return over('lose', player.total);
    if (phase === 'player') {
      return { kind: 'ask', prompt: 'prompt', moves: ['hit', 'stick'], retry: 'retry' };
    }
    if (phase !== 'dealer' || (options.dealer && dealer.total < DEALER_STANDS)) return { kind: 'auto' };
    return over(!options.dealer || beats(player.total, dealer.total) ? 'win' : 'lose', player.total);
  },

  step(state, move, options, chance) {
    if (move === 'stick') {
      const { total } = state.player;
      return {
        state: { ...state, phase: 'dealer', player: { total, soft: false } },
        events: [{ kind: 'stuck', total }],
      };
    }
    return state.phase === 'show' || state.phase === 'dealer'
      ? dealerDraws(state, options, chance)
      : playerDraws(state, chance);
  },

  narrate(event, say: Say) {
    switch (event.kind) {
      case 'total':
      case 'bust':
      case 'stuck':
        return say(event.kind, { total: event.total });
      case 'dealer-names':
        return say('dealer_draws', { card: cardName(event.name, say) });
      case 'dealer-drew':
        return say('dealer_has', { total: event.total });
      case 'verdict':
        return say(verdict(event.player, event.dealer), { player: event.player, dealer: event.dealer });
      default:
        return say(event.kind, { card: cardName(event.card, say) });
    }
  },

  // Against a dealer, 52 cards make millions of positions. Any total that sticks can win or lose.
  ends({ dealer, deck }) {
    if (deck === 'numbers') return undefined;
    const wins = range(4, BEST).map((total) => over('win', total));
    return [...wins, ...range(dealer ? 4 : BEST + 1, BEST + 10).map((total) => over('lose', total))];
  },
};
