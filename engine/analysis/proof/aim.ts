import type { Slot } from '../../expr/scope.js';
import type { Cell, World } from '../../runtime/world.js';
import type { EndNode, Scene } from '../../story/model.js';
import type { Supposition } from '../moves/supposing.js';
import type { Ledger } from './ledger.js';
import { excusingRefills, type Refill } from './refills.js';

/** What must stay within reach. A question from which it is out of reach is doomed. */
export interface Aim {
  readonly claim: 'finishable' | 'winnable';
  isMetBy(ending: EndNode): boolean;
  /** The variables whose changes excuse a move that dooms. A set is one variable of several slots. */
  readonly excusing: readonly (readonly Slot[])[];
  /** A move is also excused if one of these would cure its doom. The opening is not: a story must be winnable as it starts. */
  readonly refills: readonly Refill[];
}

/**
 * Any ending will do, and so will a fault, which is reported as itself. Nothing excuses a soft lock, and the questions
 * of a minigame count as questions.
 */
export const FINISHING: Aim = { claim: 'finishable', isMetBy: () => true, excusing: [], refills: [] };

/** A minigame is part of a move, and `may_doom` excuses. */
export function winning({ story }: Ledger, wins: readonly Scene[]): Aim {
  return {
    claim: 'winnable',
    isMetBy: ({ scene }) => scene !== undefined && wins.includes(scene),
    excusing: story.mayDoom,
    refills: excusingRefills(story),
  };
}

/** What `may_doom` supposes of the state after a move. The move is excused unless it dooms under each of these. */
export function excusesFor({ excusing, refills }: Aim, before: (slot: Slot) => Cell, isOpening = false): Supposition[] {
  const kept = excusing.map((slots): Supposition => slots.map((slot) => [slot.index, before(slot)]));
  return isOpening ? kept : [...kept, ...refills.map(([{ index }, value]): Supposition => [[index, value]])];
}

/** Whether the aim is out of reach from a state; undefined if the prover cannot tell. It may move the world on. */
export type Judge = (world: World) => boolean | undefined;
