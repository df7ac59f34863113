import { typeOfValue, type Value } from '../base/values.js';
import type { Slot } from '../expr/scope.js';

type Limits = Pick<Slot, 'min' | 'max' | 'values' | 'shown'>;

const UNBOUNDED: Limits = { min: Number.NEGATIVE_INFINITY, max: Number.POSITIVE_INFINITY };

export function addSlot(slots: Slot[], kind: Slot['kind'], name: string, start: Value, limits = UNBOUNDED): Slot {
  const { min, max, values, shown } = limits;
  const slot = { index: slots.length, kind, name, type: typeOfValue(start), start, min, max, values, shown };
  slots.push(slot);
  return slot;
}

/** The same cell, able to hold any value of its type. An item keeps to its places. */
export const unbounded = (slot: Slot): Slot =>
  slot.kind === 'vars' ? { ...slot, ...UNBOUNDED, values: undefined } : slot;

/** The engine's own slots have names that no story can write. */
export function isOwnSlot(name: string): boolean {
  return name.startsWith('(');
}

/** A set is one true-or-false slot for each member. No variable's own name has a point in it. */
export function memberSlotName(set: string, member: string): string {
  return `${set}.${member}`;
}

export const drawnSlotName = (card: string): string => `(drawn) ${card}`;

export function addTextSlot(
  slots: Slot[],
  kind: Slot['kind'],
  name: string,
  start: string,
  values: readonly string[],
): Slot {
  return addSlot(slots, kind, name, start, { ...UNBOUNDED, values });
}
