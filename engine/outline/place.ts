import { isScalar, type Scalar, type YAMLMap } from 'yaml';
import { storySchema } from '../../schemas/story-schema.js';
import walkthroughSchema from '../../schemas/walkthrough.schema.json' with { type: 'json' };
import { isRecord } from '../base/json.js';
import { canonical } from '../base/values.js';

export type FileKind = 'story' | 'part' | 'walkthrough';
export type Schema = Readonly<Record<string, unknown>>;

const ROOTS: Readonly<Record<FileKind, Schema>> = {
  story: storySchema,
  part: { ...storySchema.definitions.part, definitions: storySchema.definitions },
  walkthrough: walkthroughSchema,
};

export const asSchema = (value: unknown): Schema | undefined => (isRecord(value) ? value : undefined);

/** A scalar as typed: `007`, not 7. */
export const typedText = (node: Scalar): string => node.source ?? '';

/** Where in the format a value stands. The entries of a list stand where the list does. */
export class Place {
  /** Undefined under a key that the format does not have. */
  readonly schema: Schema | undefined;

  private constructor(
    readonly kind: FileKind,
    written: Schema | undefined,
    /** The keys that lead here, with `*` for each that is a name of the author's: `scenes.*.choices.goto`. */
    readonly trail: string,
    readonly key = '',
    readonly up?: Place,
    /** The mapping that holds the key. */
    readonly mapping?: YAMLMap,
  ) {
    this.schema = this.resolved(written);
  }

  static root(kind: FileKind): Place {
    return new Place(kind, ROOTS[kind], '');
  }

  private resolved(schema: Schema | undefined): Schema | undefined {
    if (typeof schema?.$ref !== 'string') return schema;
    return this.resolved(asSchema(asSchema(ROOTS[this.kind].definitions)?.[schema.$ref.replace(/.*\//, '')]));
  }

  /** The keys that the format has for a mapping here. */
  get properties(): Schema {
    return asSchema(this.schema?.properties) ?? {};
  }

  /** Whether the keys of a mapping here are the author's own names. */
  get takesNames(): boolean {
    const { type, properties, additionalProperties } = this.schema ?? {};
    return isRecord(additionalProperties) || (!properties && [type].flat().includes('object'));
  }

  /** The name of the scene, variable, item or function that this lies in. */
  get owner(): string {
    return this.up?.up?.up ? this.up.owner : this.key;
  }

  under(key: string, mapping?: YAMLMap): Place {
    const own = Object.hasOwn(this.properties, key) ? asSchema(this.properties[key]) : undefined;
    const isName = !own && this.takesNames;
    const schema = isName ? (asSchema(this.schema?.additionalProperties) ?? {}) : own;
    const step = isName ? '*' : key.replace(/[.*]/g, '?');
    return new Place(this.kind, schema, this.up ? `${this.trail}.${step}` : step, key, this, mapping);
  }

  entry(): Place {
    const schema = asSchema(this.schema?.items) ?? this.schema;
    return new Place(this.kind, schema, this.trail, this.key, this.up, this.mapping);
  }

  /** The name written under another key of the same mapping: empty if it is no scalar, undefined with no such key. */
  beside(key: string): string | undefined {
    if (!this.mapping?.has(key)) return undefined;
    const node = this.mapping.get(key, true);
    return isScalar(node) ? canonical(typedText(node).trim()) : '';
  }
}
