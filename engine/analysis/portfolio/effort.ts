import type { OnProgress } from '../budget.js';

const REPORT_EVERY = 100_000;

/** Thrown to abandon an attempt that has had its share of the work. */
export class OutOfEffort {}

/** The explicit search and the minigames count their own work, in smaller units. */
export const WORK_AN_EFFORT = 4;

/**
 * Work done and work allowed. It is counted, never timed, so a story gets the same verdict on every machine.
 * Each prover's charges are set so that a unit takes about a tenth of a microsecond.
 */
export class Effort {
  spent = 0;
  /** How often an attempt has been given up, since more effort would only take more memory. */
  abandonments = 0;

  private limit: number;
  private nextReport = REPORT_EVERY;

  constructor(
    private readonly total: number,
    private readonly onProgress?: OnProgress,
  ) {
    this.limit = total;
  }

  get left(): number {
    return this.limit - this.spent;
  }

  /** Counts work that cannot be broken off. The next `spend` stops the attempt. */
  charge(work: number): void {
    this.spent += work;
  }

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limit) throw new OutOfEffort();
    if (this.spent < this.nextReport) return;
    this.nextReport = this.spent + REPORT_EVERY;
    this.onProgress?.({ share: Math.min(1, this.spent / this.total) });
  }

  abandon(): never {
    this.abandonments++;
    throw new OutOfEffort();
  }

  /** Runs an attempt on part of what is left. Undefined if that was not enough. */
  within<T>(allowance: number, attempt: () => T): T | undefined {
    return this.regardless(Math.min(allowance, this.left), attempt);
  }

  /** The same, whatever is left: for writing up something that has been found. */
  regardless<T>(allowance: number, attempt: () => T): T | undefined {
    const outer = this.limit;
    this.limit = this.spent + allowance;
    try {
      return attempt();
    } catch (thrown) {
      if (thrown instanceof OutOfEffort) return undefined;
      throw thrown;
    } finally {
      this.limit = outer;
    }
  }
}
