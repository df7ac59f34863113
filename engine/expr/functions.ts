import { inLocale } from '../base/locale.js';
import { display, fixed, roundHalfAway } from '../base/numbers.js';
import { isValue, TYPE_NAMES, typeOfValue, type Value } from '../base/values.js';
import { quoted } from '../base/wording.js';
import type { StoryFunction } from '../plugin/api.js';
import { describeThrown } from '../plugin/thrown.js';
import { ANY_COUNT, type Interval, only } from './interval.js';
import { type Operation, operation, Refusal } from './operation.js';

const MOST_DIGITS = 20;

function rounding(name: string, apply: (value: number) => number): Operation {
  const bounds = ({ low, high }: Interval): Interval => ({ low: apply(low), high: apply(high), whole: true });
  return operation({ usage: `${name}(number)`, parameters: ['number'], returns: 'number', apply, bounds });
}

function extreme(name: 'min' | 'max'): Operation {
  const apply = (a: number, b: number): number => Math[name](a, b);
  return operation({
    usage: `${name}(a, b, …)`,
    parameters: ['number', 'number'],
    returns: 'number',
    apply,
    bounds: (a, b) => ({ low: apply(a.low, b.low), high: apply(a.high, b.high), whole: a.whole && b.whole }),
  });
}

function rewriting(name: string, apply: (text: string) => string, shownIn?: Operation['shownIn']): Operation {
  return operation({ usage: `${name}(text)`, parameters: ['text'], returns: 'text', scansText: true, apply, shownIn });
}

const FIRST_LETTER = /[\p{L}\p{N}]/u;

const areDigits = ({ low, high, whole }: Interval): boolean => whole && low >= 0 && high <= MOST_DIGITS;

/** The built-in functions that evaluate all their arguments. */
export const functions = {
  min: extreme('min'),
  max: extreme('max'),
  abs: operation({
    usage: 'abs(number)',
    parameters: ['number'],
    returns: 'number',
    apply: Math.abs,
    bounds: ({ low, high, whole }) => ({ low: Math.max(0, low, -high), high: Math.max(-low, high), whole }),
  }),
  floor: rounding('floor', Math.floor),
  ceil: rounding('ceil', (value) => Math.ceil(value) + 0),
  round: rounding('round', roundHalfAway),
  fixed: operation({
    usage: 'fixed(number, digits)',
    parameters: ['number', 'number'],
    returns: 'text',
    shownIn: (locale, text) => inLocale(text, locale),
    hazard: { argument: 1, isRuledOut: (_, digits) => areDigits(digits) },
    apply: (value, digits) =>
      areDigits(only(digits))
        ? fixed(value, digits)
        : new Refusal(() => `fixed needs 0 to ${MOST_DIGITS} digits, but is given ${display(digits)}.`),
  }),
  fairmath: operation({
    usage: 'fairmath(stat, percent)',
    parameters: ['number', 'number'],
    returns: 'number',
    hazard: { argument: 0, isRuledOut: ({ low, high }) => low >= 0 && high <= 100 },
    apply(stat, percent) {
      if (stat < 0 || stat > 100)
        return new Refusal(() => `Fairmath needs a value from 0 to 100, but is given ${display(stat)}.`);
      if (percent > 0) return Math.min(99, Math.floor(stat + percent * ((100 - stat) / 100)));
      return Math.max(1, Math.ceil(stat + percent * (stat / 100)));
    },
    bounds: () => ({ low: 0, high: 100, whole: true }),
  }),
  text: operation({ usage: 'text(number)', parameters: ['number'], returns: 'text', apply: display }),
  len: operation({
    usage: 'len(text)',
    parameters: ['text'],
    returns: 'number',
    scansText: true,
    apply: (text) => [...text].length,
    bounds: () => ANY_COUNT,
  }),
  lower: rewriting(
    'lower',
    (text) => text.toLowerCase(),
    ({ tag }, text) => text.toLocaleLowerCase(tag),
  ),
  upper: rewriting(
    'upper',
    (text) => text.toUpperCase(),
    ({ tag }, text) => text.toLocaleUpperCase(tag),
  ),
  capital: rewriting(
    'capital',
    (text) => text.replace(FIRST_LETTER, (first) => first.toUpperCase()),
    // Greek drops its accents from a word in capitals, but not from a capital that starts one.
    ({ tag }, text) => text.replace(FIRST_LETTER, (first) => first.toLocaleUpperCase(/^el\b/.test(tag) ? 'en' : tag)),
  ),
  trim: rewriting('trim', (text) => text.trim()),
  contains: operation({
    usage: 'contains(text, part)',
    parameters: ['text', 'text'],
    returns: 'boolean',
    scansText: true,
    apply: (text, part) => text.includes(part),
  }),
  find: operation({
    usage: 'find(text, part)',
    parameters: ['text', 'text'],
    returns: 'number',
    scansText: true,
    apply: (text, part) => (text.includes(part) ? [...text.slice(0, text.indexOf(part))].length : -1),
    bounds: () => ({ ...ANY_COUNT, low: -1 }),
  }),
  slice: operation({
    usage: 'slice(text, from, to)',
    parameters: ['text', 'number', 'number'],
    returns: 'text',
    scansText: true,
    apply: (text, from, to) => [...text].slice(Math.max(0, from), Math.max(0, to)).join(''),
  }),
} satisfies Record<string, Operation>;

/** A plug-in's function, held to the types that it declares. */
export function fromPlugin(definition: StoryFunction, isPlugin = true): Operation {
  const { name, parameters, returns, total } = definition;
  const broke = (what: string): Refusal => new Refusal(() => `The function ${quoted(name)} ${what}`, 'plugin');
  const apply = (...values: Value[]): Value | Refusal => {
    try {
      const result: unknown = definition.call(...values);
      if (!isValue(result) || typeOfValue(result) !== returns) return broke(`did not return ${TYPE_NAMES[returns]}.`);
      return typeof result === 'number' ? result + 0 : result;
    } catch (thrown) {
      return broke(`threw: ${describeThrown(thrown)}`);
    }
  };
  const hazard = { isRuledOut: () => Boolean(total), promisedBy: total && isPlugin ? name : undefined };
  return { usage: `${name}(${parameters.join(', ')})`, parameters, returns, hazard, apply };
}
