import { appendTo, lazily, remembered } from '../../base/maps.js';
import type { Read } from '../../expr/reads.js';
import { type CallNode, type CompiledStory, isWaiting, type Node } from '../../story/model.js';
import { ControlFlow, loopHeads } from './flow.js';
import { draws, steeringReads, valueReads } from './reads.js';
import { type ExtraReads, Tracer } from './tracer.js';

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
  const uses = new Map<number, Read[]>();
  for (const { index, kind } of story.slots) if (kind === 'vars' || kind === 'items') uses.set(index, []);
  const reads = new Set(
    story.nodes.flatMap((node) => [
      ...(steeringReads(node, story) ?? []),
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
  const flow = new ControlFlow(story);
  const tracer = new Tracer(story, flow);
  if (!flow.isComplete || !tracer.trace(extraReads)) return everythingLive(story, extraReads);
  const kept = new Map<CallNode, number[]>();
  const keptDuring = ({ entry, next }: CallNode): number[] =>
    tracer.live.slotsAt(next).filter((slot) => !flow.routines.get(entry)?.writes.has(slot));
  return {
    isStop: stopsOf(story, forcedStops(story, extraReads), (node) => tracer.isRelevant[node.id] === 1),
    liveAt: (node) => tracer.live.slotsAt(node),
    keptDuring: (call) => remembered(kept, call, () => keptDuring(call)),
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
