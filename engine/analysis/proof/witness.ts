import type { Json } from '../../base/json.js';
import { parseNumber } from '../../base/numbers.js';
import type { Problem } from '../../base/problem.js';
import { lineFor } from '../../runtime/commands.js';
import { drawText } from '../../runtime/forced-chance.js';
import { shownChoices } from '../../runtime/menus.js';
import { Playthrough } from '../../runtime/playthrough.js';
import type { World } from '../../runtime/world.js';
import type { CompiledStory, MenuNode } from '../../story/model.js';
import type { Script, ScriptStep } from '../../walkthrough/script.js';
import { endKey, FIRST_QUESTION, type GamePath } from '../minigames/paths.js';
import type { GameSummary } from '../minigames/summary.js';
import { Mover, type Ways } from '../moves/mover.js';
import type { Search } from '../search/search.js';
import type { Hop } from '../search/shortest-paths.js';

/** Answers with the chance results that follow each; the first entry is the opening, and has no answer. */
export type Lines = { line: string; chance: string[] }[];

const MOST_GAME_STEPS = 6_000_000;
const SEEDS_TRIED = 200;

export function pathThrough(summary: GameSummary, move: number): GamePath | undefined {
  const end = summary.ends[move];
  return end && summary.paths.find(endKey(end, summary.wanted), MOST_GAME_STEPS);
}

function invalidNumber(menu: MenuNode, world: World): string {
  const choices = shownChoices(menu, world);
  let number = 1;
  while (choices.some((choice) => choice.number === number || parseNumber(choice.label) === number)) number++;
  return String(number);
}

function addDraws(lines: Lines, draws: readonly Json[] = []): void {
  for (const draw of draws) lines.at(-1)?.chance.push(drawText(draw));
}

function addGamePath(lines: Lines, last: GamePath | undefined): void {
  const steps: GamePath[] = [];
  for (let step = last; step; step = step.before) steps.push(step);
  for (const { move, draws } of steps.reverse()) {
    if (move !== null) lines.push({ line: move, chance: [] });
    addDraws(lines, draws);
  }
}

function answerFor(ways: Ways, move: number, world: World): string | undefined {
  if (ways.kind === 'input') return ways.answers.moves[move]?.line;
  if (ways.kind !== 'choices') return undefined;
  return move < ways.available.length ? String(move + 1) : invalidNumber(ways.menu, world);
}

/** Walks a path of the search again with all state kept, to learn the answers and chance results along it. */
export function linesAlong(hops: readonly Hop[], search: Search, { toQuestion = false } = {}): Lines | undefined {
  const mover = new Mover(search.story, {}, search.liveness, search.games);
  const { world, chance } = mover;
  const lines: Lines = [{ line: '', chance: [] }];
  chance.draws = [];
  for (const { move, target } of hops) {
    const ways = mover.survey();
    const line = answerFor(ways, move, world);
    if (line !== undefined) lines.push({ line, chance: [] });
    if (ways.kind === 'game') {
      const path = pathThrough(ways.summary, move);
      if (!path) return undefined;
      addGamePath(lines, path);
    }
    // State that the search left out can change which draws are made, so chance is matched by where it leads.
    while (!search.codec.isState(target, world, mover.take(ways, move))) {
      mover.back();
      if (ways.kind !== 'steps' || !chance.next()) return undefined;
    }
    addDraws(lines, chance.draws);
    world.commit();
  }
  const last = toQuestion ? mover.survey() : undefined;
  if (last?.kind === 'game') addGamePath(lines, last.summary.paths.find(FIRST_QUESTION, MOST_GAME_STEPS));
  return lines;
}

export interface Replay {
  readonly script: Script;
  /** The fault that play stopped with, if it did. */
  readonly fault: Problem | undefined;
  readonly scene: string;
  /** The scene in which the last answer was given. */
  readonly lastAskedIn: string | undefined;
}

export function replay(story: CompiledStory, [opening, ...lines]: Lines, seed: number): Replay | undefined {
  const play = new Playthrough(story, seed);
  play.isSilent = true;
  play.log = undefined;
  play.begin(opening?.chance);
  const steps: ScriptStep[] = [];
  let lastAskedIn: string | undefined;
  for (const { line, chance } of lines) {
    lastAskedIn = play.world.scene.name;
    const { accepted } = play.answer(lineFor(line, story), chance);
    if (!accepted) return undefined;
    steps.push({ answer: accepted, chance });
    play.history.length = 0;
  }
  const fault = play.question.kind === 'fault' ? play.question.problem : undefined;
  return {
    script: { seed, opening: {}, chance: opening?.chance ?? [], steps },
    fault,
    scene: play.world.scene.name,
    lastAskedIn,
  };
}

/** Plays the lines for real. `random` text follows the seed, so where it can fail, some seeds are tried. */
export function confirm(
  story: CompiledStory,
  lines: Lines,
  isRight: (replayed: Replay) => boolean,
): Replay | undefined {
  const dependsOnSeed = story.nodes.some((node) => node.kind === 'say' && node.passage.showings.length > 0);
  for (let seed = 0; seed < (dependsOnSeed ? SEEDS_TRIED : 1); seed++) {
    const replayed = replay(story, lines, seed);
    if (replayed && isRight(replayed)) return replayed;
  }
  return undefined;
}
