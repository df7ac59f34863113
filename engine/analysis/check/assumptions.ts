import { quoted } from '../../base/wording.js';
import { type Expression, partsOf, pass } from '../../expr/tree.js';
import type { CompiledStory } from '../../story/model.js';
import { formulasAt, formulasOfPassage } from '../reduce/formulas.js';

/** What the story's plug-ins promise of themselves, and no prover tests. The bundled games are tested with the engine. */
export function assumptionsOf({ nodes, always, screens, variables }: CompiledStory): string[] {
  const assumptions = new Set<string>();
  for (const node of nodes) {
    if (node.kind !== 'game' || !node.registered.isPlugin) continue;
    const { name, ends, ample } = node.registered.type;
    if (ends) assumptions.add(`ends() lists just the ways that the game ${quoted(name)} can end`);
    if (ample) assumptions.add(`the game ${quoted(name)} plays the same with any more than ample() gives`);
  }
  const note: (expression: Expression) => void = pass((expression) => {
    const name = expression.kind === 'operation' ? expression.operation.hazard?.promisedBy : undefined;
    if (name !== undefined) assumptions.add(`the function ${quoted(name)} never fails, as its "total" says`);
    for (const part of partsOf(expression)) note(part);
  });
  for (const node of nodes) for (const { tree } of formulasAt(node)) note(tree);
  for (const { tree } of [
    ...always.map(({ condition }) => condition),
    ...screens.flatMap(({ passage }) => formulasOfPassage(passage)),
    ...variables.map(({ value }) => value),
  ])
    note(tree);
  return [...assumptions];
}
