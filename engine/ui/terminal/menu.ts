import type { Key } from './keys.js';
import { clipped, DIM, hanging, type Piece, type Row } from './rows.js';
import type { Size } from './stage.js';

export interface MenuEntry {
  readonly pieces: readonly Piece[];
  /** Absent for an entry that cannot be picked. */
  readonly number?: number | undefined;
  /** A heading has no marker. */
  readonly isHeading?: boolean;
}

const PAGE = 5;

/** The number selected after a key, or undefined if the key does not move the selection. */
export function moved(selected: number, count: number, { name }: Key): number | undefined {
  if (name === 'up' || name === 'ctrl-p') return selected === 1 ? count : selected - 1;
  if (name === 'down' || name === 'ctrl-n') return selected === count ? 1 : selected + 1;
  if (name === 'pageup') return Math.max(1, selected - PAGE);
  return name === 'pagedown' ? Math.min(count, selected + PAGE) : undefined;
}

function entryRows(
  { pieces, number, isHeading }: MenuEntry,
  isSelected: boolean,
  digits: number,
  width: number,
): Row[] {
  if (isHeading) return [pieces];
  const label = number === undefined ? `${'–'.padStart(digits)} ` : `${String(number).padStart(digits)}.`;
  const marker: Piece = isSelected
    ? { text: `❯ ${label} `, color: 'cyan', bold: true }
    : { ...DIM, text: `  ${label} ` };
  return hanging(marker, isSelected ? pieces.map((piece) => ({ ...piece, color: 'cyan' })) : pieces, width);
}

/** As many entries as fit around the selected one, and a line that counts the rest. */
export function menuRows(entries: readonly MenuEntry[], selected: number | undefined, { width, height }: Size): Row[] {
  const digits = String(entries.findLast((entry) => entry.number !== undefined)?.number ?? 1).length;
  const centre = Math.max(
    0,
    entries.findIndex((entry) => selected !== undefined && entry.number === selected),
  );
  const rowsAt = (index: number): Row[] => {
    const entry = entries[index];
    return entry ? entryRows(entry, selected !== undefined && entry.number === selected, digits, width) : [];
  };
  const all = entries.length <= height ? entries.flatMap((_, index) => rowsAt(index)) : undefined;
  if (all && all.length <= height) return all;

  const room = Math.max(1, height - 1);
  let rows = clipped(rowsAt(centre), room);
  let [first, last] = [centre, centre];
  for (let grew = true; grew; ) {
    const below = rowsAt(last + 1);
    const fitsBelow = below.length > 0 && rows.length + below.length <= room;
    if (fitsBelow) [rows, last] = [[...rows, ...below], last + 1];
    const above = rowsAt(first - 1);
    const fitsAbove = above.length > 0 && rows.length + above.length <= room;
    if (fitsAbove) [rows, first] = [[...above, ...rows], first - 1];
    grew = fitsBelow || fitsAbove;
  }
  const hidden = (part: readonly MenuEntry[], arrow: string): string => {
    const count = part.filter((entry) => !entry.isHeading).length;
    return count > 0 ? `  ${arrow} ${count}` : '';
  };
  return [
    ...rows,
    [{ ...DIM, text: hidden(entries.slice(0, first), '↑') + hidden(entries.slice(last + 1), '↓') || ' ' }],
  ];
}
