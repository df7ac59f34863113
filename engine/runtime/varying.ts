// Which entry of a text that varies is shown on the visit or taking with a given number.
import { hashText } from './dice.js';

export function entryOf(kind: 'sequence' | 'cycle', count: number, entries: number): number {
  const earlier = Math.max(0, count - 1);
  return kind === 'cycle' ? earlier % entries : Math.min(earlier, entries - 1);
}

function orderOf(key: string, round: number, entries: number): number[] {
  const ranks = Array.from({ length: entries }, (_, entry) => hashText(`${key} ${round} ${entry}`));
  return [...ranks.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
}

/** Each round has every entry once, and does not start with the one that ended the round before. */
export function shuffledEntry(key: string, count: number, entries: number): number {
  const [round, place] = [
    entries > 2 ? Math.floor(Math.max(0, count - 1) / entries) : 0,
    entryOf('cycle', count, entries),
  ];
  const order = orderOf(key, round, entries);
  const swaps = round > 0 && place < 2 && order[0] === orderOf(key, round - 1, entries).at(-1);
  return order[swaps ? 1 - place : place] ?? 0;
}
