import type { Point, SaveFile } from '../../schemas/generated/save.js';
import { entryAt } from '../base/maps.js';
import type { Output } from '../runtime/events.js';
import { type Logged, type Moment, Playthrough } from '../runtime/playthrough.js';
import { type Cell, cellOf, type Frame } from '../runtime/world.js';
import type { CompiledStory } from '../story/model.js';
import { fitted, positionOf, roomsAt } from './fit.js';
import { Following } from './following.js';
import { type Loss, lossesIn } from './losses.js';
import { type Migrated, migrated } from './migrating.js';
import { noticesOf } from './notices.js';
import { readSave } from './read.js';
import { gameFrom, replayed } from './replay.js';

export interface Opened {
  readonly play: Playthrough;
  /** What an edit of the story has cost the game. Empty when it goes on just as it would have. */
  readonly losses: readonly Loss[];
  /** Notices of those, and what the migrations say. */
  readonly news: Output[];
  /** The place, shown again. */
  readonly place: Output[];
  /** All of the save's, also where play has gone back. */
  readonly answers: readonly Logged[];
  /** Its answers led to its state when it was saved, and no longer do. */
  readonly isNewlyStale: boolean;
}

const sameCalls = (a: Frame | undefined, b: Frame | undefined): boolean =>
  a && b ? a.call === b.call && sameCalls(a.outer, b.outer) : a === b;

/** An achievement that the story gained after the save was made is no difference: the replay has earned it. */
function sameState(a: Playthrough, b: Playthrough, following: Following): boolean {
  const saved = new Set(following.valuesAt(following.save.now).map(({ holder }) => holder?.slot));
  const gained = a.story.achievements.flatMap(({ slot }) => (saved.has(slot) ? [] : slot));
  const luck = ({ position }: Playthrough): string =>
    JSON.stringify([position.dice, position.minigame?.state, position.minigame?.game.options]);
  return (
    a.world.node === b.world.node &&
    sameCalls(a.world.calls, b.world.calls) &&
    luck(a) === luck(b) &&
    a.story.slots.every((slot) => a.world.cell(slot) === b.world.cell(slot) || gained.includes(slot))
  );
}

/** A save, with what it names followed into the story, and its values migrated. */
interface Followed {
  readonly following: Following;
  readonly points: readonly Point[];
  readonly rooms: readonly string[];
  readonly states: readonly Migrated[];
}

/** The game at the nth of these points, with the older ones to undo to. Undefined if its place is gone. */
function gameAt(index: number, { following, points, rooms, states }: Followed): Playthrough | undefined {
  const { story, save, opening, answers } = following;
  const position = positionOf(entryAt(points, index), following);
  if (!position) return undefined;
  const play = new Playthrough(story, save.seed, gameFrom(story, save.seed, opening) ? opening : {});
  const cells = new Map<number, Cell>();
  const moments: Moment[] = [];
  for (const [age, point] of points.entries()) {
    for (const [{ slot }, value] of entryAt(states, age).values) cells.set(slot.index, cellOf(fitted(slot, value)));
    if (story.room) cells.set(story.room.index, entryAt(rooms, age));
    const older = age > index ? positionOf(point, following) : undefined;
    if (age === index) for (const [slot, cell] of cells) play.world.put(slot, cell);
    else if (older) moments.push({ ...older, cells: new Map(cells) });
    else continue;
    cells.clear();
  }
  play.answers = answers;
  play.position = position;
  play.history.push(...moments.reverse());
  return play;
}

/** Goes on from the newest point that the story still has. It never guesses at an answer. */
function resume(save: SaveFile, story: CompiledStory): Opened {
  const following = new Following(save, story);
  const points = [save.now, ...save.earlier];
  const rooms = story.room ? roomsAt(points, following) : [];
  const states = migrated(following, rooms);
  const opened = (play: Playthrough, place: Output[], index: number): Opened => {
    const losses = lossesIn(following, states, index, play);
    const news = [...noticesOf(losses, play), ...(states[index]?.told ?? [])];
    play.migrations = save.migrations ?? [];
    const isNewlyStale = (index > 0 || !play.hasWholeHistory) && save.log !== undefined && !save.log.stale;
    return { play, losses, news, place, answers: following.answers, isNewlyStale };
  };
  for (const index of points.keys()) {
    const restored = gameAt(index, { following, points, rooms, states });
    if (!restored) continue;
    // Only its undo history is wanted of the replay, and only if it arrives at the saved state.
    const again = index === 0 ? replayed(story, save.seed, following.opening, following.answers) : undefined;
    const play = again && sameState(again, restored, following) ? again : restored;
    const shown = play.look();
    if (play.question.kind !== 'fault') return opened(play, shown, index);
  }
  const play = new Playthrough(story, save.seed);
  return opened(play, play.begin(), points.length);
}

/**
 * The one way to open a save, in a story that may have been edited since: it is brought up to the present format, its
 * names are followed, its values are migrated and fitted. Throws a SaveError if it is damaged, newer or another story's.
 */
export function openSave(text: string, story: CompiledStory): Opened {
  return resume(readSave(text, story), story);
}
