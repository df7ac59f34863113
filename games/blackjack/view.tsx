import type { ReactNode } from 'react';
import type { Say, ViewKit, ViewProps } from '../../engine/plugin/api.js';
import { beforePaying, captionOf, drawStakes, roundCaption, stakeCaption } from '../table/view.js';
import { drawCard, SUITS } from './card.js';
import { cardName } from './deck.js';
import type { Event } from './events.js';
import { BEST, type CardEvent } from './hand.js';
import type { Options, State } from './rules.js';

const isDealers = ({ kind }: CardEvent): boolean => kind === 'shows' || kind === 'dealer-drew';

export function view(
  { options, state, events, frame, width }: ViewProps<Options, State, Event>,
  kit: ViewKit,
  say: Say,
): ReactNode {
  const { React, Box, Text } = kit;
  // A finished hand stays on the table until the next is dealt.
  const dealtAt = events.findLastIndex(({ kind }) => kind === (options.dealer ? 'shows' : 'first'));
  const latest = events.slice(Math.max(0, dealtAt));
  const cards = latest.filter((event) => 'card' in event);
  const turning = frame === undefined || state.table?.hasLeft ? undefined : cards.at(-1);

  const drawOne = (card: CardEvent, isLast: boolean): ReactNode => {
    const suit = card.suit === undefined ? undefined : SUITS[card.suit];
    const isFanned = cards.length * 5 + 4 > width && !isLast;
    return drawCard(
      { name: cardName(card.card, say), suit, isFanned, turning: card === turning ? frame : undefined },
      kit,
    );
  };

  const drawHand = (who: string, color: 'green' | 'yellow', hand: CardEvent[], total: number): ReactNode => {
    const standing = total > BEST ? say('busted', { total }) : total || '';
    return (
      <Box flexDirection="column">
        <Text bold color={total > BEST && !turning ? 'red' : color}>
          {who} {turning && hand.includes(turning) ? '…' : standing}
        </Text>
        {React.createElement(Box, null, ...hand.map((card) => drawOne(card, card === hand.at(-1))))}
      </Box>
    );
  };

  const [yours, dealers] = [cards.filter((card) => !isDealers(card)), cards.filter(isDealers)];
  const dealersTotal = state.dealer.total || (dealers.at(-1)?.total ?? 0);
  const paid = latest.find((event) => event.kind === 'settled');
  const table = state.table && paid && turning ? beforePaying(state.table, paid.change) : state.table;
  return (
    <Box flexDirection="column">
      <Box columnGap={4} flexWrap="wrap">
        {drawHand(say('you'), 'green', yours, state.player.total)}
        {options.dealer && drawHand(captionOf(options) || say('dealer'), 'yellow', dealers, dealersTotal)}
      </Box>
      {table &&
        drawStakes([roundCaption(table, options, say), stakeCaption(table, options, say)], table, options, kit, say)}
    </Box>
  );
}
