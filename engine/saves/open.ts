import type { Point, SaveFile } from '../../schemas/generated/save.js';
import { entryAt } from '../base/maps.js';
import type { Output } from '../runtime/events.js';
import { type Moment, Playthrough } from '../runtime/playthrough.js';
import { type Cell, cellOf, type Frame } from '../runtime/world.js';
import type { CompiledStory } from '../story/model.js';
import { fitted, positionOf, roomsAt } from './fit.js';
import { Following } from './following.js';
import { type Loss, lossesIn } from './losses.js';
import { noticesOf } from './notices.js';
import { readSave } from './read.js';
import { gameFrom, replayed } from './replay.js';

export interface Opened {
  readonly play: Playthrough;
  /** What an edit of the story has cost the game. Empty when it goes on just as it would have. */
  readonly losses: readonly Loss[];
  /** Notices of those, then the place shown again. */
  readonly output: Output[];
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

function cellsAt(point: Point, following: Following): [number, Cell][] {
  return following
    .valuesAt(point)
    .flatMap(({ holder, value }): [number, Cell][] =>
      holder ? [[holder.slot.index, cellOf(fitted(holder.slot, value))]] : [],
    );
}

/** The game at the nth of these points, with the older ones to undo to. Undefined if its place is gone. */
function gameAt(points: readonly Point[], index: number, following: Following): Playthrough | undefined {
  const { story, save, opening, answers } = following;
  const position = positionOf(entryAt(points, index), following);
  if (!position) return undefined;
  const play = new Playthrough(story, save.seed, gameFrom(story, save.seed, opening) ? opening : {});
  const rooms = story.room ? roomsAt(points, following) : [];
  const cells = new Map<number, Cell>();
  const moments: Moment[] = [];
  for (const [age, point] of points.entries()) {
    for (const [slot, cell] of cellsAt(point, following)) cells.set(slot, cell);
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
  const opened = (play: Playthrough, shown: Output[], index: number): Opened => {
    const losses = lossesIn(following, index, play);
    return { play, losses, output: [...noticesOf(losses, play), ...shown] };
  };
  for (const index of points.keys()) {
    const restored = gameAt(points, index, following);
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
 * names are followed, and its values are fitted. Throws a SaveError if it is damaged, newer or another story's.
 */
export function openSave(text: string, story: CompiledStory): Opened {
  return resume(readSave(text, story), story);
}
