import { entryAt } from '../../base/maps.js';
import { locationKey } from '../../base/source.js';
import { readsOf } from '../../expr/reads.js';
import { type CompiledStory, type Node, perStory, successors } from '../../story/model.js';
import { reachableFrom, writesOf } from '../reduce/flow.js';
import { valueReads } from '../reduce/reads.js';

const ROUNDS = 20;
/** A slot that this share of the choices touch belongs beside none of them. */
const COMMON = 0.25;

const slotsAt = (node: Node): number[] =>
  node.kind === 'assign' || node.kind === 'branch'
    ? [...writesOf(node), ...valueReads(node).map(({ slot }) => slot)]
    : [];

/** For each choice, the slots that it tests and that its own effects touch. */
function groupsOf({ nodes }: CompiledStory): number[][] {
  const groups = new Map<string, number[]>();
  const isOwn = ({ kind }: Node): boolean =>
    kind === 'assign' || kind === 'branch' || kind === 'count' || kind === 'say' || kind === 'may-doom';
  for (const { at, next, condition, locked } of nodes.flatMap((node) => (node.kind === 'menu' ? node.choices : []))) {
    const tested = [condition, locked?.condition]
      .flatMap((test) => (test ? readsOf(test.tree) : []))
      .map(({ slot }) => slot);
    const touched = [...reachableFrom(next, (node) => successors(node).filter(isOwn))].flatMap(slotsAt);
    groups.set(locationKey(at), [...new Set([...tested, ...touched])]);
  }
  return [...groups.values()];
}

/**
 * Each slot's place in the diagrams, which decides their size. Those that every turn or many choices touch come first.
 * The others are drawn, round after round, toward the middle of the choices that touch them.
 */
export const ranksOf = perStory((story): Int32Array => {
  const groups = groupsOf(story);
  const uses = new Float64Array(story.slots.length);
  const raise = (slot: number, by: number): void => {
    uses[slot] = entryAt(uses, slot) + by;
  };
  for (const slot of groups.flat()) raise(slot, 1 / groups.length);
  for (const node of story.nodes) for (const slot of node.scene ? [] : writesOf(node)) raise(slot, COMMON);
  const isCommon = (slot: number): boolean => entryAt(uses, slot) >= COMMON;
  const ties = groups.map((group) => group.filter((slot) => !isCommon(slot))).filter((group) => group.length > 1);
  let order = [...new Set([...ties.flat(), ...story.slots.keys()])].filter((slot) => !isCommon(slot));
  const ranks = new Int32Array(story.slots.length);
  for (let round = 0; round < ROUNDS && ties.length > 0; round++) {
    for (const [rank, slot] of order.entries()) ranks[slot] = rank;
    const [pull, weight] = [
      Float64Array.from(ranks, (rank) => rank / 100),
      new Float64Array(ranks.length).fill(1 / 100),
    ];
    for (const group of ties) {
      // A small group holds its members closer than a large one does.
      const strength = 1 / (group.length - 1) ** 2;
      const middle = group.reduce((sum, slot) => sum + entryAt(ranks, slot), 0) / group.length;
      for (const slot of group) {
        pull[slot] = entryAt(pull, slot) + middle * strength;
        weight[slot] = entryAt(weight, slot) + strength;
      }
    }
    order = order.sort((a, b) => entryAt(pull, a) / entryAt(weight, a) - entryAt(pull, b) / entryAt(weight, b));
  }
  const first = [...story.slots.keys()].filter(isCommon).sort((a, b) => entryAt(uses, b) - entryAt(uses, a));
  for (const [rank, slot] of [...first, ...order].entries()) ranks[slot] = rank;
  return ranks;
});
