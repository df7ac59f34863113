import { closeSync, openSync, readSync } from 'node:fs';
import { FileError, reasonOf } from './disk.js';

const CHUNK_BYTES = 3 << 16;

/** A file's bytes from an offset on, a little at a time. Each chunk but the last is a whole number of base64 groups. */
export function* chunksOf(path: string, start = 0): Generator<Buffer> {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let position = start; ; position += CHUNK_BYTES) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      let [length, read] = [0, 0];
      do {
        read = readSync(file, chunk, length, CHUNK_BYTES - length, position + length);
        length += read;
      } while (read > 0 && length < CHUNK_BYTES);
      if (length > 0) yield chunk.subarray(0, length);
      if (length < CHUNK_BYTES) return;
    }
  } catch (error) {
    throw new FileError(`Cannot read ${path}: ${reasonOf(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The text between two marks, the first time that they come. What lies before them is not held in memory. */
export function textBetween(path: string, opening: string, closing: string): string | undefined {
  const find = (mark: string, from: number): number | undefined => {
    let [held, offset] = [Buffer.alloc(0), from];
    for (const chunk of chunksOf(path, from)) {
      const kept = held.subarray(-mark.length);
      offset += held.length - kept.length;
      held = Buffer.concat([kept, chunk]);
      if (held.includes(mark)) return offset + held.indexOf(mark);
    }
    return undefined;
  };
  const start = (find(opening, 0) ?? Number.NaN) + opening.length;
  const end = Number.isNaN(start) ? undefined : find(closing, start);
  return end === undefined ? undefined : Buffer.concat([...upTo(end - start, chunksOf(path, start))]).toString();
}

/** The first bytes of some chunks. */
export function* upTo(length: number, chunks: Iterable<Buffer>): Generator<Buffer> {
  let left = length;
  for (const chunk of chunks) {
    yield chunk.subarray(0, left);
    left -= chunk.length;
    if (left <= 0) return;
  }
}
