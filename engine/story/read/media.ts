import type * as Written from '../../../schemas/generated/story.js';
import { MEDIA_TYPES, type MediaKind, mediaTypeOf } from '../../base/media.js';
import { listed, oneLine, printable, quoted } from '../../base/wording.js';
import type { Field } from '../../yaml/document.js';
import type { Heading } from '../tree.js';
import type { Symbols } from './symbols.js';

function objectionTo(path: string, kind: MediaKind): string | undefined {
  if (/^(?:\w+:)?\/\/|^data:/.test(path))
    return `${quoted(path)} is an address, but the page makes no network request.\nPut the file in the story's folder, and name it here.`;
  if (path.includes('${'))
    return 'The name of a file cannot hold ${ }, since the page must embed it.\nChoose between files with "if".';
  if (mediaTypeOf(path, kind)) return undefined;
  const endings = Object.keys(MEDIA_TYPES[kind]).map((ending) => `.${ending}`);
  return `${quoted(path)} is not named as a ${kind} that a page can use.\nIts name must end in ${listed(endings, 'or')}.`;
}

/** Gives the path, and notes it so that the loader looks for the file. */
export function fileIn({ text, at }: Field, kind: MediaKind, symbols: Symbols): string {
  const path = text.trim();
  if (at.broken) return path;
  const objection = objectionTo(path, kind);
  if (objection) symbols.report('schema', at, objection);
  else symbols.media.push({ kind, path, at });
  return path;
}

export function coverIn(field: Field<Written.Picture> | undefined, symbols: Symbols): Heading['cover'] {
  const file = field?.doc.optional(field.value, 'file');
  if (!field || !file) return undefined;
  const written = field.doc.optional(field.value, 'alt');
  const alt = written ? printable(oneLine(symbols.shown(written))) : '';
  return { file: fileIn(file, 'picture', symbols), alt };
}
