import type { Point } from '../../schemas/generated/save.js';
import { entryAt } from '../base/maps.js';
import type { Value } from '../base/values.js';
import type { Playthrough } from '../runtime/playthrough.js';
import { cellValue } from '../runtime/world.js';
import type { Migration } from '../story/model.js';
import { NOWHERE, placeOfItem } from '../story/whereabouts.js';
import type { Holder } from './directory.js';
import { fitted } from './fit.js';
import type { Following, SavedValue } from './following.js';
import type { Migrated } from './migrating.js';

/** Something that a game had when it was saved, and does not have in the edited story. */
export type Loss =
  /** `isTotal` when no earlier point is left either, so that the story starts again. */
  | { readonly kind: 'place'; readonly point: Point; readonly isTotal: boolean }
  | { readonly kind: 'migration'; readonly migration: Migration }
  /** The story no longer has it. */
  | { readonly kind: 'dropped'; readonly saved: SavedValue }
  /** `refitted`: the story no longer allows its value. `undone`: it was gained after the point that play goes on from. */
  | { readonly kind: 'refitted' | 'undone'; readonly holder: Holder; readonly was: Value; readonly is: Value };

/** Nothing is lost with a thing that the player never had, or with the count of a choice that is offered regardless. */
function isMissed({ kind, name, value }: SavedValue, { save }: Following): boolean {
  if (kind === 'vars') return true;
  if (kind === 'counts' && !save.parts[Number(name)]?.once) return false;
  return Boolean(value) && value !== NOWHERE;
}

const differ = ({ kind }: Holder, a: Value, b: Value): boolean =>
  kind === 'items' ? placeOfItem(a) !== placeOfItem(b) : a !== b;

/** `play` goes on from the save's nth point, counted from the newest, or from the start if it has no such point. */
export function lossesIn(following: Following, states: readonly Migrated[], nth: number, play: Playthrough): Loss[] {
  const { now, earlier } = following.save;
  const isTotal = nth > earlier.length;
  const latest = following.valuesAt(now);
  const changed = new Map<Holder, Loss>();
  const resumed = isTotal ? [] : states.slice(0, nth + 1).flatMap(({ values }) => [...values]);
  for (const [holder, was] of resumed) {
    const is = fitted(holder.slot, was);
    if (differ(holder, was, is)) changed.set(holder, { kind: 'refitted', holder, was, is });
    else changed.delete(holder);
  }
  for (const [holder, was] of nth > 0 ? entryAt(states, 0).values : []) {
    if (changed.has(holder) || holder.kind === 'visits' || holder.kind === 'counts') continue;
    const is = cellValue(holder.slot, play.world.cell(holder.slot));
    if (differ(holder, was, is)) changed.set(holder, { kind: 'undone', holder, was, is });
  }
  const dropped = latest.filter((saved) => !saved.holder && isMissed(saved, following));
  return [
    ...(nth > 0 ? [{ kind: 'place', point: now, isTotal } as const] : []),
    ...(states[nth]?.failed ?? []).map((migration): Loss => ({ kind: 'migration', migration })),
    ...changed.values(),
    ...dropped.map((saved): Loss => ({ kind: 'dropped', saved })),
  ];
}
