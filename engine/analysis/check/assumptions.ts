import { quoted } from '../../base/wording.js';
import type { CompiledStory } from '../../story/model.js';

/** What the story's plug-ins promise of themselves, and no prover tests. The bundled games are tested with the engine. */
export function assumptionsOf({ nodes, totalFunctions }: CompiledStory): string[] {
  const assumptions = new Set<string>();
  for (const node of nodes) {
    if (node.kind !== 'game' || !node.registered.isPlugin) continue;
    const { name, ends, ample } = node.registered.type;
    if (ends) assumptions.add(`ends() lists just the ways that the game ${quoted(name)} can end`);
    if (ample) assumptions.add(`the game ${quoted(name)} plays the same with any more than ample() gives`);
  }
  for (const name of totalFunctions) assumptions.add(`the function ${quoted(name)} never fails, as its "total" says`);
  return [...assumptions];
}
