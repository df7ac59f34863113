import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { codeOf, FileError, isReadOnly, reasonOf, statOf } from './disk.js';

export type Chunk = string | Uint8Array;
/** In chunks, a file of any size is written in little memory. */
export type Content = Chunk | Iterable<Chunk>;

export const chunksIn = (content: Content): Iterable<Chunk> =>
  typeof content === 'string' || content instanceof Uint8Array ? [content] : content;

const DRAFT = /^\.plankwalk-(\d+)\.tmp$/;
/** The pauses between attempts to rename, which double: ten seconds in all. */
const PAUSE_MILLISECONDS = { first: 10, last: 5120 };

const sweptFolders = new Set<string>();

/** For work that is good to do, but whose failure must not stop a write. */
function ifPossible(work: () => void): void {
  try {
    work();
  } catch {}
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes the drafts of processes that were killed as they wrote. A signal handler could not: it waits for the write. */
function sweep(folder: string): void {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  for (const name of readdirSync(folder)) {
    const pid = Number(DRAFT.exec(name)?.[1]);
    if (pid === process.pid || (pid > 0 && !isRunning(pid))) ifPossible(() => rmSync(join(folder, name)));
  }
}

/** The file that a path leads to, which need not exist yet, so that a link to it stays a link. */
function targetOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  return targetOf(resolve(realpathSync.native(dirname(path)), readlinkSync(path)));
}

function writeDraft(draft: string, text: Content, old: Stats | undefined): void {
  const file = openSync(draft, 'wx', old?.mode);
  try {
    if (old) ifPossible(() => fchownSync(file, old.uid, old.gid));
    if (old) ifPossible(() => fchmodSync(file, old.mode));
    // Unlike writeSync, this goes on after a short write, and so meets the error behind it.
    for (const chunk of chunksIn(text)) writeFileSync(file, typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** On Windows a virus scanner may hold either file for some seconds. */
function rename(from: string, to: string, pause = PAUSE_MILLISECONDS.first): void {
  try {
    renameSync(from, to);
  } catch (error) {
    const isHeld = process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error));
    if (!isHeld || pause > PAUSE_MILLISECONDS.last) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    rename(from, to, 2 * pause);
  }
}

/** Gives the outermost folder that it made. Node's own recursive way reports a read-only disk as a missing folder. */
function makeFolder(folder: string): string | undefined {
  if (statOf(folder)) return undefined;
  const outer = dirname(folder) === folder ? undefined : makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another game may have made it meanwhile.
    if (statOf(folder)?.isDirectory()) return outer;
    throw error;
  }
  return outer ?? folder;
}

function replace(target: string, text: Content, old: Stats | undefined): void {
  const folder = dirname(target);
  makeFolder(folder);
  ifPossible(() => sweep(folder));
  const draft = join(folder, `.plankwalk-${process.pid}.tmp`);
  try {
    writeDraft(draft, text, old);
    rename(draft, target);
  } catch (error) {
    ifPossible(() => rmSync(draft));
    throw error;
  }
}

/**
 * Replaces a file in one step, making its folder if need be. Whatever the disk does, and killed at any moment, it is the
 * old file or the new; a FileError means the old. Only `force` replaces a read-only file.
 */
export function writeText(path: string, text: Content, { force = false } = {}): void {
  const old = statOf(path);
  if (old?.isFile() === false) throw new FileError(`Cannot write ${path}: it is not an ordinary file.`);
  if (!force && isReadOnly(path)) throw new FileError(`Cannot write ${path}: it is read-only.`);
  try {
    replace(targetOf(path), text, old);
  } catch (error) {
    const outcome = old ? 'The old file is left as it was.' : 'The file was not made.';
    throw new FileError(`Cannot write ${path}: ${reasonOf(error)}. ${outcome}`);
  }
}

/** Makes all of these new files or none, and leaves none of their folders behind either. */
export function writeAllNew(files: readonly { readonly path: string; readonly text: Content }[]): void {
  const made: string[] = [];
  for (const { path, text } of files) {
    try {
      made.push(makeFolder(dirname(path)) ?? path);
      replace(path, text, undefined);
    } catch (error) {
      for (const one of made) ifPossible(() => rmSync(one, { recursive: true }));
      throw new FileError(`Cannot write ${path}: ${reasonOf(error)}. Nothing was made.`);
    }
  }
}
