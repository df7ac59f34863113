// A rename is refused unless every use is in sight, and is then tried on a copy of the story before it is offered.
import { basename } from 'node:path';
import type { Problem } from '../../base/problem.js';
import { quoted } from '../../base/wording.js';
import { type Occurrence, StoryNames } from '../../outline/names.js';
import { Outline } from '../../outline/outline.js';
import type { Name } from '../../outline/tokens.js';
import type { CompiledStory } from '../../story/model.js';
import { readWalkthrough } from '../../walkthrough/read.js';
import { runWalkthrough } from '../../walkthrough/run.js';
import type { Edit } from '../positions.js';
import type { Draft, Stories } from '../stories.js';
import { identityOf } from '../texts.js';
import { usesOf } from '../uses.js';
import { checkAllInSight, checkFile, checkNewName, inBrief, mentions, refuse } from './checks.js';
import { translationEdits } from './translations.js';

/** Giving a thing its former name again takes away the line under `renamed` that led from that name. */
function editOf({ outline, start, end, within: { place, meaning } }: Occurrence, wanted: string): Edit {
  if (meaning.is !== 'renaming' || place.key !== wanted || place.mapping?.flow)
    return { outline, start, end, newText: wanted };
  const line = outline.file.lineAt(start);
  return { outline, start: outline.file.lineStart(line), end: outline.file.lineStart(line + 1), newText: '' };
}

function rewritten(outline: Outline, edits: readonly Edit[]): Outline {
  const { name, text } = outline.file;
  const own = edits.filter((edit) => edit.outline === outline).sort((a, b) => a.start - b.start);
  const last = own.at(-1);
  if (!last) return outline;
  const parts = own.map(({ start, newText }, index) => text.slice(own[index - 1]?.end ?? 0, start) + newText);
  return new Outline(name, parts.join('') + text.slice(last.end), outline.kind);
}

function passes({ file }: Outline, story: CompiledStory | undefined): boolean {
  const { walkthrough } = readWalkthrough(file.name, file.text);
  return Boolean(story && walkthrough && !runWalkthrough(walkthrough, story, 'test').failure);
}

const errorsIn = (problems: readonly Problem[]): Problem[] => problems.filter(({ severity }) => severity === 'error');
const placeOf = ({ code, file, line }: Problem): string => `${code} ${file} ${line}`;

function countOf(name: Name, names: StoryNames): number {
  return names.occurrencesOf(name, names.outlines).filter(({ within }) => within.meaning.is !== 'renaming').length;
}

/** The edits that give a thing another name. Throws, with the reason, if they could change what the story means. */
export async function renaming(name: Name, wanted: string, draft: Draft, stories: Stories): Promise<Edit[]> {
  const { snapshot, outlines, loaded, registry } = draft;
  checkNewName(name, wanted, draft);
  const walkthroughs = stories.walkthroughsOf(draft);
  checkAllInSight(name, draft, walkthroughs, stories);
  const uses = usesOf(name, draft, walkthroughs);
  const unsure = !loaded.story && uses.find(({ within }) => within.place.trail === 'steps');
  if (unsure)
    refuse(
      `Only play can tell whether ${basename(unsure.outline.file.name)} means this choice. Mend the story's errors first.`,
    );
  for (const outline of new Set(uses.map((use) => use.outline))) checkFile(outline, uses, draft, stories);

  const changes = (what: string): never => refuse(`Naming it ${quoted(wanted)} would change ${what}`);
  const [edits, newName] = [uses.map((use) => editOf(use, wanted)), { ...name, name: wanted }];
  const edited = outlines.map((outline) => rewritten(outline, edits));
  if (countOf(newName, new StoryNames(edited, registry)) !== countOf(name, draft.names))
    changes('the story: that word already means something else in a place where the two would meet.');
  const unsaved = new Map(edited.map(({ file }) => [identityOf(file.name), file.text]));
  const tried = (await stories.load({ ...snapshot, unsaved })).loaded;
  const known = new Set(errorsIn(loaded.problems).map(placeOf));
  const fresh = errorsIn(tried.problems).find((problem) => !known.has(placeOf(problem)));
  if (fresh) changes(`the story, at ${inBrief(fresh)}`);
  for (const outline of walkthroughs) {
    const after = rewritten(outline, edits);
    const isTouched = after !== outline || mentions(outline.file.text, newName);
    if (isTouched && passes(outline, loaded.story) && !passes(after, tried.story))
      changes(`what ${basename(outline.file.name)} does.`);
  }
  return [...edits, ...translationEdits(name, wanted, uses, draft, stories.texts)];
}
