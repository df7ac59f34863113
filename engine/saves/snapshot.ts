import type { Point, SaveFile } from '../../schemas/generated/save.js';
import type { Value } from '../base/values.js';
import type { Slot } from '../expr/scope.js';
import type { Playthrough, Position } from '../runtime/playthrough.js';
import { type Cell, cellValue } from '../runtime/world.js';
import { type CompiledStory, isWaiting, type Node, type Place } from '../story/model.js';

export const SAVE_FORMAT = 1;

// A save stays the same size however long the game: the latest moves one by one, then one point for each place.
const RECENT_POINTS = 50;
const MOST_POINTS = 100;
const MOVES_SEARCHED = 1000;

function placeOf(node: Node): Place {
  const place = isWaiting(node) || node.kind === 'call' ? node.place : undefined;
  if (!place) throw new Error('A game is saved only where it waits.');
  return place;
}

function pointAt({ node, calls, minigame, dice }: Position, withEvents: boolean): Point {
  const point: Point = { place: placeOf(node), dice: [...dice] };
  for (let frame = calls; frame; frame = frame.outer) point.calls = [placeOf(frame.call), ...(point.calls ?? [])];
  if (minigame) {
    const { type, options } = minigame.game;
    point.game = {
      type: type.name,
      options,
      state: minigame.state,
      ...(withEvents && { events: [...minigame.events] }),
    };
  }
  return point;
}

function record(point: Point, slot: Slot, cell: Cell): void {
  // No prototype, so that any name at all can be a key.
  const values: Record<string, Value> = point[slot.kind] ?? Object.create(null);
  values[slot.name] = cellValue(slot, cell);
  if (!point[slot.kind]) Object.assign(point, { [slot.kind]: values });
}

function earlierPoints({ history }: Playthrough, story: CompiledStory): Point[] {
  const points: Point[] = [];
  const places = new Set<Node>();
  const changes = new Map<number, Cell>();
  for (const moment of history.slice(-MOVES_SEARCHED).reverse()) {
    for (const [slot, cell] of moment.cells) changes.set(slot, cell);
    if (points.length >= RECENT_POINTS && places.has(moment.node)) continue;
    places.add(moment.node);
    const point = pointAt(moment, false);
    for (const [index, cell] of changes) {
      const slot = story.slots[index];
      if (slot) record(point, slot, cell);
    }
    changes.clear();
    if (points.push(point) === MOST_POINTS) break;
  }
  return points;
}

/** The game as a save, keyed by names alone. After a fault there is nothing to save. */
export function snapshot(play: Playthrough): SaveFile {
  const { story, world, seed, log, opening } = play;
  const now = pointAt(play.position, true);
  for (const slot of story.slots) {
    const cell = world.cell(slot);
    if (cell !== 0 || slot.kind === 'vars' || slot.kind === 'items') record(now, slot, cell);
  }
  return {
    plankwalk: 'save',
    format: SAVE_FORMAT,
    story: story.id,
    seed,
    now,
    earlier: earlierPoints(play, story),
    ...(log !== undefined && { log: { ...opening, answers: log } }),
  };
}

/** Kept, since every move is autosaved and a story may have very many nodes. */
const onceSlots = new WeakMap<CompiledStory, readonly Slot[]>();

function onceSlotsOf({ nodes, slots }: CompiledStory): Slot[] {
  const choices = nodes.flatMap((node) => (node.kind === 'menu' ? node.choices : []));
  return choices.flatMap(({ once, slot }) => (once && slots[slot]) || []);
}

function onceChoicesTaken({ story, world }: Playthrough): string[] {
  const slots = onceSlots.get(story) ?? onceSlotsOf(story);
  onceSlots.set(story, slots);
  return slots.filter((slot) => world.cell(slot) !== 0).map((slot) => slot.name);
}

export interface Description {
  readonly name?: string | undefined;
  readonly place: string;
  readonly music?: string | undefined;
}

/** A save with what a list of saves shows of it. */
export function describedSaveText(play: Playthrough, shown: Description): string {
  const about = { ...shown, time: Date.now(), once: onceChoicesTaken(play) };
  return `${JSON.stringify({ ...snapshot(play), about })}\n`;
}

export function saveText(play: Playthrough): string {
  return `${JSON.stringify(snapshot(play))}\n`;
}
