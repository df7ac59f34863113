import schema from '../../schemas/words.schema.json' with { type: 'json' };

const phrases = schema.properties;

export type Word = keyof typeof phrases;

export const PLACEHOLDER = /\{(\w+)\}/g;

const isWord = (name: string): name is Word => Object.hasOwn(phrases, name);

/** The names that a phrase has filled in: those of its default. */
export function placeholdersOf(word: string): string[] {
  return isWord(word) ? [...phrases[word].default.matchAll(PLACEHOLDER)].map(([, name = '']) => name) : [];
}

/** The engine's own phrases. Their defaults live in the schema, where editors show them. */
export class Words {
  constructor(
    /** The story's own phrases, by name. */
    readonly replaced: ReadonlyMap<string, string> = new Map(),
    readonly language = 'en',
  ) {}

  say(word: Word, fills: Readonly<Record<string, string | number>> = {}): string {
    const phrase = this.replaced.get(word) ?? phrases[word].default;
    return phrase.replace(PLACEHOLDER, (whole, name: string) =>
      Object.hasOwn(fills, name) ? String(fills[name]) : whole,
    );
  }
}

/** What a player of this language reads: the story's own phrases, and the engine's for the rest. */
export function wordsFor(language: string, replaced: ReadonlyMap<string, string> = new Map()): Words {
  return new Words(replaced, language);
}
