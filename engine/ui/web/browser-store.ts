import { isEngineKey, SaveError, type SaveStore, type StoredSave } from '../../saves/store.js';
import type { Words } from '../../story/words.js';

/** One story's saves, in the browser's local storage. */
export class BrowserStore implements SaveStore {
  private readonly prefix: string;

  constructor(
    storyId: string,
    private readonly words: Pick<Words, 'say'>,
  ) {
    this.prefix = `plankwalk ${JSON.stringify(storyId)} `;
  }

  private stored<T>(work: (storage: Storage) => T): T {
    try {
      return work(localStorage);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      throw new SaveError(this.words.say(isFull ? 'storage_full' : 'storage_off'));
    }
  }

  private namesOf(kind: string): string[] {
    const prefix = `${this.prefix}${kind} `;
    return this.stored(Object.keys).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  }

  describe(key: string): string {
    return `${this.prefix}slot ${key}`;
  }

  read(key: string): string | undefined {
    return this.stored((storage) => storage.getItem(this.describe(key))) ?? undefined;
  }

  write(key: string, text: string): void {
    this.stored((storage) => storage.setItem(this.describe(key), text));
  }

  remove(key: string): void {
    this.stored((storage) => storage.removeItem(this.describe(key)));
  }

  list(): StoredSave[] {
    return this.namesOf('slot').map((key) => ({ key, name: isEngineKey(key) ? undefined : key }));
  }

  addFind(name: string): void {
    this.stored((storage) => storage.setItem(`${this.prefix}ending ${name}`, 'found'));
  }

  finds(): string[] {
    return this.namesOf('ending');
  }
}
