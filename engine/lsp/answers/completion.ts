// The text is read again with a made-up word at the cursor. What that word would be says what to offer.

import { type CompletionItem, CompletionItemKind, type Position } from 'vscode-languageserver';
import type { NameSort } from '../../expr/name-kinds.js';
import { isEffectName } from '../../expr/naming-calls.js';
import { KEYWORDS } from '../../expr/syntax.js';
import { functionUsages } from '../../outline/functions.js';
import type { KeyPath } from '../../outline/key-path.js';
import { hasKey, SAVED_KINDS, type StoryNames } from '../../outline/names.js';
import type { Written } from '../../outline/outline.js';
import { signatureAround, type Token, tokensIn } from '../../outline/tokens.js';
import { asSchema, type Schema } from '../../yaml/shape.js';
import { offsetAt, rangeIn } from '../positions.js';
import type { Subject } from '../stories.js';
import { LOOKS } from './kinds.js';

const MARK = 'zzhere';

const words = (labels: readonly unknown[], kind: CompletionItemKind = CompletionItemKind.Value): CompletionItem[] =>
  labels.map((label) => ({ label: String(label), kind }));

function declared(names: StoryNames, { kind, having, keywords = [] }: NameSort, owner?: string): CompletionItem[] {
  const found = names.all(kind, owner).filter((one) => having === undefined || hasKey(one, having));
  return [
    ...found.map(({ names: { name } }) => ({ label: name, kind: LOOKS[kind].item, detail: kind })),
    ...words(keywords),
  ];
}

function functions(names: StoryNames, areEffects: boolean): CompletionItem[] {
  return [...functionUsages(names)]
    .filter(([name]) => (areEffects ? isEffectName(name) : !isEffectName(name) || names.isOwnFunction(name)))
    .map(([label, detail]) => ({ label, detail, kind: LOOKS.function.item, sortText: `~${label}` }));
}

function namesFor(token: Token, names: StoryNames): CompletionItem[] {
  const { names: name, within, admits, declares, startsEffect = false } = token;
  if (!name || (declares && name.kind !== 'deck')) return [];
  if (admits) return admits.flatMap((sort) => declared(names, sort, name.owner));
  if (name.kind === 'function') return functions(names, startsEffect);
  if (name.kind !== 'variable' && name.kind !== 'parameter') return declared(names, name, name.owner);
  const [owner] = signatureAround(within.place);
  return [
    ...(owner === undefined ? [] : declared(names, { kind: 'parameter' }, owner)),
    ...declared(names, { kind: 'variable' }),
    ...functions(names, startsEffect),
    ...(startsEffect ? [] : words(KEYWORDS, CompletionItemKind.Keyword)),
  ];
}

const gameAt = (place: KeyPath | undefined, names: StoryNames) =>
  names.registry.sceneTypes.get(place?.beside('type') ?? '')?.type;

/** The keys that a mapping here may have, each with its schema. */
export function keysAt(place: KeyPath, names: StoryNames): Map<string, Schema | undefined> {
  const { shape, key, meaning } = place;
  const game = gameAt(place, names);
  if (game && key === 'outcomes') return new Map(game.outcomes.map((outcome) => [outcome, undefined]));
  if (game && meaning.is === 'option')
    return new Map(Object.entries(asSchema(game.schema.properties) ?? {}).map(([name, one]) => [name, asSchema(one)]));
  return new Map(Object.keys(shape?.properties ?? {}).map((name) => [name, shape?.under(name)?.schema]));
}

function keysFor({ place: { up, mapping }, meaning }: Written, names: StoryNames, hasColon: boolean): CompletionItem[] {
  const keys = [...(up ? keysAt(up, names) : [])].map(([label, schema]): CompletionItem => {
    const documentation = typeof schema?.description === 'string' ? schema.description : undefined;
    return { label, kind: CompletionItemKind.Property, documentation };
  });
  return [...keys, ...(meaning.is === 'name' ? declared(names, meaning) : [])]
    .filter(({ label }) => !mapping?.has(label))
    .map((item) => ({ ...item, insertText: hasColon ? item.label : `${item.label}: ` }));
}

function valuesFor({ place, meaning }: Written, names: StoryNames): CompletionItem[] {
  if (meaning.is === 'renaming') return SAVED_KINDS.flatMap((kind) => declared(names, { kind }));
  if (meaning.is === 'scene type') return words([...names.registry.sceneTypes.keys()]);
  if (meaning.is === 'result') return words(Object.keys(gameAt(place.up, names)?.results ?? {}));
  const schema = place.up && keysAt(place.up, names).get(place.key);
  if (Array.isArray(schema?.enum)) return words(schema.enum);
  return schema?.type === 'boolean' ? words([true, false]) : [];
}

export function completionsAt({ outline, draft: { names } }: Subject, position: Position): CompletionItem[] {
  const offset = offsetAt(outline, position);
  const line = outline.file.lineText(position.line + 1);
  const [before, after] = [line.slice(0, position.character), line.slice(position.character)];
  const marked = (typed: string, isKey: boolean): { text: string; found: Written | undefined } => {
    const { text, written } = outline.withTyped(offset, typed);
    const found = written.find((one) => one.isKey === isKey && one.start <= offset && offset < one.end);
    return { text, found };
  };
  const replacing = (start: number, items: CompletionItem[]): CompletionItem[] => {
    const range = rangeIn(outline, { start, end: offset });
    return items.map(({ insertText, ...item }) => ({
      ...item,
      textEdit: { range, newText: insertText ?? item.label },
    }));
  };

  const items: CompletionItem[] = [];
  const { text, found: value } = marked(MARK, false);
  const token = value && tokensIn(value, text, names).find(({ start, end }) => start <= offset && offset < end);
  const word = offset - (/[\p{L}\p{N}\p{M}_-]*$/u.exec(before.slice(-200))?.[0].length ?? 0);
  // A name holds no space, so one that does has run on from the line above.
  if (token && !/\s/.test(text.slice(token.start, offset)))
    items.push(...replacing(token.start, namesFor(token, names)));
  else if (value && !token) items.push(...replacing(word, valuesFor(value, names)));

  if (/(?:^\s*(?:- +)*|[{,]\s*)[\p{L}\p{N}\p{M}_]*$/u.test(before)) {
    const hasColon = /^[\p{L}\p{N}\p{M}_]*\s*:/u.test(after);
    const key = marked(hasColon ? MARK : `${MARK}: `, true).found;
    if (key && !key.text.includes(' ')) items.push(...replacing(word, keysFor(key, names, hasColon)));
  }
  return items;
}
