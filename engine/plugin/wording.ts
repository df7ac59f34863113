import { isRecord } from '../base/json.js';
import { findTyped, typingKey } from '../base/keyboards.js';
import { remembered } from '../base/maps.js';
import { oneLine } from '../base/wording.js';
import type { Fills, Say, SceneType, Wording } from './api.js';

/** A language, and the phrases that a story has replaced in it. */
export interface Speech {
  readonly language: string;
  readonly replaced: ReadonlyMap<string, string>;
}

export const PLACEHOLDER = /\{(\w+)\}/g;
const PLURAL_ENDING = /_(?:zero|one|two|few|many|other)$/;

export const placeholdersIn = (phrase: string): string[] =>
  [...phrase.matchAll(PLACEHOLDER)].map(([, name = '']) => name);

/** Texts and placeholders' names in turn. They are kept, since the checker narrates every step of a game. */
const splitPhrases = new Map<string, string[]>();

export function filled(phrase: string, fills: Fills): string {
  return remembered(splitPhrases, phrase, () => phrase.split(PLACEHOLDER)).reduce((text, part, index) => {
    if (index % 2 === 0) return text + part;
    return text + (Object.hasOwn(fills, part) ? String(fills[part]) : `{${part}}`);
  });
}

/** The tags that stand for a language, closest first: fr-CA, then fr. */
export function tagsFor(language: string): string[] {
  const parts = language.split('-');
  return parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('-'));
}

export function isWording(value: unknown): value is Wording {
  const isPhrases = (phrases: unknown): boolean =>
    isRecord(phrases) && Object.values(phrases).every((phrase) => typeof phrase === 'string');
  return isRecord(value) && Object.keys(value).length > 0 && Object.values(value).every(isPhrases);
}

/** A game's phrases in its first language, by the names that a story's `words` gives them, such as `dice/prompt`. */
export function phrasesOf({ name: game, wording }: SceneType): Map<string, string> {
  const [first = {}] = isWording(wording) ? Object.values(wording) : [];
  return new Map(Object.entries(first).map(([name, phrase]) => [`${game}/${name}`, phrase]));
}

/** What one of those phrases may have filled in; undefined if there is no such phrase. A count allows plural forms. */
export function fillsFor(name: string, phrases: ReadonlyMap<string, string>): string[] | undefined {
  const stem = name.replace(PLURAL_ENDING, '');
  const forms = [...phrases].filter(([other]) => other.replace(PLURAL_ENDING, '') === stem);
  const names = forms.flatMap(([, phrase]) => placeholdersIn(phrase));
  if (phrases.has(stem) && (forms.length > 1 || names.includes('count'))) return [...new Set([...names, 'count'])];
  return phrases.has(name) ? names : undefined;
}

const pluralRules = new Map<string, Intl.PluralRules>();

function pluralOf(count: number, language: string): string {
  // English needs no locale data, which the checker would otherwise wait for.
  if (language === 'en') return count === 1 ? 'one' : 'other';
  return remembered(pluralRules, language, () => new Intl.PluralRules([language, 'en'])).select(count);
}

interface Source {
  readonly language: string;
  readonly phrases: ReadonlyMap<string, string>;
}

/** One game's phrases for one player: the story's own, else the game's in that language, else in its first. */
export class GameWords {
  private readonly sources: readonly Source[];

  constructor(game: string, wording: Wording, { language, replaced }: Speech) {
    const prefix = `${game}/`;
    const own = [...replaced].filter(([name]) => name.startsWith(prefix));
    const tags = [...tagsFor(language), ...Object.keys(wording).slice(0, 1)];
    this.sources = [
      { language, phrases: new Map(own.map(([name, phrase]) => [name.slice(prefix.length), phrase])) },
      ...tags.map((tag) => ({ language: tag, phrases: new Map(Object.entries(wording[tag] ?? {})) })),
    ].filter(({ phrases }) => phrases.size > 0);
  }

  private find(name: string, count?: unknown): string | undefined {
    for (const { language, phrases } of this.sources) {
      const form = typeof count === 'number' ? phrases.get(`${name}_${pluralOf(count, language)}`) : undefined;
      const phrase = form ?? phrases.get(name);
      if (phrase !== undefined) return phrase;
    }
    return undefined;
  }

  readonly say: Say = (name, fills = {}) => filled(this.find(name, fills.count) ?? name, fills);

  /** Each move as it is shown. A label that could not be typed, or could be taken for another move, is not used. */
  labels(moves: readonly string[]): string[] {
    const labels = moves.map((move) => oneLine(this.find(`move_${move}`) ?? '') || move);
    return moves.map((move, index) => {
      const label = labels[index] ?? move;
      if (label === move) return move;
      const others = [...moves, ...labels].filter((_, other) => other % moves.length !== index);
      return label.startsWith('/') || findTyped(others, label) !== undefined ? move : label;
    });
  }

  /** The move whose label was typed, with or without its accents. */
  moveLabelled(moves: readonly string[], typed: string): string | undefined {
    const labels = this.labels(moves);
    const alike = labels.filter((label) => typingKey(label) === typingKey(typed));
    const label = findTyped(labels, typed) ?? (alike.length === 1 ? alike[0] : undefined);
    return label === undefined ? undefined : moves[labels.indexOf(label)];
  }
}

const made = new WeakMap<Speech, Map<SceneType, GameWords | undefined>>();

/** Undefined for a game that has no wording. */
export function gameWords(type: SceneType, speech: Speech): GameWords | undefined {
  const known = made.get(speech) ?? new Map<SceneType, GameWords | undefined>();
  if (!known.has(type)) {
    known.set(type, isWording(type.wording) ? new GameWords(type.name, type.wording, speech) : undefined);
    made.set(speech, known);
  }
  return known.get(type);
}
