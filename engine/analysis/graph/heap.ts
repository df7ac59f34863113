import { entryAt } from '../../base/maps.js';

/** A binary heap of numbers, the least first. */
export class MinHeap {
  private readonly items: number[] = [];

  get least(): number | undefined {
    return this.items[0];
  }

  push(item: number): void {
    const { items } = this;
    let at = items.length;
    for (; at > 0 && entryAt(items, (at - 1) >> 1) > item; at = (at - 1) >> 1)
      items[at] = entryAt(items, (at - 1) >> 1);
    items[at] = item;
  }

  dropLeast(): void {
    const { items } = this;
    const item = items.pop();
    if (item === undefined || items.length === 0) return;
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && entryAt(items, child + 1) < entryAt(items, child)) child++;
      if (entryAt(items, child) >= item) break;
      items[at] = entryAt(items, child);
    }
    items[at] = item;
  }
}
