import { type Problem, ProblemList } from '../../base/problem.js';
import { counted } from '../../base/wording.js';
import type { Loaded } from '../../story/load.js';
import type { CompiledStory } from '../../story/model.js';
import type { TranslationFile } from '../../story/tree.js';
import { nameOf, type Wording } from '../../translation/catalogue.js';
import { type Translation, translate } from '../../translation/translate.js';
import type { StoryFolder } from '../story-folder.js';
import { isInUse, type PoFile, readPo } from './read.js';
import { followingRenames } from './renamed.js';

/** How much of a story's own text one file translates. */
interface Progress {
  readonly language: string;
  readonly texts: number;
  readonly translated: number;
  readonly fuzzy: number;
  /** The texts that the file does not list yet. */
  readonly missing: number;
  /** The phrases of the engine and its minigames that are left in English. */
  readonly english: number;
}

export function progressOf(language: string, { originals: all, english }: Translation, { entries }: PoFile): Progress {
  const originals = all.filter(({ isOptional }) => !isOptional);
  const live = new Map(entries.filter(({ isObsolete }) => !isObsolete).map((entry) => [nameOf(entry), entry]));
  const found = originals.flatMap((original) => live.get(nameOf(original)) ?? []);
  return {
    language,
    texts: originals.length,
    translated: found.filter(isInUse).length,
    fuzzy: found.filter(({ isFuzzy }) => isFuzzy).length,
    missing: originals.length - found.length,
    english,
  };
}

export function progressText({ language, texts, translated, fuzzy, missing, english }: Progress): string {
  const share = `${translated} of ${counted(texts, 'text')} translated (${Math.floor((100 * translated) / (texts || 1))}%)`;
  const stale = missing > 0 ? `, ${missing} not in the file: run plankwalk strings --lang ${language}` : '';
  const left =
    english > 0
      ? `; ${counted(english, 'prompt or button is', 'prompts and buttons are')} still in English (see strings --phrases)`
      : '';
  return `${language}: ${share}${fuzzy > 0 ? `, ${fuzzy} fuzzy` : ''}${stale}${left}`;
}

export function poAt(
  { language, path, at }: TranslationFile,
  story: CompiledStory,
  folder: StoryFolder,
  problems: ProblemList,
): PoFile | undefined {
  const file = folder.readBeside(path);
  if ('text' in file) {
    const po = readPo(file, problems);
    return po && followingRenames(po, story, language);
  }
  const advice = file.message.startsWith('There is no')
    ? `\nTo write it, run: plankwalk strings ${folder.name} --lang ${language}`
    : '';
  problems.add('translation', at, file.message + advice);
  return undefined;
}

interface Opened extends Loaded {
  readonly progress?: Progress;
  readonly wordings?: Wording[];
}

export function openTranslation(file: TranslationFile, source: CompiledStory, folder: StoryFolder): Opened {
  const found = new ProblemList();
  let po: PoFile | undefined;
  try {
    po = poAt(file, source, folder, found);
  } catch (thrown) {
    return { story: undefined, problems: found.stoppedBy(thrown) };
  }
  if (!po) return { story: undefined, problems: found.all };
  const entries = po.entries.filter(isInUse);
  const translation = translate(source, file.language, entries);
  const { story, problems } = translation;
  const wordings = entries.map(({ context, source, text }) => ({ context, source, text }));
  return { story, problems, wordings, progress: progressOf(file.language, translation, po) };
}

export function checkTranslations(
  story: CompiledStory,
  folder: StoryFolder,
): { problems: Problem[]; lines: string[]; progress: Progress[] } {
  const all = story.translations.map((file) => openTranslation(file, story, folder));
  const progress = all.flatMap((one) => one.progress ?? []);
  return { problems: all.flatMap(({ problems }) => problems), lines: progress.map(progressText), progress };
}
