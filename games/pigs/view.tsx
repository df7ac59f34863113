import type { ReactNode } from 'react';
import type { ViewKit, ViewProps } from '../../engine/plugin/api.js';
import { DEFAULT_TARGET, type Event, type Options, type Player, type State } from './rules.js';
import type { Face } from './scoring.js';

const POSES: Record<Face, string> = {
  trotter: `
   .----.^.^
 @(    ( oo)
   ||--||
`,
  razorback: `
   ||__||
 @(    ( oo)
   '----'v'v
`,
  leftside: `

 <.-.-----.
 (8 :  *   )@
  '-'-==-=='`,
  rightside: `

  .-----.-.>
@(      : 8)
 '==-==-'-'`,
  snouter: String.raw`
  @.--.
 =(    \
   \ ^ ^\
   //\(oo)`,
  jowler: `
    .--.@
   /    )=
  /. . /=
<(oo)-'`,
  bacon: `
   ) ) )
 ~=~=~=~=~=~
 =~=~=~=~=~=
`,
};

const TUMBLE: Face[] = ['trotter', 'snouter', 'razorback', 'jowler', 'leftside', 'rightside'];
const BAR = 14;

const picture = (face: Face): string =>
  POSES[face]
    .split('\n')
    .slice(1)
    .map((row) => row.padEnd(13))
    .join('\n');

export function view({ options, state, events, frame }: ViewProps<Options, State, Event>, kit: ViewKit): ReactNode {
  const { React, Box, Text } = kit;
  const thrown = events.findLast((event) => event.kind === 'threw');
  const isTumbling = frame !== undefined && thrown !== undefined;
  const target = options.target ?? DEFAULT_TARGET;

  const scoreBar = (who: Player): ReactNode => {
    const cells = (points: number): number => Math.min(BAR, Math.round((BAR * points) / target));
    const pot = state.up === who ? state.pot : 0;
    const [banked, risked] = [cells(state[who]), cells(state[who] + pot)];
    return (
      <Text>
        {who === 'you' ? 'You   ' : 'Rival '}
        <Text color={who === 'you' ? 'green' : 'red'}>{'█'.repeat(banked)}</Text>
        <Text color="yellow">{'▒'.repeat(risked - banked)}</Text>
        <Text dimColor>{'·'.repeat(BAR - risked)}</Text> {state[who]}
        {pot > 0 && <Text color="yellow"> +{pot}</Text>}
      </Text>
    );
  };

  return (
    <Box columnGap={2} flexWrap="wrap" alignItems="center">
      <Box columnGap={2}>
        {[0, 1].map((pig) => {
          const face = (isTumbling ? TUMBLE[(frame + pig * 3) % TUMBLE.length] : thrown?.faces[pig]) ?? 'trotter';
          return (
            <Box key={pig} flexDirection="column" alignItems="center">
              <Text color={face === 'bacon' ? 'red' : 'magenta'}>{picture(face)}</Text>
              <Text dimColor>{thrown && !isTumbling ? face : ' '}</Text>
            </Box>
          );
        })}
      </Box>
      {!isTumbling && (
        <Box flexDirection="column">
          {thrown && (
            <Text bold>
              {thrown.who === 'you' ? 'You' : 'Your rival'} threw {thrown.score}
            </Text>
          )}
          {options.rolls !== undefined && <Text color="green">Total {state.you}</Text>}
          {options.rolls === undefined && scoreBar('you')}
          {options.rolls === undefined && scoreBar('rival')}
          {options.rolls === undefined && <Text dimColor>First to {target}</Text>}
        </Box>
      )}
    </Box>
  );
}
