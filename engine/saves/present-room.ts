import type { Point } from '../../schemas/generated/save.js';
import type { Slot } from '../expr/scope.js';
import { NO_ROOM, ROOM } from '../story/whereabouts.js';

/**
 * The present room at each of a save's points, newest first. Where the save names none that still exists, as when its
 * scenes have since become rooms, it is the latest room that the player is known to have been in.
 */
export function roomsAt(points: readonly Point[], { values = [] }: Slot): string[] {
  const isRoom = (name: unknown): name is string => name !== NO_ROOM && values.some((room) => room === name);
  let saved: unknown;
  const known = points.map(({ vars, place, calls = [] }) => {
    saved = vars?.[ROOM] ?? saved;
    return [saved, place.scene, ...calls.map(({ scene }) => scene).reverse()].find(isRoom);
  });
  return known.map((_, index) => known.slice(index).find(isRoom) ?? NO_ROOM);
}
