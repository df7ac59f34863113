import { type GetTextTranslation, po } from 'gettext-parser';
import type { ProblemList } from '../../base/problem.js';
import { describeLocation, type Location, SourceFile } from '../../base/source.js';
import type { TextFile } from '../../story/load.js';
import { nameOf, type Translated } from '../../translation/catalogue.js';

export interface PoEntry extends Translated {
  readonly comments: GetTextTranslation['comments'];
  readonly isFuzzy: boolean;
  readonly isObsolete: boolean;
}

export interface PoFile {
  /** The entry that has no source text. */
  readonly header: GetTextTranslation | undefined;
  readonly headers: Readonly<Record<string, string>>;
  readonly entries: readonly PoEntry[];
}

export const NO_PO_FILE: PoFile = { header: undefined, headers: {}, entries: [] };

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
  const text = saved.replace(/\r\n?/g, '\n');
  const written = new SourceFile(name, text);
  const stretches = stretchesOf(written, problems);
  if (!stretches) return undefined;
  // With the quotes between its lines blanked, a text is laid out as a YAML one is, and can be pointed into.
  const file = new SourceFile(name, text.replace(/"(\s*\n\s*)"/g, ' $1 '), written);
  const entries: PoEntry[] = [];
  const firsts = new Map<string, Location>();
  const before = problems.all.length;
  let { header, headers } = NO_PO_FILE;
  let done = 0;
  for (const { start, end } of [...stretches, { start: text.length, end: text.length }]) {
    const at = { file, start, end };
    const table = parsed({ file: written, start: done, end }, problems);
    done = end;
    for (const group of [table?.obsolete, table?.translations]) {
      for (const found of Object.values(group ?? {}).flatMap((context) => Object.values(context))) {
        const { msgctxt: context = '', msgid: source, msgstr, comments } = found;
        const isObsolete = group === table?.obsolete;
        const first = isObsolete ? undefined : firsts.get(nameOf({ context, source }));
        if (first)
          problems.add('duplicate', at, `This text has an entry already, at ${describeLocation(first)}.\nKeep one.`);
        if (!isObsolete) firsts.set(nameOf({ context, source }), at);
        const isFuzzy = /\bfuzzy\b/.test(comments?.flag ?? '');
        if (source !== '')
          entries.push({ context, source, text: msgstr?.[0] ?? '', at, comments, isFuzzy, isObsolete });
        else if (!isObsolete) [header, headers] = [found, table?.headers ?? {}];
      }
    }
  }
  return problems.all.length === before ? { header, headers, entries } : undefined;
}

function parsed(at: Location, problems: ProblemList): ReturnType<typeof po.parse> | undefined {
  try {
    return po.parse(at.file.text.slice(at.start, at.end));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const start = Math.max(at.start, at.file.text.indexOf('#~', at.start));
    problems.add('translation', { ...at, start }, 'The obsolete entry here cannot be read.\nMend it, or remove it.');
    return undefined;
  }
}

/** An empty or fuzzy entry means the source. */
export function isInUse({ text, isFuzzy, isObsolete }: PoEntry): boolean {
  return text.trim() !== '' && !isFuzzy && !isObsolete;
}
