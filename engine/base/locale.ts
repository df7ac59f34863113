import { remembered } from './maps.js';

/** How a language writes what a story works out. It applies only to what is shown, never to what is stored or tested. */
export interface Locale {
  readonly tag: string;
  readonly decimalSign: string;
}

const OWN_CAPITALS = /^(?:tr|az|lt|el)\b/;
const locales = new Map<string, Locale | undefined>();

/** Undefined for a language that writes numbers and capitals as English does. */
export function localeOf(tag: string): Locale | undefined {
  if (tag === 'en') return undefined;
  return remembered(locales, tag, () => {
    const decimalSign = new Intl.NumberFormat(tag, { numberingSystem: 'latn' }).format(1.5).slice(1, -1);
    return decimalSign !== '.' || OWN_CAPITALS.test(tag) ? { tag, decimalSign } : undefined;
  });
}

/** `written` is a number as `display` or `fixed` gives it. */
export const inLocale = (written: string, locale: Locale | undefined): string =>
  locale ? written.replace('.', locale.decimalSign) : written;
