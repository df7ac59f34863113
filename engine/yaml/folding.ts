// YAML joins wrapped lines with a space, which Chinese and Japanese do not want.
import { lazily } from '../base/maps.js';
import type { Snippet } from '../base/source.js';

/** Full-width stops and brackets, which have their space built in. */
const STOP = '[\\u3001-\\u3003\\u3008-\\u3011\\u3014-\\u301f\\uff01\\uff08\\uff09\\uff0c\\uff0e\\uff1a\\uff1b\\uff1f]';
const LETTER = '[\\p{Script=Han}\\p{Script=Bopomofo}\\p{Script=Yi}\\u3001-\\u30ff\\uff01-\\uff9f]';
/** Signs that all scripts share. */
const SIGNS = '[*“”‘’…—]{0,4}';
const SPACE = '[ \\t\\n]+';

/** White space between two such letters, between one and a `${ }`, or beside such a stop. */
const seams = lazily(
  () =>
    new RegExp(
      [
        `(?<=${LETTER}${SIGNS})${SPACE}(?=${SIGNS}(?:${LETTER}|\\$\\{))`,
        `(?<=\\}${SIGNS})${SPACE}(?=${SIGNS}${LETTER})`,
        `(?<=${STOP})${SPACE}(?=\\S)`,
        `(?<=\\S)${SPACE}(?=${STOP})`,
      ].join('|'),
      'gu',
    ),
);

/** A scalar's source, with white space just where its value has some. */
function spacedAsValue(source: string): string {
  if (source.startsWith('>')) return source.slice(source.indexOf('\n')).trim();
  if (source.startsWith("'")) return source.slice(1, -1);
  if (!source.startsWith('"')) return source;
  const decoded = (sign: string): string => (sign[1] === '\n' ? '' : /[nt ]/.test(sign) ? ' ' : sign.slice(1));
  return source.slice(1, -1).replace(/\\(?:\n[ \t]*|.)/g, decoded);
}

/** A text to show, without the spaces that stand for line breaks in scripts that use none. Typed spaces stay. */
export function unfolded({ text, at }: Snippet): string {
  if (!/[\u2e80-\uffff]/.test(text) || !text.includes(' ')) return text;
  const source = at.file.text.slice(at.start, at.end);
  if (source.startsWith('|') || !source.includes('\n')) return text;
  const written = spacedAsValue(source).match(seams()) ?? [];
  if (written.length !== text.match(seams())?.length) return text;
  let index = 0;
  return text.replace(seams(), (space) => (written[index++]?.includes('\n') && !space.includes('\n') ? '' : space));
}
