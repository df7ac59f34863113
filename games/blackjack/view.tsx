import type { ReactNode } from 'react';
import type { Say, ViewKit, ViewProps } from '../../engine/plugin/api.js';
import { drawCard, SUITS } from './card.js';
import { cardName } from './deck.js';
import type { Event, Options, State } from './rules.js';

type Card = Extract<Event, { card: string }>;

export function view(
  { options, state, events, frame, width }: ViewProps<Options, State, Event>,
  kit: ViewKit,
  say: Say,
): ReactNode {
  const { React, Box, Text } = kit;
  const cards = events.filter((event) => 'card' in event);
  const isDealers = (card: Card): boolean => card.kind === 'shows' || card.kind === 'dealer-drew';
  const turning = frame === undefined ? undefined : cards.at(-1);

  const drawOne = (card: Card, isLast: boolean): ReactNode => {
    // Suits are only decoration: equal cards get different ones.
    const copy = cards.filter((other) => other.card === card.card).indexOf(card);
    const suit = options.deck === 'cards' ? SUITS[(copy + card.card.charCodeAt(0)) % 4] : undefined;
    const isFanned = cards.length * 5 + 4 > width && !isLast;
    return drawCard(
      { name: cardName(card.card, say), suit, isFanned, turning: card === turning ? frame : undefined },
      kit,
    );
  };

  const drawHand = (who: 'you' | 'dealer', hand: Card[], total: number): ReactNode => (
    <Box flexDirection="column">
      <Text bold color={total > 21 && !turning ? 'red' : who === 'you' ? 'green' : 'yellow'}>
        {say(who)} {turning && hand.includes(turning) ? '…' : total > 21 ? say('busted', { total }) : total}
      </Text>
      {React.createElement(Box, null, ...hand.map((card) => drawOne(card, card === hand.at(-1))))}
    </Box>
  );

  const yours = cards.filter((card) => !isDealers(card));
  return (
    <Box columnGap={4} flexWrap="wrap">
      {drawHand('you', yours, state.player.total)}
      {options.dealer && drawHand('dealer', cards.filter(isDealers), state.dealer.total)}
    </Box>
  );
}
