import { remembered } from '../../base/maps.js';
import type { Fault, Problem } from '../../base/problem.js';
import { locationKey } from '../../base/source.js';
import { lineFor } from '../../runtime/commands.js';
import { Playthrough } from '../../runtime/playthrough.js';
import { brokenRules } from '../../runtime/step.js';
import type { CompiledStory, Rule } from '../../story/model.js';
import type { ScriptStep } from '../../walkthrough/script.js';
import type { Lines } from '../moves/lines.js';
import { problemKey, type Witness } from './finding.js';
import { standInFor } from './stand-ins.js';

const SEEDS_TRIED = 200;

export interface Replay {
  readonly script: Witness;
  /** The fault that play stopped with, if it did. */
  readonly fault: Problem | undefined;
  /** The rules that did not hold at some question on the way, or at the end. */
  readonly broken: ReadonlySet<Rule>;
}

export function replay(story: CompiledStory, [opening, ...lines]: Lines, seed: number): Replay | undefined {
  const play = new Playthrough(story, seed);
  play.isSilent = true;
  play.begin(opening?.chance);
  const steps: ScriptStep[] = [];
  const standIns: Record<number, string> = {};
  // Each takes a pass over the story, and a way may go round one input many times.
  const known = new Map<string, string>();
  const broken = new Set<Rule>();
  const tryRules = (): void => {
    if (play.question.kind !== 'fault') for (const rule of brokenRules(play.world)) broken.add(rule);
  };
  tryRules();
  for (const { line, chance } of lines) {
    const { node } = play.world;
    const standIn = remembered(known, `${node.id} ${line}`, () => standInFor(line, node, story) ?? '');
    if (standIn) standIns[steps.length] = standIn;
    const { accepted } = play.answer(lineFor(line, story), chance);
    if (!accepted) return undefined;
    steps.push({ answer: accepted, chance });
    play.history.length = 0;
    tryRules();
  }
  const fault = play.question.kind === 'fault' ? play.question.problem : undefined;
  return {
    script: {
      seed,
      opening: {},
      chance: opening?.chance ?? [],
      steps,
      ...(Object.keys(standIns).length > 0 && { standIns }),
    },
    fault,
    broken,
  };
}

/** What a game must show, to be the witness that a prover takes it for. */
export type Expectation = (replayed: Replay) => boolean;

export const goesOn: Expectation = ({ fault }) => !fault;

export const passesALimit: Expectation = ({ fault }) => fault?.code === 'infinite-loop';

export const stopsWith =
  (expected: Problem): Expectation =>
  ({ fault }) =>
    fault !== undefined && problemKey(fault) === problemKey(expected);

/** For a rule that does not hold, or a screen that cannot be shown. Play opens no screen, so it can only come to that one. */
export const goesOnPast =
  ({ code, at }: Fault): Expectation =>
  ({ fault, broken }) =>
    !fault && (code !== 'broken-rule' || [...broken].some((rule) => locationKey(rule.at) === locationKey(at)));

/** Plays the lines for real. `random` text follows the seed, so where it can fail, some seeds are tried. */
export function confirm(story: CompiledStory, lines: Lines, isRight: Expectation): Replay | undefined {
  const dependsOnSeed = story.nodes.some((node) => node.kind === 'say' && node.passage.showings.length > 0);
  for (let seed = 0; seed < (dependsOnSeed ? SEEDS_TRIED : 1); seed++) {
    const replayed = replay(story, lines, seed);
    if (replayed && isRight(replayed)) return replayed;
  }
  return undefined;
}
