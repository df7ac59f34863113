import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, isScalar, type Pair, parseDocument, stringify } from 'yaml';

const parsed = (text: string) =>
  // Of the same length, so that offsets hold for the text as it was saved.
  parseDocument(text.replace(/\r(?!\n)/g, '\n'), { schema: 'failsafe' });

function inserted(text: string, id: string): string | undefined {
  const root = parsed(text).contents;
  if (!isMap(root)) return undefined;
  const entry = (name: string): Pair | undefined => root.items.find(({ key }) => isScalar(key) && key.value === name);
  const blank = entry('id');
  const { key, value } = blank ?? entry('title') ?? {};
  if (!isNode(key) || !key.range || !isNode(value) || !value.range) return undefined;
  const [[keyStart, keyEnd], [, end]] = [key.range, value.range];
  const scalar = root.flow ? JSON.stringify(id) : stringify(id, { lineWidth: 0 }).trim();
  if (blank) return `${text.slice(0, keyEnd)}: ${scalar}${text.slice(end).replace(/^#/, ' #')}`;

  const [lineEnd = '\n'] = /\r\n?|\n/.exec(text) ?? [];
  const [before = ''] = text
    .slice(0, keyStart)
    .split(/[\r\n\ufeff]/)
    .slice(-1);
  const [indent = ''] = /^\s*/.exec(before) ?? [];
  const line = `${text[keyStart] === '"' ? '"id"' : 'id'}: ${scalar}`;
  if (root.flow) return `${text.slice(0, end)},${before === indent ? lineEnd + indent : ' '}${line}${text.slice(end)}`;
  const last = text.slice(0, end).trimEnd().length;
  const at = last + text.slice(last).search(/[\r\n]|$/);
  return `${text.slice(0, at)}${lineEnd}${indent}${line}${text.slice(at)}`;
}

/** A story's main file with an id after its title, and every other character as it was. Undefined if that cannot be done. */
export function withId(text: string, id: string): string | undefined {
  const edited = inserted(text, id);
  if (edited === undefined) return undefined;
  const [before, after] = [parsed(text), parsed(edited)];
  if (after.errors.length > before.errors.length) return undefined;
  const whole = { maxAliasCount: -1 };
  return isDeepStrictEqual(after.toJS(whole), { ...before.toJS(whole), id }) ? edited : undefined;
}
