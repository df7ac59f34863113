import type { Ask, Over } from '../../engine/plugin/api.js';

export type Stakes = { rounds?: number; stake?: number; max_stake?: number; coins?: number };

/** `bet` is there only while a round is in play. Where the player does not choose it, a game may leave it out. */
export type Table = { played: number; net: number; bet?: number; hasLeft?: true };

export type TableEvent =
  | { kind: 'bet'; bet: number }
  | { kind: 'settled'; change: number }
  | { kind: 'purse'; coins: number }
  | { kind: 'left' };

type Changed = { table: Table; events: TableEvent[] };

/** One way for a round to end: it pays the bet so many `times`, and needs a purse of `risks` times the bet. */
type Payout = { readonly times: number; readonly risks: number };

export const NEW_TABLE: Table = { played: 0, net: 0 };

const LEAVE = 'leave';
const MOST_SUMS = 33_000_000;
/** A game with more ends than this lists none, and leaves them to be explored. */
export const MOST_ENDS = 200_000;

export const stakeOptions = {
  coins: { description: "The player's purse. Play stops when it is below the stake.", type: 'number', minimum: 0 },
  stake: {
    description: 'The coins at stake in a round, or with max_stake the least bet. Default: 1.',
    type: 'integer',
    minimum: 1,
    maximum: 1e9,
  },
  max_stake: {
    description: 'The player chooses each bet, from the stake up to this, and may leave between rounds.',
    type: 'integer',
    minimum: 0,
    maximum: 1000,
  },
};

/** The members that every game with a purse has. */
export const purseResults = { net: 'number', coins: 'number' } as const;
export const carries = { coins: 'coins' };

export const hasStakes = ({ rounds, stake, max_stake, coins }: Stakes): boolean =>
  (rounds ?? stake ?? max_stake ?? coins) !== undefined;

export const choosesBets = ({ max_stake }: Stakes): boolean => max_stake !== undefined;

export const awaitsBet = ({ bet }: Pick<Table, 'bet'>, stakes: Stakes): boolean =>
  bet === undefined && choosesBets(stakes);

export const betOf = ({ bet }: Pick<Table, 'bet'>, { stake = 1 }: Stakes): number => bet ?? stake;

export const canPay = (amount: number, net: number, { coins }: Stakes): boolean =>
  coins === undefined || coins + net >= amount;

export const purseAfter = (net: number, { coins = 0 }: Stakes): Over['results'] => ({ net, coins: coins + net });

/** Enough to lose the greatest bet in every round, so many times over. */
export const ampleFor = ({ rounds = 1, stake = 1, max_stake = 0 }: Stakes, risks = 1): number =>
  rounds * Math.max(stake, max_stake) * risks;

export const outcomeOf = (net: number): string => (net > 0 ? 'win' : net < 0 ? 'lose' : 'draw');

/** From the least to the most; none if the purse is too light. The stake is allowed even above `max_stake`. */
export function betsAt(
  net: number,
  { stake = 1, max_stake = stake, coins = Number.POSITIVE_INFINITY }: Stakes,
): number[] {
  const bets = [];
  for (let bet = stake; bet <= Math.max(stake, max_stake) && bet <= coins + net; bet++) bets.push(bet);
  return bets;
}

/** Between rounds: whether there is no next one. */
export function isClosed({ played, net, hasLeft }: Table, stakes: Stakes): boolean {
  return hasLeft === true || played >= (stakes.rounds ?? 1) || !canPay(stakes.stake ?? 1, net, stakes);
}

export function askForBet({ played, net }: Table, stakes: Stakes): Ask {
  const bets = betsAt(net, stakes).map(String);
  const ending = played > 0 ? '_or_leave' : '';
  return {
    kind: 'ask',
    prompt: `bet_prompt${ending}`,
    retry: `bet_retry${ending}`,
    fills: { range: bets.length > 1 ? `${bets[0]}-${bets.at(-1)}` : bets.join() },
    moves: played > 0 ? [...bets, LEAVE] : bets,
    results: purseAfter(net, stakes),
  };
}

/** Takes a move that `askForBet` offered. */
export function answerBet({ played, net }: Table, move: string | null): Changed {
  if (move === LEAVE) return { table: { played, net, hasLeft: true }, events: [{ kind: 'left' }] };
  const bet = Number(move);
  return { table: { played, net, bet }, events: [{ kind: 'bet', bet }] };
}

/** Ends the round, paying its bet so many times. */
export function settle(table: Table, times: number, stakes: Stakes): Changed {
  const change = times * betOf(table, stakes);
  const net = table.net + change;
  const events: TableEvent[] = change === 0 ? [] : [{ kind: 'settled', change }];
  if (change !== 0 && stakes.coins !== undefined) events.push({ kind: 'purse', coins: stakes.coins + net });
  return { table: { played: table.played + 1, net }, events };
}

/** At most how many sums `closingNets` makes. A fixed stake moves the net in steps of itself. */
function sumsFor(payouts: readonly Payout[], { rounds = 1, stake = 1, max_stake = 0 }: Stakes): number {
  const times = payouts.map((payout) => payout.times);
  const spread = (Math.max(...times) - Math.min(...times)) * (max_stake > stake ? max_stake : 1);
  const tables = rounds + (spread * rounds * (rounds - 1)) / 2;
  return tables * Math.max(1, max_stake - stake + 1) * payouts.length;
}

/**
 * For each payout, the nets with which play can stop after a last round that pays so. It is for a table that is not
 * closed from the start. Undefined if there are too many to list.
 */
export function closingNets<P extends Payout>(payouts: readonly P[], stakes: Stakes): Map<P, Set<number>> | undefined {
  if (sumsFor(payouts, stakes) > MOST_SUMS) return undefined;
  const closing = new Map(payouts.map((payout) => [payout, new Set<number>()]));
  let open = new Set([0]);
  for (let played = 1; open.size > 0; played++) {
    const next = new Set<number>();
    for (const before of open) {
      for (const bet of betsAt(before, stakes)) {
        for (const payout of payouts) {
          if (!canPay(payout.risks * bet, before, stakes)) continue;
          const net = before + payout.times * bet;
          const mustStop = isClosed({ played, net }, stakes);
          if (mustStop || choosesBets(stakes)) closing.get(payout)?.add(net);
          if (!mustStop) next.add(net);
        }
      }
    }
    open = next;
  }
  return closing;
}
