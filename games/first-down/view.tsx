import type { ReactNode } from 'react';
import type { Say, ViewKit, ViewProps } from '../../engine/plugin/api.js';
import { type Event, type Options, type State, YARDS_NEEDED } from './rules.js';

/** The gaps on either side of a lane, and the yards after it. */
const BESIDE_LANE = 6;

export function view({ events, frame, width }: ViewProps<Options, State, Event>, kit: ViewKit, say: Say): ReactNode {
  const { React, Box, Text, Picture } = kit;
  const ordinals = say('ordinals').split(' ');
  const margin = Math.max(...ordinals.map(({ length }) => length));
  let ball = 0;
  const plays = events
    .filter((event) => event.kind === 'down')
    .map(({ down, yards }) => {
      ball += yards;
      return { down, yards, from: ball - yards, to: ball };
    });
  const spots = plays.map((play) => play.to);
  const [low, high] = [Math.min(-5, ...spots), Math.max(YARDS_NEEDED + 5, ...spots)];
  const columns = Math.max(10, Math.min(width - margin - BESIDE_LANE, 2 * (high - low) + 1));
  const columnOf = (yard: number): number => Math.round(((yard - low) * (columns - 1)) / (high - low));
  const [start, goal] = [columnOf(0), columnOf(YARDS_NEEDED)];

  const lane = (from: number, to: number): string =>
    Array.from({ length: columns }, (_, column) => {
      if (column === to) return '●';
      if (column === start || column === goal) return column === goal ? '┃' : '│';
      return (column - from) * (column - to) <= 0 ? '━' : '·';
    }).join('');

  const drawLane = (from: number, to: number, color: 'yellow' | 'green'): ReactNode => {
    const svg = (
      <g transform="translate(0.5 1)" stroke="currentColor" strokeWidth={0.15}>
        <path d={`M0 0H${columns - 1}M${start} -1v2`} opacity={0.4} />
        <path d={`M${goal} -1v2M${from} 0H${to}`} strokeWidth={0.35} />
        <ellipse cx={to} rx={0.75} ry={0.5} />
      </g>
    );
    return (
      <Picture svg={svg} viewBox={`0 0 ${columns} 2`} width={columns} color={color}>
        <Text color={color}>{lane(from, to)}</Text>
      </Picture>
    );
  };

  const shown = frame === undefined ? plays : plays.slice(0, 1 + Math.floor(frame / 2));
  return (
    <Box flexDirection="column">
      <Text dimColor>{`${' '.repeat(margin + 1 + start)}${'0'.padEnd(goal - start)}${YARDS_NEEDED}`}</Text>
      {shown.map(({ down, yards, from, to }) => (
        <Box key={down} columnGap={1} alignItems="center">
          <Text>{(ordinals[down - 1] ?? '').padEnd(margin)}</Text>
          {drawLane(columnOf(from), columnOf(to), to >= YARDS_NEEDED ? 'yellow' : 'green')}
          <Text color={yards < 0 ? 'red' : undefined}>{yards > 0 ? `+${yards}` : yards}</Text>
        </Box>
      ))}
    </Box>
  );
}
