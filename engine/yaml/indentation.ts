import type { ProblemList } from '../base/problem.js';
import type { SourceFile } from '../base/source.js';
import { writeInstead } from './rewrite.js';

const ODD_SPACE = '\\u00a0\\u1680\\u2000-\\u200b\\u202f\\u205f\\u2060\\u3000\\ufeff';
const IS_ODD = new RegExp(`[\\t${ODD_SPACE}]`);
const ZERO_WIDTH = /[\u200b\u2060\ufeff]/;
/** Indentation, with the dash and key whose following space is also syntax. */
const LEAD = new RegExp(`^[ \\t${ODD_SPACE}]*(?:-[ ${ODD_SPACE}]+)?(?:[a-z_]+:[${ODD_SPACE}])?`);
const BLOCK_HEADER = /(?:^|[:-] +)(?:&\S+ +)?[|>][+\-\d]{0,2}(?:\s+#.*)?$/;

function describe(character: string): string {
  if (character === '\t') return 'a tab';
  const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return `${character === '\u00a0' ? 'a no-break space' : 'an invisible character'} (U+${code})`;
}

function asSpaces(lead: string, tabWidth: number): string {
  return lead.replace(new RegExp(IS_ODD, 'g'), (character) => {
    if (character === '\t' || character === '\u3000') return ' '.repeat(tabWidth);
    return ZERO_WIDTH.test(character) ? '' : ' ';
  });
}

const keyColumnOf = (line: string): number => /^ *(?:- +(?![|>]))*/.exec(line)?.[0].length ?? 0;

/** The lead in spaces, with tabs as wide as makes it fit under the line above, where that has no tabs itself. */
function mendedLead(lead: string, above: string): string {
  const fits = (candidate: string): boolean => {
    const step = keyColumnOf(candidate) - keyColumnOf(above);
    return above.trimEnd().endsWith(':') ? step > 0 : step === 0;
  };
  const candidates = /^[ -]*\t/.test(above) ? [] : [2, 4, 8].map((width) => asSpaces(lead, width));
  return candidates.find(fits) ?? asSpaces(lead, 2);
}

/** Reports lines indented with anything but spaces, outside the block text where that is content. True if none. */
export function checkIndentation(file: SourceFile, problems: ProblemList): boolean {
  if (!IS_ODD.test(file.text)) return true;
  let isClean = true;
  let above = '';
  let blockIndent: number | undefined;
  for (const [index, line] of file.text.split('\n').entries()) {
    const spaces = line.search(/[^ ]/);
    if (/^[ \t]*(?:#|$)/.test(line) || (blockIndent !== undefined && spaces > blockIndent)) continue;
    const lead = LEAD.exec(line)?.[0] ?? '';
    const previous = above;
    above = line;
    blockIndent = BLOCK_HEADER.test(line.trimEnd().slice(-200)) ? keyColumnOf(line) : undefined;
    const column = lead.search(IS_ODD);
    if (column < 0) continue;
    isClean = false;
    const start = file.lineStart(index + 1) + column;
    const mended = mendedLead(lead, previous) + line.slice(lead.length);
    const advice = mended.trim() === '' ? 'Empty the line.' : `Use plain spaces. ${writeInstead(mended)}`;
    const effect = lead.charAt(column - 1) === ':' ? 'the key is not read as one' : 'it is not read as indented';
    const what = `This line has ${describe(lead.charAt(column))} where YAML needs plain spaces, so ${effect}.`;
    const fix = { at: { file, start: start - column, end: start - column + line.length }, text: mended.trimEnd() };
    problems.add('yaml', { file, start, end: start + 1 }, `${what}\n${advice}`, undefined, fix);
  }
  return isClean;
}
