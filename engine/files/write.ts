import { writeFileSync } from 'atomically';
import { FileError, reasonOf, statOf } from './disk.js';

const RETRY_MILLISECONDS = 50;

/** Replaces a file in one step, making its folder if need be: killed at any moment, it is the old file or the new. */
export function writeText(path: string, text: string): void {
  try {
    if (statOf(path)?.isFile() === false) throw new Error('it is not an ordinary file');
    writeFileSync(path, text, { timeout: RETRY_MILLISECONDS });
  } catch (error) {
    throw new FileError(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}
