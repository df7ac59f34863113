export const DEFAULT_MAX_STATES = 8_000_000;

const BYTES_BY_DEFAULT = 520e6;
const MOST_BYTES = 3e9;
const WORK_BY_DEFAULT = 2e9;

/** How far a search may go. Memory and effort are counted too, and rise with a state budget above the default. */
export class Budget {
  bytes = 0;
  work = 0;
  readonly gamePositions: number;
  readonly gameSteps: number;
  readonly maxBytes: number;
  readonly maxWork: number;

  constructor(
    readonly states = DEFAULT_MAX_STATES,
    memoryShare = 1,
  ) {
    const scale = Math.max(1, states / DEFAULT_MAX_STATES);
    this.maxBytes = Math.min(MOST_BYTES, BYTES_BY_DEFAULT * scale) * memoryShare;
    this.maxWork = WORK_BY_DEFAULT * scale;
    this.gamePositions = Math.min(states, 250_000 * scale, 5_000_000);
    this.gameSteps = 4_000_000 * scale;
  }

  get isSpent(): boolean {
    return this.bytes > this.maxBytes || this.work > this.maxWork;
  }
}

/** How far a proof has come: the states searched, or the share of its effort that the provers have spent. */
export type Progress = { readonly states: number } | { readonly share: number };

export type OnProgress = (progress: Progress) => void;
