import type { Problem } from '../../base/problem.js';
import type { Script } from '../../walkthrough/script.js';

/** What to show for each answer that a prover made up, by its place among the answers. */
export type StandIns = Readonly<Record<number, string>>;

export interface Witness extends Script {
  readonly standIns?: StandIns;
}

export interface WitnessedProblem extends Problem {
  readonly standIns?: StandIns;
}

export interface Finding {
  readonly problem: WitnessedProblem;
  /** A game that shows it. */
  readonly witness?: Script;
  /** A save that shows it. */
  readonly save?: string;
  /** Equal for findings that one mend would clear. Default: those of one kind at one place. */
  readonly cause?: string;
}

const BY_CHANCE = 'Chance has a part in the way there. "check --witness DIR" writes it down with the dice.';

export function witnessed(problem: Problem, witness: Witness | undefined): Finding {
  if (!witness) return { problem };
  const inputs = witness.steps.map(({ answer }) => answer.line);
  const path = witness.steps.map(({ answer }) => answer.label);
  const hasChance = [witness, ...witness.steps].some(({ chance }) => chance.length > 0);
  const message = hasChance ? `${problem.message}\n${BY_CHANCE}` : problem.message;
  const { standIns } = witness;
  return { problem: { ...problem, message, inputs, path, ...(standIns && { standIns }) }, witness };
}

/** Equal for two problems of one kind at one place in the source. */
export function problemKey({ code, file, line, column }: Problem): string {
  return `${code} ${file}:${line}:${column}`;
}

/** The problem without what only our own reports use. */
export const published = ({ standIns: _standIns, ...problem }: WitnessedProblem): Problem => problem;
