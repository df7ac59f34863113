import { lazily } from '../base/maps.js';
import { type Location, type Snippet, within } from '../base/source.js';
import { canonical } from '../base/values.js';
import { clip, oneLine } from '../base/wording.js';
import { VARIABLE_NAME } from './syntax.js';
import type { Template } from './template.js';

/** As ink and the engine's phrases name a value, as Twine does, and as ink and ChoiceScript vary a text. */
const otherWaysPattern = lazily(
  () =>
    new RegExp(
      `(?<!\\$)\\{(${VARIABLE_NAME})\\}|\\$(${VARIABLE_NAME})|(?<!\\$)@?\\{[^\\{\\}\\|:]*[\\|:][^\\{\\}]*\\}`,
      'gu',
    ),
);
const byConditionPattern = lazily(() => new RegExp(`^\\{\\s*((?:not\\s+)?(${VARIABLE_NAME})[^:\\|]*):([^]*)\\}$`, 'u'));
const byFlagPattern = lazily(() => new RegExp(`^@\\{((${VARIABLE_NAME}))\\s([^]*)\\}$`, 'u'));
const BY_SIGN: Readonly<Record<string, string>> = { '&': 'cycle', '~': 'shuffle' };

/** Placing each takes a pass over the text. */
const MOST_IN_A_TEXT = 20;

interface Unfilled {
  readonly at: Location;
  readonly message: string;
  /** What to write in its place. */
  readonly text: string;
}

/** A text as an expression has it, in `quote` if it can be. */
function asString(text: string, quote: string): string {
  const other = quote === '"' ? "'" : '"';
  if (!text.includes(quote)) return quote + text + quote;
  return text.includes(other) ? `"${text.replaceAll('"', '”')}"` : other + text + other;
}

/** What says here what `{a|b}`, `{&a|b}`, `{lit: a|b}` or `@{lit a|b}` says elsewhere. Undefined if it is none of them. */
export function asVarying(written: string, isVariable: (name: string) => boolean, quote = '"'): string | undefined {
  const call = (name: string, args: string[]): string => `\${${name}(${args.join(', ')})}`;
  const strings = (texts: string[]): string[] => texts.map((text) => asString(oneLine(text), quote));
  const [, test, name, branches] = byConditionPattern().exec(written) ?? byFlagPattern().exec(written) ?? [];
  if (test && name && branches && isVariable(canonical(name))) {
    const [yes = '', no = '', ...more] = branches.split('|');
    return more.length === 0 ? call('if', [oneLine(test), ...strings([yes, no])]) : undefined;
  }
  const [, sign = '', entries = ''] = /^\{([&~!]?)(.*)\}$/s.exec(written) ?? [];
  // An entry may be empty, but not all of them, and || is "or" in many a language.
  if (!entries.includes('|') || !/[^\s|]/.test(entries) || entries.includes(' || ')) return undefined;
  return call(BY_SIGN[sign] ?? 'sequence', strings([...entries.split('|'), ...(sign === '!' ? [''] : [])]));
}

/** The places where a text names a variable, or varies, in a way that fills nothing in. */
export function unfilledIn(
  snippet: Snippet,
  parts: Template['parts'],
  isVariable: (name: string) => boolean,
): Unfilled[] {
  if (!/\$(?!\{)|(?<!\$)\{/.test(snippet.text)) return [];
  const bare = (text: string): string => text.replaceAll('*', '');
  const shown = bare(parts.map(({ content }) => (typeof content === 'string' ? content : '\0')).join(''));
  const style = snippet.at.file.text.charAt(snippet.at.start);
  const escaped = (text: string): string =>
    style === '"' ? text.replace(/["\\]/g, '\\$&') : style === "'" ? text.replaceAll("'", "''") : text;
  const meantBy = (written: string, name: string | undefined): string | undefined => {
    if (name === undefined) return asVarying(written, isVariable, style === '"' ? "'" : '"');
    return isVariable(canonical(name)) ? `\${${name}}` : undefined;
  };
  return [...snippet.text.matchAll(otherWaysPattern())]
    .flatMap(({ 0: written, 1: braced, 2: prefixed, index }) => {
      const meant = meantBy(written, braced ?? prefixed);
      return meant === undefined ? [] : { written, index, text: escaped(meant) };
    })
    .slice(0, MOST_IN_A_TEXT)
    .filter(({ written }) => shown.includes(bare(written)))
    .map(({ written, index, text }) => {
      const brief = clip(oneLine(written));
      const asItIs = brief.replace(/[{$]/, (sign) => `\${${asString(sign, style === '"' ? "'" : '"')}}`);
      const message = `${brief} is shown as it is, not filled in.\nWrite ${text}. If you do mean those signs, write ${asItIs}.`;
      return { at: within(snippet, index, index + written.length), message, text };
    });
}
