import type { Ask, Chance, Over, SceneType } from '../../engine/plugin/api.js';
import {
  ampleFor,
  answerBet,
  askForBet,
  betOf,
  canPay,
  carries,
  choosesBets,
  closingNets,
  hasStakes,
  isClosed,
  MOST_ENDS,
  NEW_TABLE,
  outcomeOf,
  purseAfter,
  purseResults,
  type Stakes,
  settle,
  stakeOptions,
  type Table,
} from '../table/betting.js';
import { type Opponent, opponentOption, told } from '../table/telling.js';
import { EMPTY_HAND } from './deck.js';
import type { Event } from './events.js';
import { type Deal, type HandOptions, isWon, newDeal, playHand, totalsOf } from './hand.js';
import { narrate } from './narration.js';
import { wording } from './wording.js';

export type Options = HandOptions & Stakes & Opponent;
/** A single hand for no stakes has no `table`. Between hands there is no bet, and only the player's total is kept. */
export type State = Deal & { table?: Table };

type Stepped = { state: State; events: Event[] };

const PLAIN = [1, -1].map((times) => ({ times, risks: 1 }));
const DOUBLED = [2, -2].map((times) => ({ times, risks: 2 }));

const over = (net: number, total: number, options: Options): Over => ({
  kind: 'over',
  outcome: outcomeOf(net),
  results: { total, ...purseAfter(net, options) },
});

const betweenHands = (total: number, table: Table): State => ({
  phase: 'show',
  player: { total, soft: false },
  dealer: EMPTY_HAND,
  shoe: [],
  table,
});

function askForMove({ mayDouble, table = NEW_TABLE }: State, options: Options): Ask {
  const results = purseAfter(table.net, options);
  return mayDouble && canPay(2 * betOf(table, options), table.net, options)
    ? { kind: 'ask', prompt: 'prompt_or_double', moves: ['hit', 'stick', 'double'], retry: 'retry_or_double', results }
    : { kind: 'ask', prompt: 'prompt', moves: ['hit', 'stick'], retry: 'retry', results };
}

/** Each hand is dealt from a whole deck. */
function openHand(total: number, before: Table, move: string | null, options: Options): Stepped {
  const { table, events } = choosesBets(options)
    ? answerBet(before, move)
    : { table: { ...before, bet: betOf(before, options) }, events: [] };
  if (table.hasLeft) return { state: betweenHands(total, table), events };
  const { rounds = 1 } = options;
  const heading: Event[] = rounds > 1 ? [{ kind: 'new-hand', round: table.played + 1, rounds }] : [];
  return { state: { ...newDeal(options), table }, events: [...events, ...heading] };
}

function advance({ table: before, ...dealt }: State, move: string | null, options: Options, chance: Chance): Stepped {
  if (before && before.bet === undefined) return openHand(dealt.player.total, before, move, options);
  // Any whole number will do that stays the same for one hand, and differs in the next.
  const cut = before ? before.played + Math.abs(Math.trunc((options.coins ?? 0) + before.net)) : 0;
  const { deal, events: played } = playHand(dealt, move, options, cut, chance);
  if (!before) return { state: deal, events: played };
  const table = move === 'double' ? { ...before, bet: 2 * betOf(before, options) } : before;
  const events: Event[] = move === 'double' ? [{ kind: 'doubled', bet: betOf(table, options) }, ...played] : played;
  const won = isWon(deal, options);
  if (won === undefined) return { state: { ...deal, table }, events };
  const paid = settle(table, won ? 1 : -1, options);
  return { state: betweenHands(deal.player.total, paid.table), events: [...events, ...paid.events] };
}

export const rules: SceneType<Options, State, Event> = {
  name: 'blackjack',
  schema: {
    type: 'object',
    properties: {
      dealer: { description: 'false: there is no dealer, and sticking wins.', type: 'boolean', default: true },
      deck: {
        description: 'numbers: 1 to 11, equally likely. cards: a deck of 52.',
        type: 'string',
        enum: ['numbers', 'cards'],
        default: 'numbers',
      },
      name_cards: {
        description: "true: the text names each of the dealer's cards, as well as the total.",
        type: 'boolean',
      },
      double: {
        description: 'true: with two cards, the player may double the bet and take just one more.',
        type: 'boolean',
      },
      rounds: { description: 'How many hands are played. Default: 1.', type: 'integer', minimum: 0 },
      ...stakeOptions,
      ...opponentOption,
    },
    additionalProperties: false,
  },
  outcomes: ['win', 'lose', 'draw'],
  results: { total: 'number', ...purseResults },
  carries,
  wording,
  narrate,

  outcomesFor: ({ rounds = 1, coins }) => (rounds === 1 && coins === undefined ? ['win', 'lose'] : rules.outcomes),

  start: (options) => (hasStakes(options) || options.double ? betweenHands(0, NEW_TABLE) : newDeal(options)),

  turn(state, options) {
    const { table, player } = state;
    if (table && table.bet === undefined) {
      if (isClosed(table, options)) return over(table.net, player.total, options);
      return choosesBets(options) ? askForBet(table, options) : { kind: 'auto' };
    }
    const won = isWon(state, options);
    if (won !== undefined) return over(won ? 1 : -1, player.total, options);
    return state.phase === 'player' ? askForMove(state, options) : { kind: 'auto' };
  },

  step(state, move, options, chance) {
    const stepped = advance(state, move, options, chance);
    return { state: stepped.state, events: told(stepped.events, options) };
  },

  ample: (options) => ampleFor(options, options.double ? 2 : 1),

  // Against a dealer, 52 cards make millions of positions in each hand.
  ends(options, wanted) {
    if (isClosed(NEW_TABLE, options)) return [over(0, 0, options)];
    const closing = closingNets(options.double ? [...PLAIN, ...DOUBLED] : PLAIN, options);
    if (!closing) return undefined;
    const lastHands = [...closing].map(([{ times, risks }, nets]) => {
      const totals = totalsOf({ isWon: times > 0, isDoubled: risks > 1 }, options);
      return { nets: [...nets], totals: wanted.includes('total') ? totals : totals.slice(0, 1) };
    });
    if (lastHands.reduce((sum, { nets, totals }) => sum + nets.length * totals.length, 0) > MOST_ENDS) return undefined;
    return lastHands.flatMap(({ nets, totals }) =>
      nets.flatMap((net) => totals.map((total) => over(net, total, options))),
    );
  },
};
