import type { Progress } from '../budget.js';
import type { SceneDetail } from './detail.js';

/** After the search: the share of its effort that solving has spent, or the random plays so far. */
export type OddsProgress = Progress | { readonly solving: number } | { readonly played: number; readonly of: number };

interface EndingOdds {
  readonly random: number;
  /** Only when exact. */
  readonly best?: number;
  /** Only when simulated: the true figure is within this of `random`, 95 times in 100. */
  readonly margin?: number;
}

export interface Odds {
  readonly exact: boolean;
  /** In written order. */
  readonly endings: ReadonlyMap<string, EndingOdds>;
  readonly runs?: number;
  readonly moves?: number;
  /** Simulated plays that were given up as endless. */
  readonly abandoned?: number;
  /** Why the figures are simulated, where that was not asked for. */
  readonly reason?: string;
  /** Where the reason is an input: what random players type there. */
  readonly answering?: string;
  /** Only when asked for. It always comes from random play. */
  readonly detail?: { readonly runs: number; readonly scenes: ReadonlyMap<string, SceneDetail> };
}
