import type { ErrorCode } from 'yaml';
import type { Replacement, SourceFile } from '../base/source.js';
import type { SyntaxSlip } from './parse.js';
import { asMeant, inQuotes, withoutComment, writeInstead } from './rewrite.js';
import { roleOf } from './roles.js';
import { usualShapeOf } from './shape.js';

/** A syntax error in an author's words, with the line as it was meant where that is plain. */
interface Diagnosis {
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly message: string;
  readonly mended?: string;
  readonly fix?: Replacement;
  /** The parser loses its way after this, so its later complaints mean nothing. */
  readonly derails: boolean;
}

interface Line {
  readonly file: SourceFile;
  readonly number: number;
  readonly text: string;
  readonly key: string | undefined;
  /** Indentation, dashes and key. */
  readonly head: string;
  readonly value: string;
}

const LOOK_BACK = 100;

function readLine(file: SourceFile, number: number): Line {
  const text = file.lineText(number);
  const dashes = /^ *(?:- +)*/.exec(text)?.[0] ?? '';
  // After a dash, "Guard:" starts a line of dialogue, while "text:" is a key.
  const pattern = dashes.includes('-') ? /^([a-z_]+):(?:\s+|$)/ : /^([\p{L}\p{N}\p{M}_.-]+):(?:\s+|$)/u;
  const key = pattern.exec(text.slice(dashes.length));
  const head = dashes + (key?.[0] ?? '');
  return { file, number, text, key: key?.[1], head, value: withoutComment(text.slice(head.length)) };
}

const indentOf = ({ head, key }: Line): number => head.lastIndexOf(key ?? '-');
const isKeyLike = ({ key }: Line): boolean => /^[a-z_]+$/.test(key ?? '');

/** From the start of one line's value to a column of the same or a later line. */
function spanOf({ file, number, head }: Line, last: Line, column: number): Replacement['at'] {
  return { file, start: file.lineStart(number) + head.length, end: file.lineStart(last.number) + column };
}

function mend(line: Line, what: string, value: string, derails = false): Diagnosis {
  const mended = line.head + value + line.text.slice(line.head.length + line.value.length);
  const message = `${what}\n${writeInstead(mended)}`;
  const fix = { at: spanOf(line, line, line.head.length + line.value.length), text: value };
  return { line: line.number, column: line.head.length, length: line.value.length, message, mended, fix, derails };
}

function explain(line: Line, message: string): Diagnosis {
  const column = Math.max(0, line.text.search(/\S/));
  return { line: line.number, column, length: line.text.length - column, message, derails: true };
}

/** The length of the quoted scalar that starts the text, or undefined if it does not close. */
function quotedLength(text: string): number | undefined {
  const quote = text.charAt(0);
  for (let index = 1; index < text.length; index++) {
    const isEscape = quote === '"' ? text[index] === '\\' : text.startsWith("''", index);
    if (isEscape) index++;
    else if (text[index] === quote) return index + 1;
  }
  return undefined;
}

