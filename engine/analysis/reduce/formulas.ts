import type { Formula } from '../../expr/formula.js';
import { formulasOf, type Template } from '../../expr/template.js';
import type { Node, Passage } from '../../story/model.js';

const inTemplates = (...templates: readonly (Template | undefined)[]): Formula[] =>
  templates.flatMap((template) => (template ? formulasOf(template.parts) : []));

export function partsOfPassage(passage: Passage): readonly Passage[] {
  if ('parts' in passage) return passage.parts;
  if ('yes' in passage) return [passage.yes, passage.no];
  return 'entries' in passage ? passage.entries : [];
}

export function formulasOfPassage(passage: Passage): Formula[] {
  if ('template' in passage) return inTemplates(passage.template);
  if (passage.kind === 'bar') return inTemplates(passage.label, passage.opposite);
  if (passage.kind === 'image') return inTemplates(passage.alt);
  return [...(passage.kind === 'if' ? [passage.condition] : []), ...partsOfPassage(passage).flatMap(formulasOfPassage)];
}

/** Every formula that running the node can evaluate, those in its text included. */
export function formulasAt(node: Node): Formula[] {
  switch (node.kind) {
    case 'assign':
      return [node.value];
    case 'branch':
      return [node.condition];
    case 'say':
      return formulasOfPassage(node.passage);
    case 'draw':
      return node.cards.map(({ weight }) => weight);
    case 'menu':
      return node.choices.flatMap(({ condition, locked, label }) => [
        ...[condition, locked?.condition].flatMap((test) => test ?? []),
        ...inTemplates(label, locked?.reason),
      ]);
    case 'input':
      return [...[node.min, node.max].flatMap((bound) => bound ?? []), ...inTemplates(node.prompt)];
    case 'game':
      return node.computedOptions.map(({ value }) => value);
    case 'enter':
    case 'count':
    case 'end':
    case 'call':
    case 'return':
    case 'forget-calls':
    case 'may-doom':
    case 'no-route':
      return [];
  }
}
