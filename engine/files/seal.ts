import { createHash } from 'node:crypto';

/** What opens and closes a comment of one line. */
export const COMMENTS = {
  yaml: ['#', ''],
  markup: ['<!--', ' -->'],
  dot: ['//', ''],
  mermaid: ['%%', ''],
} as const;

export type Syntax = keyof typeof COMMENTS;

/** Who wrote a file, as its last line says. */
export interface Seal {
  readonly command: string;
  /** The digest of what the story is known by. */
  readonly story: string;
  readonly isIntact: boolean;
}

const SEAL = /^\S+ Written by plankwalk (\w+), which replaces it only while it is unedited\. (\w+)-(\w+)(?: -->)?$/m;

/** Git and editors change line endings and the end of a file, which is no edit. */
export const tidied = (text: string): string => `${text.replaceAll('\r\n', '\n').trim()}\n`;

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** The text with a closing comment, by which a later run knows it for its own. */
export function sealed(text: string, syntax: Syntax, command: string, story: string): string {
  const [open, close] = COMMENTS[syntax];
  const digests = `${story}-${digestOf(tidied(text))}`;
  return `${text}${open} Written by plankwalk ${command}, which replaces it only while it is unedited. ${digests}${close}\n`;
}

export function sealOf(text: string): Seal | undefined {
  const whole = tidied(text);
  const start = whole.lastIndexOf('\n', whole.lastIndexOf(' Written by plankwalk ')) + 1;
  const [line, command = '', story = '', digest] = SEAL.exec(whole.slice(start)) ?? [];
  if (line === undefined) return undefined;
  const isLast = whole.length === start + line.length + 1;
  return { command, story, isIntact: isLast && digest === digestOf(tidied(whole.slice(0, start))) };
}
