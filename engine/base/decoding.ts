// Text as people save it, made into text as the engine reads it.

/** Drops a byte order mark. Throws if the bytes are not UTF-8. */
export const decoded = (bytes: Uint8Array): string => new TextDecoder('utf-8', { fatal: true }).decode(bytes);

/** For text that another program has decoded, and may have left the mark on. */
export const unmarked = (text: string): string => text.replace(/^\ufeff/, '');

/** How far the first line of such a text is from where the engine has it. */
export const marginOf = (text: string): number => text.length - unmarked(text).length;

export const normalised = (text: string): string => unmarked(text).replace(/\r\n?/g, '\n');

/** For a text of one line, such as a save, which a mail program may have broken into many. */
export const unwrapped = (pasted: string): string => pasted.replace(/[\r\n]/g, '');
