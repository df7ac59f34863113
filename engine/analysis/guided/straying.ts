import type { World } from '../../runtime/world.js';
import type { Choice } from '../../story/model.js';
import { type Supposition, suppose } from '../moves/supposing.js';
import { type Aim, excusesFor } from '../proof/aim.js';
import { doomOf } from '../proof/doom.js';
import { lastMoveOf } from '../proof/last-move.js';
import type { Ledger } from '../proof/ledger.js';
import { confirm, goesOn } from '../proof/witness.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { isOutOfReach } from '../symbolic/outlook.js';
import type { Turn } from './turn.js';

/** How often each choice is tried. A try that ends the game shows nothing, and is not counted. */
const TRIES = 2;

/**
 * Finds moves that lose the win by straying from a game that was won, however long. Each question on its way is alive,
 * so a move from there dooms if the facts that follow it leave no win. It pauses after each move.
 */
export function* straying(won: Turn, aim: Aim, context: SymbolicContext, ledger: Ledger): Generator<void> {
  const { player, story } = context;
  const { world } = player;
  const { path } = won;
  if (path.some(({ before, reply }) => before?.node.kind === 'menu' && !reply.choice)) return;
  const isLost = (supposed: World): boolean => isOutOfReach(aim, supposed, context);
  const isLostWith = (cells: Supposition): boolean => {
    suppose(world, cells);
    try {
      return isLost(world);
    } finally {
      world.rollBack();
    }
  };

  const tries = new Map<Choice, number>();
  for (const turn of path) {
    if (turn.isOver || turn.node.kind !== 'menu') continue;
    const excuses = excusesFor(aim, (slot) => turn.cell(slot));
    for (const choice of turn.node.choices.filter((each) => !each.builtIn && (tries.get(each) ?? 0) < TRIES)) {
      player.resume(turn);
      const decision = player.again({ choice, line: '', chance: [] });
      if (!decision) continue;
      const next = player.answer(turn, decision);
      if (!next.isOver) tries.set(choice, (tries.get(choice) ?? 0) + 1);
      const isDoomed = !next.isOver && next.node.kind !== 'game' && [[], ...excuses].every(isLostWith);
      const played = isDoomed ? confirm(story, next.lines, goesOn) : undefined;
      if (played && !lastMoveOf(story, played.script).events.some(({ node }) => node.kind === 'may-doom'))
        ledger.add(doomOf(story, played.script, aim, isLost));
      yield;
    }
  }
}
