import {
  accessSync,
  constants,
  type Dirent,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { decoded } from '../base/decoding.js';
import { isRecord } from '../base/json.js';
import { limits } from '../base/limits.js';
import { messageOf, printable } from '../base/wording.js';

/** A file that cannot be read or written, said in plain words. */
export class FileError extends Error {
  constructor(message: string) {
    super(printable(message));
  }
}

export class NotTextError extends FileError {}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file would pass the limit on file size',
  EIO: 'the disk has failed',
  EROFS: 'the disk is read-only',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
};

export const codeOf = (error: unknown): string => (isRecord(error) ? String(error.code) : '');

export function reasonOf(error: unknown): string {
  return REASONS[codeOf(error)] ?? messageOf(error);
}

/** Undefined when there is nothing to be reached at the path. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** A file that is marked so counts even for the superuser, whom the system would let write. */
export function isReadOnly(path: string): boolean {
  const stats = statOf(path);
  if (!stats?.isFile()) return false;
  try {
    accessSync(path, constants.W_OK);
  } catch {
    return true;
  }
  return (stats.mode & 0o222) === 0;
}

/** What is in a folder, or nothing if it cannot be listed. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export const namesBeside = (path: string): string[] => entriesOf(dirname(path)).map(({ name }) => name);

/** Changes whenever the file does. Empty while it is missing. */
export function versionOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
  } catch {
    return '';
  }
}

/** A folder, then each one that holds it. They are spelt from the path as given, which messages then repeat. */
export function* foldersUpFrom(start: string): Generator<string> {
  for (let folder = start; ; folder = join(folder, '..')) {
    yield folder;
    if (resolve(folder) === resolve(folder, '..')) return;
  }
}

/** The path as the disk spells it. A Mac composes accents in file names one way and keyboards another, and Linux minds. */
export function asOnDisk(path: string): string {
  if (!/[^ -~]/.test(path) || statOf(path) || dirname(path) === path) return path;
  const folder = asOnDisk(dirname(path));
  const names = entriesOf(folder).map(({ name }) => name);
  const wanted = basename(path);
  const name = names.includes(wanted) ? wanted : names.find((other) => other.normalize() === wanted.normalize());
  return join(folder, name ?? wanted);
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Whether two paths lead to one file, as they do through a link, or on a disk where case does not count. */
export function isSameFile(one: string, other: string): boolean {
  if (!statOf(one) || !statOf(other)) return resolve(one) === resolve(other);
  const identityOf = (path: string): string => {
    const { dev, ino } = statSync(path, { bigint: true });
    // Some network disks number no files.
    return ino === 0n ? realpathSync.native(path) : `${dev} ${ino}`;
  };
  return identityOf(one) === identityOf(other);
}

export function readText(path: string): string {
  let bytes: Buffer;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? REASONS.EISDIR : 'it is not an ordinary file');
    if (stats.size > limits.fileBytes)
      throw new Error(`it is larger than the limit of ${limits.fileBytes / 2 ** 20} MB for one file`);
    bytes = readFileSync(path);
  } catch (error) {
    throw new FileError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
  return textOf(bytes, path);
}

export function textOf(bytes: Uint8Array, path: string): string {
  try {
    return decoded(bytes);
  } catch {
    throw new NotTextError(`${path} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}

export function textIfReadable(path: string): string | undefined {
  try {
    return readText(path);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/** Empty if there is no such file. Unlike a story, it may be of any size, and need not be text. */
export function contentOf(path: string): string {
  try {
    return statOf(path)?.isFile() ? readFileSync(path, 'utf8') : '';
  } catch (error) {
    throw new FileError(`Cannot read ${path}: ${reasonOf(error)}. It is left as it is.`);
  }
}
