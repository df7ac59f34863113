import { respelling } from '../../base/problem.js';
import { within } from '../../base/source.js';
import { listed, printable } from '../../base/wording.js';
import type { Field } from '../../yaml/document.js';
import { PLACEHOLDER, placeholdersOf, type Words, wordsFor } from '../words.js';
import type { Symbols } from './symbols.js';

function checkPlaceholders(field: Field, symbols: Symbols): void {
  const known = placeholdersOf(field.key);
  for (const { 0: written, 1: name = '', index } of field.text.matchAll(PLACEHOLDER)) {
    if (known.includes(name)) continue;
    const at = within(field, index, index + written.length);
    const advice =
      known.length > 0 ? `It can use ${listed(known.map((other) => `{${other}}`))}.` : 'It has no placeholders.';
    const message = `Nothing fills in ${written} in the phrase "${field.key}", so it is shown as it is.\n${advice}`;
    symbols.report('ignored', at, message, respelling(name, known, at));
  }
}

export function phrasesIn(fields: readonly Field[], symbols: Symbols): Words {
  for (const field of fields) checkPlaceholders(field, symbols);
  return wordsFor(symbols.language, new Map(fields.map((field) => [field.key, printable(field.text.trimEnd())])));
}
