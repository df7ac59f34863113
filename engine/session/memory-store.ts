import { isEngineKey, type SaveStore, type StoredSave } from '../saves/store.js';

/** Saves that last only as long as the player stays. */
export class MemoryStore implements SaveStore {
  private readonly saves = new Map<string, string>();
  private readonly found = new Set<string>();

  read = (key: string): string | undefined => this.saves.get(key);
  write = (key: string, text: string): void => void this.saves.set(key, text);
  remove = (key: string): void => void this.saves.delete(key);
  list = (): StoredSave[] => [...this.saves.keys()].map((key) => ({ key, name: isEngineKey(key) ? undefined : key }));
  describe = (key: string): string => key;
  addFind = (name: string): void => void this.found.add(name);
  finds = (): string[] => [...this.found];
}
