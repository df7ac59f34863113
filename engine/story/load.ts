import { isPart, isStoryFile, type StoryFile } from '../../schemas/generated/story.js';
import { limits } from '../base/limits.js';
import { hasErrors, inSourceOrder, type Problem, type ProblemCode, ProblemList } from '../base/problem.js';
import { type Location, SourceFile } from '../base/source.js';
import { quoted } from '../base/wording.js';
import type { Registry } from '../plugin/registry.js';
import { describeThrown } from '../plugin/thrown.js';
import type { Field, YamlDocument } from '../yaml/document.js';
import { readYaml } from '../yaml/read.js';
import { AliasBudget } from '../yaml/tree.js';
import { type Validator, validated } from '../yaml/validate.js';
import { lowerStory } from './lower/story.js';
import type { CompiledStory, Node, SecondOpinion } from './model.js';
import { reportOverwritten } from './overwritten.js';
import { wordsIn } from './read/declarations.js';
import { outsideCondition } from './read/expressions.js';
import { readStory, type StoryPart } from './read/story.js';
import { Symbols } from './read/symbols.js';
import { reportStrayScenes } from './stray-scenes.js';
import { reportStuckStats } from './stuck-stats.js';
import type { StoryTree } from './tree.js';
import { reportUnclearLabels } from './unclear-labels.js';
import { reportUnused } from './unused.js';

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

export interface Refusal {
  readonly code: ProblemCode;
  readonly message: string;
}

/** Where a story's files come from: a disk, a string or an exported page. */
export interface StorySource {
  readonly name: string;
  main(): TextFile | Refusal;
  /** A file named under `include`. Two paths to one file give the same name. */
  include(path: string): TextFile | Refusal;
  /** Why a picture, sound or style sheet cannot be had, if it cannot. It is not read. */
  lacks(path: string): Refusal | undefined;
  /** Imports a file named under `plugins`. Absent when plug-ins are not trusted. */
  importPlugin?: ((path: string) => Promise<unknown>) | undefined;
  /** Stands in for the YAML reader, so that an editor need not parse again the files that have not changed. */
  readonly readYaml?: typeof readYaml;
  /** The names of the files beside the main one. */
  neighbours?(): string[];
  /** For a story in another language: a source that gives it as the documents of this format, if it can be read. */
  readonly converted?: ((problems: ProblemList) => Promise<StorySource | undefined>) | undefined;
  readonly secondOpinion?: SecondOpinion | undefined;
  /** Nobody will be shown a warning, so the passes that only warn are left out. */
  readonly isOnlyPlayed?: boolean | undefined;
  /** Whether a problem with the documents is one of what the author wrote. Default: all are. */
  concerns?(problem: Problem): boolean;
}

export interface Loaded {
  /** Present when no problem is an error. */
  readonly story: CompiledStory | undefined;
  readonly problems: Problem[];
  /** Present even beside errors, unless the main file is too broken to read. */
  readonly tree?: StoryTree;
}

/** Calls the listener each time the story's files are saved, until the function that it returns is called. */
export type Reloads = (listener: (loaded: Loaded) => void) => () => void;

export const TOO_LARGE: Refusal = {
  code: 'limit',
  message: `The story is larger than the limit of ${limits.storyBytes / 1024 / 1024} MB.`,
};

export function startOfFile(name: string): Location {
  return { file: new SourceFile(name, ''), start: 0, end: 0 };
}

class Loader {
  private readonly aliased = new AliasBudget();
  private readonly names = new Set<string>();
  private size = 0;

  constructor(
    private readonly source: StorySource,
    private readonly registry: Registry,
    private readonly problems: ProblemList,
  ) {}

  private read(file: TextFile | Refusal, at: Location): YamlDocument | undefined {
    if ('text' in file) this.size += file.text.length;
    const accepted = this.size > limits.storyBytes ? TOO_LARGE : file;
    if ('text' in accepted)
      return (this.source.readYaml ?? readYaml)(accepted.name, accepted.text, this.problems, this.aliased);
    this.problems.add(accepted.code, at, accepted.message);
    return undefined;
  }

  private validated<T>(doc: YamlDocument, validate: Validator<T>): T | undefined {
    return reportStrayScenes(doc, validate, this.problems) ? undefined : validated(doc, validate, this.problems);
  }

  private include(field: Field): StoryPart | undefined {
    if (field.at.broken) return undefined;
    const file = this.source.include(field.text);
    if ('name' in file && this.names.has(file.name)) {
      this.problems.add(
        'duplicate',
        field.at,
        `${quoted(field.text)} is already part of the story.\nRemove this entry.`,
      );
      return undefined;
    }
    if ('name' in file) this.names.add(file.name);
    const doc = this.read(file, field.at);
    if (doc) doc.root ??= {};
    const data = doc && this.validated(doc, isPart);
    return data && { doc, data };
  }

