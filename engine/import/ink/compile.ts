// inkjs's compiler parses the story and resolves its names. Its errors become our problems.
import { limits } from '../../base/limits.js';
import { Fault, hasErrors, type ProblemList } from '../../base/problem.js';
import { type Location, SourceFile } from '../../base/source.js';
import { grouped, messageOf } from '../../base/wording.js';
import { TOO_LARGE } from '../../story/load.js';
import { lineIn, type Sources } from '../sources.js';
import type { Comment } from '../write/lowered.js';
import { Compiler, CompilerOptions, ErrorType, type ParsedObject, type Runtime, type Story } from './inkjs.js';

export interface Compiled {
  readonly story: Story;
  readonly runtime: Runtime;
  readonly top: Location;
  /** The line that something is written on. What the compiler adds has none. */
  placeOf(object: ParsedObject): Location | undefined;
}

const TOO_MANY = { message: `More than the limit of ${grouped(limits.inkIncludes)} INCLUDE lines are followed.` };

const COMMENT = /\/\/([^\n]*)|\/\*([\s\S]*?)(?:\*\/|(?![\s\S]))|^[ \t]*(TODO\b[^\n]*)/gm;

export function commentsIn(file: SourceFile): Comment[] {
  return [...file.text.matchAll(COMMENT)].map((found) => ({
    at: { file, start: found.index, end: found.index + found[0].length },
    text: (found[1] ?? found[2] ?? found[3] ?? '').trim().replace(/^[ \t]+|[ \t]+$/gm, ''),
  }));
}

/** The parser's time multiplies with each level of braces, so depth is refused before it starts. */
function isShallow(file: SourceFile, problems: ProblemList): boolean {
  const text = file.text.replace(COMMENT, (comment) => ' '.repeat(comment.length));
  let depth = 0;
  for (const { 0: sign, index } of text.matchAll(/\\.|[{}]/g)) {
    depth = Math.max(0, depth + Number(sign === '{') - Number(sign === '}'));
    if (depth <= limits.inkDepth) continue;
    const message = `Braces nest more than the limit of ${limits.inkDepth} deep here.\nClose one, or move the inner part to a function.`;
    problems.add('limit', { file, start: index, end: index + 1 }, message);
    return false;
  }
  return true;
}

export function compile(sources: Sources, problems: ProblemList): Compiled | undefined {
  const main = sources.main();
  const files = new Map([[main.name, main]]);
  let [size, includes] = [main.text.length, 0];
  let refusal: string | undefined;
  const placeAt = (name: string | null | undefined, line: number): Location =>
    lineIn(files.get(name ?? '') ?? main, line);
  const report = (whole: string, type: ErrorType): void => {
    const [, name, line = '1', message = whole] = /^\w+: (?:'(.*?)' )?(?:line (\d+): )?(.*)$/s.exec(whole) ?? [];
    if (type === ErrorType.Error) problems.add('syntax', placeAt(name, Number(line)), refusal ?? message);
    refusal = undefined;
  };
  const load = (written: string): string => {
    const file = ++includes > limits.inkIncludes ? TOO_MANY : sources.open(sources.source.include(written));
    size += file instanceof SourceFile ? file.text.length : 0;
    if (!(file instanceof SourceFile) || size > limits.storyBytes) {
      refusal = file instanceof SourceFile ? TOO_LARGE.message : file.message;
      throw new Error(refusal);
    }
    if (!isShallow(file, problems)) return '';
    files.set(written, file);
    return file.text;
  };
  if (!isShallow(main, problems)) return undefined;
  const handler = { ResolveInkFilename: (name: string) => name, LoadInkFileContents: load };
  const compiler = new Compiler(main.text, new CompilerOptions(main.name, [], false, report, handler));
  try {
    const runtime = compiler.Compile();
    if (hasErrors(problems.all)) return undefined;
    const placeOf = ({ debugMetadata: place }: ParsedObject): Location | undefined =>
      place ? placeAt(place.fileName, place.startLineNumber) : undefined;
    return { story: compiler.parsedStory, runtime, top: { file: main, start: 0, end: lineIn(main, 1).end }, placeOf };
  } catch (thrown) {
    if (thrown instanceof Fault || thrown instanceof RangeError) throw thrown;
    if (!hasErrors(problems.all))
      problems.add('syntax', lineIn(main, 1), `ink's compiler gave up on this story.\n${messageOf(thrown)}`);
    return undefined;
  }
}
