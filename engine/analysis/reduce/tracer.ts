import { appendTo, entryAt, remembered } from '../../base/maps.js';
import type { Read } from '../../expr/reads.js';
import type { CallNode, CompiledStory, Node } from '../../story/model.js';
import { type ControlFlow, writesOf } from './flow.js';
import { steeringReads, valueReads } from './reads.js';
import { bitOf, SlotMarks, wordOf } from './slot-marks.js';

/** Reads that matter at a node for the question being asked, though they do not steer play. It becomes a stop. */
export type ExtraReads = (node: Node) => readonly Read[] | undefined;

/** Some slots, as the bits of each word that has any. */
type SlotBits = Map<number, number>;

const [MOST_STEPS, MOST_BYTES] = [30_000_000, 200e6];

function addTo(words: SlotBits, word: number, bits: number): SlotBits {
  return words.set(word, (words.get(word) ?? 0) | bits);
}

/** Follows each read backwards to the writes that it depends on, and on through what those writes read. */
export class Tracer {
  readonly uses = new Map<number, Read[]>();
  readonly writers = new Map<number, Node[]>();
  /** The slots that are live before each node runs. */
  readonly live: SlotMarks;
  readonly isRelevant: Uint8Array;
  private readonly liveWrites = new Set<number>();
  private readonly isValueNeeded: Uint8Array;
  private readonly seenReads = new Set<Read>();
  /** By a node's rank: the slots newly live there, which have yet to be carried back. */
  private readonly news: (SlotBits | undefined)[];
  private readonly hasNews: Uint8Array;
  private readonly routineWrites = new Map<Node, SlotBits>();
  private steps = 0;

  constructor(
    private readonly story: CompiledStory,
    private readonly flow: ControlFlow,
  ) {
    const { length } = story.nodes;
    this.live = new SlotMarks(length);
    this.news = new Array(length);
    [this.isRelevant, this.isValueNeeded, this.hasNews] = [
      new Uint8Array(length),
      new Uint8Array(length),
      new Uint8Array(length),
    ];
  }

  matters(node: Node, slot: number): boolean {
    return this.liveWrites.has(node.id * this.story.slots.length + slot);
  }

  /** False if it gave up. */
  trace(extraReads: ExtraReads): boolean {
    const achievements = new Set(this.story.achievements.map(({ slot }) => slot));
    for (const node of this.story.nodes) {
      for (const reads of [steeringReads(node, this.story), extraReads(node)]) if (reads) this.need(node, reads);
      // Nothing reads an achievement, but whether it is earned must be known.
      if (node.kind === 'assign' && achievements.has(node.slot)) this.need(node, []);
    }
    // Sweeping from the story's end to its start lets the slots travel together.
    const { hasNews } = this;
    for (let rank = hasNews.indexOf(1); rank >= 0; ) {
      this.carryBack(rank);
      if (this.steps > MOST_STEPS || this.live.bytes > MOST_BYTES) return false;
      const next = hasNews.indexOf(1, rank);
      rank = next >= 0 ? next : hasNews.indexOf(1);
    }
    return true;
  }

  private need(node: Node, reads: readonly Read[]): void {
    this.isRelevant[node.id] = 1;
    for (const read of reads) {
      if (!this.seenReads.has(read)) appendTo(this.uses, read.slot, read);
      this.seenReads.add(read);
      this.markLive(node, wordOf(read.slot), bitOf(read.slot));
    }
    if (node.guard) this.needValue(node.guard);
  }

  private needValue(node: Node): void {
    if (this.isValueNeeded[node.id]) return;
    this.isValueNeeded[node.id] = 1;
    this.need(node, valueReads(node));
  }

  private markLive(node: Node, word: number, bits: number): void {
    this.steps++;
    // A slot that nothing can have written yet needs no keeping.
    const written = bits & ~this.flow.untouchedAt(node, word, bits);
    const fresh = written && this.live.add(node, word, written);
    if (fresh === 0) return;
    const rank = this.flow.rankOf(node);
    this.news[rank] = addTo(this.news[rank] ?? new Map(), word, fresh);
    this.hasNews[rank] = 1;
  }

  private carryBack(rank: number): void {
    const after = entryAt(this.flow.order, rank);
    const news: SlotBits = this.news[rank] ?? new Map();
    this.news[rank] = undefined;
    this.hasNews[rank] = 0;
    for (const node of entryAt(this.flow.predecessors, after.id)) {
      if (node.kind === 'call') this.throughCall(node, after, news);
      else this.through(node, news);
    }
  }

  /**
   * A node that leaves a slot alone passes it on. One that writes it ends the trail, but its write now matters, and so do
   * the reads that the written value comes from.
   */
  private through(node: Node, news: SlotBits): void {
    const writes = writesOf(node);
    for (const [word, bits] of news) {
      let passed = bits;
      for (const slot of writes) {
        if (wordOf(slot) !== word || (bits & bitOf(slot)) === 0) continue;
        passed &= ~bitOf(slot);
        this.needWrite(node, slot);
      }
      this.markLive(node, word, passed);
    }
  }

  private needWrite(node: Node, slot: number): void {
    if (this.matters(node, slot)) return;
    this.liveWrites.add(node.id * this.story.slots.length + slot);
    appendTo(this.writers, slot, node);
    this.needValue(node);
  }

  /**
   * A call comes before two nodes: its scene's entry, and what follows the return. From the second, a slot that the scene
   * may write is followed back through it. Any other skips it, so that callers do not see one another's slots.
   */
  private throughCall(call: CallNode, after: Node, news: SlotBits): void {
    const routine = after === call.next ? this.flow.routines.get(call.entry) : undefined;
    const writes =
      routine &&
      remembered(this.routineWrites, call.entry, () =>
        [...routine.writes].reduce((words: SlotBits, slot) => addTo(words, wordOf(slot), bitOf(slot)), new Map()),
      );
    for (const [word, bits] of news) {
      const written = bits & (writes?.get(word) ?? 0);
      if (routine && written !== 0) for (const exit of routine.returns) this.markLive(exit, word, written);
      this.markLive(call, word, after === call.entry ? bits : bits & ~written);
    }
  }
}
