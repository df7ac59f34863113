import schema from '../../schemas/words.schema.json' with { type: 'json' };

const phrases = schema.properties;

export type Word = keyof typeof phrases;

/** The engine's own phrases. Their defaults live in the schema, where editors show them. */
export class Words {
  constructor(private readonly replaced: ReadonlyMap<string, string> = new Map()) {}

  say(word: Word, fills: Readonly<Record<string, string | number>> = {}): string {
    const phrase = this.replaced.get(word) ?? phrases[word].default;
    return phrase.replace(/\{(\w+)\}/g, (whole, name: string) =>
      Object.hasOwn(fills, name) ? String(fills[name]) : whole,
    );
  }
}
