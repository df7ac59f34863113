// Beats have no heading of their own, and many look alike. So a beat's marks are those that no sibling shares: three
// that each suffice to know it by, and then clues, of which half must agree. Saves hold them, so they must not change.
import { hashText } from '../runtime/dice.js';
import type { Part } from '../story/parts.js';
import type { Beat } from '../story/tree.js';
import { type Marker, type Marks, markOf, wordsOf } from './marks.js';

/** How many marks each suffice: the whole beat with the previous one's words, the whole beat, and its own words. */
const SURE = 3;

/** Its rules, and each choice's label and contents. Under words of its own, a bare Yes or No says nothing of which it is. */
function cluesTo(beat: Beat, hasWords: boolean, marker: Marker): number[] {
  const { question } = beat;
  if (question?.kind !== 'choices') return [marker.ofBeat(beat).rest];
  return question.choices.flatMap((choice) => {
    if (choice.kind === 'offer') return [];
    const { label, contents } = marker.ofChoice(choice);
    const isStock = hasWords && !wordsOf(choice.label.original ?? choice.label).includes(' ');
    return [isStock ? 0 : label, contents];
  });
}

export function marksOfBeats(siblings: readonly Part[], marker: Marker): Map<Part, Marks> {
  let [before, history] = [0, 0];
  const uses = new Map<number, number>();
  const beats = siblings.flatMap((part) => {
    if (part.kind !== 'beat') return [];
    const { words, rest } = marker.ofBeat(part.written);
    const whole = hashText(`${words} ${rest}`);
    const sure = [hashText(`${before} ${whole}`), whole, words];
    const clues = new Set(cluesTo(part.written, words !== 0, marker));
    for (const hash of new Set([...sure, ...clues])) uses.set(hash, (uses.get(hash) ?? 0) + 1);
    [before, history] = [words, hashText(`${history} ${whole} so far`)];
    return { part, sure, clues, history };
  });
  const isOwn = (hash: number): boolean => hash !== 0 && uses.get(hash) === 1;
  return new Map(
    beats.map(({ part, sure, clues, history }) => {
      // Twins are told apart by all that comes before them.
      const first = sure.map((hash, nth) => (isOwn(hash) ? hash : nth === 0 ? history : 0));
      return [part, [...first, ...[...clues].filter(isOwn)].map(markOf)];
    }),
  );
}

interface Marked {
  readonly marks?: Marks | undefined;
}

/** Pairs saved beats with present ones. */
export function pairedBeats<Old extends Marked, New extends Marked>(
  saved: readonly Old[],
  present: readonly New[],
): Map<Old, New> {
  const owners = new Map(present.flatMap((beat) => (beat.marks ?? []).map((mark) => [mark, beat])));
  owners.delete('');
  const [pairs, taken] = [new Map<Old, New>(), new Set<New>()];
  const byClues = (clues: Marks): New | undefined => {
    const [first, ...others] = clues.flatMap((clue) => owners.get(clue) ?? []);
    return others.every((other) => other === first) && 2 * (others.length + 1) >= clues.length ? first : undefined;
  };
  for (let nth = 0; nth <= SURE; nth++)
    for (const old of saved.filter((beat) => !pairs.has(beat))) {
      const { marks = [] } = old;
      const found = nth < SURE ? owners.get(marks[nth] ?? '') : byClues(marks.slice(SURE));
      if (!found || taken.has(found)) continue;
      pairs.set(old, found);
      taken.add(found);
    }
  return pairs;
}
