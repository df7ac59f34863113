/** What an exported page carries: the story's own files, which it loads just as the command does. */
export interface PageData {
  readonly name: string;
  readonly text: string;
  readonly files: Readonly<Record<string, string>>;
  readonly plugins: Readonly<Record<string, string>>;
  readonly seed?: number | undefined;
}

export const DATA_ELEMENT = 'plankwalk-story';
export const ROOT_ELEMENT = 'plankwalk';
