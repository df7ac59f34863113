import { type Node, reachable, termsOf, tidy } from '../flow/graph.js';
import { type Cell, cellsIn } from '../flow/terms.js';
import type { Lowered } from '../write/lowered.js';
import { nodesIn } from '../write/structure.js';
import { lowerCalls } from './calls.js';
import { boundCounters, boundPercentages, dropUnread, inlineSpares } from './cells.js';
import { keepOrphans } from './orphans.js';
import { useOwnSequences } from './sequences.js';
import { foldTags } from './tags.js';
import { typeset } from './typeset.js';

/** Runs the passes, and gives the nodes that are left. */
export function simplify({ builder, screens, rules }: Lowered): Set<Node> {
  const shown = screens.flatMap(({ items }) => nodesIn(items));
  const alsoRead = [...shown.flatMap(termsOf), ...rules.map(({ holds }) => holds)].flatMap(cellsIn);
  dropUnread(builder, alsoRead);
  const written = reachable(builder.roots);
  lowerCalls(builder);
  foldTags(builder);
  tidy(builder);
  keepOrphans(builder, written);
  dropUnread(builder, alsoRead);
  inlineSpares(builder, alsoRead);
  typeset(builder);
  useOwnSequences(tidy(builder));
  const nodes = tidy(builder);
  boundCounters(nodes);
  const barred = (node: Node): Cell | [] => (node.kind === 'bar' && node.value.kind === 'cell' ? node.value.cell : []);
  boundPercentages([...nodes, ...shown].flatMap(barred), nodes);
  return nodes;
}
