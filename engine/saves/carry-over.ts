import type { Point } from '../../schemas/generated/save.js';
import { isJson, isRecord, type Json } from '../base/json.js';
import { display } from '../base/numbers.js';
import { faultOf } from '../base/problem.js';
import { typeOfValue, type Value } from '../base/values.js';
import { quoted } from '../base/wording.js';
import { admits, clamped, type Slot } from '../expr/scope.js';
import { GuardedGame } from '../plugin/guarded-game.js';
import type { Minigame } from '../runtime/events.js';
import type { Position } from '../runtime/playthrough.js';
import { type Cell, cellOf, type Frame, pushFrame } from '../runtime/world.js';
import { type CompiledStory, type GameNode, placeKey } from '../story/model.js';
import { isOwnSlot } from '../story/slots.js';
import { HELD, NOWHERE } from '../story/whereabouts.js';

const KINDS = ['vars', 'items', 'visits', 'chosen'] as const;
const NOUNS = { vars: 'variable', items: 'item', visits: 'scene', chosen: 'choice' } as const;

const shown = (value: Value): string => (typeof value === 'string' ? quoted(value) : display(value));

function fit(slot: Slot, saved: Value): Value {
  if (typeOfValue(saved) !== slot.type) return slot.start;
  if (typeof saved === 'number') return clamped(slot, saved);
  return typeof saved === 'string' && !admits(slot, saved) ? slot.start : saved;
}

const placeIn = (value: Value): Value => (typeof value === 'boolean' ? (value ? HELD : NOWHERE) : value);

function described(place: Value): string {
  if (place === HELD) return 'held';
  return place === NOWHERE ? 'nowhere' : `in ${shown(place)}`;
}

/** An item is saved as its place or, if it could lie in no room, as whether it was held. */
function fitItem(slot: Slot, saved: Value): { value: Value; change?: string } {
  const [place, start] = [placeIn(saved), placeIn(slot.start)];
  const now = `so it is now ${described(start)}`;
  if (saved === false && start !== HELD && start !== NOWHERE)
    return { value: slot.start, change: `has been given a place, ${now}` };
  if (place === HELD || place === NOWHERE) return { value: slot.type === 'text' ? place : place === HELD };
  if (typeof place === 'string' && slot.values?.includes(place)) return { value: place };
  return { value: slot.start, change: `can no longer be ${described(place)}, ${now}` };
}

function fitValue(slot: Slot, saved: Value): { value: Value; change?: string } {
  const value = fit(slot, saved);
  return value === saved
    ? { value }
    : { value, change: `can no longer be ${shown(saved)}, so it is now ${shown(value)}` };
}

/** Fits a point's values to the story as it is now. `notes` keeps, by name, what had to be dropped or changed. */
export function cellsOf(point: Point, story: CompiledStory, notes = new Map<string, string>()): Map<number, Cell> {
  const cells = new Map<number, Cell>();
  for (const kind of KINDS) {
    for (const [name, saved] of Object.entries<Value>(point[kind] ?? {})) {
      const subject = `The ${NOUNS[kind]} "${name}"`;
      const slot = story.slotsByName[kind].get(name);
      const tell = (change: string | undefined): void => {
        if (change && !(kind === 'vars' && isOwnSlot(name))) notes.set(subject, `${subject} ${change}.`);
      };
      notes.delete(subject);
      if (!slot) {
        const isMember = name.includes('.');
        if ((kind === 'vars' && !isMember) || (saved && saved !== NOWHERE))
          tell('is no longer in the story, so it was dropped');
        continue;
      }
      const { value, change } = kind === 'items' ? fitItem(slot, saved) : fitValue(slot, saved);
      tell(change);
      cells.set(slot.index, cellOf(value));
    }
  }
  return cells;
}

/** The saved minigame goes on under the options that it began with, if the scene can still take its ends. */
function minigameOf(saved: Point['game'], node: GameNode, story: CompiledStory): Minigame | undefined {
  const { type, validate } = node.registered;
  if (saved?.type !== type.name || !validate(saved.options)) return undefined;
  const { options, state, events = [] } = saved;
  if (
    !isJson(options) ||
    !isRecord(options) ||
    !isJson(state) ||
    !events.every((event): event is Json => isJson(event))
  ) {
    return undefined;
  }
  const game = new GuardedGame(type, options, node.at, story);
  try {
    if (game.turn(state).kind !== 'ask') return undefined;
    return game.expectedOutcomes().every((outcome) => node.outcomes.has(outcome)) ? { game, state, events } : undefined;
  } catch (thrown) {
    faultOf(thrown);
    return undefined;
  }
}

/** Where a point is in the story as it is now, or undefined if that place is gone. */
export function positionOf(point: Point, story: CompiledStory): Position | undefined {
  const node = story.places.get(placeKey(point.place));
  if (!node || node.kind === 'call') return undefined;
  let calls: Frame | undefined;
  for (const place of point.calls ?? []) {
    const call = story.places.get(placeKey(place));
    if (call?.kind !== 'call') return undefined;
    calls = pushFrame(call, calls);
  }
  const minigame = node.kind === 'game' ? minigameOf(point.game, node, story) : undefined;
  return node.kind === 'game' && !minigame ? undefined : { node, calls, minigame, dice: point.dice };
}
