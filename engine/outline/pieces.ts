/** A stretch of a file that is YAML by itself, so that a slip in one piece does no harm to the next. */
export interface Piece {
  readonly start: number;
  end: number;
  /** The top-level key that this is one entry of. Undefined when it starts at the top level itself. */
  readonly section: string | undefined;
}

const TOP_KEY = /^["']?([\w-]+)["']?[ \t]*:(?:[ \t]+(?:#.*)?$|$|([ \t]))/;

/** Cuts a file, by its indentation alone, before each top-level key and each key directly under one. */
export function piecesOf(text: string): Piece[] {
  let latest: Piece = { start: 0, end: text.length, section: undefined };
  const pieces = [latest];
  let section: string | undefined;
  let sectionIndent: number | undefined;
  const cut = (start: number, within: string | undefined): void => {
    latest.end = start;
    latest = { start, end: text.length, section: within };
    pieces.push(latest);
  };
  for (const { 0: line, 1: lead = '', index } of text.matchAll(/^( *)[^ \n#].*/gm)) {
    const top = lead === '' ? TOP_KEY.exec(line) : null;
    if (top) {
      cut(index, undefined);
      [section, sectionIndent] = [top[2] ? undefined : top[1], undefined];
    } else if (section !== undefined) {
      const isEntry = !/^ *(?:- |-$|[[{])/.test(line);
      if (sectionIndent === undefined && !isEntry) section = undefined;
      else if (lead !== '') sectionIndent ??= lead.length;
      if (isEntry && lead.length === sectionIndent) cut(index, section);
    }
  }
  return pieces;
}

const KEY_AND_VALUE = /^( *(?:- +)*)[a-z_]+: +[^\s|>#&]/;

/** Blanks the lines that would take a sound neighbour with them: a key with no colon yet, or one indented too far. */
export function withoutStrayLines(text: string): string {
  const lines = text.split('\n');
  const isStray = (line: string, index: number): boolean => {
    if (/^ *[a-z_]+ *$/.test(line)) return /^ *[\w-]+:/.test(lines[index + 1] ?? '');
    const above = KEY_AND_VALUE.exec(lines[index - 1] ?? '')?.[1];
    const indent = /^( *)[a-z_]+:/.exec(line)?.[1];
    return above !== undefined && indent !== undefined && indent.length > above.length;
  };
  return lines.map((line, index) => (isStray(line, index) ? ' '.repeat(line.length) : line)).join('\n');
}
