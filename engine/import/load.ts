// A story in another language, as the loader and the commands see it.
import { Fault, hasErrors, type Problem, ProblemList } from '../base/problem.js';
import { describeLocation, type Location, locationKey } from '../base/source.js';
import { type StorySource, startOfFile } from '../story/load.js';
import type { Note } from './flow/builder.js';
import { simplify } from './passes/simplify.js';
import { documentOf, templatesIn } from './write/draft.js';
import type { FrontEnd, Lowered } from './write/lowered.js';
import { type DraftFile, draftStory } from './write/story.js';
import { yamlOf } from './write/yaml.js';

export type Language = 'ink' | 'ChoiceScript';

const frontEndFor = async (language: Language): Promise<FrontEnd> =>
  language === 'ink'
    ? (await import('./ink/front-end.js')).ink
    : (await import('./choicescript/front-end.js')).choiceScript;

interface Conversion {
  readonly lowered: Lowered;
  readonly files: readonly DraftFile[];
}

async function convert(
  source: StorySource,
  language: Language,
  isPlayed: boolean,
  problems: ProblemList,
): Promise<Conversion | undefined> {
  const frontEnd = await frontEndFor(language);
  try {
    const lowered = frontEnd.lower(source, problems, isPlayed);
    if (!lowered || hasErrors(problems.all)) return undefined;
    for (const { kind, at, message } of lowered.builder.notes) {
      if (kind === 'unsupported') problems.add('unsupported', at, message);
      if (kind === 'fail') problems.add('faulty-line', at, message);
    }
    return { lowered, files: draftStory(lowered, simplify(lowered), isPlayed) };
  } catch (thrown) {
    if (!(thrown instanceof RangeError)) throw thrown;
    throw new Fault('limit', 'This story nests too deeply to be read.', startOfFile(source.name));
  }
}

/** The same source, giving the documents that its story would be in YAML, with their places in its own files. */
export async function converted(
  source: StorySource,
  language: Language,
  problems: ProblemList,
): Promise<StorySource | undefined> {
  const { lowered, files = [] } = (await convert(source, language, true, problems)) ?? {};
  if (!lowered) return undefined;
  const documents = new Map(files.map(({ name, root, source: file }) => [name, documentOf(root, file)]));
  const { declared, read } = lowered.builder;
  const unread = new Set(declared.filter(({ owner }) => !read.has(owner)).map(({ at }) => describeLocation(at)));
  return {
    name: source.name,
    main: () => ({ name: 'story.yaml', text: '' }),
    include: (name) => ({ name, text: '' }),
    lacks: (path) => source.lacks(path),
    readYaml: (name) => documents.get(name),
    secondOpinion: lowered.secondOpinion,
    // The other warnings are about YAML that the author never wrote.
    concerns: ({ code, file, line }) => code !== 'misread' && (code !== 'unused' || unread.has(`${file}:${line}`)),
  };
}

const HEADINGS = { fail: 'Written as "fail": ', unsupported: 'Unsupported: ', remark: '' } as const;

export interface Imported {
  /** The main file comes first. There are none if the story cannot be read. */
  readonly files: readonly { readonly name: string; readonly text: string }[];
  readonly problems: readonly Problem[];
  /** The lines that need a look, each with one sentence on why. */
  readonly remarks: readonly Note[];
}

export async function asYaml(source: StorySource, language: Language, { isPlayed = false } = {}): Promise<Imported> {
  const problems = new ProblemList();
  try {
    const { lowered, files = [] } = (await convert(source, language, isPlayed, problems)) ?? {};
    const { comments = [], builder } = lowered ?? {};
    const remarks = (builder?.notes ?? []).map((note) => ({
      ...note,
      message: HEADINGS[note.kind] + note.message.replace(/\n.*/s, ''),
    }));
    return {
      files: files.map((file) => ({ name: file.name, text: yamlOf(file, comments) })),
      problems: problems.all,
      remarks,
    };
  } catch (thrown) {
    return { files: [], problems: problems.stoppedBy(thrown), remarks: [] };
  }
}

/** Each text that the player can be shown, in the story format's words, at the line where it starts. */
export async function templatesOf(source: StorySource, language: Language): Promise<{ at: Location; text: string }[]> {
  const { files = [] } = (await convert(source, language, true, new ProblemList())) ?? {};
  const all = files.flatMap(({ root }) => templatesIn(root, ''));
  // A knot that was lowered twice was written once.
  return [...new Map(all.map((one) => [`${locationKey(one.at)} ${one.key} ${one.text}`, one])).values()];
}
