import { po } from 'gettext-parser';
import { normalised } from '../../base/decoding.js';
import type { ProblemList } from '../../base/problem.js';
import { describeLocation, type Location, SourceFile } from '../../base/source.js';
import type { TextFile } from '../../story/load.js';
import { nameOf, type Translated } from '../../translation/catalogue.js';
import { PO } from './notation.js';

export interface PoEntry extends Translated {
  /** The comments of translators and their tools, as whole lines: all but references, flags and the previous source. */
  readonly notes: readonly string[];
  readonly flags: readonly string[];
  /** The source that it was translated from, if that was another. */
  readonly previous: string | undefined;
  /** Only an obsolete entry can have one. */
  readonly plural: { readonly source: string; readonly texts: readonly string[] } | undefined;
  readonly isFuzzy: boolean;
  readonly isObsolete: boolean;
  /** The offsets of its lines that are no comments, once line ends are read as one character. */
  readonly span: { readonly start: number; readonly end: number };
}

export interface PoFile {
  /** The entry that has no source text. */
  readonly header: PoEntry | undefined;
  readonly headers: Readonly<Record<string, string>>;
  readonly entries: readonly PoEntry[];
  /** The comment lines that no entry follows. */
  readonly closing: readonly string[];
  readonly lineEnd: string;
}

export const NO_PO_FILE: PoFile = { header: undefined, headers: {}, entries: [], closing: [], lineEnd: '\n' };

