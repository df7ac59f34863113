import { quoted } from '../../base/wording.js';
import type { Slot } from '../../expr/scope.js';

/** A slot as an author would know it. */
export function describeSlot({ kind, name }: Slot): string {
  return {
    vars: quoted(name),
    items: `the item ${quoted(name)}`,
    visits: `visits(${name})`,
    chosen: `the choice ${quoted(name)}`,
  }[kind];
}
