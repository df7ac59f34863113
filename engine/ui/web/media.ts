import { FILE_ATTRIBUTE } from './page-data.js';

/** The address of one of the story's pictures or sounds. It stays in the document until it is wanted. */
export function addressOf(file: string): string | undefined {
  const holder = document.querySelector(`[${FILE_ATTRIBUTE}="${CSS.escape(file)}"]`);
  return holder?.getAttribute('content') ?? holder?.textContent ?? undefined;
}
