import { Fault } from '../base/problem.js';
import type { Location } from '../base/source.js';
import type { Value } from '../base/values.js';
import { listed, quoted } from '../base/wording.js';
import { admits, clamped, type Slot } from '../expr/scope.js';
import { NO_ROOM } from '../story/whereabouts.js';
import type { World } from './world.js';

/** Every assignment comes through here, to be held to its variable's bounds or values. */
export function store(slot: Slot, value: Value, at: Location, world: World): void {
  if (typeof value !== 'string') {
    world.setNumber(slot.index, clamped(slot, Number(value)));
    return;
  }
  if (slot.kind === 'items' && value === NO_ROOM) {
    const message = `${quoted(slot.name)} cannot be put here, since the player has not yet been in any room.`;
    throw new Fault('runtime-error', `${message}\nName a room, or enter one first.`, at);
  }
  if (!admits(slot, value)) {
    const message = `${quoted(slot.name)} cannot hold ${quoted(value)}.\nIts values are ${listed(slot.values ?? [])}.`;
    throw new Fault('runtime-error', message, at);
  }
  world.setText(slot.index, value);
}
