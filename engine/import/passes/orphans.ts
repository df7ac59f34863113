// A pass can cut off what the author wrote, such as the lines after a call that never returns.
import { locationKey } from '../../base/source.js';
import { type Graph, type Node, nodeOf, reachable, rewriteTerms } from '../flow/graph.js';
import { FALSE, type Named, rewritten } from '../flow/terms.js';

const isAuthors = (node: Node): boolean =>
  node.kind === 'text' || node.kind === 'menu' || (node.kind === 'label' && node.label.isScene);

/** Makes a root of each such stretch, so that it is reported and imported, unless a copy of it is still in use. */
export function keepOrphans({ roots }: Graph, before: ReadonlySet<Node>): void {
  const kept = reachable(roots);
  const lines = new Set([...kept].filter(isAuthors).map(({ at }) => locationKey(at)));
  for (const node of before) {
    if (kept.has(node) || !isAuthors(node) || lines.has(locationKey(node.at))) continue;
    const { at } = node;
    roots.push(
      node.kind === 'label' ? node : nodeOf({ kind: 'label', label: { names: [], at, isScene: false } }, at, node),
    );
    for (const one of reachable([node])) kept.add(one);
  }
  const offered = new Set<Named>(
    [...kept].flatMap((node) => (node.kind === 'menu' ? node.options.map(({ id }) => id) : [])),
  );
  for (const node of kept)
    rewriteTerms(node, (term) =>
      rewritten(term, (part) => (part.kind === 'chosen' && !offered.has(part.subject) ? FALSE : undefined)),
    );
}
