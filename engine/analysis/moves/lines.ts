import type { Json } from '../../base/json.js';
import { parseNumber } from '../../base/numbers.js';
import { drawText } from '../../runtime/forced-chance.js';
import { shownChoices } from '../../runtime/menus.js';
import type { World } from '../../runtime/world.js';
import type { MenuNode } from '../../story/model.js';
import { endKey, FIRST_QUESTION, type GamePath } from '../minigames/paths.js';
import type { GameSummary } from '../minigames/summary.js';
import type { Ways } from './mover.js';

/** Answers with the chance results that follow each; the first entry is the opening, and has no answer. */
export type Lines = { line: string; chance: string[] }[];

export const openingLines = (): Lines => [{ line: '', chance: [] }];

const MOST_GAME_STEPS = 6_000_000;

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

export function addDraws(lines: Lines, draws: readonly Json[] = []): void {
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

/** Writes down what a player must type to take a way, before it is taken. False if no way through a minigame is found. */
export function addWay(lines: Lines, ways: Ways, index: number, world: World): boolean {
  const line = answerFor(ways, index, world);
  if (line !== undefined) lines.push({ line, chance: [] });
  if (ways.kind !== 'game') return true;
  const path = pathThrough(ways.summary, index);
  addGamePath(lines, path);
  return path !== undefined;
}

/** Where a minigame moves by itself first, writes down luck that lets it ask. */
export function addFirstQuestion(lines: Lines, ways: Ways): void {
  if (ways.kind === 'game') addGamePath(lines, ways.summary.paths.find(FIRST_QUESTION, MOST_GAME_STEPS));
}
