import { basename, dirname, parse, resolve } from 'node:path';
import type { Finding } from '../analysis/proof/finding.js';
import type { StoryFolder } from '../files/story-folder.js';
import type { CompiledStory } from '../story/model.js';
import type { Host } from './host.js';
import { WalkthroughFolder } from './walkthrough-folder.js';

/** The folder of --witness. */
export class Witnesses {
  private readonly walkthroughs: WalkthroughFolder;

  constructor(directory: string, host: Host, force: boolean | undefined) {
    this.walkthroughs = new WalkthroughFolder(directory, { command: 'check', flag: '--witness', host, force });
  }

  write(findings: readonly Finding[], story: CompiledStory, folder: StoryFolder): void {
    const { name } = parse(folder.name);
    const prefix = name === 'story' ? basename(resolve(dirname(folder.name))) : name;
    for (const { problem, witness } of findings) {
      if (!witness) continue;
      const stem = `${prefix}-${problem.code}-line-${problem.line}`;
      this.walkthroughs.write(
        { stem, script: witness, name: `${problem.code}: ${problem.message.split('\n')[0]}` },
        story,
        folder,
      );
    }
  }

  report(): 'done' | 'refused' {
    return this.walkthroughs.report();
  }
}
