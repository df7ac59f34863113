import { isMap, isScalar } from 'yaml';
import { isRecord } from '../base/json.js';
import { appendTo, remembered } from '../base/maps.js';
import type { NameKind } from '../expr/name-kinds.js';
import type { Registry } from '../plugin/registry.js';
import type { Meaning } from '../yaml/shape.js';
import type { KeyPath } from './key-path.js';
import type { Outline, Written } from './outline.js';
import { declarationsIn, keyOf, type Name, type Token, tokensIn, type Vocabulary, wholeName } from './tokens.js';

/** A name where it is written. */
export interface Occurrence extends Token {
  readonly names: Name;
  readonly outline: Outline;
}

/** What saves know by name, and `renamed` can follow. */
export const SAVED_KINDS: readonly NameKind[] = ['scene', 'variable', 'item', 'choice', 'member', 'achievement'];

const occurrences = (tokens: readonly Token[], outline: Outline): Occurrence[] =>
  tokens.flatMap((token) => (token.names ? [{ ...token, names: token.names, outline }] : []));

const declarationsByFile = new WeakMap<Outline, Occurrence[]>();

export function declarationsOf(outline: Outline): Occurrence[] {
  const known = declarationsByFile.get(outline);
  if (known) return known;
  const found = occurrences(
    outline.written.flatMap((written) => declarationsIn(written, outline.file.text)),
    outline,
  );
  declarationsByFile.set(outline, found);
  return found;
}

/** Whether it is declared with a key: under its name or, if its name is an `id`, beside that. */
export function hasKey({ within: { isKey, value, place } }: Occurrence, key: string): boolean {
  const body = isKey ? value : place.mapping;
  return isMap(body) && body.has(key);
}

/** The names of one story, as its files stand, whether or not they load. */
export class StoryNames implements Vocabulary {
  private readonly declared = new Map<string, Occurrence[]>();
  private readonly tokensByFile = new Map<Outline, Token[]>();

  constructor(
    readonly outlines: readonly Outline[],
    readonly registry: Registry,
  ) {
    for (const found of outlines.flatMap(declarationsOf)) appendTo(this.declared, keyOf(found.names), found);
  }

  /** A deck is declared by each of its cards. */
  declarations(name: Name): readonly Occurrence[] {
    return this.declared.get(keyOf(name)) ?? [];
  }

  all(kind: NameKind, owner?: string): Occurrence[] {
    return [...this.declared.values()].flatMap(([first]) =>
      first?.names.kind === kind && first.names.owner === owner ? [first] : [],
    );
  }

  has(name: Name): boolean {
    return this.declared.has(keyOf(name));
  }

  isOwnFunction(name: string): boolean {
    return this.registry.functions.has(name) || this.has({ kind: 'function', name });
  }

  isSet(name: string): boolean {
    return this.declarations({ kind: 'variable', name }).some((declared) => hasKey(declared, 'members'));
  }

  /** `option` if what it sets is unknown, and so how to read it. */
  optionIs({ up, key }: KeyPath): Meaning['is'] {
    const typeName = up?.beside('type');
    if (typeName === undefined) {
      const { value } = this.declarations({ kind: 'variable', name: key })[0]?.within ?? {};
      const start = isMap(value) ? value.get('start', true) : value;
      return isScalar(start) && typeof start.value === 'string' ? 'template' : 'expression';
    }
    const { properties } = this.registry.sceneTypes.get(typeName)?.type.schema ?? {};
    const option = isRecord(properties) ? properties[key] : undefined;
    if (!isRecord(option)) return 'option';
    const types = Array.isArray(option.enum) ? option.enum.map((value) => typeof value) : [option.type].flat();
    if (types.includes('string')) return 'template';
    return types.some((type) => type === 'number' || type === 'integer' || type === 'boolean') ? 'expression' : 'other';
  }

  private isMeant({ names, within: { meaning, place } }: Token): boolean {
    if (!names || !meaning.kind) return true;
    if (meaning.is !== 'maybe name') return !place.shape?.isKeyword(names.name);
    const { having } = meaning;
    return this.declarations(names).some((declared) => having === undefined || hasKey(declared, having));
  }

  tokensIn(written: Written, { file }: Outline): Token[] {
    if (written.meaning.is !== 'renaming')
      return tokensIn(written, file.text, this).filter((token) => this.isMeant(token));
    const [token] = wholeName(written, file.text, 'scene');
    if (!token?.names) return [];
    const { name } = token.names;
    const sets = this.all('variable')
      .map(({ names }) => names.name)
      .filter((set) => this.isSet(set));
    const whole = [
      ...SAVED_KINDS.map((kind) => ({ kind, name })),
      ...sets.map((owner): Name => ({ kind: 'member', name, owner })),
    ].filter((names) => this.has(names));
    if (whole.length > 0) return whole.map((names) => ({ ...token, names }));
    // A member may be written after its set.
    const [owner = ''] = name.split('.');
    const member: Name = { kind: 'member', name: name.slice(owner.length + 1), owner };
    if (!this.has(member)) return [];
    const point = token.start + owner.length;
    return [
      { ...token, end: point, names: { kind: 'variable', name: owner } },
      { ...token, start: point + 1, names: member },
    ];
  }

  /** The tokens of one of the story's files, or of one of its walkthroughs. */
  tokensOf(outline: Outline): Token[] {
    return remembered(this.tokensByFile, outline, () =>
      outline.written.flatMap((written) => this.tokensIn(written, outline)),
    );
  }

  at(outline: Outline, offset: number): Occurrence | undefined {
    const around = ({ start, end }: Written | Token): boolean => start <= offset && offset <= end;
    const tokens = outline.written.filter(around).flatMap((written) => this.tokensIn(written, outline));
    return occurrences(tokens.filter(around), outline)[0];
  }

  /** Where a name is declared or used in these files, each place once. */
  occurrencesOf(name: Name, outlines: readonly Outline[]): Occurrence[] {
    const key = keyOf(name);
    return outlines.flatMap((outline) => {
      const tokens = this.tokensOf(outline).filter(({ names }) => names?.name === name.name && keyOf(names) === key);
      return occurrences([...new Map(tokens.map((token) => [token.start, token])).values()], outline);
    });
  }
}
