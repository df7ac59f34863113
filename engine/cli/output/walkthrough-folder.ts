import { counted, printable } from '../../base/wording.js';
import { storyReference } from '../../files/find.js';
import type { StoryFolder } from '../../files/story-folder.js';
import type { CompiledStory } from '../../story/model.js';
import type { Script } from '../../walkthrough/script.js';
import { type Heading, walkthroughText } from '../../walkthrough/write.js';
import { UsageError } from '../host.js';
import { FileNames } from './file-names.js';
import type { Writer } from './output-file.js';
import { walkthroughFile } from './walkthrough-file.js';

export interface Recorded extends Omit<Heading, 'story'> {
  /** Its file's name. A number is added if another has that. */
  readonly stem: string;
  readonly script: Script;
}

/** A folder that a command writes walkthroughs in. A file there that must be left stops none of the others. */
export class WalkthroughFolder {
  private readonly names: FileNames;
  private readonly refusals: string[] = [];

  constructor(
    private readonly directory: string,
    private readonly writer: Pick<Writer, 'command' | 'flag' | 'host' | 'force'>,
  ) {
    this.names = new FileNames(directory, '.test.yaml');
  }

  write({ stem, script, ...heading }: Recorded, story: CompiledStory, folder: StoryFolder): void {
    const path = this.names.pathFor(stem);
    try {
      const file = walkthroughFile(path, { ...this.writer, story, folder });
      file.write(walkthroughText(script, { ...heading, story: storyReference(folder.name, path, this.writer.host) }));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      this.refusals.push(error.message);
    }
  }

  /** Says what was written, and what was not. */
  report(): 'done' | 'refused' {
    const count = this.names.count - this.refusals.length;
    if (count > 0)
      process.stderr.write(
        `Wrote ${counted(count, 'walkthrough')} to ${printable(this.directory)}. See one with play --replay.\n`,
      );
    for (const refusal of this.refusals) process.stderr.write(`plankwalk: ${printable(refusal)}\n`);
    return this.refusals.length > 0 ? 'refused' : 'done';
  }
}
