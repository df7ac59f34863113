import type { ReactNode } from 'react';
import type { Say, ViewKit, ViewProps } from '../../engine/plugin/api.js';
import { hasStakes, NEW_TABLE } from '../table/betting.js';
import { captionOf, drawStakes, isNarrow, stakeCaption } from '../table/view.js';
import type { Event, Player } from './events.js';
import { faceName } from './narration.js';
import { pigArt, pigShape, smallPigArt } from './pig.js';
import { DEFAULT_TARGET, type Options, type State } from './rules.js';
import type { Face } from './scoring.js';

type Standing = Pick<State, 'you' | 'rival' | 'pot'>;

const TUMBLE: Face[] = ['trotter', 'snouter', 'razorback', 'jowler', 'leftside', 'rightside'];
const BAR = 14;

const isBy = (who: Player) => (event: Event) => 'who' in event && event.who === who;

/** The scores as these events left them, so that a throw in the air gives nothing away. */
function standingAfter(events: readonly Event[], state: State): Standing {
  const last = events.at(-1);
  const scores = events.findLast((event) => event.kind === 'scores');
  const { you, rival } = scores ?? (events.length > 0 && state.pot > 0 ? state : { you: 0, rival: 0 });
  return { you, rival, pot: last?.kind === 'pot' ? last.points : 0 };
}

function resultOf(event: Event | undefined, say: Say): string {
  if (event?.kind === 'threw') return say('result_threw', { points: event.score });
  if (event?.kind === 'banked') return say('result_banked', { points: event.points });
  if (event?.kind === 'pig-out') return say('result_pig_out');
  return say(event?.kind === 'bacon' ? 'result_bacon' : 'result_won');
}

function scoreBar(who: Player, name: string, standing: Standing, target: number, kit: ViewKit): ReactNode {
  const { React, Box, Text, Picture } = kit;
  const pot = who === 'you' ? standing.pot : 0;
  const share = (points: number): number => Math.min(1, points / target);
  const [banked, risked] = [share(standing[who]), share(standing[who] + pot)];
  const [full, half] = [Math.round(BAR * banked), Math.round(BAR * risked)];
  const color = who === 'you' ? 'green' : 'red';
  const part = (length: number, opacity: number): ReactNode => (
    <rect width={140 * length} height={10} rx={3} opacity={opacity} />
  );
  const svg = React.createElement('g', null, part(1, 0.15), part(risked, 0.4), part(banked, 1));
  return (
    <Box columnGap={1} alignItems="center">
      <Picture svg={svg} viewBox="0 0 140 10" width={BAR} color={color}>
        <Text>
          <Text color={color}>{'█'.repeat(full)}</Text>
          <Text color="yellow">{'▒'.repeat(half - full)}</Text>
          <Text dimColor>{'·'.repeat(BAR - half)}</Text>
        </Text>
      </Picture>
      <Text>
        {name} {standing[who]}
        {pot > 0 && <Text color="yellow"> +{pot}</Text>}
      </Text>
    </Box>
  );
}

/** Each of the rival's throws, small and in a colour of their own, and how the turn ended. */
function rivalsTurn(events: readonly Event[], name: string, isSmall: boolean, kit: ViewKit, say: Say): ReactNode {
  const { React, Box, Text, Picture } = kit;
  const drawThrow = ({ faces, score }: Extract<Event, { kind: 'threw' }>): ReactNode => {
    const pigs = faces.map((face, pig) => (
      <g key={pig === 0 ? 'left' : 'right'} transform={`translate(${30 + 56 * pig} 26)`}>
        {pigShape(face, kit)}
      </g>
    ));
    return (
      <Box flexDirection="column" alignItems="center">
        <Picture svg={pigs} viewBox="0 0 116 54" width={5} />
        <Text color="red">+{score}</Text>
      </Box>
    );
  };
  const throws = events.filter((event) => event.kind === 'threw').map(drawThrow);
  const result = resultOf(events.at(-1), say);
  return (
    <Box
      flexDirection={isSmall ? 'row' : 'column'}
      flexWrap="wrap"
      columnGap={1}
      alignItems={isSmall ? 'center' : 'flex-start'}
      marginTop={isSmall ? 0 : 1}
    >
      <Text bold color="red">
        {name ? say('named_result', { name, result }) : say('rival_result', { result })}
      </Text>
      {React.createElement(Box, { columnGap: 1, flexWrap: 'wrap' }, ...throws)}
    </Box>
  );
}

export function view(
  { options, state, events, frame, width }: ViewProps<Options, State, Event>,
  kit: ViewKit,
  say: Say,
): ReactNode {
  const { React, Box, Text, Picture } = kit;
  const target = options.target ?? DEFAULT_TARGET;
  const [name, isSmall] = [captionOf(options), isNarrow(width)];
  const yours = events.filter(isBy('you'));
  const thrown = yours.findLast((event) => event.kind === 'threw');
  const move = yours.findLast(({ kind }) => kind === 'threw' || kind === 'banked');
  const moveAt = move ? events.lastIndexOf(move) : -1;
  const rivals = events.slice(moveAt + 1).filter(isBy('rival'));
  const isPlaying = frame !== undefined && move !== undefined;
  const isTumbling = isPlaying && move.kind === 'threw';
  const standing = isPlaying ? standingAfter(events.slice(0, moveAt), state) : state;
  // After a bank, the frames deal out the rival's throws.
  const dealt = isPlaying ? rivals.slice(0, isTumbling ? 0 : Math.floor((frame * rivals.length) / 8)) : rivals;
  const paid = isPlaying ? undefined : events.find((event) => event.kind === 'settled');
  const table = paid ? { played: 1, net: paid.change } : NEW_TABLE;

  const drawPig = (pig: number): ReactNode => {
    const face = (isTumbling ? TUMBLE[(frame + pig * 3) % TUMBLE.length] : thrown?.faces[pig]) ?? 'trotter';
    return (
      <Box flexDirection="column" alignItems="center" width={13}>
        <Picture svg={pigShape(face, kit)} viewBox="-30 -26 60 54" width={7}>
          <Text color={face === 'bacon' ? 'red' : 'magenta'}>{isSmall ? smallPigArt(face) : pigArt(face)}</Text>
        </Picture>
        <Text dimColor>{thrown && !isTumbling ? faceName(face, name !== '', say) : ' '}</Text>
      </Box>
    );
  };

  return (
    <Box flexDirection="column">
      <Box columnGap={2} flexWrap="wrap" alignItems="center">
        <Box columnGap={2}>
          {drawPig(0)}
          {drawPig(1)}
        </Box>
        <Box flexDirection="column">
          <Text>
            <Text bold color="green">
              {move && !isTumbling
                ? say('your_result', { result: resultOf(yours.at(-1), say) })
                : say('your_throw')}{' '}
            </Text>
            {options.rolls === undefined && <Text dimColor>· {say('target', { target })}</Text>}
          </Text>
          {options.rolls !== undefined && <Text>{isTumbling ? ' ' : say('total', { points: state.you })}</Text>}
          {options.rolls === undefined && scoreBar('you', say('you'), standing, target, kit)}
          {options.rolls === undefined && scoreBar('rival', name || say('rival'), standing, target, kit)}
          {hasStakes(options) && drawStakes([stakeCaption(state, options, say)], table, options, kit, say)}
        </Box>
      </Box>
      {dealt.length > 0 && rivalsTurn(dealt, name, isSmall, kit, say)}
    </Box>
  );
}
