import type * as Written from '../../schemas/generated/story.js';
import { oneLine, printable } from '../base/wording.js';
import type { YamlDocument } from '../yaml/document.js';
import { declareItem, declareVariable, defineNamedExpressions, reportUnused, wordsIn } from './declarations.js';
import { compileEachTurn } from './each-turn.js';
import { conditionIn } from './expressions.js';
import { GraphBuilder } from './graph.js';
import type { CompiledStory, Rule, Scene, Slot } from './model.js';
import { declareScene } from './scenes.js';
import type { Symbols } from './symbols.js';
import { Words } from './words.js';

export interface StoryPart<Data extends Written.Part = Written.Part> {
  readonly doc: YamlDocument;
  readonly data: Data;
}

function rulesIn({ doc, data }: StoryPart, symbols: Symbols): Rule[] {
  return doc.oneOrMany(data, 'always').flatMap((field) => {
    const condition = conditionIn(field, symbols);
    return condition ? [{ condition, source: oneLine(field.text), at: field.at }] : [];
  });
}

function startScene({ doc, data }: StoryPart<Written.StoryFile>, symbols: Symbols): Scene | undefined {
  const named = doc.optional(data, 'start');
  if (named) return named.at.broken ? undefined : symbols.findScene(named.name, named.at);
  const [first] = symbols.scenes.values();
  if (first || doc.damaged.has(data) || !symbols.knowsAllNames) return first;
  return symbols.report(
    'schema',
    doc.required(data, 'scenes').keyAt,
    'The story has no scenes.\nAdd one under "scenes".',
  );
}

function idFrom(title: string): string {
  const words = title
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu);
  return words?.join('-') ?? title;
}

function slotsByName(symbols: Symbols): CompiledStory['slotsByName'] {
  const ofKind = (kind: Slot['kind']): Map<string, Slot> =>
    new Map(symbols.slots.filter((slot) => slot.kind === kind).map((slot) => [slot.name, slot]));
  return { vars: ofKind('vars'), items: ofKind('items'), visits: ofKind('visits'), chosen: symbols.chosen };
}

/** Resolves names and types, reporting to `symbols`. The story is fit to play only if no error was reported. */
export function compileStory(
  main: StoryPart<Written.StoryFile>,
  included: readonly StoryPart[],
  symbols: Symbols,
): CompiledStory | undefined {
  const parts = [main, ...included];
  const { doc, data } = main;
  const graph = new GraphBuilder(symbols, doc.start);
  for (const part of parts) {
    for (const field of part.doc.entries(part.data.vars)) declareVariable(field, symbols);
    for (const field of part.doc.entries(part.data.items)) declareItem(field, symbols);
  }
  const sceneCompilers = parts.flatMap((part) =>
    part.doc.entries(part.data.scenes).map((field) => declareScene(field, graph)),
  );
  defineNamedExpressions(symbols);
  compileEachTurn(doc.items(data.each_turn), graph);
  for (const compileScene of sceneCompilers) compileScene?.();
  const always = parts.flatMap((part) => rulesIn(part, symbols));
  const start = startScene(main, symbols);
  const skippedWords = wordsIn([...symbols.unread, ...parts.flatMap((part) => part.doc.skipped)]);
  symbols.checkChoiceIds(skippedWords);
  reportUnused(symbols, skippedWords);
  if (!start) return undefined;

  const typed = (key: 'title' | 'id' | 'author' | 'about'): string | undefined => {
    const field = doc.optional(data, key);
    return field && printable(field.text.trim());
  };
  const title = oneLine(typed('title') ?? '');
  return {
    file: doc.file.name,
    id: typed('id') || idFrom(title),
    hasWrittenId: Boolean(typed('id')),
    title,
    author: typed('author'),
    about: typed('about'),
    undo: data.undo ?? true,
    saves: data.saves ?? true,
    words: new Words(
      new Map(doc.entries<unknown>(data.words).map((field) => [field.key, printable(field.text.trimEnd())])),
    ),
    start,
    scenes: symbols.scenes,
    nodes: graph.nodes,
    slots: symbols.slots,
    slotsByName: slotsByName(symbols),
    places: graph.places,
    always,
    variables: [...symbols.variables.values()].flatMap(({ name, at, show, value }) =>
      value ? [{ name, at, show, value }] : [],
    ),
    items: [...symbols.items.values()].map(({ slot, description }) => ({ slot: slot.index, description })),
  };
}
