import type { ReactNode } from 'react';
import type { ViewKit, ViewProps } from '../../engine/plugin/api.js';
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

function die(face: number): string {
  const rows = (PIPS[face] ?? []).map((row) => `│ ${row} │`);
  return ['╭───────╮', ...rows, '╰───────╯'].join('\n');
}

const signed = (coins: number): string => (coins > 0 ? `+${coins}` : String(coins));

export function view({ options, state, events, frame }: ViewProps<Options, State, Event>, kit: ViewKit): ReactNode {
  const { React, Box, Text } = kit;
  const roll = events.findLast((event) => event.kind === 'rolled');
  const change = events.findLast((event) => event.kind === 'settled')?.change ?? 0;
  const isRolling = frame !== undefined && roll !== undefined;
  const net = isRolling ? state.net - change : state.net;
  return (
    <Box columnGap={2} flexWrap="wrap" alignItems="center">
      <Box columnGap={1}>
        {[0, 1, 2].map((position) => {
          const face = isRolling ? ((frame * (position * 4 + 1) + position * 2) % 6) + 1 : (roll?.dice[position] ?? 0);
          const matches = !isRolling && face === roll?.guess;
          return (
            <Text key={position} color={matches ? 'yellow' : undefined} bold={matches} dimColor={!roll}>
              {die(face)}
            </Text>
          );
        })}
      </Box>
      <Box flexDirection="column">
        <Text dimColor>
          Round {state.played} of {options.rounds}
          {roll ? ` · you called ${roll.guess}` : ` · stake ${options.stake}`}
        </Text>
        <Text>
          {options.coins !== undefined && <Text color="yellow">Purse {options.coins + net} </Text>}
          <Text color={net < 0 ? 'red' : 'green'}>{state.played > 0 && `Net ${signed(net)}`}</Text>
        </Text>
      </Box>
    </Box>
  );
}
