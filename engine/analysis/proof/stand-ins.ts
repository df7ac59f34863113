// A prover makes up a text for an input, to stand for answers that the story does not name. No author would know it.
import { quoted } from '../../base/wording.js';
import type { CompiledStory, Node } from '../../story/model.js';
import { steeringReads, valueReads } from '../reduce/reads.js';
import { looksMadeUp } from '../reduce/samples.js';

/** What to show for a made-up answer. Undefined for one that the story names. */
export function standInFor(line: string, question: Node, story: CompiledStory): string | undefined {
  if (question.kind !== 'input' || !looksMadeUp(line)) return undefined;
  const { slot, examples } = question;
  if (slot.values || examples.includes(line)) return undefined;
  const reads = story.nodes
    .flatMap((node) => [...(steeringReads(node, story) ?? []), ...valueReads(node)])
    .filter((read) => read.slot === slot.index);
  if (reads.length === 0) return '(any answer)';
  if (reads.some((read) => read.use === 'compare' && read.value === line)) return undefined;
  // Under a test such as len(word) > 3, another text might go another way.
  const isAnyAlike = reads.every((read) => read.use === 'compare' && ['==', '!='].includes(read.operator));
  return isAnyAlike ? '(any other answer)' : `(typing ${quoted(line)})`;
}
