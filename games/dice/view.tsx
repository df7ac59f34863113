import type { ReactNode } from 'react';
import type { Say, ViewKit, ViewProps } from '../../engine/plugin/api.js';
import { type Event, type Options, rules, type State } from './rules.js';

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
function die(face: number, matches: boolean, tilt: number, kit: ViewKit): ReactNode {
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
  return (
    <Picture svg={svg} viewBox="0 0 60 60" width={7}>
      <Text color={matches ? 'yellow' : undefined} bold={matches} dimColor={face === 0}>
        {['╭───────╮', ...rows.map((row) => `│ ${row} │`), '╰───────╯'].join('\n')}
      </Text>
    </Picture>
  );
}

const signed = (coins: number): string => (coins > 0 ? `+${coins}` : String(coins));

export function view(
  { options, state, events, frame }: ViewProps<Options, State, Event>,
  kit: ViewKit,
  say: Say,
): ReactNode {
  const { React, Box, Text } = kit;
  const roll = events.findLast((event) => event.kind === 'rolled');
  const change = events.findLast((event) => event.kind === 'settled')?.change ?? 0;
  const isRolling = frame !== undefined && roll !== undefined;
  const net = isRolling ? state.net - change : state.net;
  const { rounds, stake } = options;
  const isOver = roll !== undefined && rules.turn(state, options).kind === 'over';
  const round = say('round', {
    round: Math.min(rounds, isRolling || isOver ? state.played : state.played + 1),
    rounds,
  });
  const bet = roll ? say('called', { guess: roll.guess }) : say('stake', { stake });
  const dice = [0, 1, 2].map((position) => {
    if (isRolling)
      return die(((frame * (position * 4 + 1) + position * 2) % 6) + 1, false, ((frame + position) % 3) * 12 - 12, kit);
    const face = roll?.dice[position] ?? 0;
    return die(face, face === roll?.guess, 0, kit);
  });
  return (
    <Box columnGap={2} flexWrap="wrap" alignItems="center">
      {React.createElement(Box, { columnGap: 1 }, ...dice)}
      <Box flexDirection="column" width={29}>
        <Text dimColor>{options.rounds > 1 ? `${round} · ${bet}` : bet}</Text>
        <Text>
          {options.coins !== undefined && <Text color="yellow">{say('purse', { coins: options.coins + net })} </Text>}
          <Text color={net < 0 ? 'red' : 'green'}>{state.played > 0 ? say('net', { net: signed(net) }) : ' '}</Text>
        </Text>
      </Box>
    </Box>
  );
}
