import type { ProblemList } from '../../base/problem.js';
import type { Slot } from '../../expr/scope.js';
import { type CompiledStory, winningEndings } from '../model.js';
import type { StoryTree } from '../tree.js';
import { lowerEachTurn } from './each-turn.js';
import { GraphBuilder } from './graph.js';
import { Identities } from './identities.js';
import { entryOf, lowerScene } from './scenes.js';
import { StepLowering } from './steps.js';

function slotsByName({ slots, chosen }: Identities): CompiledStory['slotsByName'] {
  const ofKind = (kind: Slot['kind']): Map<string, Slot> =>
    new Map(slots.filter((slot) => slot.kind === kind).map((slot) => [slot.name, slot]));
  return { vars: ofKind('vars'), items: ofKind('items'), visits: ofKind('visits'), chosen };
}

/** Turns the tree into nodes, and reports what leads nowhere. The story is fit to play only if it has no errors. */
export function lowerStory(tree: StoryTree, problems: ProblemList): Omit<CompiledStory, 'readCondition'> | undefined {
  const identities = new Identities(tree.slots);
  const graph = new GraphBuilder(identities, problems, tree.at);
  const steps = new StepLowering(graph);
  const entries = tree.scenes.map((scene) => ({ scene, entry: entryOf(scene, graph) }));
  lowerEachTurn(tree.eachTurn, steps);
  for (const { scene, entry } of entries) lowerScene(scene, entry, steps);
  const { winnable } = tree;
  const start = tree.start?.kind === 'scene' ? graph.scenes.get(tree.start.scene.name) : entries[0]?.entry.scene;
  return (
    start && {
      ...tree.heading,
      start,
      scenes: graph.scenes,
      nodes: graph.nodes,
      slots: identities.slots,
      slotsByName: slotsByName(identities),
      places: graph.places,
      always: tree.always.flatMap(({ formula, source, at }) => (formula ? [{ condition: formula, source, at }] : [])),
      winnable:
        winnable === 'any win'
          ? winningEndings(graph.scenes)
          : winnable?.flatMap(({ name }) => graph.scenes.get(name) ?? []),
      mayDoom: tree.variables.flatMap(({ slot, mayDoom }) => (slot && mayDoom ? [slot] : [])),
      variables: tree.variables.flatMap(({ name, at, show, value }) => (value ? [{ name, at, show, value }] : [])),
      items: tree.items.map(({ slot, description }) => ({ slot: slot.index, description })),
    }
  );
}
