import { hasErrors } from '../base/problem.js';
import { listed, quoted } from '../base/wording.js';
import { openTranslation, progressText } from '../files/po/translations.js';
import type { StoryFolder } from '../files/story-folder.js';
import type { Loaded } from '../story/load.js';
import type { CompiledStory } from '../story/model.js';
import { canonicalTag } from '../story/read/language.js';
import type { TranslationFile } from '../story/tree.js';
import type { Wording } from '../translation/catalogue.js';
import { printProblems } from '../ui/text/problem-text.js';
import { UsageError } from './host.js';

export function fileFor(written: string, { translations, language, file }: CompiledStory): TranslationFile {
  const tag = canonicalTag(written);
  if (!tag) throw new UsageError(`${quoted(written)} is not a language tag. Give one such as fr or pt-BR.`);
  const found = translations.find((one) => one.language === tag);
  if (found) return found;
  if (tag === language) throw new UsageError(`${file} is written in ${tag} already.`);
  const known = listed([language, ...translations.map((one) => one.language)]);
  const entry = `${tag}: ${tag}.po`;
  const addition = translations.length > 0 ? `its "translations": ${entry}` : `it: translations: {${entry}}`;
  throw new UsageError(`${file} is in ${known}, not ${tag}. To begin one, add to ${addition}`);
}

export function inLanguage(written: string, story: CompiledStory, folder: StoryFolder): Loaded {
  return canonicalTag(written) === story.language
    ? { story, problems: [] }
    : openTranslation(fileFor(written, story), story, folder);
}

/** Undefined once their errors are printed. It warns of any that is not whole. */
export function forPage(story: CompiledStory, folder: StoryFolder): Record<string, Wording[]> | undefined {
  const all = story.translations.map((file) => ({ ...file, ...openTranslation(file, story, folder) }));
  const problems = all.flatMap((one) => one.problems);
  if (hasErrors(problems)) {
    printProblems(problems);
    return undefined;
  }
  for (const { progress } of all) {
    if (progress && (progress.translated < progress.texts || progress.english > 0))
      process.stderr.write(`plankwalk: ${progressText(progress)}. The page shows the rest untranslated.\n`);
  }
  return Object.fromEntries(all.map(({ language, wordings = [] }) => [language, wordings]));
}