const LINE = /^\s*(?<keyword>msgctxt|msgid|msgstr)?\s*"(?:[^"\\]|\\[nrt"\\])*"\s*$/;
const MAY_FOLLOW: Record<string, readonly string[]> = {
  msgctxt: ['msgid'],
  msgid: ['msgstr'],
  msgstr: ['msgctxt', 'msgid'],
};

function adviceOn(line: string): string {
  if (/^\s*(?:msgid_plural|msgstr\[)/.test(line)) return 'Give one msgstr, and write ${plural(n, "…", "…")} in it.';
  if (/^(?:<{7}|={7}|>{7})/.test(line)) return 'It is left from a merge. Keep one side, and remove the marks.';
  if (/\\[^nrt"\\]/.test(line.replaceAll('\\\\', '')))
    return 'A backslash comes only before n, t, " or another backslash. Type any other character as itself.';
  return 'Put the text between straight quotes, as in msgstr "…", and write a quote inside it as \\".';
}

interface Stretch {
  /** Just past the entry. It starts where the one before it ends. */
  end: number;
  /** Where the text of its msgstr starts. */
  readonly start: number;
}

/** Where each entry lies, which the library does not say. It would also read past a missing quote. */
function stretchesOf(file: SourceFile, problems: ProblemList): Stretch[] | undefined {
  const stretches: Stretch[] = [];
  const before = problems.all.length;
  let last: { keyword: string; at: Location | undefined } = { keyword: 'msgstr', at: undefined };
  let isOpen = false;
  for (const { 0: line, index } of file.text.matchAll(/[^\n]+/g)) {
    if (line.trim() === '') continue;
    if (/^\s*#/.test(line)) {
      isOpen = false;
      continue;
    }
    const at = { file, start: index, end: index + line.length };
    const match = LINE.exec(line);
    const keyword = match ? match.groups?.keyword : /^\s*(msgctxt|msgid|msgstr)/.exec(line)?.[1];
    const wanted = MAY_FOLLOW[last.keyword] ?? [];
    if (!match) problems.add('translation', at, `This line cannot be read as part of a PO file.\n${adviceOn(line)}`);
    else if (keyword ? !wanted.includes(keyword) : !isOpen)
      problems.add('translation', at, `A line that starts with ${wanted.at(-1)} must come before this one.`);
    isOpen = true;
    if (keyword) last = { keyword, at };
    if (keyword === 'msgstr') stretches.push({ start: index + line.indexOf('"'), end: at.end });
    const stretch = stretches.at(-1);
    if (stretch && last.keyword === 'msgstr') stretch.end = at.end;
  }
  if (last.at && last.keyword !== 'msgstr') problems.add('translation', last.at, 'This entry has no msgstr.');
  return problems.all.length === before ? stretches : undefined;
}

/** Undefined, with problems, unless every entry can be read. */
export function readPo({ name, text: saved }: TextFile, problems: ProblemList): PoFile | undefined {
  const text = normalised(saved);
  const file = new SourceFile(name, text, PO);
  const stretches = stretchesOf(file, problems);
  if (!stretches) return undefined;
  const entries: PoEntry[] = [];
  const firsts = new Map<string, Location>();
  const before = problems.all.length;
  let { header, headers, closing } = NO_PO_FILE;
  let done = 0;
  for (const { start, end } of [...stretches, { start: text.length, end: text.length }]) {
    const at = { file, start, end };
    for (const block of blocksOf(text.slice(done, end))) {
      if (block.body.length === 0) {
        closing = block.comments;
        continue;
      }
      const read = entryOf(block, at, done);
      if (!read) {
        const place = { file, start: done + block.offset, end };
        problems.add('translation', place, 'The obsolete entry here cannot be read.\nMend it, or remove it.');
        continue;
      }
      const { entry } = read;
      const first = entry.isObsolete ? undefined : firsts.get(nameOf(entry));
      if (first)
        problems.add('duplicate', at, `This text has an entry already, at ${describeLocation(first)}.\nKeep one.`);
      if (!entry.isObsolete) firsts.set(nameOf(entry), at);
      if (read.headers) [header, headers] = [entry, read.headers];
      else entries.push(entry);
    }
    done = end;
  }
  const lineEnd = saved.includes('\r\n') ? '\r\n' : '\n';
  return problems.all.length === before ? { header, headers, entries, closing, lineEnd } : undefined;
}

/** The lines of one entry. */
interface Block {
  readonly comments: string[];
  readonly body: string[];
  /** Where its body starts. */
  offset: number;
  end: number;
}

/** A stretch holds the obsolete entries before its own. The library would keep only one of those that share a source. */
function blocksOf(stretch: string): Block[] {
  const blocks: Block[] = [];
  let block: Block | undefined;
  let isWhole = false;
  for (const { 0: spaced, index } of stretch.matchAll(/\S[^\n]*/g)) {
    const line = spaced.trimEnd();
    const isComment = /^#(?!~\s*(?:msg|"))/.test(line);
    if (!block || (isWhole && (isComment || /^(?:#~\s*)?msg(?:ctxt|id)/.test(line)))) {
      block = { comments: [], body: [], offset: 0, end: 0 };
      blocks.push(block);
      isWhole = false;
    }
    if (block.body.length === 0) block.offset = index;
    if (!isComment) block.end = index + line.length;
    (isComment ? block.comments : block.body).push(line);
    isWhole ||= /^(?:#~\s*)?msgstr/.test(line);
  }
  return blocks;
}

function parsed(body: readonly string[]): ReturnType<typeof po.parse> | undefined {
  try {
    return po.parse(body.join('\n'));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** The library tidies comments, so they are taken from the lines themselves. */
function entryOf(
  { comments, body, offset, end }: Block,
  at: Location,
  shift: number,
): { entry: PoEntry; headers?: PoFile['headers'] } | undefined {
  const table = parsed(body);
  const groups = [table?.obsolete, table?.translations].flatMap((group) => Object.values(group ?? {}));
  const [found, another] = groups.flatMap((group) => Object.values(group));
  if (!found?.msgstr || another) return undefined;
  const marked = (mark: RegExp): string[] =>
    comments.filter((line) => mark.test(line)).map((line) => line.replace(mark, '').trim());
  const flags = marked(/^#,/).flatMap((line) => line.match(/[^,\s](?:"[^"]*"|[^,])*/g) ?? []);
  const entry = {
    context: found.msgctxt ?? '',
    source: found.msgid,
    text: found.msgstr[0] ?? '',
    at,
    notes: comments.filter((line) => !/^#(?:[:,]|~?\|)/.test(line)),
    flags,
    previous: marked(/^#~?\|/).join('\n') || undefined,
    plural: found.msgid_plural === undefined ? undefined : { source: found.msgid_plural, texts: found.msgstr },
    isFuzzy: flags.some((flag) => /^fuzzy\b/.test(flag)),
    isObsolete: table?.obsolete !== undefined,
    span: { start: shift + offset, end: shift + end },
  };
  return { entry, headers: table?.headers };
}

/** An empty or fuzzy entry means the source. */
export function isInUse({ text, isFuzzy, isObsolete }: PoEntry): boolean {
  return text.trim() !== '' && !isFuzzy && !isObsolete;
}
