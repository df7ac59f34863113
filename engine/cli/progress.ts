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

/** By default V8 lets the heap grow to four times what is alive. Holding it back costs a short run more than it saves. */
const spareMemory = (): void => process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=40');

/** Runs a search. Once it takes a while it spares memory, and shows a line of progress on a terminal. */
export function withProgress<T>(search: (onProgress: OnProgress) => T): T {
  const { stderr } = process;
  let due = performance.now() + QUIET_AT_FIRST;
  let width = 0;
  try {
    return search((progress) => {
      if (performance.now() < due) return;
      due = stderr.isTTY ? performance.now() + EVERY : Number.POSITIVE_INFINITY;
      if (width === 0) spareMemory();
      if (!stderr.isTTY) return;
      const line = lineFor(progress);
      width = Math.max(width, line.length);
      stderr.write(`\r${line.padEnd(width)}`);
    });
  } finally {
    if (width > 0) stderr.write(`\r${' '.repeat(width)}\r`);
  }
}
