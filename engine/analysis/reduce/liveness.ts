import { appendTo, lazily } from '../../base/maps.js';
import type { Read } from '../../expr/reads.js';
import { type CallNode, type CompiledStory, isWaiting, type Node } from '../../story/model.js';
import { Flow, loopHeads, writesOf } from './flow.js';
import { draws, ruleReadsOf, steeringReads, valueReads } from './reads.js';

/** What can still change the course of play, place by place. */
export interface Liveness {
  /** Marks the nodes at which the search records a state: questions, endings, loops and chance that matters. */
  readonly isStop: Uint8Array;
  /** The slots that matter from a stop, leaving aside its pending calls. */
  liveAt(node: Node): readonly number[];
  /** The slots that matter once a call returns, and that the called scene leaves alone. */
  keptDuring(call: CallNode): readonly number[];
  /** How each slot is read, counting only the reads that matter. */
  readonly uses: ReadonlyMap<number, readonly Read[]>;
  /** The nodes whose write of each slot matters. */
  readonly writers: ReadonlyMap<number, readonly Node[]>;
  matters(node: Node, slot: number): boolean;
}

/** Reads that matter at a node for the question being asked, though they do not steer play. It becomes a stop. */
export type ExtraReads = (node: Node) => readonly Read[] | undefined;

const MOST_FACTS = 30_000_000;

/** Follows each read backwards to the writes that it depends on, and on through what those writes read. */
class Tracer {
  readonly uses = new Map<number, Read[]>();
  readonly writers = new Map<number, Node[]>();
  readonly live = new Map<Node, number[]>();
  readonly isRelevant: Uint8Array;
  private readonly liveWrites = new Set<number>();
  private readonly isValueNeeded: Uint8Array;
  private readonly seenReads = new Set<Read>();
  /** For each slot, a sparse bit set of the nodes at which it is live. */
  private readonly marks = new Map<number, Map<number, number>>();
  private readonly pendingNodes: Node[] = [];
  private readonly pendingSlots: number[] = [];

  constructor(
    private readonly story: CompiledStory,
    private readonly flow: Flow,
    private readonly isRecorded: Uint8Array,
    private readonly extraReads: ExtraReads,
  ) {
    this.isRelevant = new Uint8Array(story.nodes.length);
    this.isValueNeeded = new Uint8Array(story.nodes.length);
  }

  matters(node: Node, slot: number): boolean {
    return this.liveWrites.has(node.id * this.story.slots.length + slot);
  }

  /** False if it gave up. */
  trace(): boolean {
    const ruleReads = ruleReadsOf(this.story);
    const achievements = new Set(this.story.achievements.map(({ slot }) => slot));
    let facts = 0;
    for (const node of this.story.nodes) {
      const reads = steeringReads(node, ruleReads);
      const extra = this.extraReads(node);
      if (reads) this.need(node, reads);
      if (extra) this.need(node, extra);
      // Nothing reads an achievement, but whether it is earned must be known.
      if (node.kind === 'assign' && achievements.has(node.slot)) this.need(node, []);
      for (let at = this.pendingNodes.pop(); at; at = this.pendingNodes.pop()) {
        const slot = this.pendingSlots.pop() ?? 0;
        for (const before of this.flow.predecessors[at.id] ?? []) this.flowBack(slot, before, at);
        if (++facts > MOST_FACTS) return false;
      }
    }
    return true;
  }

  private need(node: Node, reads: readonly Read[]): void {
    this.isRelevant[node.id] = 1;
    for (const read of reads) {
      if (!this.seenReads.has(read)) appendTo(this.uses, read.slot, read);
      this.seenReads.add(read);
      this.markLive(read.slot, node);
    }
    if (node.guard) this.needValue(node.guard);
  }

  private needValue(node: Node): void {
    if (this.isValueNeeded[node.id]) return;
    this.isValueNeeded[node.id] = 1;
    this.need(node, valueReads(node));
  }

  private markLive(slot: number, node: Node): void {
    if (this.flow.isUntouchedAt(slot, node)) return;
    let words = this.marks.get(slot);
    if (!words) {
      words = new Map();
      this.marks.set(slot, words);
    }
    // Thirty bits a word keeps each a small integer.
    const [index, bit] = [Math.floor(node.id / 30), 1 << (node.id % 30)];
    const word = words.get(index) ?? 0;
    if (word & bit) return;
    words.set(index, word | bit);
    if (this.isRecorded[node.id]) appendTo(this.live, node, slot);
    this.pendingNodes.push(node);
    this.pendingSlots.push(slot);
  }

