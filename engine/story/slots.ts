import { typeOfValue, type Value } from '../base/values.js';
import type { Slot } from '../expr/scope.js';

type Limits = Pick<Slot, 'min' | 'max' | 'values'>;

const UNBOUNDED: Limits = { min: Number.NEGATIVE_INFINITY, max: Number.POSITIVE_INFINITY };

export function addSlot(slots: Slot[], kind: Slot['kind'], name: string, start: Value, limits = UNBOUNDED): Slot {
  const { min, max, values } = limits;
  const slot = { index: slots.length, kind, name, type: typeOfValue(start), start, min, max, values };
  slots.push(slot);
  return slot;
}
