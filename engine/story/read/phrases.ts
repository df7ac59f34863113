import { printable } from '../../base/wording.js';
import type { Field } from '../../yaml/document.js';
import { Words } from '../words.js';
import type { Symbols } from './symbols.js';

export function phrasesIn(fields: readonly Field[], _symbols: Symbols): Words {
  return new Words(new Map(fields.map((field) => [field.key, printable(field.text.trimEnd())])));
}
