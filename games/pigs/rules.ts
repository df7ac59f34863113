import type { Chance, Over, Say, SceneType } from '../../engine/plugin/api.js';
import { type Faces, possibleScores, type Rules, scoreOf, throwPigs } from './scoring.js';
import { wording } from './wording.js';

export type Options = { rules: Rules; rolls?: number; target?: number };
export type Player = 'you' | 'rival';
/** `pot` holds the points of the turn in hand. `rollsLeft` stays 0 in a match. */
export type State = { you: number; rival: number; pot: number; up: Player; rollsLeft: number };
export type Event =
  | { kind: 'threw'; who: Player; faces: Faces; score: number }
  | { kind: 'pot'; points: number }
  | { kind: 'pig-out' | 'bacon' | 'won'; who: Player }
  | { kind: 'banked'; who: Player; points: number }
  | { kind: 'scores'; you: number; rival: number };

type Stepped = { state: State; events: Event[] };

export const DEFAULT_TARGET = 100;

const over = (outcome: string, score: number): Over => ({ kind: 'over', outcome, results: { score } });

/** Holds at 20 points, near the best for a turn, but presses on when the player is about to win. */
function rivalRolls({ you, pot }: State, target: number): boolean {
  return pot < (you >= 0.85 * target ? 40 : 20);
}

function endTurn(state: State, total: number, events: Event[]): Stepped {
  const next: State = { ...state, [state.up]: total, pot: 0, up: state.up === 'you' ? 'rival' : 'you' };
  return { state: next, events: [...events, { kind: 'scores', you: next.you, rival: next.rival }] };
}

function throwOnce(state: State, options: Options, chance: Chance): Stepped {
  const who = state.up;
  const faces = throwPigs(options.rules, chance);
  const score = scoreOf(faces, options.rules);
  const threw: Event = { kind: 'threw', who, faces, score };
  if (options.rolls !== undefined) {
    return { state: { ...state, you: state.you + score, rollsLeft: state.rollsLeft - 1 }, events: [threw] };
  }
  if (faces.includes('bacon')) return endTurn(state, 0, [threw, { kind: 'bacon', who }]);
  if (score === 0) return endTurn(state, state[who], [threw, { kind: 'pig-out', who }]);
  const pot = state.pot + score;
  const total = state[who] + pot;
  if (total >= (options.target ?? DEFAULT_TARGET)) return endTurn(state, total, [threw, { kind: 'won', who }]);
  return { state: { ...state, pot }, events: who === 'you' ? [threw, { kind: 'pot', points: pot }] : [threw] };
}

export const rules: SceneType<Options, State, Event> = {
  name: 'pigs',
  schema: {
    type: 'object',
    properties: {
      rules: {
        description:
          'simple: seven equally likely faces. official: measured odds, and sides add nothing to a mixed pair.',
        type: 'string',
        enum: ['simple', 'official'],
        default: 'simple',
      },
      rolls: { description: 'That many throws, with no decisions.', type: 'integer', minimum: 0, maximum: 100_000 },
      target: {
        description: 'A match against the computer, first to this score. Default: 100.',
        type: 'integer',
        minimum: 1,
        maximum: 10_000,
      },
    },
    additionalProperties: false,
    not: { description: 'Give either "rolls" or "target", not both.', required: ['rolls', 'target'] },
  },
  outcomes: ['win', 'lose', 'done'],
  results: { score: 'number' },
  wording,

  outcomesFor: ({ rolls }) => (rolls === undefined ? ['win', 'lose'] : ['done']),

  start: ({ rolls = 0 }) => ({ you: 0, rival: 0, pot: 0, up: 'you', rollsLeft: rolls }),

  turn(state, { rolls, target = DEFAULT_TARGET }) {
    if (rolls !== undefined) return state.rollsLeft > 0 ? { kind: 'auto' } : over('done', state.you);
    if (state.you >= target) return over('win', state.you);
    if (state.rival >= target) return over('lose', state.you);
    if (state.up === 'rival') return { kind: 'auto' };
    return { kind: 'ask', prompt: 'prompt', moves: ['roll', 'bank'], retry: 'retry' };
  },

  step(state, move, options, chance) {
    const banks = state.up === 'you' ? move === 'bank' : !rivalRolls(state, options.target ?? DEFAULT_TARGET);
    if (!banks) return throwOnce(state, options, chance);
    return endTurn(state, state[state.up] + state.pot, [{ kind: 'banked', who: state.up, points: state.pot }]);
  },

  narrate(event, say: Say) {
    switch (event.kind) {
      case 'pot':
        return say('pot', { points: event.points });
      case 'scores':
        return say('scores', { you: event.you, rival: event.rival });
      case 'threw':
        return say(`${event.who}_threw`, {
          left: say(event.faces[0]),
          right: say(event.faces[1]),
          points: event.score,
        });
      case 'banked':
        return say(`${event.who}_banked`, { points: event.points });
      case 'pig-out':
        return say(`${event.who}_pig_out`);
      case 'bacon':
      case 'won':
        return say(`${event.who}_${event.kind}`);
    }
  },

  // One point at a time reaches every score below the target, and any throw may follow.
  ends({ rules: ruleSet, rolls, target = DEFAULT_TARGET }, wanted) {
    if (rolls !== undefined) return wanted.includes('score') ? undefined : [over('done', 0)];
    const below = Array.from({ length: target }, (_, score) => score);
    const throws = possibleScores(ruleSet);
    const reached = new Set(below.flatMap((score) => throws.map((points) => score + points)));
    return [
      ...[...reached].filter((score) => score >= target).map((score) => over('win', score)),
      ...below.map((score) => over('lose', score)),
    ];
  },
};