const LEADING_SIGNS: readonly (readonly [RegExp, string])[] = [
  [/^\*/, 'YAML reads a leading * as an alias, a reference to a part marked with &.'],
  [/^&/, 'YAML reads a leading & as an anchor, a name for the value after it.'],
  [/^!/, 'YAML reads a leading ! as a tag, and drops it from the value.'],
  [/^[@`%]/, 'YAML reserves this sign, so a value cannot start with it.'],
  [/^[,\]}]/, 'YAML reads this sign as part of a [list] or {mapping}, so a value cannot start with it.'],
  [/^-(?:\s|$)/, 'YAML reads a leading dash as the start of a list.'],
  [/^[?:](?:\s|$)/, 'YAML reads this leading sign as the start of a mapping.'],
  [
    /^[|>](?![+\-\d]{0,2}$)/,
    'YAML reads a leading | or > as the start of a block, whose text begins on the next line.',
  ],
];

function diagnoseQuoted(line: Line, code: ErrorCode): Diagnosis | undefined {
  const { value } = line;
  const length = quotedLength(value);
  if (length === undefined) {
    return mend(
      line,
      `YAML reads the ${value[0]} as the start of quoted text, which never closes.`,
      inQuotes(value),
      true,
    );
  }
  if (length < value.length) {
    if (/^\s*[,\]}:]\s*$/.test(value.slice(length))) return undefined;
    const isApostrophe = value.startsWith("'") && value.endsWith("'") && /^\p{L}/u.test(value.slice(length));
    const what = `YAML ends this text at the second ${value[0]}, and cannot read the rest.`;
    return mend(line, what, inQuotes(isApostrophe ? value.slice(1, -1) : value), true);
  }
  if (code !== 'BAD_DQ_ESCAPE') return undefined;
  return mend(line, 'Inside double quotes, YAML reads a backslash as an escape.', inQuotes(value.slice(1, -1)));
}

function diagnoseBracketed(line: Line): Diagnosis | undefined {
  const { value } = line;
  const isClosed = value.endsWith(value.startsWith('[') ? ']' : '}');
  const quotedFills = value.replace(
    /(?<=[[,] *|: +)[^\s,[\]{}:"'][^,[\]{}:"]*(?:(?<=\$)\{[^{}]*\}[^,[\]{}:"]*)+/g,
    (text) => inQuotes(text.trimEnd()),
  );
  if (isClosed && quotedFills !== value) {
    return mend(line, 'Inside [ ] or { }, YAML reads the braces of a filled-in value as a mapping.', quotedFills, true);
  }
  const shape = usualShapeOf(line.key);
  const isStructure = shape && (roleOf(shape) === 'structure' || !shape.takesScalar);
  if (isStructure || /^[[{]+\s*(?:[a-z_]+: |$)/.test(value)) return undefined;
  const what = value.startsWith('[') ? 'a leading [ as the start of a list' : 'a leading { as the start of a mapping';
  return mend(line, `YAML reads ${what}.`, inQuotes(value), true);
}

const LONGEST_BRACKETS = 2000;

function diagnoseValue(line: Line, code: ErrorCode): Diagnosis | undefined {
  const { value, key, head } = line;
  if (key === undefined && /^[a-z_]+(?::[^\s/]|：)/.test(value)) {
    return mend(line, 'A key needs a plain colon and a space after it.', value.replace(/[:：]\s*/, ': '), true);
  }
  if (key === undefined && !head.includes('-')) {
    if (!/^-[^\s-]/.test(value)) return undefined;
    return mend(line, 'A list entry needs a space after its dash.', `- ${value.slice(1)}`, true);
  }
  if (/^["']/.test(value)) return diagnoseQuoted(line, code);
  if (/^[[{]/.test(value)) return value.length > LONGEST_BRACKETS ? undefined : diagnoseBracketed(line);
  const sign = LEADING_SIGNS.find(([pattern]) => pattern.test(value));
  if (sign && !/^[*&][\w-]+$/.test(value))
    return mend(line, sign[1], asMeant(value, roleOf(usualShapeOf(key)) === 'code'));
  if (!/:(?:\s|$)/.test(value)) return undefined;
  return mend(line, 'YAML reads the colon in this text as the end of another key.', inQuotes(value));
}

/** An open quote or bracket is only noticed lines later. */
function findUnclosed(file: SourceFile, { code }: SyntaxSlip, from: number): Diagnosis | undefined {
  if (code !== 'MISSING_CHAR' && code !== 'BAD_INDENT') return undefined;
  for (let number = from; number > 0 && number > from - (code === 'BAD_INDENT' ? 3 : LOOK_BACK); number--) {
    const line = readLine(file, number);
    const { value, head } = line;
    if (head.trim() === '') continue;
    if (/^["']/.test(value) && quotedLength(value) === undefined)
      return forWrappedProse(file, line, diagnoseQuoted(line, code));
    if (/^[[{]/.test(value) && value.split(/[[{]/).length > value.split(/[\]}]/).length) {
      const message = `This ${value[0]} is never closed.\nClose it, and indent any further lines inside it.`;
      return diagnoseValue(line, code) ?? explain(line, message);
    }
  }
  return undefined;
}

/** The lines after this one that are indented as more of its value. */
function linesUnder(file: SourceFile, first: Line): Line[] {
  const lines: Line[] = [];
  for (let number = first.number + 1; number < first.number + LOOK_BACK; number++) {
    const line = readLine(file, number);
    if (line.text.trim() === '' || /^ *#/.test(line.text)) continue;
    if (line.text.search(/\S/) <= indentOf(first)) break;
    lines.push(line);
  }
  return lines;
}

/** Quoting one line cannot mend prose that is wrapped over several. */
function mendAsBlock(file: SourceFile, line: Line, what: string, start = line.value): Diagnosis {
  const mended = `${line.head}>-`;
  const under = linesUnder(file, line);
  const last = under.at(-1) ?? line;
  const prose = [start, ...under.map(({ text }) => text.trim())];
  const block = [mended, ...prose.map((text) => ' '.repeat(indentOf(line) + 2) + text)].join('\n');
  const fix = { at: spanOf(line, last, last.text.length), text: block.slice(line.head.length) };
  return { ...mend(line, what, '>-', true), message: `${what}\n${writeInstead(block)}`, fix };
}

function forWrappedProse(file: SourceFile, line: Line, diagnosis: Diagnosis | undefined): Diagnosis | undefined {
  const [what = ''] = diagnosis?.message.split('\n') ?? [];
  if (!diagnosis?.mended?.startsWith(line.head + inQuotes(line.value))) return diagnosis;
  const afterHeader = /^[|>][+-]? +(?=\S)/.exec(line.value)?.[0];
  if (afterHeader && afterHeader.trim().length > 1)
    return mendAsBlock(file, line, what, line.value.slice(afterHeader.length));
  const [next] = linesUnder(file, line);
  return next && !isKeyLike(next) ? mendAsBlock(file, line, what) : diagnosis;
}

/** Unquoted text runs on over deeper lines, and the parser blames its first line for a colon in any of them. */
function findRunOn(file: SourceFile, first: Line): Diagnosis | undefined {
  if (first.value === '' || first.head.trim() === '') return undefined;
  const line = linesUnder(file, first).find((under) => isKeyLike(under) || /:(?:\s|$)/.test(under.text));
  if (!line) return undefined;
  if (!isKeyLike(line))
    return mendAsBlock(file, first, 'YAML reads a colon further on in this text as the end of a key.');
  const advice = `Line "${line.key}" up with the keys that it belongs beside.`;
  return explain(line, `This line is indented too far, so YAML reads it as more of the value above.\n${advice}`);
}

/** The marks around a story copied from a web page or a chat. */
export function findCodeFence(file: SourceFile): Diagnosis | undefined {
  const start = file.text.search(/^(?:```|~~~)\w* *$/m);
  if (start < 0) return undefined;
  const message = 'This is a Markdown code fence, which is no part of YAML.\nRemove this line, and any other like it.';
  return explain(readLine(file, file.lineAt(start)), message);
}

const MISALIGNED =
  'This line does not line up with the ones around it.\nIndent the keys of one mapping, and the dashes of one list, alike.';
const NO_KEY =
  'YAML expects "key: value" here.\nAdd the missing colon or dash; or, if this is more of the text above, indent it further.';

function fallback(line: Line, { code }: SyntaxSlip): string {
  if (code === 'TAB_AS_INDENT') return 'YAML does not allow a tab here.\nUse spaces.';
  if (/^[[{]/.test(line.value)) {
    return 'YAML cannot read what is inside these brackets.\nPut its text in quotes, or write one entry a line.';
  }
  if (line.head.trim() === '' && line.value !== '') return NO_KEY;
  return MISALIGNED;
}

export function diagnose(file: SourceFile, slip: SyntaxSlip): Diagnosis {
  const line = readLine(file, file.lineAt(slip.offset));
  return (
    forWrappedProse(file, line, diagnoseValue(line, slip.code)) ??
    findUnclosed(file, slip, line.number) ??
    findRunOn(file, line) ??
    explain(line, fallback(line, slip))
  );
}
