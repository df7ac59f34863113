// Judging single states, which no play need be in.

import type { World } from '../../runtime/world.js';
import type { Node } from '../../story/model.js';
import { Facts } from '../facts/facts.js';
import type { Aim, Judge } from '../proof/aim.js';
import { Abstraction } from './abstraction.js';
import type { SymbolicContext } from './context.js';
import { Coreachability, hopeFor } from './coreachability.js';
import { Preimage } from './preimage.js';
import { suspectsIn } from './suspects.js';

/** The forward analysis from one state, leaving out `invalid`. Undefined if no play comes to its place. */
function factsFrom(world: World, { facts }: SymbolicContext, isGoal?: (node: Node) => boolean): Facts | undefined {
  const { domain, points } = facts;
  const point = points.pointOf(world.node, world.calls);
  if (!point) return undefined;
  const origins = new Map([[point, domain.stateOf(world)]]);
  return new Facts(domain, points, { origins, depth: world.calls?.depth, isValidOnly: true, isGoal });
}

/** True only if no play from the world's state meets the aim. Otherwise it may be either. */
export function isOutOfReach(aim: Aim, world: World, context: SymbolicContext): boolean {
  const facts = factsFrom(world, context, (node) => node.kind === 'end' && aim.isMetBy(node));
  if (!facts?.solve()) return false;
  return aim.claim === 'winnable' || suspectsIn(context.given(facts)).length === 0;
}

const EFFORT_A_JUDGEMENT = 3_000_000;
const EFFORT_IN_ALL = 20_000_000;

/**
 * For finding why a move dooms, by what one precision shows. The story's facts need not hold of a state that is only
 * supposed, so such a state is given its own.
 */
export function judgeBy(hope: Coreachability, aim: Aim): Judge {
  const { context, precision } = hope.preimage.abstraction;
  const { effort, points } = context;
  const end = effort.spent + EFFORT_IN_ALL;
  const isLost = (world: World): boolean | undefined => {
    const point = points.pointOf(world.node, world.calls);
    if (point && context.facts.admits(point, world)) return !hope.set('may').holds(point, world);
    const facts = factsFrom(world, context);
    if (!point || !facts?.solve()) return undefined;
    const own = context.given(facts);
    return !new Coreachability(new Preimage(new Abstraction(own, precision)), hopeFor(aim, own))
      .set('may')
      .holds(point, world);
  };
  return (world) => effort.regardless(Math.min(EFFORT_A_JUDGEMENT, end - effort.spent), () => isLost(world));
}
