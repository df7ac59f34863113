import { grouped } from '../base/wording.js';

const QUIET_AT_FIRST = 500;
const EVERY = 100;

/** Runs a search, with a line of progress on a terminal once it takes a while. */
export function withProgress<T>(search: (onProgress: ((states: number) => void) | undefined) => T): T {
  const { stderr } = process;
  if (!stderr.isTTY) return search(undefined);
  let due = performance.now() + QUIET_AT_FIRST;
  let width = 0;
  try {
    return search((states) => {
      if (performance.now() < due) return;
      due = performance.now() + EVERY;
      const line = `Searching… ${grouped(states)} states`;
      width = line.length;
      stderr.write(`\r${line}`);
    });
  } finally {
    if (width > 0) stderr.write(`\r${' '.repeat(width)}\r`);
  }
}
