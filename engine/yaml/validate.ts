import type { ErrorObject } from 'ajv';
import { isRecord } from '../base/json.js';
import { type ProblemList, respelling } from '../base/problem.js';
import type { Location, Replacement } from '../base/source.js';
import { quoted } from '../base/wording.js';
import { explainSchemaError, intendedKey, pathOf, withoutEchoes } from '../validation/messages.js';
import { Field, type Key, type Mark, type YamlDocument } from './document.js';

export interface Validator<T> {
  (data: unknown): data is T;
  errors?: ErrorObject[] | null;
}

const MOST_ROUNDS = 20;
const SINGULAR: Readonly<Record<string, string>> = { scenes: 'scene', vars: 'variable', items: 'item' };

interface Target {
  readonly container: object;
  readonly key: Key;
}

function locate(root: unknown, path: readonly string[]): Target | undefined {
  let target: Target | undefined;
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null) return undefined;
    target = { container: value, key: Array.isArray(value) ? Number(key) : key };
    value = Reflect.get(value, key);
  }
  return target;
}

const isDefinition = (path: readonly string[]): boolean => path.length === 2 && Object.hasOwn(SINGULAR, path[0] ?? '');

function subjectOf(path: readonly string[], target: Target | undefined): string {
  if (!target) return 'The file';
  if (isDefinition(path)) return `The ${SINGULAR[path[0] ?? '']} ${quoted(String(target.key))}`;
  if (typeof target.key === 'string') return quoted(target.key);
  const list = path.findLast((part) => !/^\d+$/.test(part));
  return list === 'choices' ? 'This choice' : `This entry of "${list}"`;
}

function fixFor(error: ErrorObject, at: Location): Replacement | undefined {
  const { keyword, data, schema } = error;
  if (keyword === 'enum' && Array.isArray(schema)) return respelling(String(data), schema.map(String), at);
  const text = keyword === 'additionalProperties' ? intendedKey(error) : undefined;
  return text === undefined ? undefined : { at, text };
}

/** Reports faulty parts and mends or removes them, so that the rest can still be checked in the same run. */
class Pruner {
  private readonly cuts = new Map<unknown[], Set<Key>>();

  constructor(
    private readonly doc: YamlDocument,
    private readonly problems: ProblemList,
  ) {}

  prune(errors: readonly ErrorObject[]): void {
    const located = errors.map((error) => ({ error, target: locate(this.doc.root, pathOf(error)) }));
    // Misspelt keys go first: mending one may supply a missing key.
    for (const { error, target } of located)
      if (error.keyword === 'additionalProperties') this.unknownKey(error, target);
    for (const { error, target } of located)
      if (error.keyword !== 'additionalProperties') this.wrongValue(error, target);
    for (const [list, indexes] of this.cuts) {
      const kept = this.doc.items(list).filter((_, index) => !indexes.has(index));
      list.length = 0;
      for (const field of kept) list.push(field.value);
      this.doc.marks.set(list, new Map(kept.map((field, index) => [index, field.at])));
    }
  }

  private report(error: ErrorObject, target: Target | undefined, mark: Mark | undefined, onValue: boolean): void {
    if (mark?.broken) return;
    const path = pathOf(error);
    const at = mark && (onValue ? mark : new Field(this.doc, '', null, mark).keyAt);
    const scene = path[0] === 'scenes' ? path[1] : undefined;
    this.problems.add(
      'schema',
      at ?? this.doc.start,
      explainSchemaError(error, subjectOf(path, target)),
      scene,
      at && fixFor(error, at),
    );
  }

  private unknownKey(error: ErrorObject, target: Target | undefined): void {
    const mapping = error.data;
    const key = String(error.params.additionalProperty);
    if (!isRecord(mapping) || !(key in mapping)) return;
    const mark = this.doc.mark(mapping, key);
    this.report(error, target, mark, false);
    const meant = intendedKey(error);
    if (meant) {
      mapping[meant] = mapping[key];
      this.doc.marks.get(mapping)?.set(meant, mark);
      delete mapping[key];
      return;
    }
    this.remove({ container: mapping, key });
    for (const fault of mark.broken ? [] : this.doc.pitfalls)
      if (fault.at.start >= mark.start && fault.at.start < mark.end) this.problems.withdraw(fault);
  }

  private wrongValue(error: ErrorObject, target: Target | undefined): void {
    const { data } = error;
    const mark = target && this.doc.mark(target.container, target.key);
    if (error.keyword === 'required' && isRecord(data)) {
      const key = String(error.params.missingProperty);
      if (key in data) return;
      // A faulty part may have been meant as the missing key; a title has no such stand-in, unless it was the faulty part.
      const isUnwritten = key === 'title' && !this.doc.marks.get(data)?.has(key);
      if (!this.doc.damaged.has(data) || isUnwritten) this.report(error, target, mark, false);
      this.standIn({ container: data, key }, '');
      return;
    }
    this.report(error, target, mark, typeof data !== 'object');
    if (!target) return;
    // A faulty definition keeps its name, so that its users are not blamed as well.
    if (!isDefinition(pathOf(error))) this.remove(target);
    else this.standIn(target, pathOf(error)[0] === 'scenes' ? {} : '');
  }

  private skip({ container, key }: Target): Mark {
    const mark = this.doc.mark(container, key);
    this.doc.skipped.push(this.doc.file.text.slice(mark.start, mark.end));
    this.doc.damaged.add(container);
    return mark;
  }

  private standIn(target: Target, value: unknown): void {
    this.doc.marks.get(target.container)?.set(target.key, { ...this.skip(target), broken: true });
    Reflect.set(target.container, target.key, value);
  }

  private remove(target: Target): void {
    this.skip(target);
    const { container, key } = target;
    if (Array.isArray(container)) this.cuts.set(container, (this.cuts.get(container) ?? new Set<Key>()).add(key));
    else Reflect.deleteProperty(container, key);
  }
}

/** The document's data with every faulty part reported and left out; undefined if nothing usable remains. */
export function validated<T>(doc: YamlDocument, validate: Validator<T>, problems: ProblemList): T | undefined {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (validate(doc.root)) return doc.root;
    new Pruner(doc, problems).prune(withoutEchoes(validate.errors ?? []));
    if (!isRecord(doc.root)) break;
  }
  return undefined;
}
