import { appendTo, entryAt } from '../../base/maps.js';
import { readsOf } from '../../expr/reads.js';
import type { Slot } from '../../expr/scope.js';
import { constantOf } from '../../expr/tree.js';
import { type CompiledStory, type Node, perStory } from '../../story/model.js';
import { writesOf } from '../reduce/flow.js';
import { steeringReads, valueReads } from '../reduce/reads.js';
import type { ExtraReads } from '../reduce/tracer.js';

/** By slot. */
export const writersOf = perStory(({ nodes }): ReadonlyMap<number, readonly Node[]> => {
  const writers = new Map<number, Node[]>();
  for (const node of nodes) for (const slot of writesOf(node)) appendTo(writers, slot, node);
  return writers;
});

const LEAST_PLACES = 4;

/** The texts that only ever say where play is, such as the present room: each is given one of many fixed values. */
export const placeLikeSlots = perStory((story): ReadonlySet<Slot> => {
  const isPlaceLike = ({ index }: Slot): boolean => {
    const writers = writersOf(story).get(index) ?? [];
    const values = new Set(writers.map((node) => (node.kind === 'assign' ? constantOf(node.value.tree) : undefined)));
    return values.size >= LEAST_PLACES && !values.has(undefined);
  };
  return new Set(story.slots.filter((slot) => slot.type === 'text' && isPlaceLike(slot)));
});

/** The slots that are tested anywhere, and those that their values come from. Facts are kept of no others. */
export function trackedSlots(story: CompiledStory, extraReads: ExtraReads): Slot[] {
  const tracked = new Set<number>();
  for (const node of story.nodes) {
    const reads = node.kind === 'branch' ? readsOf(node.condition.tree) : steeringReads(node, story);
    for (const { slot } of reads ?? []) tracked.add(slot);
    for (const { slot } of extraReads(node) ?? []) tracked.add(slot);
  }
  const writers = writersOf(story);
  for (const index of tracked)
    for (const node of writers.get(index) ?? []) for (const { slot } of valueReads(node)) tracked.add(slot);
  return [...tracked].sort((a, b) => a - b).map((index) => entryAt(story.slots, index));
}
