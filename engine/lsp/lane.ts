import { Worker } from 'node:worker_threads';
import { messageOf } from '../base/wording.js';
import type { Job, Outcome } from './jobs.js';

export interface Running {
  readonly outcome: Promise<Outcome>;
  cancel(): void;
}

/** `script` does the job that it is given as its data, and posts the outcome. */
export function startJob(script: URL, job: Job): Running {
  // What a plug-in prints must not reach the server's own output, which is the protocol.
  const worker = new Worker(script, { workerData: job, stdout: true });
  worker.stdout.resume();
  const cancel = (): void => void worker.terminate();
  const outcome = new Promise<Outcome>((resolve) => {
    worker.on('message', resolve);
    worker.on('error', (error) => resolve({ failure: messageOf(error) }));
    worker.on('exit', () => resolve({ failure: 'It was stopped before it was done.' }));
  });
  return { outcome: outcome.finally(cancel), cancel };
}

const PAUSE_MS = 500;

/** Does one job at a time, after a pause, and keeps each outcome for as long as its job is. */
export class Lane {
  private readonly outcomes = new WeakMap<Job, Outcome>();
  private current: { job: Job; cancel(): void } | undefined;

  constructor(
    private readonly start: (job: Job) => Running,
    private readonly onOutcome: () => void,
  ) {}

  outcomeOf(job: Job): Outcome | undefined {
    return this.outcomes.get(job);
  }

  /** Says which jobs are wanted now. One that is not among them is stopped. */
  want(jobs: readonly Job[]): void {
    if (this.current && jobs.includes(this.current.job)) return;
    this.current?.cancel();
    this.current = undefined;
    const job = jobs.find((one) => !this.outcomes.has(one));
    if (!job) return;
    const timer = setTimeout(async () => {
      const { outcome, cancel } = this.start(job);
      const running = { job, cancel };
      this.current = running;
      const result = await outcome;
      if (this.current !== running) return;
      this.current = undefined;
      this.outcomes.set(job, result);
      this.onOutcome();
    }, PAUSE_MS);
    this.current = { job, cancel: () => clearTimeout(timer) };
  }
}
