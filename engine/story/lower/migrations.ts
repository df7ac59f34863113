import { ProblemList } from '../../base/problem.js';
import type { Slot } from '../../expr/scope.js';
import type { Migration } from '../model.js';
import { unbounded } from '../slots.js';
import type * as Tree from '../tree.js';
import { GraphBuilder } from './graph.js';
import { PartBuilder } from './parts.js';

function withoutBounds(effect: Tree.Effect): Tree.Effect {
  if (effect.kind === 'assign') return { ...effect, target: { ...effect.target, slot: unbounded(effect.target.slot) } };
  return { ...effect, effects: effect.effects.map(withoutBounds), otherwise: effect.otherwise.map(withoutBounds) };
}

/** It runs once, so any counter will do for text that varies. */
export function lowerMigration(
  { name, at, effects }: Tree.Migration,
  counter: Slot,
  parts = new PartBuilder([]),
): Migration {
  const graph = new GraphBuilder(parts, new ProblemList(), at);
  const entry = graph.effects(effects.map(withoutBounds), counter, graph.add({ kind: 'return', at }));
  return { name, at, entry, nodes: graph.nodes };
}

export const slotsWrittenBy = (migrations: readonly Migration[]): Set<number> =>
  new Set(migrations.flatMap(({ nodes }) => nodes.flatMap((node) => (node.kind === 'assign' ? node.slot.index : []))));
