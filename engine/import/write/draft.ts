import type { Location, SourceFile } from '../../base/source.js';
import type { Value } from '../../base/values.js';
import { type Key, type Mark, YamlDocument } from '../../yaml/document.js';

/** A value of the story format, with the place in the source that it stands for. */
export interface Draft {
  readonly at: Location;
  readonly value: Value | readonly Draft[] | Mapping;
}

export type Mapping = ReadonlyMap<string, Draft>;
export type Fields = Readonly<Record<string, Draft | Value | undefined>>;

/** Fields that are undefined are left out, and a bare value stands where the mapping does. */
export function mapping(at: Location, fields: Fields): Draft & { readonly value: Mapping } {
  const entries = Object.entries(fields).flatMap(([key, value]): [string, Draft][] =>
    value === undefined ? [] : [[key, typeof value === 'object' ? value : { at, value }]],
  );
  return { at, value: new Map(entries) };
}

export const list = (entries: readonly Draft[]): Draft | undefined =>
  entries[0] && { at: entries[0].at, value: entries };
export const oneOrList = (entries: readonly Draft[]): Draft | undefined =>
  entries.length === 1 ? entries[0] : list(entries);

export function table(entries: readonly (readonly [string, Draft])[]): Draft | undefined {
  return entries[0] && { at: entries[0][1].at, value: new Map(entries) };
}

export const isMapping = (value: Draft['value']): value is Mapping => value instanceof Map;

/** The document that reading the same story as YAML would give, but with its places in the source language. */
export function documentOf(root: Draft, file: SourceFile): YamlDocument {
  const doc = new YamlDocument(file);
  const markOf = ({ at }: Draft): Mark => ({ ...at, keyStart: at.start, keyEnd: at.end, broken: false });
  const plain = ({ value }: Draft): unknown => {
    if (typeof value !== 'object') return value;
    const entries: [Key, Draft][] = [...value.entries()];
    const data = isMapping(value)
      ? Object.fromEntries(entries.map(([key, entry]) => [key, plain(entry)]))
      : value.map(plain);
    doc.marks.set(data, new Map(entries.map(([key, entry]) => [key, markOf(entry)])));
    return data;
  };
  doc.root = plain(root);
  return doc;
}

const PROSE = ['text', 'say', 'then', 'else', 'page', 'title', 'label', 'opposite'];

/** The values that are shown, each with the key that it stands under. */
export function templatesIn({ at, value }: Draft, key: string): { at: Location; key: string; text: string }[] {
  if (typeof value !== 'object')
    return typeof value === 'string' && PROSE.includes(key) ? [{ at, key, text: value }] : [];
  if (key === 'do' || key === 'vars') return [];
  return isMapping(value)
    ? [...value].flatMap(([name, entry]) => templatesIn(entry, name))
    : value.flatMap((entry) => templatesIn(entry, key));
}
