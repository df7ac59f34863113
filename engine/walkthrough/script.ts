import type { Answer } from '../runtime/answers.js';
import type { Opening } from '../runtime/opening.js';
import { Playthrough } from '../runtime/playthrough.js';

export interface ScriptStep {
  readonly answer: Answer;
  readonly chance: readonly string[];
}

/** All that it takes to play one game again. */
export interface Script {
  readonly seed: number;
  readonly opening: Opening;
  /** Forced on the opening, before any answer. */
  readonly chance: readonly string[];
  readonly steps: readonly ScriptStep[];
}

/** Undefined for a game restored into an edited story, whose early answers no longer lead here. */
export function scriptOf(play: Playthrough): Script | undefined {
  if (!play.hasWholeHistory) return undefined;
  const steps = play.history.flatMap(({ answer, forced = [] }) => (answer ? [{ answer, chance: forced }] : []));
  return { seed: play.seed, opening: play.opening, chance: play.forcedOpening, steps };
}

/** A walkthrough names choices as the story's author wrote them, whichever language it was played in. */
export function scriptInSourceLanguage(play: Playthrough): Script | undefined {
  const [script, { original }] = [scriptOf(play), play.story];
  if (!script || !original) return script;
  const again = new Playthrough(original, script.seed, script.opening);
  again.begin(script.chance);
  for (const { answer, chance } of script.steps) again.answer(answer.line, chance);
  return scriptOf(again);
}
