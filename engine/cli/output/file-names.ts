import { join } from 'node:path';

/** Gives each file that one run writes in a folder a name of its own, by numbering from the second of a kind. */
export class FileNames {
  /** As a disk compares them where case and the composing of accents do not count, as on a Mac. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly ending: string,
  ) {}

  get count(): number {
    return this.taken.size;
  }

  pathFor(stem: string): string {
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? stem : `${stem}-${copy}`;
      const key = name.normalize().toLowerCase();
      if (this.taken.has(key)) continue;
      this.taken.add(key);
      return join(this.folder, name + this.ending);
    }
  }
}
