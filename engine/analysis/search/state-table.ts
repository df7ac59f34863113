import { byteList, indexList } from '../graph/lists.js';

/** States for each cell of the table: three in four buckets. */
const FULLEST = 0.375;

/** Numbers distinct byte strings. A Set of strings is slower, several times larger, and throws at 16.8 million. */
export class StateTable {
  /** The keys end to end. A new key is written after the last, then `intern` keeps or drops it. */
  readonly bytes = byteList();
  private readonly ends = indexList();
  /** Open addressing. A bucket is a pair: a state's number plus one, and its hash, which spares reading other keys. */
  private buckets = new Int32Array(2048);

  get size(): number {
    return this.ends.length;
  }

  startOf(state: number): number {
    return state === 0 ? 0 : (this.ends.data[state - 1] ?? 0);
  }

  private hash(end: number): number {
    const { data, length: start } = this.bytes;
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ (data[at] ?? 0), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    return hash ^ (hash >>> 13);
  }

  /** Whether the key just written, up to `end`, is this state's. */
  matches(state: number, end: number): boolean {
    const { data, length: start } = this.bytes;
    const offset = this.startOf(state) - start;
    if (this.ends.data[state] !== end + offset) return false;
    for (let at = start; at < end; at++) if (data[at] !== data[at + offset]) return false;
    return true;
  }

  /** The number of the key just written, up to `end`. */
  intern(end: number): number {
    const { buckets } = this;
    const mask = buckets.length - 2;
    const hash = this.hash(end);
    let bucket = hash & mask;
    for (let found = buckets[bucket]; found; found = buckets[bucket]) {
      if (buckets[bucket + 1] === hash && this.matches(found - 1, end)) return found - 1;
      bucket = (bucket + 2) & mask;
    }
    this.bytes.length = end;
    this.ends.push(end);
    buckets[bucket] = this.size;
    buckets[bucket + 1] = hash;
    if (this.size > buckets.length * FULLEST) this.rehash(buckets.length * 2);
    return this.size - 1;
  }

  /** Forgets every state from this number on. */
  truncate(size: number): void {
    if (size >= this.size) return;
    this.bytes.length = this.startOf(size);
    this.ends.length = size;
    this.rehash(this.buckets.length);
  }

  private rehash(length: number): void {
    const old = this.buckets;
    const buckets = new Int32Array(length);
    const mask = buckets.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0 || (old[from] ?? 0) > this.size) continue;
      const hash = old[from + 1] ?? 0;
      let bucket = hash & mask;
      while (buckets[bucket]) bucket = (bucket + 2) & mask;
      buckets[bucket] = old[from] ?? 0;
      buckets[bucket + 1] = hash;
    }
    this.buckets = buckets;
  }
}
