import { isScalar, type Scalar, type YAMLMap } from 'yaml';
import { canonical } from '../base/values.js';
import { type FileKind, type Meaning, OTHER, type Shape, shapeOfFile } from '../yaml/shape.js';

/** A scalar as typed: `007`, not 7. */
export const typedText = (node: Scalar): string => node.source ?? '';

/** Where in the format a value stands. The entries of a list stand where the list does. */
export class KeyPath {
  private constructor(
    /** Undefined under a key that the format does not have. */
    readonly shape: Shape | undefined,
    /** The keys that lead here, with `*` for each that is a name of the author's: `scenes.*.choices.goto`. */
    readonly trail: string,
    readonly key = '',
    readonly up?: KeyPath,
    /** The mapping that holds the key. */
    readonly mapping?: YAMLMap,
  ) {}

  static root(kind: FileKind): KeyPath {
    return new KeyPath(shapeOfFile(kind), '');
  }

  /** What a scalar here is. */
  get meaning(): Meaning {
    return this.shape?.meaning ?? OTHER;
  }

  /** What the key that leads here is. Beside `type`, those under `with` are options, and name nothing. */
  get keyMeaning(): Meaning {
    const { up, key, meaning } = this;
    if (!up?.shape || up.shape.has(key)) return OTHER;
    return meaning.is === 'option' && up.beside('type') !== undefined ? OTHER : up.shape.keyMeaning;
  }

  /** The name of the scene, variable, item or function that this lies in. */
  get owner(): string {
    return this.up?.up?.up ? this.up.owner : this.key;
  }

  /** The keys that lead here, as a translation's context has them: `scenes.quay.choices.text`. */
  get path(): string {
    return this.up?.up ? `${this.up.path}.${this.key}` : this.key;
  }

  under(key: string, mapping?: YAMLMap): KeyPath {
    const step = this.shape?.takesNames && !this.shape.has(key) ? '*' : key.replace(/[.*]/g, '?');
    return new KeyPath(this.shape?.under(key), this.up ? `${this.trail}.${step}` : step, key, this, mapping);
  }

  entry(): KeyPath {
    return new KeyPath(this.shape?.entry(), this.trail, this.key, this.up, this.mapping);
  }

  /** The name written under another key of the same mapping: empty if it is no scalar, undefined with no such key. */
  beside(key: string): string | undefined {
    if (!this.mapping?.has(key)) return undefined;
    const node = this.mapping.get(key, true);
    return isScalar(node) ? canonical(typedText(node).trim()) : '';
  }
}
