import type { Place, Point, SaveFile } from '../../schemas/generated/save.js';
import type { Value } from '../base/values.js';
import type { Playthrough, Position } from '../runtime/playthrough.js';
import { type Cell, cellValue } from '../runtime/world.js';
import { isWaiting, type Node, type Scene } from '../story/model.js';
import { Directory, type Holder } from './directory.js';
import { PartTable } from './part-table.js';

/**
 * 1: places and choices are named by their source text.
 * 2: they are named by parts, which outlive rewording and reordering, and so are the answers in the log.
 */
export const SAVE_FORMAT = 2;

// The latest moves are stored one by one, and then one point for each place, however long the game.
const RECENT_POINTS = 50;
const MOST_POINTS = 100;
const MOVES_SEARCHED = 1000;

/** The table under a key, which is made if need be. It has no prototype, so that any name at all can be a key. */
function under<Owner, Key extends keyof Owner>(owner: Owner, key: Key): NonNullable<Owner[Key]> {
  const table: NonNullable<Owner[Key]> = owner[key] ?? Object.create(null);
  owner[key] = table;
  return table;
}

/** Writes a value into a point. */
export function put(point: Point, holder: Holder, value: Value, table: PartTable): void {
  switch (holder.kind) {
    case 'vars':
      under(point, 'vars')[holder.name] = value;
      return;
    case 'members':
      under(under(point, 'members'), holder.set)[holder.name] = value === true;
      return;
    case 'items':
      under(point, 'items')[holder.name] = typeof value === 'string' ? value : value === true;
      return;
    case 'room':
      point.room = String(value);
      return;
    case 'achievements':
      under(point, 'achievements')[holder.name] = value === true;
      return;
    case 'visits':
      under(point, 'visits')[holder.name] = Number(value);
      return;
    case 'counts':
      under(point, 'counts')[table.indexOfTaken(holder.part)] = Number(value);
  }
}

export function placeOf(node: Node, present: Scene | undefined, table: PartTable): Place {
  const place = isWaiting(node) || node.kind === 'call' ? node.place : undefined;
  if (!place) throw new Error('A game is saved only where it waits.');
  return { scene: (node.scene ?? present)?.name ?? '', part: table.indexOf(place.part), at: place.at };
}

function pointAt({ node, scene, calls, minigame, dice, moves, arrival }: Position, table: PartTable): Point {
  const { title, music } = arrival;
  const point: Point = { place: placeOf(node, scene, table), dice: [...dice], moves, title, music };
  for (let frame = calls; frame; frame = frame.outer)
    point.calls = [placeOf(frame.call, scene, table), ...(point.calls ?? [])];
  if (minigame) point.game = { type: minigame.game.type.name, options: minigame.game.options, state: minigame.state };
  return point;
}

function earlierPoints({ history }: Playthrough, { holders }: Directory, table: PartTable): Point[] {
  const points: Point[] = [];
  const places = new Set<Node>();
  const changes = new Map<number, Cell>();
  for (const moment of history.slice(-MOVES_SEARCHED).reverse()) {
    for (const [slot, cell] of moment.cells) changes.set(slot, cell);
    if (points.length >= RECENT_POINTS && places.has(moment.node)) continue;
    places.add(moment.node);
    const point = pointAt(moment, table);
    for (const [index, cell] of changes) {
      const holder = holders[index];
      if (holder) put(point, holder, cellValue(holder.slot, cell), table);
    }
    changes.clear();
    if (points.push(point) === MOST_POINTS) break;
  }
  return points;
}

export const tableFor = ({ story }: Playthrough): PartTable => new PartTable(Directory.of(story));

/** The game as a save. After a fault there is nothing to save. */
export function snapshot(play: Playthrough, table = tableFor(play)): SaveFile {
  const { story, world, seed, answers, opening } = play;
  const directory = Directory.of(story);
  const now = pointAt(play.position, table);
  if (now.game && world.minigame) now.game.events = [...world.minigame.events];
  const migrations = [...new Set([...play.migrations, ...story.migrations.map(({ name }) => name)])];
  const shown: SaveFile['shown'] = {};
  for (const holder of directory.holders) {
    if (!holder) continue;
    const cell = world.cell(holder.slot);
    if (cell === 0 && (holder.kind === 'visits' || holder.kind === 'counts')) continue;
    put(now, holder, cellValue(holder.slot, cell), table);
    if (!holder.shown || !('name' in holder) || (cell === 0 && holder.kind !== 'vars')) continue;
    const names = holder.kind === 'members' ? under(under(shown, 'members'), holder.set) : under(shown, holder.kind);
    names[holder.name] = holder.shown;
  }
  return {
    plankwalk: 'save',
    format: SAVE_FORMAT,
    story: story.id,
    seed,
    migrations: migrations.length > 0 ? migrations : undefined,
    now,
    earlier: earlierPoints(play, directory, table),
    log: {
      ...opening,
      answers: answers.map((one) => (one && typeof one === 'object' ? table.indexOfAnswer(one) : one)),
      stale: !play.hasWholeHistory || undefined,
    },
    parts: table.parts,
    shown,
  };
}

/** A game that is saved after every move passes the same `table` each time. */
export function saveText(play: Playthrough, about?: SaveFile['about'], table = tableFor(play)): string {
  const { parts: _parts, ...rest } = snapshot(play, table);
  return `${JSON.stringify({ ...rest, about }).slice(0, -1)},"parts":${table.json}}\n`;
}
