import type { Wording } from '../../translation/catalogue.js';

/** What an exported page carries: the story's own files, which it loads just as the command does. */
export interface PageData {
  readonly name: string;
  readonly text: string;
  readonly files: Readonly<Record<string, string>>;
  readonly plugins: Readonly<Record<string, string>>;
  /** Stands for where the story's file is, so that a story with no id keeps its saves when it is retitled. */
  readonly home?: string | undefined;
  /** What is translated, by language. */
  readonly translations?: Readonly<Record<string, readonly Wording[]>>;
  readonly seed?: number | undefined;
  /** It is for testers, who can leave notes. */
  readonly playtest?: boolean | undefined;
}

export const DATA_ELEMENT = 'plankwalk-story';
/** Marks the element that holds the address of a picture or sound, with the path that the story gives it. */
export const FILE_ATTRIBUTE = 'data-file';
export const ROOT_ELEMENT = 'plankwalk';
