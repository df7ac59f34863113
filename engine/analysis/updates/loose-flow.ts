import { appendTo, entryAt } from '../../base/maps.js';
import { readsOf } from '../../expr/reads.js';
import type { Slot } from '../../expr/scope.js';
import { type CompiledStory, type Node, successors } from '../../story/model.js';
import { writesOf } from '../reduce/flow.js';
import { formulasAt, formulasOfPassage } from '../reduce/formulas.js';

/** Control flow in which any `return` may come back to any call. */
export class LooseFlow {
  private readonly next: readonly Node[][];
  private readonly previous: readonly Node[][];
  private readonly readers = new Map<number, Node[]>();
  /** The slots that the status line, a screen or a rule reads, at every question. */
  private readonly alwaysRead: ReadonlySet<number>;

  constructor(private readonly story: CompiledStory) {
    const { nodes, variables, screens, always } = story;
    const hub = nodes.find(({ kind }) => kind === 'return');
    const returns = nodes.flatMap((node) => (node.kind === 'call' && node.place ? node.next : []));
    this.next = nodes.map((node) =>
      node === hub ? returns : node.kind === 'return' && hub ? [hub] : successors(node),
    );
    this.previous = nodes.map(() => []);
    for (const node of nodes) {
      for (const next of entryAt(this.next, node.id)) entryAt(this.previous, next.id).push(node);
      for (const { slot } of formulasAt(node).flatMap(({ tree }) => readsOf(tree))) appendTo(this.readers, slot, node);
    }
    const formulas = [
      ...variables.flatMap(({ show, value }) => (show ? value : [])),
      ...screens.flatMap(({ passage }) => formulasOfPassage(passage)),
      ...always.map(({ condition }) => condition),
    ];
    this.alwaysRead = new Set(formulas.flatMap(({ tree }) => readsOf(tree).map(({ slot }) => slot)));
  }

  /** The nodes that may come after a write of the slot, and before a read of it, in text too. */
  changedAndLive({ index }: Slot): { writer: Node | undefined; places: Set<Node> } {
    const writers = new Set(this.story.nodes.filter((node) => writesOf(node).includes(index)));
    const changed = new Set([...writers].flatMap(({ id }) => entryAt(this.next, id)));
    for (const { id } of changed) for (const next of entryAt(this.next, id)) changed.add(next);
    const live = new Set(this.alwaysRead.has(index) ? changed : this.readers.get(index));
    for (const { id } of live)
      for (const before of entryAt(this.previous, id)) if (!writers.has(before)) live.add(before);
    return { writer: [...writers][0], places: new Set([...live].filter((node) => changed.has(node))) };
  }
}
