import type { Chance, Over, Say, SceneType } from '../../engine/plugin/api.js';
import {
  ampleFor,
  answerBet,
  askForBet,
  awaitsBet,
  carries,
  closingNets,
  isClosed,
  NEW_TABLE,
  outcomeOf,
  purseAfter,
  purseResults,
  type Stakes,
  settle,
  stakeOptions,
  type Table,
  type TableEvent,
} from '../table/betting.js';
import { nameOf, naming, narrateTable, type Opponent, opponentOption, type Told, told } from '../table/telling.js';
import { wording } from './wording.js';

export type Options = Stakes & Opponent;
export type State = Table;
export type Event = Told<{ kind: 'rolled'; guess: number; dice: number[] } | TableEvent>;

const GUESSES = ['1', '2', '3', '4', '5', '6'];
const PAYOUTS = [-1, 1, 2, 3].map((times) => ({ times, risks: 1 }));

const over = (net: number, options: Options): Over => ({
  kind: 'over',
  outcome: outcomeOf(net),
  results: purseAfter(net, options),
});

function roll(state: State, guess: number, options: Options, chance: Chance): { table: Table; events: Event[] } {
  const dice = [chance.between(1, 6), chance.between(1, 6), chance.between(1, 6)];
  const { table, events } = settle(state, dice.filter((die) => die === guess).length || -1, options);
  return { table, events: [{ kind: 'rolled', guess, dice }, ...events] };
}

export const rules: SceneType<Options, State, Event> = {
  name: 'dice',
  schema: {
    type: 'object',
    properties: {
      rounds: { description: 'How many rounds are played.', type: 'integer', minimum: 0, default: 1 },
      stake: { ...stakeOptions.stake, default: 1 },
      max_stake: stakeOptions.max_stake,
      coins: stakeOptions.coins,
      ...opponentOption,
    },
    additionalProperties: false,
  },
  outcomes: ['win', 'lose', 'draw'],
  results: purseResults,
  carries,
  wording,

  outcomesFor: ({ rounds = 1, coins }) => (rounds === 1 && coins === undefined ? ['win', 'lose'] : rules.outcomes),

  start: () => NEW_TABLE,

  turn(state, options) {
    if (isClosed(state, options)) return over(state.net, options);
    if (awaitsBet(state, options)) return askForBet(state, options);
    const prompt = nameOf(options) ? 'named_prompt' : 'prompt';
    return { kind: 'ask', prompt, moves: GUESSES, retry: 'retry', results: purseAfter(state.net, options) };
  },

  step(state, move, options, chance) {
    const { table, events } = awaitsBet(state, options)
      ? answerBet(state, move)
      : roll(state, Number(move), options, chance);
    return { state: table, events: told(events, options) };
  },

  narrate(event, say: Say) {
    if (event.kind !== 'rolled') return narrateTable(event, say);
    if (!event.opponent) return say('rolled', { dice: event.dice.join(', ') });
    const [first = 0, second = 0, third = 0] = event.dice;
    return naming(event.opponent, say)('rolled', { guess: event.guess, first, second, third });
  },

  ample: (options) => ampleFor(options),

  ends(options) {
    if (isClosed(NEW_TABLE, options)) return [over(0, options)];
    const closing = closingNets(PAYOUTS, options);
    return closing && [...new Set([...closing.values()].flatMap((nets) => [...nets]))].map((net) => over(net, options));
  },
};
