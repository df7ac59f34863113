import type { Problem } from '../../base/problem.js';
import type { Script } from '../../walkthrough/script.js';

export interface Finding {
  readonly problem: Problem;
  /** A game that shows it. */
  readonly witness?: Script;
  /** Equal for findings that one mend would clear. Default: those of one kind at one place. */
  readonly cause?: string;
}

export function witnessed(problem: Problem, witness: Script | undefined): Finding {
  if (!witness) return { problem };
  const inputs = witness.steps.map(({ answer }) => answer.line);
  const path = witness.steps.map(({ answer }) => answer.label);
  return { problem: { ...problem, inputs, path }, witness };
}

/** Equal for two problems of one kind at one place in the source. */
export function problemKey({ code, file, line, column }: Problem): string {
  return `${code} ${file}:${line}:${column}`;
}
