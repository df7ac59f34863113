import type { ReactNode } from 'react';
import type { Say, ViewKit, ViewProps } from '../../engine/plugin/api.js';
import { beforePaying, captionOf, drawPurse, isNarrow, roundCaption, stakeCaption } from '../table/view.js';
import type { Event, Options, State } from './rules.js';

const PIPS = [
  ['     ', '  ?  ', '     '],
  ['     ', '  ●  ', '     '],
  ['●    ', '     ', '    ●'],
  ['●    ', '  ●  ', '    ●'],
  ['●   ●', '     ', '●   ●'],
  ['●   ●', '  ●  ', '●   ●'],
  ['●   ●', '●   ●', '●   ●'],
];

/** A face of 0 is a die that has not been rolled. */
type Die = { face: number; matches: boolean; tilt: number };

function drawDie({ face, matches, tilt }: Die, isSmall: boolean, kit: ViewKit): ReactNode {
  const { React, Text, Picture } = kit;
  const rows = PIPS[face] ?? [];
  const pips = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '●' ? { x, y } : [])));
  const svg = (
    <g transform={`rotate(${tilt} 30 30)`} fill="#26221c">
      <rect x={2} y={2} width={56} height={56} rx={11} fill={matches ? '#f6cf6a' : '#fffdf8'} stroke="#8a8070" />
      {pips.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={16 + 7 * x} cy={16 + 14 * y} r={5} />
      ))}
      {face === 0 && (
        <text x={30} y={40} fontSize={28} textAnchor="middle" fill="#665e52">
          ?
        </text>
      )}
    </g>
  );
  const outline = isSmall
    ? ['╭───╮', `│ ${face || '?'} │`, '╰───╯']
    : ['╭───────╮', ...rows.map((row) => `│ ${row} │`), '╰───────╯'];
  return (
    <Picture svg={svg} viewBox="0 0 60 60" width={isSmall ? 5 : 7}>
      <Text color={matches ? 'yellow' : undefined} bold={matches} dimColor={face === 0}>
        {outline.join('\n')}
      </Text>
    </Picture>
  );
}

export function view(
  { options, state, events, frame, width }: ViewProps<Options, State, Event>,
  kit: ViewKit,
  say: Say,
): ReactNode {
  const { React, Box, Text } = kit;
  // A bet takes the last round's dice off the table.
  const roll = state.bet === undefined ? events.findLast((event) => event.kind === 'rolled') : undefined;
  const change = events.findLast((event) => event.kind === 'settled')?.change ?? 0;
  const isRolling = frame !== undefined && roll !== undefined && !state.hasLeft;
  const table = isRolling ? beforePaying(state, change) : state;
  const dice = [0, 1, 2].map((position): Die => {
    if (isRolling) {
      const face = ((frame * (position * 4 + 1) + position * 2) % 6) + 1;
      return { face, matches: false, tilt: ((frame + position) % 3) * 12 - 12 };
    }
    const face = roll?.dice[position] ?? 0;
    return { face, matches: face === roll?.guess, tilt: 0 };
  });
  const name = captionOf(options);
  const round = roundCaption(table, options, say);
  const call = roll ? say('called', { guess: roll.guess }) : stakeCaption(table, options, say);
  return (
    <Box columnGap={2} flexWrap="wrap" alignItems="center">
      {React.createElement(Box, { columnGap: 1 }, ...dice.map((die) => drawDie(die, isNarrow(width), kit)))}
      <Box flexDirection="column">
        {name !== '' && <Text bold>{name}</Text>}
        {round !== '' && <Text dimColor>{round}</Text>}
        <Text dimColor>{call || ' '}</Text>
        {drawPurse(table, options, kit, say)}
      </Box>
    </Box>
  );
}
