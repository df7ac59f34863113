import { lstatSync, realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { ProblemList } from '../../base/problem.js';
import { printable } from '../../base/wording.js';
import { isInside, statOf } from '../../files/disk.js';
import { isInUse, NO_PO_FILE, type PoFile, readPo } from '../../files/po/read.js';
import { poAt, progressOf, progressText } from '../../files/po/translations.js';
import { updatedPo } from '../../files/po/update.js';
import type { StoryFolder } from '../../files/story-folder.js';
import { writeText } from '../../files/write.js';
import type { CompiledStory } from '../../story/model.js';
import type { TranslationFile } from '../../story/tree.js';
import type { Original } from '../../translation/catalogue.js';
import { translate } from '../../translation/translate.js';
import { printProblems } from '../../ui/text/problem-text.js';
import { type Host, type Status, UsageError } from '../host.js';
import { openPlayable, type StoryOptions } from '../stories.js';
import { fileFor } from '../translations.js';

interface StringsOptions extends StoryOptions {
  readonly phrases?: boolean;
}

/** A new file may be made only inside the story's folder, wherever links lead. */
function canBegin(path: string, folder: StoryFolder): boolean {
  let above = dirname(path);
  while (!statOf(above)) above = dirname(above);
  return (
    !lstatSync(path, { throwIfNoEntry: false }) && isInside(realpathSync(dirname(folder.name)), realpathSync(above))
  );
}

function update(
  file: TranslationFile,
  old: PoFile,
  story: CompiledStory,
  folder: StoryFolder,
  withPhrases = false,
): string {
  const { language } = file;
  const { originals, phrases } = translate(story, language, []);
  const contexts = new Set(old.entries.map(({ context }) => context));
  const path = folder.pathOf(file.path);
  const reference = ({ at }: Original): string | undefined =>
    at && `${relative(dirname(path), at.file.name).replaceAll('\\', '/')}:${at.file.lineAt(at.start)}`;
  const text = updatedPo(old, {
    title: story.title,
    language,
    originals: [...originals, ...phrases].filter(
      ({ context, isOptional }) => !isOptional || withPhrases || contexts.has(context),
    ),
    reference,
  });
  writeText(path, text);
  const written = readPo({ name: path, text }, new ProblemList()) ?? NO_PO_FILE;
  const progress = progressOf(language, translate(story, language, written.entries.filter(isInUse)), written);
  return `Wrote ${path}. ${progressText(progress)}.`;
}

export async function strings(path: string, { lang, phrases, trust }: StringsOptions, host: Host): Promise<Status> {
  const opened = await openPlayable(path, host, { trust });
  if (!opened) return 1;
  const { story, folder } = opened;
  if (folder.language)
    throw new UsageError(`Only a story in YAML can be translated. Write this one as YAML with "plankwalk import".`);
  const files = lang === undefined ? story.translations : [fileFor(lang, story)];
  if (files.length === 0)
    throw new UsageError(`${story.file} names no translation. Add one, as in: translations: {fr: fr.po}`);
  const problems = new ProblemList();
  for (const file of files) {
    const isNew = canBegin(folder.pathOf(file.path), folder);
    const old = isNew ? NO_PO_FILE : problems.attempt(() => poAt(file, story, folder, problems));
    if (old) process.stdout.write(`${printable(update(file, old, story, folder, phrases))}\n`);
  }
  if (problems.all.length === 0) return 0;
  printProblems(problems.all);
  return 1;
}
