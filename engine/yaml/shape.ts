// The one table of keys, read off the schemas. A `$comment` there says what a scalar is, and one under `propertyNames`
// says what a key of the author's own is. A list, or a mapping that cannot be a scalar, speaks for what it holds.
import { storySchema } from '../../schemas/story-schema.js';
import walkthroughSchema from '../../schemas/walkthrough.schema.json' with { type: 'json' };
import { isRecord } from '../base/json.js';
import { lazily, remembered } from '../base/maps.js';
import { NAME_KINDS, type NameSort } from '../expr/name-kinds.js';

export type FileKind = 'story' | 'part' | 'walkthrough';
export type Schema = Readonly<Record<string, unknown>>;

/** These are followed by a kind, as in `name: scene`, and perhaps by a key that it must have: `name: scene with room`. */
const NAMING = [
  'declaration',
  'name',
  // In a walkthrough, it may as well be a label, a typed answer, a die's result or a kind of ending.
  'maybe name',
] as const;

const PLAIN = [
  // Shown to the player, with `${ }` filled in.
  'template',
  // Shown to the player as it is.
  'prose',
  // Any text that is not for the player to read as prose, such as a start value or art.
  'value',
  'expression',
  'effects',
  // A function's name and parameters.
  'signature',
  // Under `with`: read by the type of what it sets.
  'option',
  // A variable's value, which for a set names its members.
  'start',
  // Under `renamed`: the present name of anything that saves know.
  'renaming',
  'scene type',
  // One of a scene type's results.
  'result',
  'file',
  'other',
] as const;

export type Meaning =
  | (NameSort & { readonly is: (typeof NAMING)[number] })
  | { readonly is: (typeof PLAIN)[number]; readonly kind?: undefined };

export const OTHER: Meaning = { is: 'other' };

export const asSchema = (value: unknown): Schema | undefined => (isRecord(value) ? value : undefined);

/** The words that a schema gives as `examples` stand for themselves, as `true` does under `winnable`. */
const keywordsIn = ({ examples }: Schema): string[] => (Array.isArray(examples) ? examples.map(String) : []);

function meaningIn(schema: Schema | undefined): Meaning | undefined {
  if (typeof schema?.$comment !== 'string') return undefined;
  const [what, named, having] = schema.$comment.split(/: | with /);
  const plain = PLAIN.find((one) => one === schema.$comment);
  if (plain) return { is: plain };
  const [is, kind] = [NAMING.find((one) => one === what), NAME_KINDS.find((one) => one === named)];
  if (!is || !kind) throw new Error(`The schema says "${schema.$comment}" of a key, which means nothing.`);
  return { is, kind, having, keywords: keywordsIn(schema) };
}

/** What may stand in one kind of place. There is one for each part of a schema, however deep the parts nest. */
export class Shape {
  /** With its `$ref` written out. */
  readonly schema: Schema;
  /** What a scalar here is. */
  readonly meaning: Meaning;
  /** What a key here is, if it is the author's own. */
  readonly keyMeaning: Meaning;
  readonly takesScalar: boolean;
  readonly takesList: boolean;
  /** Whether a mapping here may have keys that are the author's own names. */
  readonly takesNames: boolean;
  /** The keys that the format has for a mapping here. */
  readonly properties: Schema;
  private readonly byKey = new Map<string, Shape>();

  private constructor(
    private readonly root: Root,
    written: Schema,
    /** The format's key that leads here, if one does. */
    readonly key: string | undefined,
    inherited: Meaning,
  ) {
    this.schema = root.resolved(written);
    const { type, properties, additionalProperties, propertyNames } = this.schema;
    const types = [type ?? ['string', 'array']].flat();
    this.meaning = meaningIn(this.schema) ?? inherited;
    this.keyMeaning = meaningIn(asSchema(propertyNames)) ?? OTHER;
    this.takesScalar = types.some((one) => one !== 'array' && one !== 'object' && one !== 'null');
    this.takesList = types.includes('array');
    this.takesNames = isRecord(additionalProperties) || (!properties && types.includes('object'));
    this.properties = asSchema(properties) ?? {};
  }

  static of(root: Root, written: Schema, key?: string, outer = OTHER): Shape {
    const inherited = root.resolved(written).$comment === undefined ? outer : OTHER;
    const shapes = remembered(root.shapes, written, () => new Map<Meaning, Shape>());
    return remembered(shapes, inherited, () => new Shape(root, written, key, inherited));
  }

  has(key: string): boolean {
    return Object.hasOwn(this.properties, key);
  }

  private ofValue(written: unknown, key?: string): Shape {
    return Shape.of(this.root, asSchema(written) ?? ANYTHING, key, this.takesScalar ? OTHER : this.meaning);
  }

  /** Undefined for a key that cannot stand here. */
  under(key: string): Shape | undefined {
    if (this.has(key))
      return this.byKey.get(key) ?? remembered(this.byKey, key, () => this.ofValue(this.properties[key], key));
    return this.takesNames ? this.underName() : undefined;
  }

  readonly underName = lazily((): Shape => this.ofValue(this.schema.additionalProperties));

  readonly entry = lazily((): Shape => {
    const items = asSchema(this.schema.items);
    return items ? Shape.of(this.root, items, undefined, this.meaning) : this;
  });

  /** Whether a scalar here is one of the format's own words, rather than a name or prose. */
  isKeyword(text: string): boolean {
    return (this.meaning.kind ? this.meaning.keywords : keywordsIn(this.schema))?.includes(text.toLowerCase()) ?? false;
  }
}

const ANYTHING: Schema = {};

/** A whole schema, which its `$ref`s point into. */
class Root {
  readonly shapes = new Map<Schema, Map<Meaning, Shape>>();

  constructor(readonly schema: Schema) {}

  /** What stands beside a `$ref` wins over what it points to. */
  resolved(written: Schema): Schema {
    const { $ref, ...own } = written;
    if (typeof $ref !== 'string') return written;
    const steps = $ref.split('/').slice(1);
    const target = steps.reduce<Schema | undefined>((outer, step) => asSchema(outer?.[step]), this.schema);
    return { ...this.resolved(target ?? ANYTHING), ...own };
  }
}

const [STORY, WALKTHROUGH] = [new Root(storySchema), new Root(walkthroughSchema)];

export function shapeOfFile(kind: FileKind): Shape {
  if (kind === 'walkthrough') return Shape.of(WALKTHROUGH, WALKTHROUGH.schema);
  return Shape.of(STORY, kind === 'part' ? storySchema.definitions.part : STORY.schema);
}

/** Every shape that a file of some kind can hold, the outer ones first. */
export function shapesIn(kind: FileKind): Set<Shape> {
  const shapes = new Set([shapeOfFile(kind)]);
  for (const shape of shapes) {
    for (const key of Object.keys(shape.properties)) shapes.add(shape.under(key) ?? shape);
    if (shape.takesNames) shapes.add(shape.underName());
    shapes.add(shape.entry());
  }
  return shapes;
}

const firstByKey = lazily(() => {
  const shapes = [...shapesIn('story'), ...shapesIn('walkthrough')];
  return new Map(shapes.toReversed().map((shape) => [shape.key, shape]));
});

/** What a key is where it belongs. For one that is out of place, or met in a file too broken to tell its place. */
export const usualShapeOf = (key: string | undefined): Shape | undefined =>
  key === undefined ? undefined : firstByKey().get(key);
