import { SaveError } from '../../saves/parse.js';
import type { SaveStore } from '../../saves/store.js';

function stored<T>(work: (storage: Storage) => T): T {
  try {
    return work(localStorage);
  } catch {
    throw new SaveError("This browser's storage is full or switched off, so the game cannot be saved.");
  }
}

/** One story's saves, in the browser's local storage. */
export class BrowserStore implements SaveStore {
  private readonly prefix: string;

  constructor(storyId: string) {
    this.prefix = `plankwalk ${JSON.stringify(storyId)} `;
  }

  private namesOf(kind: string): string[] {
    const prefix = `${this.prefix}${kind} `;
    return stored(Object.keys).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  }

  describe(): string {
    return "this page's site data";
  }

  read(slot: string): string | undefined {
    return stored((storage) => storage.getItem(`${this.prefix}slot ${slot}`)) ?? undefined;
  }

  write(slot: string, text: string): void {
    stored((storage) => storage.setItem(`${this.prefix}slot ${slot}`, text));
  }

  remove(slot: string): void {
    stored((storage) => storage.removeItem(`${this.prefix}slot ${slot}`));
  }

  slots(): string[] {
    return this.namesOf('slot');
  }

  recordEnding(scene: string): string[] {
    stored((storage) => storage.setItem(`${this.prefix}ending ${scene}`, 'found'));
    return this.namesOf('ending');
  }
}
