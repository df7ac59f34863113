import { distance } from 'fastest-levenshtein';
import { remembered } from './maps.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to keep off the screen
const CONTROL_CHARACTERS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\ufffe\uffff]/g;

/** Replaces every control character but tab and newline, so that text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROL_CHARACTERS, '\ufffd');
}

export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** The form in which typed answers are compared: case, spacing and keyboard variants do not count. */
export function folded(text: string): string {
  return oneLine(text.normalize('NFKC').toLowerCase()).replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

let segmenter: Intl.Segmenter | undefined;

/** A text's characters as a reader counts them: a flag, or a letter with its accents, is one. */
export function graphemesOf(text: string): Intl.Segments {
  segmenter ??= new Intl.Segmenter();
  return segmenter.segment(text);
}

/** The last place at or before an offset where a cut parts no character. */
export function cutBefore(text: string, offset: number): number {
  if (offset >= text.length || !/[^ -~]/.test(text.charAt(offset) + text.charAt(offset - 1))) return offset;
  return graphemesOf(text.slice(0, offset + 2)).containing(offset)?.index ?? offset;
}

export function clip(text: string, length = 60): string {
  return text.length > length ? `${text.slice(0, cutBefore(text, length - 1))}…` : text;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** What a player would call a scene or a screen that has no title. */
export function spokenName(name: string): string {
  return capitalised(name.replace(/[_-]+/g, ' '));
}

export function quoted(text: string): string {
  return `"${clip(text).replaceAll('\n', ' ')}"`;
}

export function listed(words: readonly string[], conjunction = 'and', most = 12): string {
  if (words.length > most) return `${words.slice(0, most).join(', ')} and ${words.length - most} more`;
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const sortedLetters = (word: string): string => [...word].sort().join('');

export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = clip(name, 200).normalize('NFKC').toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) > bestDistance) continue;
    const other = candidate.normalize('NFKC').toLowerCase();
    let edits = distance(wanted, other);
    // Two swapped letters are one slip of the fingers.
    if (edits === 2 && sortedLetters(wanted) === sortedLetters(other)) edits = 1;
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** Advice for a name that does not exist: the nearest one, else those that do. */
export function suggestion(name: string, candidates: readonly string[]): string {
  const near = nearest(name, candidates);
  if (near !== undefined) return `Did you mean ${quoted(near)}?`;
  return candidates.length === 0 ? '' : `Use one of: ${listed(candidates, 'or', 20)}.`;
}

const conjunctions = new Map<string, Intl.ListFormat>();

/** A list as a story's prose has it. The format is made on first use, since that loads the locale's data. */
export function inProse(texts: readonly string[], language: string): string {
  if (texts.length < 2) return texts.join('');
  // A language with no data falls back on English, and not on whatever the machine speaks.
  return remembered(conjunctions, language, () => new Intl.ListFormat([language, 'en'])).format(texts);
}
