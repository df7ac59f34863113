import type { Fault } from '../base/problem.js';
import type { Location, Snippet, SourceFile } from '../base/source.js';
import { canonical } from '../base/values.js';

/** Where a value and its key stand. A list entry's key is the entry itself. */
export interface Mark extends Location {
  readonly keyStart: number;
  readonly keyEnd: number;
  /** Its problem is already reported, so nothing more is said about it. */
  broken: boolean;
}

export type Key = string | number;

/** A value in a document, with its place. */
export class Field<T = unknown> implements Snippet {
  constructor(
    readonly doc: YamlDocument,
    readonly key: string,
    readonly value: T,
    readonly at: Mark,
  ) {}

  get keyAt(): Location {
    return { file: this.at.file, start: this.at.keyStart, end: this.at.keyEnd };
  }

  /** A scalar as typed: `007`, not 7. */
  get text(): string {
    if (typeof this.value === 'string') return this.value;
    return this.value === null ? '' : this.at.file.text.slice(this.at.start, this.at.end);
  }

  /** The same field, once its value is known to be of a narrower type. */
  holding<Narrow extends T>(value: Narrow): Field<Narrow> {
    return new Field(this.doc, this.key, value, this.at);
  }

  get name(): string {
    return canonical(this.text.trim());
  }
}

/** Plain data for ajv, beside the positions and written order that plain data loses. */
export class YamlDocument {
  root: unknown = null;
  readonly marks = new Map<object, Map<Key, Mark>>();
  /** Mappings and lists that lost a faulty part, so that what they now lack is not reported again. */
  readonly damaged = new Set<object>();
  /** Faults that rest on what a key is for, which means nothing below an unknown key. */
  readonly pitfalls: Fault[] = [];
  /** Source text that was set aside unread. */
  readonly skipped: string[] = [];

  constructor(readonly file: SourceFile) {}

  get start(): Location {
    const offset = Math.max(0, this.file.text.search(/^[^\s#%-]/m));
    return { file: this.file, start: offset, end: offset + 1 };
  }

  mark(container: object, key: Key): Mark {
    const mark = this.marks.get(container)?.get(key);
    return mark ?? { ...this.start, keyStart: this.start.start, keyEnd: this.start.end, broken: false };
  }

  required<T extends object, K extends keyof T & string>(container: T, key: K): Field<T[K]> {
    return new Field(this, key, container[key], this.mark(container, key));
  }

  optional<T extends object, K extends keyof T & string>(container: T, key: K): Field<NonNullable<T[K]>> | undefined {
    const value = container[key];
    return value === undefined || value === null ? undefined : new Field(this, key, value, this.mark(container, key));
  }

  items<T>(list: readonly T[] | null | undefined): Field<T>[] {
    return list?.map((value, index) => new Field(this, String(index), value, this.mark(list, index))) ?? [];
  }

  /** A mapping's entries in written order. */
  entries<T>(mapping: Readonly<Record<string, T>> | null | undefined): Field<T>[] {
    const fields: Field<T>[] = [];
    for (const [key, mark] of (mapping && this.marks.get(mapping)) ?? []) {
      const value = mapping?.[key];
      if (value !== undefined) fields.push(new Field(this, String(key), value, mark));
    }
    return fields;
  }

  /** The entries of a key that takes one value or a list of them. */
  oneOrMany<T extends object>(container: T, key: keyof T & string): Field[] {
    const field = this.optional(container, key);
    if (!field) return [];
    return Array.isArray(field.value) ? this.items<unknown>(field.value) : [field];
  }
}
