import { entryAt } from '../../base/maps.js';
import { type CompiledStory, isWaiting, type Node, perStory, successors } from '../../story/model.js';
import { componentsOf } from '../graph/components.js';
import { digraphOf } from '../graph/digraph.js';
import { bitOf, slotsIn, wordOf } from './slot-marks.js';

/** What a called scene can do before it returns. */
interface Routine {
  readonly writes: ReadonlySet<number>;
  readonly returns: readonly Node[];
}

export function writesOf(node: Node): number[] {
  switch (node.kind) {
    case 'enter':
    case 'count':
      return [node.slot];
    case 'assign':
    case 'input':
      return [node.slot.index];
    case 'game':
      return node.into.map(({ slot }) => slot.index);
    case 'say':
    case 'branch':
    case 'draw':
    case 'menu':
    case 'end':
    case 'call':
    case 'return':
    case 'forget-calls':
    case 'may-doom':
    case 'no-route':
      return [];
  }
}

export function reachableFrom(entry: Node, next: (node: Node) => readonly Node[] = successors): Set<Node> {
  const reached = new Set([entry]);
  for (const node of reached) for (const successor of next(node)) reached.add(successor);
  return reached;
}

/** By node. */
export const predecessorsOf = perStory(({ nodes }): readonly (readonly Node[])[] => {
  const predecessors = nodes.map((): Node[] => []);
  for (const node of nodes) for (const successor of successors(node)) entryAt(predecessors, successor.id).push(node);
  return predecessors;
});

/** Marks a node on every cycle that has no question in it. */
export function loopHeads(story: CompiledStory): Uint8Array {
  return componentsOf(digraphOf(story.nodes, (node) => (isWaiting(node) ? [] : successors(node)))).isLoopHead;
}

const MOST_ROUTINE_NODES = 5_000_000;

/** The shape of a story's control flow, whatever its state. */
export class ControlFlow {
  readonly predecessors: readonly (readonly Node[])[];
  /** Each node after those that it leads to, but for cycles. */
  readonly order: Node[];
  readonly routines = new Map<Node, Routine>();
  /** False when the calls are too tangled to follow in good time. */
  readonly isComplete: boolean;
  private readonly component: Uint32Array;
  /** For each slot, the earliest component that writes it; components count down as play goes on. */
  private readonly firstWrite: Int32Array;
  /** For each word of slots, the latest of those. */
  private readonly allWritten: number[] = [];
  private readonly ranks: Uint32Array;

  constructor(story: CompiledStory) {
    this.predecessors = predecessorsOf(story);
    const { of, finished } = componentsOf(digraphOf(story.nodes, successors));
    this.component = of;
    this.ranks = finished;
    this.order = [...story.nodes];
    for (const node of story.nodes) this.order[this.rankOf(node)] = node;
    this.firstWrite = new Int32Array(story.slots.length).fill(-1);
    // What excuses a doom is asked about with other values, as if it had been written before the start.
    this.noteWrites(
      story.mayDoom.flat().map(({ index }) => index),
      story.nodes.length,
    );
    const firstCall = new Map<Node, number>();
    for (const node of story.nodes) {
      const component = entryAt(of, node.id);
      this.noteWrites(writesOf(node), component);
      if (node.kind === 'call') firstCall.set(node.entry, Math.max(component, firstCall.get(node.entry) ?? 0));
    }
    let effort = 0;
    for (const [entry, component] of firstCall) {
      const body = reachableFrom(entry, (node) => (node.kind === 'forget-calls' ? [] : successors(node)));
      const own = reachableFrom(entry, (node) =>
        node.kind === 'forget-calls' ? [] : node.kind === 'call' ? [node.next] : successors(node),
      );
      const writes = new Set([...body].flatMap(writesOf));
      this.routines.set(entry, { writes, returns: [...own].filter((node) => node.kind === 'return') });
      this.noteWrites(writes, component);
      effort += body.size;
      if (effort > MOST_ROUTINE_NODES) break;
    }
    this.isComplete = this.routines.size === firstCall.size;
    for (const [slot, first] of this.firstWrite.entries())
      this.allWritten[wordOf(slot)] = Math.min(first, this.allWritten[wordOf(slot)] ?? first);
  }

  /** Its place in `order`. */
  rankOf({ id }: Node): number {
    return entryAt(this.ranks, id);
  }

  private noteWrites(slots: Iterable<number>, component: number): void {
    for (const slot of slots) this.firstWrite[slot] = Math.max(entryAt(this.firstWrite, slot), component);
  }

  /** Those of a word's slots that no write can come before the node, so that they still hold their start values. */
  untouchedAt({ id }: Node, word: number, bits: number): number {
    const component = entryAt(this.component, id);
    if (component <= entryAt(this.allWritten, word)) return 0;
    let untouched = 0;
    for (const slot of slotsIn(word, bits)) if (component > entryAt(this.firstWrite, slot)) untouched |= bitOf(slot);
    return untouched;
  }
}
