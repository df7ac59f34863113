// Matches a few typed words against labels, as players of any adventure type them.
import { typingKey } from '../base/keyboards.js';
import { lazily } from '../base/maps.js';
import type { Word, Words } from '../story/words.js';

const DIRECTIONS = ['typed_north', 'typed_south', 'typed_east', 'typed_west', 'typed_up', 'typed_down'] as const;
const SHORTEST_START = 3;
const LONGEST_LINE = 200;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const segmenter = lazily(() => new Intl.Segmenter(undefined, { granularity: 'word' }));

/** A phrase that lists words, as keys. */
export const listedIn = (word: Word, words: Words): string[] =>
  words.say(word).split(/[,、]/).map(typingKey).filter(Boolean);

/** An apostrophe parts words, but a lone letter beside one, as in "Win's" or "l'eau", is no word. */
function wordsIn(text: string): string[] {
  const whole = text.match(/[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{N}\p{M}]+)*/gu) ?? [];
  return whole.flatMap((word) => (/['’]/.test(word) ? word.split(/['’]/).filter(({ length }) => length > 1) : word));
}

function typedWordsIn(line: string): string[] {
  const parted = (word: string): string[] =>
    UNSPACED.test(word) ? [...segmenter().segment(word)].map(({ segment }) => segment) : [word];
  return wordsIn(line.slice(0, LONGEST_LINE)).flatMap(parted).map(typingKey);
}

/** One word of a line, with the words of a label that it stands for. */
interface Term {
  readonly key: string;
  readonly meanings: readonly string[];
}

export type Closeness = 'whole' | 'start';

export class TypedWords {
  private readonly terms: readonly Term[];

  constructor(
    private readonly line: string,
    words: Words,
  ) {
    const [typed, filler] = [typedWordsIn(line), listedIn('typed_filler', words)];
    const telling = typed.filter((key) => !filler.includes(key));
    const directions = DIRECTIONS.map((direction) => listedIn(direction, words));
    // "go" alone may well mean "Go in", but "i" never means "I agree".
    this.terms = (telling.length > 0 ? telling : typed.filter(({ length }) => length > 1)).map((key) => ({
      key,
      meanings: directions.find(([letter]) => letter === key) ?? [key],
    }));
  }

  /** Whether the line is this very name. */
  is(name: string): boolean {
    return typingKey(name) === typingKey(this.line);
  }

  /** For each typed word, whether the name has it. */
  foundIn(name: string, closeness: Closeness): boolean[] {
    const whole = typingKey(name);
    const keys = [...wordsIn(name), ...wordsIn(name.replace(/['’]/g, ''))].map(typingKey);
    const has = (key: string): boolean => (UNSPACED.test(key) ? whole.includes(key) : keys.includes(key));
    const starts = (key: string): boolean =>
      closeness === 'start' && key.length >= SHORTEST_START && keys.some((word) => word.startsWith(key));
    return this.terms.map(({ key, meanings }) => meanings.some(has) || starts(key));
  }

  fits(name: string, closeness: Closeness): boolean {
    return this.terms.length > 0 && this.foundIn(name, closeness).every(Boolean);
  }
}
