import type { OnProgress } from '../analysis/budget.js';
import { grouped } from '../base/wording.js';

const QUIET_AT_FIRST = 500;
const EVERY = 100;

/** Runs a search, with a line of progress on a terminal once it takes a while. */
export function withProgress<T>(search: (onProgress: OnProgress | undefined) => T): T {
  const { stderr } = process;
  if (!stderr.isTTY) return search(undefined);
  let due = performance.now() + QUIET_AT_FIRST;
  let width = 0;
  try {
    return search((progress) => {
      if (performance.now() < due) return;
      due = performance.now() + EVERY;
      const line =
        'states' in progress
          ? `Searching… ${grouped(progress.states)} states`
          : `Proving… ${Math.floor(100 * progress.share)}% of the budget`;
      width = Math.max(width, line.length);
      stderr.write(`\r${line.padEnd(width)}`);
    });
  } finally {
    if (width > 0) stderr.write(`\r${' '.repeat(width)}\r`);
  }
}
