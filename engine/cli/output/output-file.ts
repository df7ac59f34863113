import { basename, join } from 'node:path';
import { entryAt } from '../../base/maps.js';
import { printable } from '../../base/wording.js';
import { contentOf, isReadOnly, statOf, versionOf } from '../../files/disk.js';
import { storyReference } from '../../files/find.js';
import { dataFolder } from '../../files/save-folder.js';
import { digestOf, type Syntax, sealed, sealOf, tidied } from '../../files/seal.js';
import type { StoryFolder } from '../../files/story-folder.js';
import { type Content, writeText } from '../../files/write.js';
import type { CompiledStory } from '../../story/model.js';
import { type Host, UsageError } from '../host.js';
import { assertNotOwn } from '../stories.js';

export interface Force {
  readonly force?: boolean | undefined;
}

/** The command that writes a file, and the story that it writes it for. */
export interface Writer extends Force {
  readonly command: string;
  readonly flag: string;
  readonly syntax: Syntax;
  readonly story: CompiledStory;
  readonly folder: StoryFolder;
  readonly host: Host;
  /** Whether a text with no seal has the shape of what this command wrote of this story. */
  knows(unsealed: string): boolean;
}

/** A file that a command writes. It takes the place only of that command's own unedited output for the same story. */
export class OutputFile {
  /** The version of the file that may be replaced. */
  private version = '';
  /** What it holds, if that was known by its shape alone. */
  private unsealed: string | undefined;
  /** A story is known by its id, if it has one written, and by the relative path of its file. The first goes into the seal. */
  private readonly names: readonly string[];

  /** Throws a UsageError if the file must be left, so make this before any long work. */
  constructor(
    readonly path: string,
    private readonly writer: Writer,
  ) {
    const { story, folder, flag, force, host } = writer;
    assertNotOwn(path, flag, folder);
    const way = storyReference(story.file, path, host);
    this.names = (story.hasWrittenId ? [`id ${story.id}`, way] : [way]).map(digestOf);
    if (force) this.version = versionOf(path);
    else this.claim();
  }

  private objection(): string | undefined {
    const { command, knows } = this.writer;
    if (isReadOnly(this.path)) return 'is read-only';
    if (!statOf(this.path)?.isFile()) return undefined;
    const seal = sealOf(this.path);
    if (!seal) {
      const text = contentOf(this.path);
      if (text.trim() === '') return undefined;
      if (!knows(tidied(text))) return `is not what "plankwalk ${command}" wrote for this story`;
      this.unsealed = text;
      return undefined;
    }
    if (seal.command !== command) return `was written by "plankwalk ${seal.command}"`;
    if (!this.names.includes(seal.story)) return 'was written for another story';
    return seal.isIntact ? undefined : 'has been edited since it was written';
  }

  private claim(): void {
    const [version, objection] = [versionOf(this.path), this.objection()];
    if (objection) {
      const advice = `Give ${this.writer.flag} another name, or add --force to replace it.`;
      throw new UsageError(`${this.path} ${objection}, so it is left as it is. ${advice}`);
    }
    this.version = version;
  }

  /** An edit that keeps to the shape cannot be seen without a seal, so a copy of such a file is kept. */
  private keepCopy(text: string): void {
    const name = `${digestOf(text)}-${basename(this.path)}`;
    const copy = join(dataFolder(), 'replaced', name);
    writeText(copy, text);
    process.stderr.write(printable(`In case you had edited it, the earlier ${this.path} is kept as ${copy}\n`));
  }

  write(content: Content): void {
    const { syntax, command, force } = this.writer;
    if (versionOf(this.path) !== this.version) this.claim();
    const isSame = typeof content === 'string' && tidied(this.unsealed ?? '') === tidied(content);
    if (this.unsealed !== undefined && !isSame) this.keepCopy(this.unsealed);
    this.unsealed = undefined;
    writeText(this.path, sealed(content, syntax, command, entryAt(this.names, 0)), { force });
    this.version = versionOf(this.path);
  }

  /** Writes it, and says so. */
  deliver(content: Content): void {
    this.write(content);
    process.stderr.write(`Wrote ${printable(this.path)}\n`);
  }
}
