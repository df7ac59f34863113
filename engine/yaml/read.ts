import { isScalar } from 'yaml';
import { normalised } from '../base/decoding.js';
import type { ProblemList } from '../base/problem.js';
import { SourceFile } from '../base/source.js';
import { printable } from '../base/wording.js';
import { diagnose, findCodeFence } from './diagnose.js';
import { YamlDocument } from './document.js';
import { checkIndentation } from './indentation.js';
import { YAML } from './notation.js';
import { type Parsed, parseYaml, type SyntaxSlip } from './parse.js';
import { AliasBudget, TreeBuilder } from './tree.js';

/** How many characters may be parsed again after mending lines, to find the problems that they hid. */
const REPARSE_BUDGET = 3_000_000;
const MOST_ROUNDS = 200;

/** Reports the slips, and gives the file with their lines as they were meant, if all can be mended. */
function mendSlips(
  file: SourceFile,
  slips: readonly SyntaxSlip[],
  problems: ProblemList,
  done: Set<number>,
): SourceFile | undefined {
  const lines = file.text.split('\n');
  const fence = findCodeFence(file);
  const doneBefore = new Set(done);
  for (const slip of slips) {
    const isFirst = done.size === doneBefore.size;
    if (!isFirst && done.has(file.lineAt(slip.offset))) continue;
    const { line, column, length, message, mended, fix, derails } = fence ?? diagnose(file, slip);
    // Anything doubtful may be an echo of the slip before it; the next round will tell.
    if (!isFirst && (mended === undefined || done.has(line))) continue;
    if (doneBefore.has(line)) return undefined;
    const start = file.lineStart(line) + column;
    problems.add('yaml', { file, start, end: start + length }, message, undefined, fix);
    if (mended === undefined) return undefined;
    done.add(line);
    lines[line - 1] = mended;
    if (derails) break;
  }
  return new SourceFile(file.name, lines.join('\n'), YAML, file.written ?? file);
}

function buildDocument(
  file: SourceFile,
  { documents }: Parsed,
  problems: ProblemList,
  aliased: AliasBudget,
): YamlDocument {
  const [first, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && contents.source === ''),
  );
  if (second) {
    const [start] = second.range;
    const message = 'YAML reads this as the start of a second document.\nRemove the "---" or "..." line, or indent it.';
    problems.add('yaml', { file, start, end: start + 3 }, message);
  }
  const doc = new YamlDocument(file);
  if (first?.contents) new TreeBuilder(doc, problems, aliased).build(first.contents);
  return doc;
}

/** Undefined when the file is too broken to look further into. */
export function readYaml(
  name: string,
  text: string,
  problems: ProblemList,
  aliased = new AliasBudget(),
): YamlDocument | undefined {
  return problems.attempt(() => {
    let file: SourceFile | undefined = new SourceFile(name, printable(normalised(text)), YAML);
    if (!checkIndentation(file, problems)) return undefined;
    const mendedLines = new Set<number>();
    const rounds = Math.min(MOST_ROUNDS, 1 + REPARSE_BUDGET / text.length);
    for (let round = 1; file && round <= rounds; round++) {
      const parsed = parseYaml(file);
      if (parsed.slips.length === 0) return buildDocument(file, parsed, problems, aliased);
      file = mendSlips(file, parsed.slips, problems, mendedLines);
    }
    return undefined;
  });
}
