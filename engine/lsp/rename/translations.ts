import { marginOf, normalised } from '../../base/decoding.js';
import { ProblemList } from '../../base/problem.js';
import { SourceFile } from '../../base/source.js';
import { quoted } from '../../base/wording.js';
import { includedPath } from '../../files/is-story.js';
import { readPo } from '../../files/po/read.js';
import { bodyOf } from '../../files/po/update.js';
import type { Occurrence } from '../../outline/names.js';
import { keyOf, type Name, withNames } from '../../outline/tokens.js';
import { withLineEndsOf } from '../diagnostics.js';
import type { Edit } from '../positions.js';
import type { Draft } from '../stories.js';
import type { Texts } from '../texts.js';
import { inBrief, refuse } from './checks.js';

/** Gives a context as it is after the rename, which changes it wherever the name is one of its keys. */
function contextMover(uses: readonly Occurrence[], wanted: string, { outlines }: Draft): (context: string) => string {
  // A name may hold a point, so only the longest of the story's paths tells "a" from "a.b".
  const paths = new Map<string, string>();
  for (const { isKey, place } of outlines.flatMap(({ written }) => written))
    if (isKey && place.key.includes('.')) paths.set(place.path, place.path);
  for (const { within, outline, start, end } of uses) {
    const { path, key } = within.place;
    if (within.isKey && outline.kind !== 'walkthrough' && end - start === key.length)
      paths.set(path, path.slice(0, -key.length) + wanted);
  }
  return (context) => {
    const end = [...context.matchAll(/[. ]|$/g)].findLast(({ index }) => paths.has(context.slice(0, index)))?.index;
    return end === undefined ? context : paths.get(context.slice(0, end)) + context.slice(end);
  };
}

/** The edits that take a story's PO files along with a rename: contexts, sources and translations. */
export function translationEdits(
  name: Name,
  wanted: string,
  uses: readonly Occurrence[],
  draft: Draft,
  texts: Texts,
): Edit[] {
  const written = draft.outlines[0]?.written.filter(({ isKey, place }) => !isKey && place.trail === 'translations.*');
  const paths = new Set(written?.map(({ text }) => includedPath(draft.snapshot.main, text)));
  if (paths.size === 0) return [];
  const moved = contextMover(uses, wanted, draft);
  const renamed = (text: string): string =>
    withNames(text, draft.names, (found) => (keyOf(found) === keyOf(name) ? wanted : undefined));
  return [...paths].flatMap((path) => {
    const saved = texts.textOf(path) ?? '';
    const problems = new ProblemList();
    const { entries = [] } = readPo({ name: path, text: saved }, problems) ?? {};
    const [problem] = problems.all;
    if (problem) refuse(`Not every use of ${quoted(name.name)} can be seen. First mend ${inBrief(problem)}`);
    const file = new SourceFile(path, normalised(saved));
    return entries.flatMap((old) => {
      const entry = { ...old, context: moved(old.context), source: renamed(old.source), text: renamed(old.text) };
      const isSame = entry.context === old.context && entry.source === old.source && entry.text === old.text;
      return isSame
        ? []
        : { outline: { file, margin: marginOf(saved) }, ...old.span, newText: withLineEndsOf(saved, bodyOf(entry)) };
    });
  });
}
