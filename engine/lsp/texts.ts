import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { limits } from '../base/limits.js';
import { remembered } from '../base/maps.js';
import { statOf, textIfReadable, versionOf } from '../files/disk.js';
import { Outline } from '../outline/outline.js';
import type { FileKind } from '../yaml/shape.js';

/** The one name of a file, whatever links lead to it. It need not be on the disk yet. */
export function identityOf(path: string): string {
  return statOf(path) ? realpathSync.native(path) : resolve(path);
}

/** Undefined for a document that is no file, such as an old version shown in a diff. */
export function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

export interface OpenFile {
  readonly uri: string;
  readonly path: string;
  readonly text: string;
  readonly version: number;
}

const savedText = (path: string): string | undefined =>
  (statOf(path)?.size ?? 0) > limits.storyBytes && !/\.po$/i.test(path) ? undefined : textIfReadable(path);

/** Every file as the author sees it: the editor's text if it is open, else the disk's. */
export class Texts {
  private readonly openByUri = new Map<string, OpenFile & { identity: string }>();
  private readonly saved = new Map<string, { stamp: string; text: string | undefined }>();
  private readonly outlines = new Map<string, { text: string; outline: Outline }>();

  edit(file: OpenFile): void {
    this.openByUri.set(file.uri, { ...file, identity: identityOf(file.path) });
  }

  close(uri: string): void {
    this.openByUri.delete(uri);
  }

  get open(): OpenFile[] {
    return [...this.openByUri.values()];
  }

  /** The open files' texts, by identity. */
  get unsaved(): Map<string, string> {
    return new Map([...this.openByUri.values()].map(({ identity, text }) => [identity, text]));
  }

  openAt(path: string): OpenFile | undefined {
    const identity = identityOf(path);
    return [...this.openByUri.values()].find((file) => file.identity === identity || file.path === path);
  }

  uriOf(path: string): string {
    return this.openAt(path)?.uri ?? pathToFileURL(path).href;
  }

  textOf(path: string): string | undefined {
    const open = this.openAt(path);
    if (open) return open.text;
    const stamp = versionOf(path);
    if (this.saved.get(path)?.stamp !== stamp) this.saved.delete(path);
    return remembered(this.saved, path, () => ({ stamp, text: savedText(path) })).text;
  }

  /** The same object for as long as the text stays the same. */
  outlineOf(path: string, kind: FileKind): Outline {
    const key = `${kind} ${path}`;
    const text = this.textOf(path) ?? '';
    if (this.outlines.get(key)?.text !== text) this.outlines.delete(key);
    return remembered(this.outlines, key, () => ({ text, outline: new Outline(path, text, kind) })).outline;
  }
}
