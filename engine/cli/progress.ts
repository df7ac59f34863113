import type { OddsProgress } from '../analysis/odds/figures.js';
import { grouped } from '../base/wording.js';

const QUIET_AT_FIRST = 500;
const EVERY = 100;

type OnProgress = (progress: OddsProgress) => void;

function lineFor(progress: OddsProgress): string {
  if ('states' in progress) return `Searching… ${grouped(progress.states)} states`;
  if ('played' in progress) return `Playing… ${grouped(progress.played)} of ${grouped(progress.of)} games`;
  const [work, share] = 'share' in progress ? ['Proving', progress.share] : ['Solving', progress.solving];
  return `${work}… ${Math.floor(100 * share)}% of the budget`;
}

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
      const line = lineFor(progress);
      width = Math.max(width, line.length);
      stderr.write(`\r${line.padEnd(width)}`);
    });
  } finally {
    if (width > 0) stderr.write(`\r${' '.repeat(width)}\r`);
  }
}
