import type { ProblemList } from '../../base/problem.js';
import type { Location, SourceFile } from '../../base/source.js';
import { quoted } from '../../base/wording.js';
import { lineIn } from '../sources.js';

export interface Line {
  readonly index: number;
  readonly at: Location;
  readonly indent: number;
  /** Without its indentation. Empty for a blank line. */
  readonly text: string;
  /** In small letters, and empty for a line of prose. */
  readonly command: string;
  readonly data: string;
}

export function commandIn(text: string): { command: string; data: string } {
  const [, command = '', data = ''] = /^\*(\w+)(.*)/s.exec(text) ?? [];
  return { command: command.toLowerCase(), data: data.trim() };
}

/** One scene file, as lines. What ChoiceScript refuses in a whole file is reported here. */
export class Script {
  readonly lines: readonly Line[];
  readonly labels = new Map<string, Line>();

  constructor(
    readonly name: string,
    readonly file: SourceFile,
    problems: ProblemList,
  ) {
    let indentation: { sign: string; line: number } | undefined;
    let isMixed = false;
    this.lines = file.text.split('\n').map((written, index) => {
      const [text, at] = [written.trimStart(), lineIn(file, index + 1)];
      const line = { index, at, indent: written.length - text.length, text, ...commandIn(text) };
      if (line.command === 'label') this.declare(line, problems);
      if (text === '' || line.indent === 0) return line;
      indentation ??= { sign: written.charAt(0), line: index + 1 };
      if (
        !isMixed &&
        (written.slice(0, line.indent) !== indentation.sign.repeat(line.indent) || !/[ \t]/.test(indentation.sign))
      ) {
        const advice = `Line ${indentation.line} starts with a ${indentation.sign === '\t' ? 'tab' : 'space'}. Indent the whole file with only spaces, or only tabs.`;
        problems.add('syntax', at, `Illegal mixing of spaces and tabs.\n${advice}`);
        isMixed = true;
      }
      return line;
    });
  }

  private declare(line: Line, problems: ProblemList): void {
    const name = line.data.toLowerCase();
    const first = this.labels.get(name);
    if (/\s/.test(name)) problems.add('syntax', line.at, `The label ${quoted(name)} is not allowed to contain spaces.`);
    else if (first)
      problems.add('duplicate', line.at, `The label ${quoted(name)} is already defined on line ${first.index + 1}.`);
    else this.labels.set(name, line);
  }

  /** The next line that is not blank. */
  after({ index }: Pick<Line, 'index'>): Line | undefined {
    let next = index + 1;
    while (this.lines[next]?.text === '') next++;
    return this.lines[next];
  }

  /** The lines that are indented under one, without the blank ones. */
  under(line: Line): Line[] {
    const inner: Line[] = [];
    for (let next = this.after(line); next && next.indent > line.indent; next = this.after(next)) inner.push(next);
    return inner;
  }

  /** The last line of the block that a line opens. */
  endOf(line: Line): Line {
    return this.under(line).at(-1) ?? line;
  }
}
