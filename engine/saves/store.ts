/** Where one story's saves are kept: a folder, or a browser's storage. Failures are thrown as SaveErrors. */
export interface SaveStore {
  /** Undefined when there is no such save. */
  read(slot: string): string | undefined;
  write(slot: string, text: string): void;
  remove(slot: string): void;
  slots(): string[];
  /** Where a slot is kept, in words for the player. */
  describe(slot: string): string;
  /** Adds an ending to the record, and gives all that are in it. */
  recordEnding(scene: string): string[];
}

/** No player can type this name, since typed names are trimmed. */
export const AUTOSAVE = ' auto';
