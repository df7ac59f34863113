import type { Say } from '../../engine/plugin/api.js';
import type { TableEvent } from './betting.js';

export type Opponent = { opponent?: string };

/** `narrate` is not given the options, so each event names the opponent. */
export type Told<Event> = Event & Opponent;

export const opponentOption = {
  opponent: { description: "The opponent's name. With it, the game is told in plain sentences.", type: 'string' },
};

export const nameOf = ({ opponent = '' }: Opponent): string => opponent.trim().replace(/\s+/g, ' ');

export function told<Event extends object>(events: Event[], options: Opponent): Told<Event>[] {
  const opponent = nameOf(options);
  return opponent ? events.map((event) => ({ ...event, opponent })) : events;
}

export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** Says a game's `named_` phrases. A name such as "the bosun" may start one. */
export function naming(name: string, say: Say): Say {
  return (phrase, fills) => capitalised(say(`named_${phrase}`, { ...fills, name }));
}

/** `prefix` is the one that the game gave to the `paying` phrases. */
export function narrateTable(event: Told<TableEvent>, say: Say, prefix = ''): string {
  const spelt = (count: number) => ({ count, number: say('two_to_ten').split(' ')[count - 2] || count });
  switch (event.kind) {
    case 'bet':
      return say('bet', spelt(event.bet));
    case 'purse':
      return say('coins', { count: event.coins });
    case 'left':
      return say('left');
    case 'settled': {
      const coins = spelt(Math.abs(event.change));
      if (event.opponent) return naming(event.opponent, say)(event.change < 0 ? 'takes' : 'pays', coins);
      return say(prefix + (event.change < 0 ? 'lost' : 'won'), coins);
    }
  }
}