  private async addPlugin(field: Field): Promise<boolean> {
    const name = quoted(field.text);
    if (!this.source.importPlugin) {
      const why = `This story wants to run the plug-in ${name}, a program that can do anything you can.`;
      this.problems.add(
        'plugin',
        field.at,
        `${why}\nIf you trust its author, run the same command again with --trust.`,
      );
      return false;
    }
    try {
      const warnings = await this.registry.add(await this.source.importPlugin(field.text));
      for (const warning of warnings) this.problems.add('ignored', field.at, warning);
      return true;
    } catch (error) {
      const advice = error instanceof SyntaxError ? `\nTo see the line, run: node --check ${field.text}` : '';
      this.problems.add('plugin', field.at, `The plug-in ${name} did not load: ${describeThrown(error)}${advice}`);
      return false;
    }
  }

  /** `skippedWords` is false where not even those are known. */
  private warn(
    tree: StoryTree,
    nodes: readonly Node[] | undefined,
    docs: readonly YamlDocument[],
    skippedWords: ReadonlySet<string> | false,
  ): void {
    const { problems } = this;
    if (skippedWords) reportUnused(tree, skippedWords, problems);
    if (nodes) reportOverwritten(tree, nodes, problems);
    // What is faulty is left out of the graph, which these would take at its word.
    if (!nodes || hasErrors(problems.all)) return;
    reportStuckStats(docs, nodes, problems);
    reportUnclearLabels(tree.items, nodes, problems);
  }

  async load(): Promise<Omit<Loaded, 'problems'>> {
    this.names.add(this.source.name);
    const doc = this.read(this.source.main(), startOfFile(this.source.name));
    const data: StoryFile | undefined = doc && this.validated(doc, isStoryFile);
    if (!doc || !data) return { story: undefined };
    const included = doc.oneOrMany(data, 'include').map((field) => this.include(field));
    let hasAllPlugins = true;
    for (const field of doc.oneOrMany(data, 'plugins')) hasAllPlugins = (await this.addPlugin(field)) && hasAllPlugins;
    const parts = included.filter((part) => part !== undefined);
    const symbols = new Symbols(this.problems, this.registry, hasAllPlugins, parts.length === included.length);
    const tree = readStory({ doc, data }, parts, symbols);
    for (const { path, at } of tree.media) {
      const refusal = this.source.lacks(path);
      if (refusal) this.problems.add(refusal.code, at, refusal.message);
    }
    const skippedWords = wordsIn([...symbols.unread, ...doc.skipped, ...parts.flatMap((part) => part.doc.skipped)]);
    symbols.checkChoiceIds(skippedWords);
    // A copy, since the conditions of walkthroughs are read later, and must not change the game.
    const spellings = symbols.spellings.copy();
    const lowered = lowerStory(tree, this.problems);
    const docs = [doc, ...parts.map((part) => part.doc)];
    if (!this.source.isOnlyPlayed) this.warn(tree, lowered?.nodes, docs, symbols.knowsAllNames && skippedWords);
    if (!lowered) return { story: undefined, tree };
    const story: CompiledStory = {
      ...lowered,
      spellings,
      totalFunctions: [...symbols.totalFunctions],
      secondOpinion: this.source.secondOpinion,
      readCondition: (snippet) => outsideCondition(snippet, symbols),
      reread: (translator, problems) => {
        const names = new Symbols(problems, this.registry, true, true, translator);
        const again = readStory({ doc, data }, parts, names);
        names.checkChoiceIds(new Set());
        const translated = lowerStory(again, problems);
        return translated && { ...story, ...translated, translations: story.translations, original: story };
      },
    };
    return { story, tree };
  }
}

/** Finds every problem that the files alone show. Adds the story's plug-ins to `registry`. */
export async function loadFrom(source: StorySource, registry: Registry): Promise<Loaded> {
  const problems = new ProblemList();
  try {
    const readable = source.converted ? await source.converted(problems) : source;
    const { story, tree } = (readable && (await new Loader(readable, registry, problems).load())) ?? {};
    const found = problems.all.filter((problem) => readable?.concerns?.(problem) ?? true);
    return { story: hasErrors(found) ? undefined : story, problems: inSourceOrder(found), tree };
  } catch (thrown) {
    return { story: undefined, problems: problems.stoppedBy(thrown) };
  }
}

/** A story held in memory, with the texts of the files that it includes, and an entry for each other file it names. */
export function sourceInMemory(name: string, text: string, files: Readonly<Record<string, string>> = {}): StorySource {
  const missing = (path: string): Refusal => ({ code: 'unknown-name', message: `There is no file ${quoted(path)}.` });
  return {
    name,
    lacks: (path) => (Object.hasOwn(files, path) ? undefined : missing(path)),
    main: () => ({ name, text }),
    neighbours: () => Object.keys(files),
    include(path) {
      const included = Object.hasOwn(files, path) ? files[path] : undefined;
      return included === undefined ? missing(path) : { name: path, text: included };
    },
  };
}
