import type { SavedPart } from '../../schemas/generated/save.js';
import { appendTo } from '../base/maps.js';
import { pairedBeats } from './beat-marks.js';

/** What can be compared of a part, in a save or in a story. */
export type Features = Pick<SavedPart, 'kind' | 'name' | 'once'> & { readonly marks?: readonly string[] | undefined };

interface Likeness {
  /** Two parts are alike in this way if they have the same key. A part with none is like no other. */
  keyOf(part: Features): string | undefined;
  /** Parts that are alike in this way do the same thing, so several can be paired in their written order. */
  readonly pairsSeveral?: true;
}

function byMarks(key: (heading: string, rules: string, prose: string) => string): Likeness {
  return {
    keyOf: ({ kind, marks }) => {
      const [heading = '', rules = '', prose = ''] = marks ?? [];
      return marks && (key(heading, rules, prose) || undefined)?.concat(` ${kind}`);
    },
  };
}

/** With no heading in common, a `once` choice is like no ordinary one. */
function unlessOnceDiffers({ keyOf }: Likeness): Likeness {
  return { keyOf: (part) => keyOf(part)?.concat(part.once ? ' once' : '') };
}

const reworded = unlessOnceDiffers(byMarks((_heading, rules, prose) => `${rules} ${prose}`));

/** The ways in which a saved part can be the same as one of the story's, the surest first. */
const LIKENESSES: readonly Likeness[] = [
  {
    keyOf: ({ kind, name, marks }) => (name !== undefined || !marks ? `${kind} ${name}` : undefined),
    pairsSeveral: true,
  },
  { ...unlessOnceDiffers(byMarks((heading, rules, prose) => `${heading} ${rules} ${prose}`)), pairsSeveral: true },
  byMarks((heading, rules) => heading && `${heading} ${rules}`),
  byMarks((heading, _rules, prose) => heading && `${heading} ${prose}`),
  byMarks((heading) => heading),
  reworded,
  byMarks((_heading, _rules, prose) => prose),
  { ...reworded, pairsSeveral: true },
  { ...unlessOnceDiffers(byMarks((_heading, rules) => `rules ${rules}`)), pairsSeveral: true },
];

function grouped<T>(parts: Iterable<T>, keyOf: (part: T) => string | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const part of parts) {
    const key = keyOf(part);
    if (key !== undefined) appendTo(groups, key, part);
  }
  return groups;
}

const isBeat = ({ kind }: Features): boolean => kind === 'beat';

/** The groups of siblings that are alike in some way. A save that speaks of one lists the rest, to tell them apart. */
export function lookalikesAmong<T extends Features>(siblings: readonly T[]): T[][] {
  const others = siblings.filter((part) => !isBeat(part));
  return LIKENESSES.flatMap(({ keyOf }) => [...grouped(others, keyOf).values()].filter(({ length }) => length > 1));
}

/** Pairs the saved children of one part with its present ones. Where a likeness fits several, it decides nothing. */
export function paired<Old extends Features, New extends Features>(
  saved: readonly Old[],
  present: readonly New[],
): Map<Old, New> {
  const pairs = pairedBeats(saved.filter(isBeat), present.filter(isBeat));
  const [unpaired, free] = [
    new Set(saved.filter((part) => !isBeat(part))),
    new Set(present.filter((part) => !isBeat(part))),
  ];
  for (const { keyOf, pairsSeveral } of LIKENESSES) {
    if (unpaired.size === 0) break;
    const candidates = grouped(free, keyOf);
    for (const [key, olds] of grouped(unpaired, keyOf)) {
      const news = candidates.get(key) ?? [];
      if (news.length !== olds.length || (olds.length > 1 && !pairsSeveral)) continue;
      olds.forEach((old, index) => {
        const found = news[index];
        if (!found) return;
        pairs.set(old, found);
        unpaired.delete(old);
        free.delete(found);
      });
    }
  }
  return pairs;
}
