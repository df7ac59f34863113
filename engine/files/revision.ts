import { spawnSync } from 'node:child_process';
import { limits } from '../base/limits.js';
import { quoted } from '../base/wording.js';
import { FileError, textOf } from './disk.js';

/** The files under a folder as a git commit has them. Git is run with no shell, and only ever reads. */
export class Revision {
  private readonly commit: string;

  /** Throws a FileError if there is no such commit. */
  constructor(
    readonly name: string,
    private readonly folder: string,
  ) {
    const { output, complaint } = this.git([
      'rev-parse',
      '--verify',
      '--quiet',
      '--end-of-options',
      `${name}^{commit}`,
    ]);
    const reason = complaint || 'git knows no such revision. A shallow clone lacks earlier commits and tags.';
    if (!output) throw new FileError(`${quoted(name)} is no file, folder or revision: ${reason}`);
    this.commit = output.toString().trim();
  }

  private git(args: readonly string[], input?: string): { output?: Buffer; complaint: string } {
    const { status, stdout, stderr, error } = spawnSync('git', args, {
      cwd: this.folder,
      input,
      maxBuffer: 4 * limits.storyBytes,
    });
    if (error) return { complaint: `git could not be run (${error.message}).` };
    const complaint =
      stderr
        .toString()
        .split('\n')[0]
        ?.replace(/^fatal: /, '') ?? '';
    return status === 0 ? { output: stdout, complaint } : { complaint };
  }

  isAncestorOf({ commit }: Revision): boolean {
    return (
      commit !== this.commit && this.git(['merge-base', '--is-ancestor', this.commit, commit]).output !== undefined
    );
  }

  /** What the commit has in the folder itself. */
  names(): string[] {
    const { output = '' } = this.git(['ls-tree', '--name-only', '-z', this.commit]);
    return output.toString().split('\0').filter(Boolean);
  }

  /** Undefined if the commit has no such file. A link is followed, as far as it stays in the repository. */
  read(path: string): string | undefined {
    if (/[\r\n]/.test(path)) return undefined;
    const request = `${this.commit}:./${path.replaceAll('\\', '/')}\n`;
    const { output, complaint } = this.git(['cat-file', '--batch', '--follow-symlinks'], request);
    if (!output) throw new FileError(`Cannot read ${path} of ${this.name}: ${complaint}`);
    const start = output.indexOf('\n') + 1;
    const isFile = /^\w+ blob \d+\n$/.test(output.toString('utf8', 0, start));
    return isFile ? textOf(output.subarray(start, -1), `${this.name}:${path}`) : undefined;
  }
}
