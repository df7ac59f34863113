const FIRST_CAPACITY = 64;

/** A growing list of numbers in a typed array: the search keeps tens of millions. */
export class NumberList<Data extends Uint8Array | Uint32Array | Float32Array | Float64Array> {
  data: Data;
  length = 0;

  constructor(private readonly allocate: new (length: number) => Data) {
    this.data = new allocate(FIRST_CAPACITY);
  }

  at(index: number): number {
    const value = index < this.length ? this.data[index] : undefined;
    if (value === undefined) throw new RangeError(`There is no entry ${index} among ${this.length}.`);
    return value;
  }

  reserve(extra: number): void {
    if (this.length + extra <= this.data.length) return;
    const grown = new this.allocate(Math.ceil((this.length + extra) * 1.5));
    grown.set(this.data);
    this.data = grown;
  }

  push(value: number): void {
    if (this.length === this.data.length) this.reserve(1);
    this.data[this.length++] = value;
  }
}

export const byteList = (): NumberList<Uint8Array> => new NumberList<Uint8Array>(Uint8Array);
export const indexList = (): NumberList<Uint32Array> => new NumberList<Uint32Array>(Uint32Array);
export const floatList = (): NumberList<Float64Array> => new NumberList<Float64Array>(Float64Array);
