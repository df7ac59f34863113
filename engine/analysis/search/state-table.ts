import { byteList, indexList } from '../graph/lists.js';

/** Numbers distinct byte strings. A Set of strings is slower, several times larger, and throws at 16.8 million. */
export class StateTable {
  /** The keys end to end. A new key is written after the last, then `intern` keeps or drops it. */
  readonly bytes = byteList();
  private readonly ends = indexList();
  /** Open addressing; each bucket holds a state's number plus one. */
  private buckets = new Uint32Array(1024);

  get size(): number {
    return this.ends.length;
  }

  startOf(state: number): number {
    return state === 0 ? 0 : this.ends.at(state - 1);
  }

  private hash(start: number, end: number): number {
    const { data } = this.bytes;
    let hash = 0x811c9dc5;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ (data[at] ?? 0), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    return hash ^ (hash >>> 13);
  }

  /** Whether the key just written, up to `end`, is this state's. */
  matches(state: number, end: number): boolean {
    const { data, length: start } = this.bytes;
    const offset = this.startOf(state) - start;
    if (this.ends.at(state) !== end + offset) return false;
    for (let at = start; at < end; at++) if (data[at] !== data[at + offset]) return false;
    return true;
  }

  /** The number of the key just written, up to `end`. */
  intern(end: number): number {
    const { buckets } = this;
    const mask = buckets.length - 1;
    let bucket = this.hash(this.bytes.length, end) & mask;
    for (let found = buckets[bucket]; found; found = buckets[bucket]) {
      if (this.matches(found - 1, end)) return found - 1;
      bucket = (bucket + 1) & mask;
    }
    this.bytes.length = end;
    this.ends.push(end);
    buckets[bucket] = this.size;
    if (this.size * 2 > buckets.length) this.grow();
    return this.size - 1;
  }

  private grow(): void {
    const buckets = new Uint32Array(this.buckets.length * 2);
    const mask = buckets.length - 1;
    for (let state = 0; state < this.size; state++) {
      let bucket = this.hash(this.startOf(state), this.ends.at(state)) & mask;
      while (buckets[bucket]) bucket = (bucket + 1) & mask;
      buckets[bucket] = state + 1;
    }
    this.buckets = buckets;
  }
}
