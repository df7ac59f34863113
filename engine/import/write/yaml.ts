import { Document, type Node, Pair, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import type { Location } from '../../base/source.js';
import { type Draft, isMapping } from './draft.js';
import type { Comment } from './lowered.js';
import type { DraftFile } from './story.js';

const WIDTH = 120;
/** Lists of bare names, which fit on a line. */
const SHORT_LISTS = ['members', 'start', 'tags'];
/** Where a blank line parts the entries. */
const SPACED = ['', 'scenes', 'screens'];
const COMMENTED = ['scenes', 'vars', 'functions', 'achievements', 'screens'];

/** Prose that YAML would have to quote and escape goes in a block, where it can be edited freely. */
function scalarOf(value: string | number | boolean, key: string): Scalar {
  const scalar = new Scalar(value);
  if (typeof value !== 'string' || value !== value.trim()) return scalar;
  const isProse = ['text', 'say', 'else', 'then'].includes(key);
  const needsCare = /^["'*&!|>%@`[{#,?:-]|: | #|:$/.test(value);
  const isLong = value.length > WIDTH - 24;
  if (value.includes('\n')) scalar.type = Scalar.BLOCK_LITERAL;
  else if (isLong || (isProse && needsCare && value.includes("'") && value.includes('"')))
    scalar.type = Scalar.BLOCK_FOLDED;
  else if (needsCare) scalar.type = value.includes("'") ? Scalar.QUOTE_DOUBLE : Scalar.QUOTE_SINGLE;
  return scalar;
}

/** The text of one file. Each of the author's comments stands above whatever was made of the line that it went with. */
export function yamlOf({ root, source }: DraftFile, comments: readonly Comment[]): string {
  const holders: { at: Location; node: Node }[] = [];
  const nodeFor = ({ value }: Draft, key: string): Node => {
    if (typeof value !== 'object') return scalarOf(value, key);
    if (isMapping(value)) {
      const map = new YAMLMap();
      for (const [name, entry] of value) {
        const label = Object.assign(new Scalar(name), {
          spaceBefore: SPACED.includes(key) && map.items.length > 0 && typeof entry.value === 'object',
        });
        if (COMMENTED.includes(key)) holders.push({ at: entry.at, node: label });
        map.items.push(
          new Pair(label, nodeFor(entry, key === 'vars' ? 'variable' : COMMENTED.includes(key) ? 'entry' : name)),
        );
      }
      map.flow = key === 'variable' && !value.has('members');
      map.flow ||= key === 'locked' && !/[,{}[\]"']/.test(JSON.stringify(value.get('if')?.value).slice(1, -1));
      return map;
    }
    const seq = Object.assign(new YAMLSeq(), { flow: SHORT_LISTS.includes(key) });
    for (const entry of value) {
      const place = holders.length;
      const node = nodeFor(entry, key);
      if (!seq.flow && key !== 'include') holders.splice(place, 0, { at: entry.at, node });
      seq.items.push(node);
    }
    return seq;
  };
  const doc = new Document(nodeFor(root, ''));
  const sorted = holders.filter(({ at }) => at.file === source).sort((a, b) => a.at.start - b.at.start);
  let index = 0;
  for (const { at, text } of comments.filter((comment) => comment.at.file === source)) {
    const line = source.lineAt(at.start);
    const isAlone = source.text.slice(source.lineStart(line), at.start).trim() === '';
    const lineStart = isAlone ? at.end : source.lineStart(line);
    while ((sorted[index]?.at.start ?? lineStart) < lineStart) index++;
    const [holder, lines] = [sorted[index]?.node, text.replace(/^/gm, ' ')];
    if (holder) holder.commentBefore = holder.commentBefore ? `${holder.commentBefore}\n${lines}` : lines;
    else doc.comment = doc.comment ? `${doc.comment}\n${lines}` : lines;
  }
  return doc.toString({ lineWidth: WIDTH, flowCollectionPadding: false, doubleQuotedAsJSON: true });
}
