import type { Say } from '../../engine/plugin/api.js';
import { naming, narrateTable } from '../table/telling.js';
import { cardInWords, cardName } from './deck.js';
import type { Event } from './events.js';
import { type HandEvent, verdict } from './hand.js';

function inBrief(event: HandEvent, say: Say): string {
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
}

function inSentences(event: HandEvent, name: string, say: Say): string {
  const tell = naming(name, say);
  switch (event.kind) {
    // The sentence about a card says both.
    case 'total':
    case 'dealer-names':
      return '';
    case 'bust':
    case 'stuck':
      return tell(event.kind, { total: event.total });
    case 'verdict':
      return tell(verdict(event.player, event.dealer), { player: event.player, dealer: event.dealer });
    default:
      return tell(event.kind === 'dealer-drew' ? 'draws' : event.kind, {
        card: cardInWords(event, say),
        total: event.total,
      });
  }
}

export function narrate(event: Event, say: Say): string {
  switch (event.kind) {
    case 'bet':
    case 'settled':
    case 'purse':
    case 'left':
      return narrateTable(event, say, 'coins_');
    case 'doubled':
      return say('doubled', { bet: event.bet });
    case 'new-hand':
      return say('new_hand', { round: event.round, rounds: event.rounds });
    default:
      return event.opponent ? inSentences(event, event.opponent, say) : inBrief(event, say);
  }
}
