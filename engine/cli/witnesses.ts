import { basename, dirname, join, parse, resolve } from 'node:path';
import type { Finding } from '../analysis/proof/finding.js';
import { counted, printable } from '../base/wording.js';
import { storyReference } from '../files/find.js';
import type { StoryFolder } from '../files/story-folder.js';
import type { CompiledStory } from '../story/model.js';
import { walkthroughText } from '../walkthrough/write.js';
import { type Host, UsageError } from './host.js';
import { walkthroughFile } from './walkthrough-file.js';

/** The folder of --witness. A file there that must be left stops neither the others nor the check. */
export class Witnesses {
  private readonly taken = new Set<string>();
  private readonly refusals: string[] = [];

  constructor(
    private readonly directory: string,
    private readonly host: Host,
    private readonly force: boolean | undefined,
  ) {}

  private pathFor(stem: string): string {
    let path = join(this.directory, `${stem}.test.yaml`);
    for (let copy = 2; this.taken.has(path); copy++) path = join(this.directory, `${stem}-${copy}.test.yaml`);
    this.taken.add(path);
    return path;
  }

  write(findings: readonly Finding[], story: CompiledStory, folder: StoryFolder): void {
    const { host, force } = this;
    const { name } = parse(folder.name);
    const prefix = name === 'story' ? basename(resolve(dirname(folder.name))) : name;
    for (const { problem, witness } of findings) {
      if (!witness) continue;
      const path = this.pathFor(`${prefix}-${problem.code}-line-${problem.line}`);
      const heading = {
        name: `${problem.code}: ${problem.message.split('\n')[0]}`,
        story: storyReference(folder.name, path, host),
      };
      try {
        const file = walkthroughFile(path, { command: 'check', flag: '--witness', story, folder, host, force });
        file.write(walkthroughText(witness, heading));
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        this.refusals.push(error.message);
      }
    }
  }

  /** Says what was written, and what was not. */
  report(): 'done' | 'refused' {
    const count = this.taken.size - this.refusals.length;
    if (count > 0)
      process.stderr.write(
        `Wrote ${counted(count, 'walkthrough')} to ${printable(this.directory)}. See one with play --replay.\n`,
      );
    for (const refusal of this.refusals) process.stderr.write(`plankwalk: ${printable(refusal)}\n`);
    return this.refusals.length > 0 ? 'refused' : 'done';
  }
}
