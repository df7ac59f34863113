import type { GuidedPlayer } from './player.js';
import type { Turn } from './turn.js';

const [LEAST_EFFORT, EFFORT_A_TURN] = [30_000, 300];

/** The rest of a game, played on from another turn. Undefined if some answer no longer fits. */
function spliced(from: Turn, rest: readonly Turn[], player: GuidedPlayer): Turn | undefined {
  let turn = player.resume(from);
  for (const { reply } of rest) {
    const decision = turn.isOver ? undefined : player.again(reply);
    if (!decision) return undefined;
    turn = player.answer(turn, decision);
  }
  return turn;
}

/**
 * Random play rambles, so each stretch that comes back to its question is left out in turn. `best` gives the shortest
 * game so far that shows what is wanted, which the player keeps up as it plays.
 */
export function shorten(best: () => Turn | undefined, player: GuidedPlayer): void {
  const { effort } = player;
  let path = best()?.path ?? [];
  effort.within(LEAST_EFFORT + EFFORT_A_TURN * path.length, () => {
    for (let at = 0; at < path.length - 1; at++) {
      const [from, { length }] = [path[at], path];
      const returns = path.slice(at + 1, -1).filter(({ node }) => node === from?.node && node.kind !== 'game');
      effort.spend(length >> 4);
      // The longest stretch, and then ever shorter ones.
      for (let count = returns.length; from && count > 0 && path.length === length; count >>= 1) {
        spliced(from, path.slice((returns[count - 1]?.length ?? at) + 1), player);
        path = best()?.path ?? path;
      }
      if (path.length < length) at--;
    }
  });
}
