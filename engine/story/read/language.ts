import { quoted } from '../../base/wording.js';
import { pluralIn } from '../../expr/plurals.js';
import type { Field } from '../../yaml/document.js';
import type { Symbols } from './symbols.js';

/** A word such as "French" is well formed too, but is no language's tag. */
function canonicalTag(written: string): string | undefined {
  try {
    return /^[a-z]{2,3}(?:-|$)/i.test(written) ? Intl.getCanonicalLocales(written)[0] : undefined;
  } catch {
    return undefined;
  }
}

/** Comes after the story's own functions, since a `plural` among them wins. */
export function declareLanguage(field: Field | undefined, symbols: Symbols): void {
  if (!field || field.at.broken) return;
  const tag = canonicalTag(field.name.replaceAll('_', '-'));
  if (!tag) {
    const advice = 'Write its BCP 47 code, such as en, fr, ar or pt-BR.';
    symbols.report('schema', field.at, `${quoted(field.text)} is not a language tag.\n${advice}`);
    return;
  }
  symbols.language = tag;
  if (!symbols.functions.has('plural')) symbols.functions.set('plural', pluralIn(tag));
}
