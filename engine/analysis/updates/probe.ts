import { literal } from '../../expr/tree.js';
import { cellValue, type World } from '../../runtime/world.js';
import type { CompiledStory, EndNode, Node } from '../../story/model.js';
import { prove } from '../check/strategy.js';
import { Ledger } from '../proof/ledger.js';
import type { Target } from '../proof/targets.js';
import { GraphCopy, graphBeside, storyOf } from './graph-copy.js';

/** For each set of nodes: whether some play runs one, none does, or a moment was not enough to tell. */
export function probe(story: CompiledStory, sets: readonly Node[][]): (boolean | undefined)[] {
  const targets = sets.map((nodes): Target => ({ kind: 'scene', scene: story.start, nodes }));
  const ledger = new Ledger(story, undefined, targets);
  ledger.covered.add('safe').add('finishable');
  prove(ledger, { isQuick: true });
  return sets.map(
    (nodes) =>
      nodes.some(({ id }) => ledger.isReached[id]) ||
      (nodes.every(({ id }) => ledger.isRuledOut[id]) ? false : undefined),
  );
}

/** Whether some play from this state comes to such an ending. A minigame in progress is begun again. */
export function canEnd(world: World, isWanted: (ending: EndNode) => boolean): boolean {
  const { story } = world;
  const { at } = story.start;
  const graph = graphBeside(story);
  const copy = new GraphCopy(story.nodes, graph).link();
  let entry = copy.of(world.node);
  for (let frame = world.calls; frame; frame = frame.outer)
    entry = graph.add({ kind: 'call', at, place: frame.call.place, entry, next: copy.of(frame.call.next) });
  for (const slot of story.slots) {
    const value = cellValue(slot, world.cell(slot));
    if (value !== slot.start) entry = graph.assign(slot, literal(value), at, entry);
  }
  const endings = story.nodes.flatMap((node) => (node.kind === 'end' && isWanted(node) ? copy.of(node) : []));
  return probe(storyOf(graph, entry, story), [endings])[0] === true;
}
