import type { SaveFile } from '../../schemas/generated/save.js';
import { entryAt } from '../base/maps.js';
import { printable, quoted } from '../base/wording.js';
import type { Output } from '../runtime/events.js';
import { OpeningError } from '../runtime/opening.js';
import { type Moment, Playthrough } from '../runtime/playthrough.js';
import type { Cell, Frame } from '../runtime/world.js';
import type { CompiledStory } from '../story/model.js';
import { cellsOf, positionOf } from './carry-over.js';
import { roomsAt } from './present-room.js';
import { withPresentNames } from './renamed.js';

export interface Restored {
  readonly play: Playthrough;
  /** Notices of whatever was dropped or reset, then the place shown again. */
  readonly output: Output[];
}

const sameCalls = (a: Frame | undefined, b: Frame | undefined): boolean =>
  a && b ? a.call === b.call && sameCalls(a.outer, b.outer) : a === b;

/** An achievement that the story gained after the save was made is no difference: the replay has earned it. */
function sameState(a: Playthrough, b: Playthrough, { now }: SaveFile): boolean {
  const gained = a.story.achievements.flatMap(({ slot }) => (now.vars?.[slot.name] === undefined ? slot : []));
  const luck = ({ position }: Playthrough): string =>
    JSON.stringify([position.dice, position.minigame?.state, position.minigame?.game.options]);
  return (
    a.world.node === b.world.node &&
    sameCalls(a.world.calls, b.world.calls) &&
    luck(a) === luck(b) &&
    a.story.slots.every((slot) => a.world.cell(slot) === b.world.cell(slot) || gained.includes(slot))
  );
}

/** The game played again from its log. Only its undo history is wanted, and only if it arrives at the saved state. */
function replayed({ log, seed }: SaveFile, story: CompiledStory): Playthrough | undefined {
  if (!log) return undefined;
  const { answers, ...opening } = log;
  let play: Playthrough;
  try {
    play = new Playthrough(story, seed, opening);
  } catch (error) {
    if (error instanceof OpeningError) return undefined;
    throw error;
  }
  play.isSilent = true;
  play.begin();
  const fits = answers
    .split('\n')
    .slice(0, -1)
    .every((line) => play.answer(line).accepted);
  play.isSilent = false;
  return fits ? play : undefined;
}

/** The game at the save's nth point, counted from the newest, with the older ones to undo to. */
function resumeAt(
  save: SaveFile,
  index: number,
  story: CompiledStory,
): { play: Playthrough; notes: string[] } | undefined {
  const points = [save.now, ...save.earlier];
  const point = points[index];
  const position = point && positionOf(point, story);
  if (!position) return undefined;
  const play = new Playthrough(story, save.seed);
  const notes = new Map<string, string>();
  for (const newer of points.slice(0, index + 1)) {
    for (const [slot, cell] of cellsOf(newer, story, notes)) play.world.put(slot, cell);
  }
  const { room } = story;
  const rooms = room ? roomsAt(points, room).slice(index) : [];
  if (room) play.world.put(room.index, entryAt(rooms, 0));
  play.position = position;
  play.log = undefined;
  const moments: Moment[] = [];
  let cells = new Map<number, Cell>();
  for (const [age, older] of points.slice(index + 1).entries()) {
    cells = new Map([...cells, ...cellsOf(older, story)]);
    if (room) cells.set(room.index, entryAt(rooms, age + 1));
    const olderPosition = positionOf(older, story);
    if (!olderPosition) continue;
    moments.push({ ...olderPosition, cells });
    cells = new Map();
  }
  play.history.push(...moments.reverse());
  return { play, notes: [...notes.values()] };
}

const notices = (texts: readonly string[]): Output[] =>
  texts.map((text) => ({ kind: 'notice', text: printable(text) }));

/** Opens a save in a story that may have been edited since. It never guesses at an answer. */
export function restore(written: SaveFile, story: CompiledStory): Restored {
  const save = withPresentNames(written, story);
  const { words } = story;
  const gone = words.say(save.now.calls ? 'place_or_way_gone' : 'place_gone', { scene: quoted(save.now.place.scene) });
  for (let index = 0; index <= save.earlier.length; index++) {
    const resumed = resumeAt(save, index, story);
    if (!resumed) continue;
    const again = index === 0 ? replayed(save, story) : undefined;
    const play = again && sameState(again, resumed.play, save) ? again : resumed.play;
    const output = play.look();
    if (play.question.kind === 'fault') continue;
    const moved = index === 0 ? [] : [`${gone} ${words.say('back_earlier', { scene: quoted(play.world.scene.name) })}`];
    return { play, output: [...notices([...moved, ...resumed.notes]), ...output] };
  }
  const play = new Playthrough(story, save.seed);
  return {
    play,
    output: [...notices([`${gone} ${words.say('back_at_start')}`]), ...play.begin()],
  };
}
