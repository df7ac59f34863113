import type { Location } from '../../base/source.js';
import { quoted } from '../../base/wording.js';
import { pluralIn } from '../../expr/plurals.js';
import type { Field } from '../../yaml/document.js';
import type { Symbols } from './symbols.js';

/** A word such as "French" is well formed too, but is no language's tag. */
export function canonicalTag(typed: string): string | undefined {
  const written = typed.replaceAll('_', '-');
  try {
    return /^[a-z]{2,3}(?:-|$)/i.test(written) ? Intl.getCanonicalLocales(written)[0] : undefined;
  } catch {
    return undefined;
  }
}

export function tagIn(written: string, at: Location, symbols: Symbols): string | undefined {
  const advice = 'Write its BCP 47 code, such as en, fr, ar or pt-BR.';
  return canonicalTag(written) ?? symbols.report('schema', at, `${quoted(written)} is not a language tag.\n${advice}`);
}

/** Comes after the story's own functions, since a `plural` among them wins. */
export function declareLanguage(field: Field | undefined, symbols: Symbols): void {
  const tag = field && !field.at.broken ? tagIn(field.name, field.at, symbols) : undefined;
  const { translator, functions } = symbols;
  symbols.language = translator?.language ?? tag ?? symbols.language;
  if (functions.has('plural')) return;
  if (tag) functions.set('plural', pluralIn(tag));
  if (translator) functions.set('plural', translator.plural(functions.get('plural')));
}