  /**
   * `slot` is live at `after`; this carries that one node back. A node that leaves the slot alone passes it on. One that
   * writes it ends the trail, but its write now matters, and so do the reads that the written value comes from.
   * A call comes before two nodes: its scene's entry, and what follows the return.
   */
  private flowBack(slot: number, node: Node, after: Node): void {
    if (node.kind === 'call') {
      // A slot that the called scene leaves alone skips it, so callers do not see one another's slots.
      const routine = after === node.next ? this.flow.routines.get(node.entry) : undefined;
      const isWritten = routine?.writes.has(slot);
      if (routine && isWritten) for (const exit of routine.returns) this.markLive(slot, exit);
      if (!isWritten || after === node.entry) this.markLive(slot, node);
    } else if (!writesOf(node).includes(slot)) this.markLive(slot, node);
    else if (!this.matters(node, slot)) {
      this.liveWrites.add(node.id * this.story.slots.length + slot);
      appendTo(this.writers, slot, node);
      this.needValue(node);
    }
  }
}

function forcedStops(story: CompiledStory, extraReads: ExtraReads): Uint8Array {
  const stops = loopHeads(story);
  for (const node of story.nodes) if (extraReads(node)) stops[node.id] = 1;
  return stops;
}

function stopsOf(story: CompiledStory, heads: Uint8Array, isRelevant: (node: Node) => boolean): Uint8Array {
  return Uint8Array.from(story.nodes, (node) =>
    Number(isWaiting(node) || heads[node.id] === 1 || node === story.start.entry || (draws(node) && isRelevant(node))),
  );
}

/** No reduction: every variable and item, and every counter that is read, matters everywhere. */
export function everythingLive(story: CompiledStory, extraReads: ExtraReads = () => undefined): Liveness {
  const ruleReads = ruleReadsOf(story);
  const uses = new Map<number, Read[]>();
  for (const { index, kind } of story.slots) if (kind === 'vars' || kind === 'items') uses.set(index, []);
  const reads = new Set(
    story.nodes.flatMap((node) => [
      ...(steeringReads(node, ruleReads) ?? []),
      ...(extraReads(node) ?? []),
      ...valueReads(node),
    ]),
  );
  for (const read of reads) if (read.use !== 'shift') appendTo(uses, read.slot, read);
  for (const [slot, list] of uses) list.push({ slot, use: 'any' });
  const live = [...uses.keys()];
  return {
    isStop: stopsOf(story, forcedStops(story, extraReads), () => true),
    liveAt: () => live,
    keptDuring: () => [],
    uses,
    writers: new Map(),
    matters: () => true,
  };
}

export function analyseLiveness(story: CompiledStory, extraReads: ExtraReads = () => undefined): Liveness {
  const flow = new Flow(story);
  const heads = forcedStops(story, extraReads);
  const isRecorded = stopsOf(story, heads, () => true);
  for (const node of story.nodes) if (node.kind === 'call') isRecorded[node.next.id] = 1;
  const tracer = new Tracer(story, flow, isRecorded, extraReads);
  if (!flow.isComplete || !tracer.trace()) return everythingLive(story, extraReads);
  return {
    isStop: stopsOf(story, heads, (node) => tracer.isRelevant[node.id] === 1),
    liveAt: (node) => tracer.live.get(node) ?? [],
    keptDuring: ({ entry, next }) =>
      tracer.live.get(next)?.filter((slot) => !flow.routines.get(entry)?.writes.has(slot)) ?? [],
    uses: tracer.uses,
    writers: tracer.writers,
    matters: (node, slot) => tracer.matters(node, slot),
  };
}

/** Worked out only once something asks, which a proof that keeps every slot hidden may never do. */
export function livenessOnDemand(story: CompiledStory, extraReads: ExtraReads): Liveness {
  const worked = lazily(() => analyseLiveness(story, extraReads));
  return {
    get isStop() {
      return worked().isStop;
    },
    get uses() {
      return worked().uses;
    },
    get writers() {
      return worked().writers;
    },
    liveAt: (node) => worked().liveAt(node),
    keptDuring: (call) => worked().keptDuring(call),
    matters: (node, slot) => worked().matters(node, slot),
  };
}
