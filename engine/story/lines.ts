import type { CompiledStory, Passage } from './model.js';
import type { Line } from './text.js';

function linesIn(passage: Passage): Line[] {
  if ('template' in passage) return [passage];
  if (passage.kind === 'if') return [passage.yes, passage.no].flatMap(linesIn);
  if (passage.kind === 'list') return passage.parts.flatMap(linesIn);
  return 'entries' in passage ? passage.entries.flatMap(linesIn) : [];
}

/** The titles and paragraphs that the author wrote for play to show. */
export const linesOf = ({ nodes }: Pick<CompiledStory, 'nodes'>): Line[] =>
  nodes.flatMap((node) => (node.kind === 'say' ? linesIn(node.passage) : [])).filter(({ template }) => !template.isOwn);
