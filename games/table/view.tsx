import type { ReactNode } from 'react';
import type { Say, ViewKit } from '../../engine/plugin/api.js';
import { choosesBets, isClosed, type Stakes, type Table } from './betting.js';
import { capitalised, nameOf, type Opponent } from './telling.js';

const NARROW = 50;
const LONGEST_NAME = 16;

/** A narrow terminal is likely to be low too, so a view then gives up rows to the game's lines. */
export const isNarrow = (width: number): boolean => width < NARROW;

/** The opponent's name as a caption; empty if there is none. */
export function captionOf(options: Opponent): string {
  const letters = capitalised(nameOf(options)).match(/\P{M}\p{M}*/gu) ?? [];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : letters.join('');
}

/** The table before its latest round was paid, so that a move in the air gives nothing away. */
export const beforePaying = ({ played, net }: Table, change: number): Table => ({
  played: played - 1,
  net: net - change,
});

/** The round in play or about to be, else the last one. Empty if there is only one. */
export function roundCaption(table: Table, stakes: Stakes, say: Say): string {
  const { rounds = 1 } = stakes;
  const isOver = table.bet === undefined && isClosed(table, stakes);
  return rounds > 1 ? say('round', { round: isOver ? Math.max(1, table.played) : table.played + 1, rounds }) : '';
}

/** Empty until the player has chosen it. */
export function stakeCaption({ bet }: Pick<Table, 'bet'>, stakes: Stakes, say: Say): string {
  const stake = bet ?? (choosesBets(stakes) ? undefined : (stakes.stake ?? 1));
  return stake === undefined ? '' : say('stake', { stake });
}

export function drawPurse({ played, net }: Table, { coins }: Stakes, kit: ViewKit, say: Say): ReactNode {
  const { React, Text } = kit;
  return (
    <Text>
      {coins !== undefined && <Text color="yellow">{say('purse', { coins: coins + net })} </Text>}
      <Text color={net < 0 ? 'red' : 'green'}>{played > 0 ? say('net', { net: net > 0 ? `+${net}` : net }) : ' '}</Text>
    </Text>
  );
}

/** Captions and the purse, on one row where they fit. */
export function drawStakes(captions: string[], table: Table, stakes: Stakes, kit: ViewKit, say: Say): ReactNode {
  const { React, Box, Text } = kit;
  const caption = captions.filter(Boolean).join(' · ');
  return (
    <Box columnGap={2} flexWrap="wrap">
      {caption !== '' && <Text dimColor>{caption}</Text>}
      {drawPurse(table, stakes, kit, say)}
    </Box>
  );
}
