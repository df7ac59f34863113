import { createHash } from 'node:crypto';
import { chunksOf, upTo } from './chunks.js';
import { statOf } from './disk.js';
import { type Chunk, type Content, chunksIn } from './write.js';

/** What opens and closes a comment of one line. */
const COMMENTS = {
  yaml: ['#', ''],
  markup: ['<!--', ' -->'],
  dot: ['//', ''],
  mermaid: ['%%', ''],
  text: ['#', ''],
} as const;

export type Syntax = keyof typeof COMMENTS;

/** Who wrote a file, as its last line says. */
interface Seal {
  readonly command: string;
  /** The digest of what the story is known by. */
  readonly story: string;
  readonly isIntact: boolean;
}

const SEAL = /^\S+ Written by plankwalk (\w+), which replaces it only while it is unedited\. (\w+)-(\w+)(?: -->)?$/m;

/** Git and editors change line endings and the end of a file, which is no edit. */
export const tidied = (text: string): string => `${text.replaceAll('\r\n', '\n').trim()}\n`;

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** Digests a file as `tidied` would have it, a chunk at a time. */
class TidyDigest {
  private readonly hash = createHash('sha256');
  /** White space that counts only if something follows it. Undefined at the start, where it never does. */
  private blank: string | undefined;

  add(chunk: Chunk): void {
    const bytes = Buffer.from(chunk).toString('latin1');
    const text = this.blank === undefined ? bytes.replace(/^(?:\xef\xbb\xbf)?\s*/, '') : this.blank + bytes;
    if (text === '') return;
    const body = text.trimEnd();
    this.blank = text.slice(body.length);
    this.hash.update(body.replaceAll('\r\n', '\n'), 'latin1');
  }

  end(): string {
    return this.hash.update('\n').digest('hex').slice(0, 12);
  }
}

function sealLine(syntax: Syntax, command: string, story: string, digest: string): string {
  const [open, close] = COMMENTS[syntax];
  return `${open} Written by plankwalk ${command}, which replaces it only while it is unedited. ${story}-${digest}${close}\n`;
}

/** How long a command's seal is, for a format that must say so beforehand. */
export const sealLength = (syntax: Syntax, command: string): number =>
  sealLine(syntax, command, digestOf(''), digestOf('')).length;

/** The content with a closing comment, by which a later run knows it for its own. */
export function* sealed(content: Content, syntax: Syntax, command: string, story: string): Generator<Chunk> {
  const digest = new TidyDigest();
  for (const chunk of chunksIn(content)) {
    digest.add(chunk);
    yield chunk;
  }
  yield sealLine(syntax, command, story, digest.end());
}

/** A seal further than this from the end of its file is not looked for. */
const TAIL_BYTES = 1 << 16;

export function sealOf(path: string): Seal | undefined {
  const tailStart = Math.max(0, (statOf(path)?.size ?? 0) - TAIL_BYTES);
  const tail = Buffer.concat([...chunksOf(path, tailStart)]).toString('latin1');
  const start = tail.lastIndexOf('\n', tail.lastIndexOf(' Written by plankwalk ')) + 1;
  const [line, command = '', story = '', written] = SEAL.exec(tail.slice(start)) ?? [];
  if (line === undefined) return undefined;
  const digest = new TidyDigest();
  for (const chunk of upTo(tailStart + start, chunksOf(path))) digest.add(chunk);
  return { command, story, isIntact: tail.slice(start).trim() === line && written === digest.end() };
}
