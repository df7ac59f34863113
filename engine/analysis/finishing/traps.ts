import { entryAt } from '../../base/maps.js';
import type { World } from '../../runtime/world.js';
import type { Turn } from '../guided/turn.js';
import type { Lines } from '../moves/lines.js';
import { FINISHING, type Judge } from '../proof/aim.js';
import { doomOf } from '../proof/doom.js';
import type { Ledger } from '../proof/ledger.js';
import { confirm, goesOn } from '../proof/witness.js';
import type { Precision } from '../symbolic/abstraction.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { Coreachability, hopeFor } from '../symbolic/coreachability.js';
import { isOutOfReach, judgeBy } from '../symbolic/outlook.js';
import { Refiner } from '../symbolic/refinement.js';
import { Simulator } from '../symbolic/simulator.js';

const EFFORT_TO_REPORT = 20_000_000;

/**
 * Reports a game that is known to be trapped, at the earliest move that can be shown to trap it.
 * `isLost` may know of traps that the precision does not show. False if the game could not be played.
 */
export function reportTrap(
  lines: Lines,
  precision: Precision,
  context: SymbolicContext,
  ledger: Ledger,
  isLost = (world: World): boolean => isOutOfReach(FINISHING, world, context),
): boolean {
  const { player, effort, points, story } = context;
  const path = effort.regardless(Number.POSITIVE_INFINITY, () => player.follow(lines).path) ?? [];
  let first = path.length - 1;
  if (first < lines.length - 1 || entryAt(path, first).isOver) return false;

  const { node, calls } = entryAt(path, first);
  ledger.traps.push(points.pointOf(node, calls) ?? points.start);

  const hoped = hopeFor(FINISHING, context);
  const refiner = new Refiner(context, (preimage) => new Coreachability(preimage, hoped), new Map(precision));
  /** Moves `first` back to a turn that is lost, after one that is not known to be. */
  const bisect = (isKnownLost: (turn: Turn) => boolean): void => {
    for (let before = -1; before + 1 < first; ) {
      const middle = (before + first) >> 1;
      if (isKnownLost(entryAt(path, middle))) first = middle;
      else before = middle;
    }
  };
  effort.regardless(EFFORT_TO_REPORT, () =>
    bisect((turn) => {
      player.resume(turn);
      return isLost(player.world);
    }),
  );
  effort.regardless(EFFORT_TO_REPORT / 4, () => {
    for (;;) {
      const hope = refiner.attempt;
      bisect((turn) => !hope.set('may').holds(points.pointOf(turn.node, turn.calls) ?? points.start, turn));
      const before = path[first - 1];
      const verdict = before && before.node.kind !== 'game' && hope.test(new Simulator(context, before));
      if (!(verdict instanceof Map && refiner.refine(verdict))) return;
    }
  });

  const played = confirm(story, entryAt(path, first).lines, goesOn);
  const bySets = judgeBy(refiner.attempt, FINISHING);
  const end = effort.spent + EFFORT_TO_REPORT;
  const judge: Judge = (world) => effort.regardless(end - effort.spent, () => isLost(world)) || bySets(world);
  if (played) ledger.add(doomOf(story, played.script, FINISHING, judge));
  refiner.release();
  return played !== undefined;
}
