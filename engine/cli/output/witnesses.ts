import { basename, dirname, parse, resolve } from 'node:path';
import type { Finding } from '../../analysis/proof/finding.js';
import { printable } from '../../base/wording.js';
import { contentOf } from '../../files/disk.js';
import type { StoryFolder } from '../../files/story-folder.js';
import { writeText } from '../../files/write.js';
import type { CompiledStory } from '../../story/model.js';
import type { Host } from '../host.js';
import { FileNames } from './file-names.js';
import { WalkthroughFolder } from './walkthrough-folder.js';

const SIGNATURE = ',"about":{"name":"Written by plankwalk check"}}\n';

/** The folder of --witness. */
export class Witnesses {
  private readonly walkthroughs: WalkthroughFolder;
  private readonly saves: FileNames;
  private isRefused = false;

  constructor(
    directory: string,
    host: Host,
    private readonly force: boolean | undefined,
  ) {
    this.walkthroughs = new WalkthroughFolder(directory, { command: 'check', flag: '--witness', host, force });
    this.saves = new FileNames(directory, '.json');
  }

  write(findings: readonly Finding[], story: CompiledStory, folder: StoryFolder): void {
    const { name } = parse(folder.name);
    const prefix = name === 'story' ? basename(resolve(dirname(folder.name))) : name;
    for (const { problem, witness, save } of findings) {
      const stem = `${prefix}-${problem.code}-line-${problem.line}`;
      if (save) this.writeSave(stem, save);
      if (!witness) continue;
      this.walkthroughs.write(
        { stem, script: witness, name: `${problem.code}: ${problem.message.split('\n')[0]}` },
        story,
        folder,
      );
    }
  }

  /** A save has no room for a seal, so the name inside it says that `check` wrote it. Playing on in the file drops that name. */
  private writeSave(stem: string, save: string): void {
    const path = this.saves.pathFor(stem);
    const held = contentOf(path);
    const isFree = this.force || held === '' || held.endsWith(SIGNATURE);
    if (isFree) writeText(path, save.replace(/\}\n$/, SIGNATURE), { force: this.force });
    const told = isFree
      ? `Wrote the stranded save to ${path}. See it with play --load.`
      : `plankwalk: ${path} is not what "plankwalk check" wrote, so it is left as it is. Add --force to replace it.`;
    process.stderr.write(`${printable(told)}\n`);
    this.isRefused ||= !isFree;
  }

  report(): 'done' | 'refused' {
    return this.walkthroughs.report() === 'refused' || this.isRefused ? 'refused' : 'done';
  }
}
