// Fits what a save holds to the story as it is now.
import type { Point } from '../../schemas/generated/save.js';
import { isJson, isRecord, type Json } from '../base/json.js';
import { faultOf } from '../base/problem.js';
import { typeOfValue, type Value } from '../base/values.js';
import { admits, clamped, type Slot } from '../expr/scope.js';
import { GuardedGame } from '../plugin/guarded-game.js';
import type { Minigame } from '../runtime/events.js';
import type { Position } from '../runtime/playthrough.js';
import { type Frame, pushFrame } from '../runtime/world.js';
import type { CompiledStory, GameNode } from '../story/model.js';
import { HELD, NO_ROOM, NOWHERE, placeOfItem } from '../story/whereabouts.js';
import type { Following } from './following.js';

/** An item is saved as its place or, if it could lie in no room, as whether it was held. */
function fitItem(slot: Slot, saved: Value): Value {
  const [place, start] = [placeOfItem(saved), placeOfItem(slot.start)];
  if (saved === false && start !== HELD) return slot.start;
  if (place === HELD || place === NOWHERE) return slot.type === 'text' ? place : place === HELD;
  return typeof place === 'string' && slot.values?.includes(place) ? place : slot.start;
}

/** The nearest that a slot can hold to what was saved. */
export function fitted(slot: Slot, saved: Value): Value {
  if (slot.kind === 'items') return fitItem(slot, saved);
  if (typeOfValue(saved) !== slot.type) return slot.start;
  if (typeof saved === 'number') return clamped(slot, saved);
  return typeof saved === 'string' && !admits(slot, saved) ? slot.start : saved;
}

/** The saved minigame goes on under the options that it began with, if the scene can still take its ends. */
function minigameOf(saved: Point['game'], node: GameNode, story: CompiledStory): Minigame | undefined {
  const { type, validate } = node.registered;
  if (saved?.type !== type.name) return undefined;
  // Validating fills in the defaults of options that the game has gained.
  const { options, state, events = [] } = structuredClone(saved);
  const isSound = isJson(options) && isRecord(options) && isJson(state) && validate(options);
  if (!isSound || !events.every((event): event is Json => isJson(event))) return undefined;
  const game = new GuardedGame(type, options, node.at, story);
  try {
    if (game.turn(state).kind !== 'ask') return undefined;
    return game.expectedOutcomes().every((outcome) => node.outcomes.has(outcome)) ? { game, state, events } : undefined;
  } catch (thrown) {
    faultOf(thrown);
    return undefined;
  }
}

/** Where a point is, or undefined if that place is gone. */
export function positionOf(point: Point, following: Following): Position | undefined {
  const { story } = following;
  const node = following.node(point.place);
  if (!node || node.kind === 'call') return undefined;
  let calls: Frame | undefined;
  for (const place of point.calls ?? []) {
    const call = following.node(place);
    if (call?.kind !== 'call') return undefined;
    calls = pushFrame(call, calls);
  }
  const minigame = node.kind === 'game' ? minigameOf(point.game, node, story) : undefined;
  if (node.kind === 'game' && !minigame) return undefined;
  const { dice, moves = 0, title } = point;
  const scene = node.scene ?? story.scenes.get(following.scene(point.place.scene)) ?? story.start;
  const music = point.music === '' || story.media.some(({ path }) => path === point.music) ? point.music : undefined;
  return { node, scene, calls, minigame, dice, moves, arrival: { title, music } };
}

/**
 * The present room at each of a save's points, newest first. Where the save names none that still exists, as when its
 * scenes have since become rooms, it is the latest room that the player is known to have been in.
 */
export function roomsAt(points: readonly Point[], following: Following): string[] {
  const rooms = new Set(following.story.room?.values);
  const isRoom = (name: string | undefined): boolean => name !== undefined && name !== NO_ROOM && rooms.has(name);
  let saved = NO_ROOM;
  const known = points.map(({ room, place, calls = [] }) => {
    saved = room ?? saved;
    const scenes = [saved, place.scene, ...calls.map(({ scene }) => scene).reverse()];
    return scenes.map((name) => following.scene(name)).find(isRoom);
  });
  return known.map((_, index) => known.slice(index).find(isRoom) ?? NO_ROOM);
}
