import { statOf, textIfReadable } from '../files/disk.js';
import { includedPath } from '../files/is-story.js';
import { StoryFolder } from '../files/story-folder.js';
import { walkthroughFilesBeside } from '../files/walkthroughs.js';
import type { Refusal, StorySource, TextFile } from '../story/load.js';
import { identityOf } from './texts.js';

/** All that it takes to load a story as the author sees it, in any thread. */
export interface Snapshot {
  readonly main: string;
  /** Texts that stand in for the disk's, by the identity of their file. */
  readonly unsaved: ReadonlyMap<string, string>;
  readonly trust: boolean;
}

/** A story's folder, with the editor's texts laid over it. */
export class EditedFolder extends StoryFolder {
  private readonly unsaved: Snapshot['unsaved'];

  constructor(
    { main, unsaved, trust }: Snapshot,
    readonly readYaml?: StorySource['readYaml'],
  ) {
    super(main, { trust });
    this.unsaved = unsaved;
  }

  override main(): TextFile | Refusal {
    const text = this.unsaved.get(identityOf(this.name));
    this.paths.add(this.name);
    return text === undefined ? super.main() : { name: this.name, text };
  }

  override readBeside(written: string): TextFile | Refusal {
    const saved = super.readBeside(written);
    const path = includedPath(this.name, written);
    const text = this.unsaved.get(identityOf(path));
    if (text === undefined) return saved;
    if ('name' in saved) return { name: saved.name, text };
    const isNeverSaved = this.paths.has(path) && !statOf(path);
    return isNeverSaved ? { name: path, text } : saved;
  }
}

/** The walkthroughs in a story's folder, with the editor's texts laid over them. */
export function editedWalkthroughs(main: string, unsaved: Snapshot['unsaved']): TextFile[] {
  return walkthroughFilesBeside(main, (path) => unsaved.get(identityOf(path)) ?? textIfReadable(path));
}
