import type { ProblemCode } from '../../base/problem.js';

export type Verdict = 'proved' | 'refuted' | 'open';

/** What `check` settles, each by itself. `winnable` is there only when it is asked for. */
export interface Claims {
  /** No play meets a fault. */
  readonly safe: Verdict;
  /** No play is trapped. */
  readonly finishable: Verdict;
  /** Every scene, ending, choice, achievement and paragraph can be reached. */
  readonly reachable: Verdict;
  /** No move puts winning out of reach, unless it ends the story or is marked `may_doom`. */
  readonly winnable?: Verdict;
  /** No save of an earlier release is stranded. It is there only when one is given. */
  readonly saves?: Verdict;
}

/** A claim about new games. */
export type Claim = Exclude<keyof Claims, 'saves'>;

export const REFUTED_BY: Readonly<Record<Claim, readonly ProblemCode[]>> = {
  safe: ['dead-end', 'runtime-error', 'broken-rule', 'plugin'],
  finishable: ['soft-lock', 'infinite-loop'],
  reachable: ['unreachable-ending', 'unreachable-scene', 'dead-choice', 'unreachable-achievement', 'dead-text'],
  winnable: ['unwinnable'],
};
