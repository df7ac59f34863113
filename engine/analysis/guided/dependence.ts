// Which answers and writes a slot depends on. It only steers the climber, so it may leave some out.

import { entryAt, oncePer } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import { type Choice, type CompiledStory, isWaiting, type Node, perStory, successors } from '../../story/model.js';
import { writersOf } from '../facts/tracked.js';
import { predecessorsOf, writesOf } from '../reduce/flow.js';
import { valueReads } from '../reduce/reads.js';
import { guardOf } from './objectives.js';

/** How many nodes after a choice count as its own doing. */
const OWN_NODES = 60;
const MOST_SLOTS = 40;

/** The slots that may be written between a choice and the next question. */
export const writesAfter = oncePer((choice: Choice): readonly number[] => {
  const nodes = new Set([choice.next]);
  for (const node of nodes)
    if (nodes.size < OWN_NODES && !isWaiting(node)) for (const next of successors(node)) nodes.add(next);
  return [...new Set([...nodes].flatMap(writesOf))];
});

/** The slots that the answer to a question has a say in. */
export const decidedAt = oncePer((question: Node): ReadonlySet<number> => {
  if (question.kind !== 'menu') return new Set(writesOf(question));
  return new Set(question.choices.length > 1 ? question.choices.flatMap(writesAfter) : []);
});

/** A slot and those that its values come from, with the nodes that write them. */
interface Sources {
  readonly slots: readonly number[];
  readonly writers: readonly Node[];
}

export const NO_SOURCES: Sources = { slots: [], writers: [] };

function sourcesOf(story: CompiledStory, { index }: Slot, readsOf: (writer: Node) => readonly number[]): Sources {
  const slots = new Set([index]);
  const writers: Node[] = [];
  for (const slot of slots) {
    for (const node of writersOf(story).get(slot) ?? []) {
      writers.push(node);
      for (const read of readsOf(node)) if (slots.size < MOST_SLOTS) slots.add(read);
    }
  }
  return { slots: [...slots], writers };
}

const valuesFor = (node: Node): number[] =>
  [...valueReads(node), ...(node.guard ? valueReads(node.guard) : [])].map(({ slot }) => slot);

/** What is tested on the one way to a node, back to where several ways join. */
function testsBefore(story: CompiledStory, last: Node): number[] {
  const slots: number[] = [];
  for (let [node, left] = [last, OWN_NODES]; left > 0; left--) {
    const [earlier, other] = entryAt(predecessorsOf(story), node.id);
    if (!earlier || other) break;
    slots.push(...guardOf(earlier, successors(earlier).indexOf(node)).slots);
    node = earlier;
  }
  return slots;
}

/** By data dependence. */
export const sourcesIn = perStory((story) => oncePer((slot: Slot) => sourcesOf(story, slot, valuesFor)));

/** By data and control dependence. */
export const causesIn = perStory((story) =>
  oncePer((slot: Slot) => sourcesOf(story, slot, (node) => [...valuesFor(node), ...testsBefore(story, node)])),
);
