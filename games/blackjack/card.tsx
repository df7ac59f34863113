import type { ReactNode } from 'react';
import type { ViewKit } from '../../engine/plugin/api.js';

export const SUITS = ['♠', '♥', '♣', '♦'] as const;

const BACKS = ['░░░', '▒▒▒', '▓▓▓', '▒▒▒'];
const STEM = 'M0 2L-3.5 10H3.5Z';
const SUIT_SHAPES = {
  '♠': `M0 -10C4 -4 9 -2 9 2.5A4.5 4.5 0 0 1 0 3A4.5 4.5 0 0 1 -9 2.5C-9 -2 -4 -4 0 -10Z${STEM}`,
  '♥': 'M0 10C-4 4 -9 1 -9 -4A4.5 4.5 0 0 1 0 -4A4.5 4.5 0 0 1 9 -4C9 1 4 4 0 10Z',
  '♣': `M-2.5 -1.5A4.5 4.5 0 1 1 2.5 -1.5A4.5 4.5 0 1 1 0 3A4.5 4.5 0 1 1 -2.5 -1.5Z${STEM}`,
  '♦': 'M0 -10L8 0L0 10L-8 0Z',
};

interface CardFace {
  readonly name: string;
  readonly suit: (typeof SUITS)[number] | undefined;
  /** Only its edge shows, so that a long hand still fits. */
  readonly isFanned: boolean;
  /** The frame, while it is being turned over. */
  readonly turning: number | undefined;
}

function outline({ name, suit, isFanned, turning }: CardFace): string {
  const back = turning === undefined ? undefined : BACKS[turning % BACKS.length];
  const rows = ['╭───╮', `│${back ?? name.padEnd(3)}│`, `│${back ?? ` ${suit ?? ' '} `}│`, '╰───╯'];
  return rows.map((row) => (isFanned ? row.slice(0, 3) : row)).join('\n');
}

export function drawCard(card: CardFace, { React, Text, Picture }: ViewKit): ReactNode {
  const { name, suit, isFanned, turning } = card;
  const isRed = suit === '♥' || suit === '♦';
  const middle = isFanned ? 14 : 23;
  const paper = { x: 1, y: 3, width: 43, height: 60, rx: 6, stroke: '#8a8070' };
  const face = (
    <g fill={isRed ? '#b3261e' : '#26221c'}>
      <rect {...paper} fill="#fffdf8" />
      <text x={middle} y={suit ? 28 : 41} fontSize={isFanned ? 17 : 22} fontWeight="bold" textAnchor="middle">
        {name}
      </text>
      {suit && <path d={SUIT_SHAPES[suit]} transform={`translate(${middle} 45)`} />}
    </g>
  );
  const turned = (turning ?? 0) / 9;
  const transform = `translate(${22 * turned}) scale(${1 - turned} 1)`;
  const back = React.createElement('rect', { ...paper, fill: '#2850a8', transform });
  return (
    <Picture
      svg={turning === undefined ? face : back}
      viewBox={`0 0 ${isFanned ? 28.8 : 48} 66`}
      width={isFanned ? 3 : 5}
    >
      <Text color={turning === undefined ? (isRed ? 'red' : undefined) : 'blue'}>{outline(card)}</Text>
    </Picture>
  );
}
