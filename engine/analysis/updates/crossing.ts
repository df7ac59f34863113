// Turns a way through the bridge into a real game of the earlier release, a real save, and real play from that save.
import { faultOf, type Problem } from '../../base/problem.js';
import { type Answer, understand } from '../../runtime/answers.js';
import { Dice } from '../../runtime/dice.js';
import { drawText, ForcedChance } from '../../runtime/forced-chance.js';
import { applyMove } from '../../runtime/moves.js';
import { NotedChance } from '../../runtime/noted-chance.js';
import { Playthrough } from '../../runtime/playthrough.js';
import { isRunaway, step } from '../../runtime/step.js';
import { World } from '../../runtime/world.js';
import { type Opened, openSave } from '../../saves/open.js';
import { lineOf } from '../../saves/replay.js';
import { saveText } from '../../saves/snapshot.js';
import type { CompiledStory } from '../../story/model.js';
import type { Script } from '../../walkthrough/script.js';
import type { Bridge } from './bridge.js';

const SEEDS_TRIED = 24;

/** An answer, with all that chance then gave. The first has no answer: it is the opening. */
export interface GivenLine {
  readonly line: string;
  readonly chance: string[];
}

interface Crossing {
  readonly before: readonly GivenLine[];
  readonly after: readonly GivenLine[];
  /** Where the way ends, in the bridge. */
  readonly world: World;
  readonly seed: number;
  readonly hasSaved: boolean;
}

/** A way through the bridge, without the bridge's own questions and chance. */
function split(
  { story, own, openings, arrivals }: Bridge,
  [opening, ...moves]: readonly GivenLine[],
  seed: number,
): Crossing {
  const dice = Dice.fromSeed(seed);
  const world = new World(story, dice, seed);
  const [before, after]: [GivenLine[], GivenLine[]] = [[{ line: '', chance: [] }], []];
  let [hasSaved, hasCrossed] = [false, false];
  const run = (line: string | undefined, forced: readonly string[]): void => {
    const noted = new NotedChance(new ForcedChance(forced, dice));
    const keep = (isOwn: boolean): void => {
      const results = noted.results.splice(0).map(drawText);
      if (!isOwn) (after.at(-1) ?? before.at(-1))?.chance.push(...results);
    };
    Object.assign(world, { chance: noted, moves: 0, work: 0 });
    const understood = line === undefined ? undefined : understand(line, world);
    if (line !== undefined && !(own.has(world.node) && world.node.kind === 'menu'))
      (hasCrossed ? after : before).push({ line, chance: [] });
    if (understood && 'move' in understood) applyMove(understood.move, world);
    keep(false);
    for (let isMoving = true; isMoving && !isRunaway(world); ) {
      const { node } = world;
      hasSaved ||= openings.has(node);
      hasCrossed ||= arrivals.has(node);
      try {
        isMoving = step(world);
      } finally {
        keep(own.has(node) && node.kind === 'branch');
      }
    }
  };
  try {
    run(undefined, opening?.chance ?? []);
    for (const { line, chance } of moves) run(line, chance);
    // A trap is first seen at the question that stands for the opened save.
    if (hasSaved && !hasCrossed) run('1', []);
  } catch (thrown) {
    faultOf(thrown);
  }
  return { before, after, world, seed, hasSaved };
}

/** Undefined if the way never saves. */
export function crossingOf(bridge: Bridge, { seed, chance, steps }: Script): Crossing | undefined {
  const moves = steps.map((one): GivenLine => ({ line: one.answer.line, chance: [...one.chance] }));
  const crossing = split(bridge, [{ line: '', chance: [...chance] }, ...moves], seed);
  return crossing.hasSaved ? crossing : undefined;
}

/** A save of the earlier release, and play from it in the present story. */
export interface RealCrossing {
  readonly earlier: Playthrough;
  readonly before: readonly GivenLine[];
  readonly save: string;
  readonly opened: Opened;
  /** The lines given since it was opened. */
  readonly after: readonly GivenLine[];
  readonly answers: readonly Answer[];
  /** The faults and broken rules that were met on the way. */
  readonly met: readonly Problem[];
}

function newGame(
  story: CompiledStory,
  [opening, ...moves]: readonly GivenLine[],
  seed: number,
): Playthrough | undefined {
  const play = new Playthrough(story, seed);
  play.begin(opening?.chance);
  return moves.every(({ line, chance }) => play.answer(line, chance).accepted) && play.question.kind !== 'fault'
    ? play
    : undefined;
}

/** The game that is saved, with its real moves. It may itself have been carried on from the release before. */
function earlierGame(
  { pairs, inner }: Bridge,
  crossing: Crossing,
  seed: number,
): { earlier: Playthrough | undefined; before: readonly GivenLine[] } {
  const within = inner && split(inner, crossing.before, crossing.seed);
  const { before } = within ?? crossing;
  if (!inner || !within?.hasSaved) return { earlier: newGame(pairs.release.story, before, seed), before };
  const carried = playedFrom(inner, within, seed);
  return { earlier: carried?.opened.play, before: [...(carried?.before ?? []), ...within.after] };
}

function playedFrom(bridge: Bridge, crossing: Crossing, seed: number): RealCrossing | undefined {
  const { earlier, before } = earlierGame(bridge, crossing, seed);
  if (!earlier || earlier.question.kind === 'fault') return undefined;
  const [{ story }, { after }] = [bridge.pairs, crossing];
  const save = saveText(earlier);
  const opened = openSave(save, story);
  const { play } = opened;
  const met = opened.place.flatMap((output) => (output.kind === 'broken-rule' ? output.problem : []));
  const [moves, answers]: [GivenLine[], Answer[]] = [[], []];
  const give = (line: string | undefined, chance: string[]): boolean => {
    const { accepted, output = [] } = line === undefined ? {} : play.answer(line, chance);
    if (!accepted) return false;
    moves.push({ line: accepted.line, chance });
    answers.push(accepted);
    met.push(...output.flatMap((one) => (one.kind === 'broken-rule' ? one.problem : [])));
    return true;
  };
  // Where opening has gone back to an earlier point, the player makes the same moves again.
  const first = play.answers.length;
  const isBack = opened.answers
    .slice(first)
    .every((answer, index) => give(lineOf(answer, play), before[first + index + 1]?.chance ?? []));
  if (isBack) after.every(({ line, chance }) => give(line, chance));
  if (play.question.kind === 'fault') met.push(play.question.problem);
  return { earlier, before, save, opened, after: moves, answers, met };
}

/** Chance cannot be forced while a save opens, so where it has a part there, some seeds are tried. */
export function playedForReal(
  bridge: Bridge,
  crossing: Crossing,
  isRight: (played: RealCrossing) => boolean,
): RealCrossing | undefined {
  for (let offset = 0; offset < SEEDS_TRIED; offset++) {
    const played = playedFrom(bridge, crossing, crossing.seed + offset);
    if (played && isRight(played)) return played;
  }
  return undefined;
}
