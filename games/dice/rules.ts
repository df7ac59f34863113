import type { Over, Say, SceneType } from '../../engine/plugin/api.js';
import { wording } from './wording.js';

export type Options = { rounds: number; stake: number; coins?: number };
export type State = { played: number; net: number };
export type Event =
  | { kind: 'rolled'; guess: number; dice: number[] }
  | { kind: 'settled'; change: number }
  | { kind: 'purse'; coins: number };

const GUESSES = ['1', '2', '3', '4', '5', '6'];
const MOST_ROUNDS_LISTED = 2000;

const payout = (matches: number, { stake }: Options): number => (matches === 0 ? -stake : matches * stake);

const canPay = (net: number, { coins, stake }: Options): boolean => coins === undefined || coins + net >= stake;

function over(net: number, { coins = 0 }: Options): Over {
  const outcome = net > 0 ? 'win' : net < 0 ? 'lose' : 'draw';
  return { kind: 'over', outcome, results: { net, coins: coins + net } };
}

export const rules: SceneType<Options, State, Event> = {
  name: 'dice',
  schema: {
    type: 'object',
    properties: {
      rounds: { description: 'How many rounds are played.', type: 'integer', minimum: 0, default: 1 },
      stake: { description: 'The coins at stake in a round.', type: 'integer', minimum: 1, maximum: 1e9, default: 1 },
      coins: { description: "The player's purse. Play stops when it is below the stake.", type: 'number', minimum: 0 },
    },
    additionalProperties: false,
  },
  outcomes: ['win', 'lose', 'draw'],
  results: { net: 'number', coins: 'number' },
  carries: { coins: 'coins' },
  wording,

  outcomesFor: ({ rounds = 1, coins }) => (rounds === 1 && coins === undefined ? ['win', 'lose'] : rules.outcomes),

  start: () => ({ played: 0, net: 0 }),

  turn({ played, net }, options) {
    if (played >= options.rounds || !canPay(net, options)) return over(net, options);
    return { kind: 'ask', prompt: 'prompt', moves: GUESSES, retry: 'retry', results: over(net, options).results };
  },

  step(state, move, options, chance) {
    const guess = Number(move);
    const dice = [chance.between(1, 6), chance.between(1, 6), chance.between(1, 6)];
    const change = payout(dice.filter((die) => die === guess).length, options);
    const net = state.net + change;
    const events: Event[] = [
      { kind: 'rolled', guess, dice },
      { kind: 'settled', change },
    ];
    if (options.coins !== undefined) events.push({ kind: 'purse', coins: options.coins + net });
    return { state: { played: state.played + 1, net }, events };
  },

  narrate(event, say: Say) {
    if (event.kind === 'rolled') return say('rolled', { dice: event.dice.join(', ') });
    if (event.kind === 'purse') return say('coins', { count: event.coins });
    const count = Math.abs(event.change);
    const number = say('two_to_ten').split(' ')[count - 2] || count;
    return say(event.change < 0 ? 'lost' : 'won', { count, number });
  },

  ends(options) {
    if (options.rounds > MOST_ROUNDS_LISTED) return undefined;
    const changes = [0, 1, 2, 3].map((matches) => payout(matches, options));
    let nets = new Set([0]);
    for (let round = 0; round < options.rounds; round++) {
      const next = new Set<number>();
      for (const net of nets) {
        if (canPay(net, options)) for (const change of changes) next.add(net + change);
        else next.add(net);
      }
      nets = next;
    }
    return [...nets].map((net) => over(net, options));
  },
};
