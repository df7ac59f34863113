import type { Chance, Over, SceneType } from '../../engine/plugin/api.js';
import {
  ampleFor,
  answerBet,
  askForBet,
  awaitsBet,
  betOf,
  betsAt,
  carries,
  hasStakes,
  isClosed,
  MOST_ENDS,
  NEW_TABLE,
  purseAfter,
  purseResults,
  type Stakes,
  settle,
  stakeOptions,
} from '../table/betting.js';
import { type Opponent, opponentOption, told } from '../table/telling.js';
import type { Event, Player } from './events.js';
import { narrate } from './narration.js';
import { possibleScores, type Rules, scoreOf, throwPigs } from './scoring.js';
import { wording } from './wording.js';

export type Options = { rules: Rules; rolls?: number; target?: number; banks_at?: number } & Stakes & Opponent;
/** `pot` holds the points of the turn in hand. `rollsLeft` stays 0 in a match. `bet` is there once the player has chosen it. */
export type State = { you: number; rival: number; pot: number; up: Player; rollsLeft: number; bet?: number };

type Stepped = { state: State; events: Event[] };

export const DEFAULT_TARGET = 100;
/** Near the best for one turn. */
const DEFAULT_BANKS_AT = 20;

const over = (outcome: string, score: number, net: number, options: Options): Over => ({
  kind: 'over',
  outcome,
  results: { score, ...purseAfter(net, options) },
});

/** The rival presses on when the player is about to win. */
function rivalRolls({ you, pot }: State, { target = DEFAULT_TARGET, banks_at = DEFAULT_BANKS_AT }: Options): boolean {
  return pot < (you >= 0.85 * target ? 2 * banks_at : banks_at);
}

function endTurn(state: State, total: number, events: Event[]): Stepped {
  const next: State = { ...state, [state.up]: total, pot: 0, up: state.up === 'you' ? 'rival' : 'you' };
  return { state: next, events: [...events, { kind: 'scores', you: next.you, rival: next.rival }] };
}

function winMatch(state: State, total: number, threw: Event, options: Options): Stepped {
  const won = endTurn(state, total, [threw, { kind: 'won', who: state.up }]);
  if (!hasStakes(options)) return won;
  const paid = settle({ ...NEW_TABLE, bet: betOf(state, options) }, state.up === 'you' ? 1 : -1, options);
  return { state: won.state, events: [...won.events, ...paid.events] };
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
  if (total >= (options.target ?? DEFAULT_TARGET)) return winMatch(state, total, threw, options);
  return { state: { ...state, pot }, events: who === 'you' ? [threw, { kind: 'pot', points: pot }] : [threw] };
}

function advance(state: State, move: string | null, options: Options, chance: Chance): Stepped {
  if (awaitsBet(state, options)) {
    const { table, events } = answerBet(NEW_TABLE, move);
    return { state: { ...state, bet: betOf(table, options) }, events };
  }
  const banks = state.up === 'you' ? move === 'bank' : !rivalRolls(state, options);
  if (!banks) return throwOnce(state, options, chance);
  return endTurn(state, state[state.up] + state.pot, [{ kind: 'banked', who: state.up, points: state.pot }]);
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
      banks_at: {
        description: 'The computer banks once its turn has this many points: 10 is timid, 35 bold. Default: 20.',
        type: 'integer',
        minimum: 1,
      },
      coins: { ...stakeOptions.coins, description: "The player's purse. No match is played if it is below the stake." },
      stake: {
        ...stakeOptions.stake,
        description: 'The coins at stake in the match, or with max_stake the least bet. Default: 1.',
        minimum: 0,
      },
      max_stake: { ...stakeOptions.max_stake, description: 'The player chooses the bet, from the stake up to this.' },
      ...opponentOption,
    },
    additionalProperties: false,
    allOf: ['target', 'banks_at', 'coins', 'stake', 'max_stake'].map((ofAMatch) => ({
      not: { description: `Give either "rolls" or "${ofAMatch}", not both.`, required: ['rolls', ofAMatch] },
    })),
  },
  outcomes: ['win', 'lose', 'draw', 'done'],
  results: { score: 'number', ...purseResults },
  carries,
  wording,
  narrate,

  outcomesFor({ rolls, coins, stake }) {
    if (rolls !== undefined) return ['done'];
    return coins === undefined || stake === 0 ? ['win', 'lose'] : ['win', 'lose', 'draw'];
  },

  start: ({ rolls = 0 }) => ({ you: 0, rival: 0, pot: 0, up: 'you', rollsLeft: rolls }),

  turn(state, options) {
    const { rolls, target = DEFAULT_TARGET } = options;
    if (rolls !== undefined) return state.rollsLeft > 0 ? { kind: 'auto' } : over('done', state.you, 0, options);
    if (isClosed(NEW_TABLE, options)) return over('draw', 0, 0, options);
    if (awaitsBet(state, options)) return askForBet(NEW_TABLE, options);
    if (state.you >= target) return over('win', state.you, betOf(state, options), options);
    if (state.rival >= target) return over('lose', state.you, 0 - betOf(state, options), options);
    if (state.up === 'rival') return { kind: 'auto' };
    return { kind: 'ask', prompt: 'prompt', moves: ['roll', 'bank'], retry: 'retry', results: purseAfter(0, options) };
  },

  step(state, move, options, chance) {
    const stepped = advance(state, move, options, chance);
    return { state: stepped.state, events: told(stepped.events, options) };
  },

  ample: (options) => ampleFor(options),

  // One point at a time reaches every score below the target, and any throw may follow.
  ends(options, wanted) {
    const { rolls, target = DEFAULT_TARGET } = options;
    if (rolls !== undefined) return wanted.includes('score') ? undefined : [over('done', 0, 0, options)];
    const bets = betsAt(0, options);
    if (bets.length === 0) return [over('draw', 0, 0, options)];
    const below = wanted.includes('score') ? Array.from({ length: target }, (_, score) => score) : [target - 1];
    const throws = possibleScores(options.rules);
    const reached = new Set(below.flatMap((score) => throws.map((points) => score + points)));
    const winning = [...reached].filter((score) => score >= target);
    if (bets.length * (winning.length + below.length) > MOST_ENDS) return undefined;
    return bets.flatMap((bet) => [
      ...winning.map((score) => over('win', score, bet, options)),
      ...below.map((score) => over('lose', score, 0 - bet, options)),
    ]);
  },
};
