import type { ReactNode } from 'react';
import type { ViewKit, ViewProps } from '../../engine/plugin/api.js';
import type { Event, Options, State } from './rules.js';

const SUITS = ['♠', '♥', '♣', '♦'];
const BACKS = ['░░░', '▒▒▒', '▓▓▓', '▒▒▒'];

type Card = Extract<Event, { card: string }>;

/** All but the top card are fanned, so that a long hand still fits. */
function outline(top: string, bottom: string, isFanned: boolean): string {
  const rows = ['╭───╮', `│${top.padEnd(3)}│`, `│${bottom.padEnd(3)}│`, '╰───╯'];
  return rows.map((row) => (isFanned ? row.slice(0, 3) : row)).join('\n');
}

export function view(
  { options, state, events, frame, width }: ViewProps<Options, State, Event>,
  kit: ViewKit,
): ReactNode {
  const { React, Box, Text } = kit;
  const cards = events.filter((event) => 'card' in event);
  const isDealers = (card: Card): boolean => card.kind === 'shows' || card.kind === 'dealer-drew';
  const turning = frame === undefined ? undefined : cards.at(-1);

  const drawCard = (card: Card, isFanned: boolean): ReactNode => {
    // Suits are only decoration: equal cards get different ones.
    const copy = cards.filter((other) => other.card === card.card).indexOf(card);
    const suit = options.deck === 'cards' ? (SUITS[(copy + card.card.charCodeAt(0)) % 4] ?? '') : '';
    const back = BACKS[(frame ?? 0) % BACKS.length] ?? '';
    const color = card === turning ? 'blue' : suit === '♥' || suit === '♦' ? 'red' : undefined;
    return (
      <Text key={cards.indexOf(card)} color={color}>
        {card === turning ? outline(back, back, isFanned) : outline(card.card, ` ${suit}`, isFanned)}
      </Text>
    );
  };

  const drawHand = (name: string, hand: Card[], total: number): ReactNode => (
    <Box flexDirection="column">
      <Text bold color={total > 21 && !turning ? 'red' : name === 'You' ? 'green' : 'yellow'}>
        {name} {turning && hand.includes(turning) ? '…' : `${total}${total > 21 ? ' bust' : ''}`}
      </Text>
      <Box>{hand.map((card) => drawCard(card, cards.length * 5 + 4 > width && card !== hand.at(-1)))}</Box>
    </Box>
  );

  const yours = cards.filter((card) => !isDealers(card));
  return (
    <Box columnGap={4} flexWrap="wrap">
      {drawHand('You', yours, state.player.total)}
      {options.dealer && drawHand('Dealer', cards.filter(isDealers), state.dealer.total)}
    </Box>
  );
}
