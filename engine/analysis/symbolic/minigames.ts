import { remembered } from '../../base/maps.js';
import type { GameNode } from '../../story/model.js';
import { anything } from '../facts/applying.js';
import { FAILS, type Outcome } from '../facts/outcomes.js';
import { casesOf, type GameCase, resultAt } from '../minigames/cases.js';
import { ALL, type Diagram, NONE } from './diagram-store.js';
import type { Evaluation } from './evaluation.js';
import type { Extent } from './leaves.js';

/** One way for a game to end: which outcome, counted among the node's successors, and what each `into` stores. */
export interface End {
  readonly to: number;
  readonly stores: readonly Diagram[];
}

/** A game under one set of options. `ends` and `fails` are what some play does; `isPartial`, that others may do anything. */
export interface GameEnds {
  readonly ends: readonly End[];
  readonly fails: boolean;
  readonly asks: boolean;
  readonly isPartial: boolean;
}

export interface GameTransfer {
  readonly kind: 'game';
  readonly node: GameNode;
  readonly fails: Extent;
  readonly waits: Extent;
  /** Where it begins with nothing failing first, in the rules. */
  readonly isClear: Extent;
  /** Every end that the scene allows, with any results. */
  readonly anyEnd: readonly End[];
  /** Puts a set in place of each list of the games that hidden state may make of it. */
  byGames(set: (games: readonly GameEnds[]) => Diagram): Diagram;
}

const UNKNOWN: GameEnds = { ends: [], fails: false, asks: false, isPartial: true };
const REFUSED: GameEnds = { ends: [], fails: true, asks: false, isPartial: false };

function played(node: GameNode, each: GameCase, { leaves, context }: Evaluation): GameEnds {
  const { summary } = each;
  if (!summary) return REFUSED;
  const outcomes = [...node.outcomes.keys()];
  context.effort.spend(10 * summary.ends.length);
  const ends = summary.ends.map((end) => ({
    to: outcomes.indexOf(end.outcome),
    stores: node.into.map(({ slot, result }) =>
      leaves.stored(slot, leaves.outcomes.leafOf(resultAt(end, result, each) ?? anything(slot.type))),
    ),
  }));
  const sound = ends.filter(({ to, stores }) => to >= 0 && !stores.includes(leaves.outcomes.single(FAILS)));
  const fails = sound.length < ends.length || summary.fault !== undefined;
  return { ends: sound, fails, asks: summary.asks, isPartial: summary.isPartial };
}

function gamesUnder(node: GameNode, options: readonly Outcome[], here: Evaluation): GameEnds[] {
  const cases = casesOf(node, options, here.context.games, here.context.effort);
  const games = cases?.map((each) => played(node, each, here)) ?? [UNKNOWN];
  return options.some(({ results }) => results.includes(FAILS)) ? [...games, REFUSED] : games;
}

/** `rulesFail` is where the rules cannot be worked out, which stops a game that asks. */
export function gameTransfer(node: GameNode, here: Evaluation, rulesFail: Extent): GameTransfer {
  const { leaves, diagrams } = here;
  const options = leaves.together(node.computedOptions.map(({ value }) => here.evaluate(value.tree)));
  const known = new Map<Diagram, GameEnds[]>();
  const byGames: GameTransfer['byGames'] = (set) =>
    diagrams.expand(options, (list) =>
      set(remembered(known, list, () => gamesUnder(node, leaves.outcomesAt(list), here))),
    );
  const extentOf = (holds: (game: GameEnds) => boolean): Extent => ({
    may: byGames((games) => (games.some((game) => game.isPartial || holds(game)) ? ALL : NONE)),
    sure: byGames((games) => (games.every(holds) ? ALL : NONE)),
  });
  const [asks, fails] = [extentOf((game) => game.asks), extentOf((game) => game.fails)];
  const stopped = { may: diagrams.and(asks.may, rulesFail.may), sure: diagrams.and(asks.sure, rulesFail.sure) };
  const isClear = { may: diagrams.not(stopped.sure), sure: diagrams.not(stopped.may) };
  const stores = node.into.map(({ slot }) => leaves.stored(slot, leaves.outcomes.leafOf(anything(slot.type))));
  return {
    kind: 'game',
    node,
    fails: { may: diagrams.or(fails.may, stopped.may), sure: diagrams.or(fails.sure, stopped.sure) },
    waits: { may: diagrams.and(asks.may, isClear.may), sure: diagrams.and(asks.sure, isClear.sure) },
    isClear,
    anyEnd: [...node.outcomes.keys()].map((_, to) => ({ to, stores })),
    byGames,
  };
}
