import type { OnProgress } from '../budget.js';

const REPORT_EVERY = 100_000;

/** Thrown to abandon an attempt that has had its share of the work. */
export class OutOfEffort {}

/** Work done and work allowed. It is counted, never timed, so a story gets the same verdict on every machine. */
export class Effort {
  spent = 0;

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

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limit) throw new OutOfEffort();
    if (this.spent < this.nextReport) return;
    this.nextReport = this.spent + REPORT_EVERY;
    this.onProgress?.({ share: this.spent / this.total });
  }

  /** Runs an attempt on part of what is left. Undefined if that was not enough. */
  within<T>(allowance: number, attempt: () => T): T | undefined {
    const outer = this.limit;
    this.limit = Math.min(outer, this.spent + allowance);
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
