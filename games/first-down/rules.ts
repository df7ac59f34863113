import type { Say, SceneType } from '../../engine/plugin/api.js';
import { wording } from './wording.js';

export type Options = { yards: 'even' | 'realistic' };
export type State = { down: number; gained: number };
export type Event =
  | { kind: 'down'; down: number; yards: number }
  | { kind: 'to-go'; yards: number }
  | { kind: 'first-down' | 'turnover' };

const DOWNS = 4;
export const YARDS_NEEDED = 10;

// An invented curve: it peaks at two yards, and gains of 30 or more come about once in a hundred plays.
const REALISTIC = Array.from({ length: 86 }, (_, index): [number, number] => {
  const yards = index - 5;
  const spread = yards < 2 ? 3 : 4;
  return [yards, Math.round(10_000 / (1 + ((yards - 2) / spread) ** 2) ** 1.3)];
});

export const rules: SceneType<Options, State, Event> = {
  name: 'first-down',
  schema: {
    type: 'object',
    properties: {
      yards: {
        description: 'even: -5 to 15, equally likely. realistic: short gains are common, long ones rare.',
        type: 'string',
        enum: ['even', 'realistic'],
        default: 'even',
      },
    },
    additionalProperties: false,
  },
  outcomes: ['win', 'lose'],
  results: { yards: 'number' },
  wording,

  start: () => ({ down: 0, gained: 0 }),

  turn({ down, gained }) {
    if (gained < YARDS_NEEDED && down < DOWNS) return { kind: 'auto' };
    return { kind: 'over', outcome: gained >= YARDS_NEEDED ? 'win' : 'lose', results: { yards: gained } };
  },

  step(state, _move, options, chance) {
    const yards = options.yards === 'even' ? chance.between(-5, 15) : chance.pick(REALISTIC);
    const [down, gained] = [state.down + 1, state.gained + yards];
    const events: Event[] = [{ kind: 'down', down, yards }];
    if (gained >= YARDS_NEEDED) events.push({ kind: 'first-down' });
    else events.push({ kind: 'to-go', yards: YARDS_NEEDED - gained });
    if (gained < YARDS_NEEDED && down === DOWNS) events.push({ kind: 'turnover' });
    return { state: { down, gained }, events };
  },

  narrate(event, say: Say) {
    if (event.kind === 'down') return say('down', { down: event.down, count: event.yards });
    if (event.kind === 'to-go') return say('to_go', { count: event.yards });
    return say(event.kind === 'first-down' ? 'first_down' : 'turnover');
  },
};
