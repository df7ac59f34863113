/** How a kind of file writes its values. Only this ties a position or a message to the file's language. */
export interface Notation {
  /** Maps offsets in a value to offsets in the file. */
  locate(snippet: Snippet, from: number, to: number): Location;
  /** For a language other than the story format: a problem's message in its own words. */
  reword?(message: string): string;
}

/** For values that stand in their file character for character. */
const VERBATIM: Notation = {
  locate: ({ at: { file, start, end } }, from, to) => ({
    file,
    start: Math.min(start + from, end),
    end: Math.min(start + to, end),
  }),
};

/** A file's text, with the index that turns offsets into lines and columns. */
export class SourceFile {
  private lineStarts: number[] | undefined;

  constructor(
    readonly name: string,
    readonly text: string,
    readonly notation = VERBATIM,
    /** The author's own text, where this one has some of its lines mended. The lines correspond one to one. */
    readonly written?: SourceFile,
  ) {}

  private starts(): number[] {
    if (!this.lineStarts) {
      this.lineStarts = [0];
      for (let at = this.text.indexOf('\n'); at >= 0; at = this.text.indexOf('\n', at + 1)) {
        this.lineStarts.push(at + 1);
      }
    }
    return this.lineStarts;
  }

  /** The line, counted from 1, that holds an offset. */
  lineAt(offset: number): number {
    const starts = this.starts();
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low + 1;
  }

  lineStart(line: number): number {
    return this.starts()[line - 1] ?? this.text.length;
  }

  lineText(line: number): string {
    const start = this.lineStart(line);
    const end = this.text.indexOf('\n', start);
    return this.text.slice(start, end < 0 ? undefined : end);
  }
}

/** Where a column of a mended line stands in the line as written. Mending only adds or swaps a few signs. */
function columnAsWritten(mended: string, written: string, column: number): number {
  let there = 0;
  for (let here = 0; here < column; here++) {
    const isAdded = mended[here] !== written[there] && mended.length - here > written.length - there;
    if (!isAdded) there++;
  }
  return Math.min(there, written.length);
}

/** A stretch of the author's own text. All count from 1, columns in UTF-16 units; the end is just past it. */
export interface Range {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

function positionOf(file: SourceFile, offset: number): [line: number, column: number] {
  const line = file.lineAt(offset);
  const column = Math.max(0, offset - file.lineStart(line));
  return [
    line,
    1 + (file.written ? columnAsWritten(file.lineText(line), file.written.lineText(line), column) : column),
  ];
}

export function rangeOf({ file, start, end }: Location): Range {
  const [line, column] = positionOf(file, start);
  let last = Math.min(end, file.text.length);
  // A block runs on to the next key, but what is meant stops at its last character.
  while (last > start + 1 && /\s/.test(file.text.charAt(last - 1))) last--;
  const [endLine, endColumn] = positionOf(file, Math.max(start, last));
  return { line, column, endLine, endColumn };
}

export interface Location {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

export function describeLocation({ file, start }: Location): string {
  return `${file.name}:${file.lineAt(start)}`;
}

/** Equal for two locations at one place in the source, however many aliases lead there. */
export function locationKey({ file, start }: Location): string {
  return `${file.name}:${start}`;
}

/** A scalar's value, and where it was written. */
export interface Snippet {
  readonly text: string;
  readonly at: Location;
}

/** Where a stretch of a value stands in the file, past whatever its notation puts between the two. */
export function within(snippet: Snippet, from: number, to = from + 1): Location {
  return snippet.at.file.notation.locate(snippet, from, to);
}

/** Text to put in place of a stretch of a file. */
export interface Replacement {
  readonly at: Location;
  readonly text: string;
}
