import { type Expression, partsOf } from '../expr/tree.js';
import { readAnswer } from '../runtime/inputs.js';
import type { CompiledStory } from '../story/model.js';

/** The text variables whose values an expression may show, as opposed to test. */
export function variablesShownBy(expression: Expression, found = new Set<Expression>()): string[] {
  if (expression.type !== 'text' || found.has(expression)) return [];
  found.add(expression);
  if (expression.kind === 'slot') return [expression.slot.name];
  return partsOf(expression).flatMap((part) => variablesShownBy(part, found));
}

const inputSlotsOf = ({ nodes }: CompiledStory) =>
  new Set(nodes.flatMap((node) => (node.kind === 'input' ? node.slot : [])));

/** Those that the status line shows, or an input offers. */
export const variablesOnShow = (story: CompiledStory): string[] => [
  ...story.variables.flatMap(({ show, value }) => (show === undefined ? [] : variablesShownBy(value.tree))),
  ...[...inputSlotsOf(story)].map(({ name }) => name),
];

/** The texts that an input offers for one value, but would take for another. One proof could not then serve all languages. */
export function mistakenValues(story: CompiledStory): { variable: string; text: string; value: string }[] {
  return [...inputSlotsOf(story)].flatMap((slot) =>
    (slot.values ?? []).flatMap((value) => {
      const text = slot.shown?.get(value) || value;
      const reading = readAnswer(text, slot, { min: 0, max: 0, whole: false }, story.words);
      return 'value' in reading && reading.value !== value ? { variable: slot.name, text, value } : [];
    }),
  );
}
