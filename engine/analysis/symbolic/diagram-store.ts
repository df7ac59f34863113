import { type Effort, OutOfEffort } from '../portfolio/effort.js';

/**
 * A function from states to leaves, as a decision diagram. A negative number is a leaf. Any other is a node, which
 * tests the variable of its level: it splits that variable's cells into runs, and has a child for each run.
 * Equal functions are equal numbers.
 */
export type Diagram = number;

export const leaf = (index: number): Diagram => ~index;
export const indexOfLeaf = (diagram: Diagram): number => ~diagram;

/** As sets of states. */
export const NONE = leaf(0);
export const ALL = leaf(1);

/** The level of a leaf, and the end of every node's last run. */
export const BOTTOM = 0x3fffffff;

// A node is its level, its length, the next node of its bucket, and then each run's end and child.
const [LENGTH, NEXT] = [1, 2];
export const FIRST_RUN = 3;

const MOST_WORDS = 2 ** 25 - 2 ** 16;
const MOST_CACHED = 1 << 21;
const CACHE_STRIDE = 5;

/** Keeps each node once, and remembers recent results. The algorithms are in `Diagrams`. */
export class DiagramStore {
  protected pool = new Int32Array(1 << 12);
  /** The runs of the nodes being built, the innermost last. */
  private runs = new Int32Array(1 << 10);
  protected top = 0;
  private words = 1;
  private nodes = 0;
  private buckets = new Int32Array(1 << 10);
  private cache = new Int32Array(CACHE_STRIDE << 10);
  private cacheMask = (1 << 10) - 1;

  constructor(protected readonly effort: Effort) {}

  get size(): number {
    return this.words;
  }

  /** Forgets the nodes that were being built when the effort ran out. */
  abandon(): void {
    this.top = 0;
  }

  get isFull(): boolean {
    return this.words > MOST_WORDS;
  }

  protected word(index: number): number {
    return this.pool[index] ?? BOTTOM;
  }

  levelOf(diagram: Diagram): number {
    return diagram < 0 ? BOTTOM : this.word(diagram);
  }

  /** Adds a run, up to but not including the cell `end`, to the node whose runs began at `base`. */
  protected addRun(base: number, end: number, child: Diagram): void {
    if (this.top > base && this.runs[this.top - 1] === child) {
      this.runs[this.top - 2] = end;
      return;
    }
    if (this.top === this.runs.length) this.runs = doubled(this.runs);
    this.runs[this.top++] = end;
    this.runs[this.top++] = child;
  }

  /** The node of the runs added since `base`. */
  protected close(level: number, base: number): Diagram {
    const { runs } = this;
    const length = this.top - base;
    this.top = base;
    this.effort.spend(length);
    if (length === 2) return runs[base + 1] ?? NONE;
    runs[base + length - 2] = BOTTOM;
    const bucket = hashOf(level, runs, base, length) & (this.buckets.length - 1);
    for (let node = this.buckets[bucket]; node; node = this.pool[node + NEXT]) {
      if (this.pool[node] === level && this.pool[node + LENGTH] === length && this.matches(node, base, length))
        return node;
    }
    return this.create(level, base, length, bucket);
  }

  private matches(node: Diagram, base: number, length: number): boolean {
    const { pool, runs } = this;
    for (let at = 0; at < length; at++) if (pool[node + FIRST_RUN + at] !== runs[base + at]) return false;
    return true;
  }

  private create(level: number, base: number, length: number, bucket: number): Diagram {
    const node = this.words;
    if (this.isFull) throw new OutOfEffort();
    this.words += FIRST_RUN + length;
    while (this.words > this.pool.length) this.pool = doubled(this.pool);
    const { pool, runs } = this;
    pool[node] = level;
    pool[node + LENGTH] = length;
    pool[node + NEXT] = this.buckets[bucket] ?? 0;
    for (let at = 0; at < length; at++) pool[node + FIRST_RUN + at] = runs[base + at] ?? NONE;
    this.buckets[bucket] = node;
    if (++this.nodes > this.buckets.length) this.grow();
    return node;
  }

  private grow(): void {
    const { pool } = this;
    const buckets = new Int32Array(this.buckets.length * 4);
    for (let node = 1; node < this.words; node += FIRST_RUN + this.word(node + LENGTH)) {
      const bucket = hashOf(this.word(node), pool, node + FIRST_RUN, this.word(node + LENGTH)) & (buckets.length - 1);
      pool[node + NEXT] = buckets[bucket] ?? 0;
      buckets[bucket] = node;
    }
    this.buckets = buckets;
    if (buckets.length > MOST_CACHED) return;
    this.cache = new Int32Array(CACHE_STRIDE * buckets.length);
    this.cacheMask = buckets.length - 1;
  }

  private cacheIndex(operation: number, a: number, b: number, c: number): number {
    const hash =
      Math.imul(Math.imul(Math.imul(a, 0x9e3779b1) + b, 0x85ebca6b) + c, 0xc2b2ae35) + Math.imul(operation, 0x27d4eb2f);
    return ((hash ^ (hash >>> 15)) & this.cacheMask) * CACHE_STRIDE;
  }

  /** 0, which is no diagram, if the result is not remembered. `operation` is above zero. */
  protected recall(operation: number, a: number, b: number, c: number): Diagram {
    const { cache } = this;
    const at = this.cacheIndex(operation, a, b, c);
    return cache[at] === operation && cache[at + 1] === a && cache[at + 2] === b && cache[at + 3] === c
      ? (cache[at + 4] ?? 0)
      : 0;
  }

  protected remember(operation: number, a: number, b: number, c: number, result: Diagram): Diagram {
    const { cache } = this;
    const at = this.cacheIndex(operation, a, b, c);
    cache[at] = operation;
    cache[at + 1] = a;
    cache[at + 2] = b;
    cache[at + 3] = c;
    cache[at + 4] = result;
    return result;
  }
}

function doubled(words: Int32Array): Int32Array<ArrayBuffer> {
  const grown = new Int32Array(words.length * 2);
  grown.set(words);
  return grown;
}

function hashOf(level: number, words: Int32Array, from: number, length: number): number {
  let hash = level;
  for (let at = from; at < from + length; at++) hash = Math.imul(hash ^ (hash >>> 13), 0x9e3779b1) + (words[at] ?? 0);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 7;
}
