import { type CodeVocabulary, type Name, withNames } from '../../outline/tokens.js';
import type { CompiledStory } from '../../story/model.js';
import { nameOf } from '../../translation/catalogue.js';
import { translate } from '../../translation/translate.js';
import type { PoEntry, PoFile } from './read.js';

function vocabularyOf({ scenes, variables, items, sets, nodes }: CompiledStory): CodeVocabulary {
  const choices = nodes.flatMap((node) => (node.kind === 'menu' ? node.choices : []));
  const known: Partial<Record<Name['kind'], { has(name: string): boolean }>> = {
    scene: scenes,
    variable: new Set(variables.map(({ name }) => name)),
    item: new Set(items.map(({ slot }) => slot.name)),
    choice: new Set(choices.map(({ id }) => id)),
  };
  return {
    // What "renamed" cannot follow is taken to be there.
    has: ({ kind, name, owner = '' }) =>
      (kind === 'member' ? sets.get(owner) : known[kind])?.has(name) ?? kind !== 'member',
    isOwnFunction: () => false,
  };
}

/** Where an entry might now stand. A name may itself hold a point, and a member may be renamed along with its set. */
function contextsFor(context: string, renamed: CompiledStory['renamed']): string[] {
  const found = new Set([context]);
  for (const one of found) {
    const start = /^vars\.[^.]+\.members\./.exec(one)?.[0].length;
    for (const from of [one.indexOf('.') + 1, start ?? []].flat())
      for (const { index } of one.slice(from).matchAll(/[. ]|$/g)) {
        const name = renamed.get(one.slice(from, from + index));
        // Names that lead into one another, as a: a.b does, would never end.
        if (name !== undefined && found.size < 16) found.add(one.slice(0, from) + name + one.slice(from + index));
      }
  }
  return [...found];
}

/** The file as it would be had the story always had its present names. No entry takes the place of another. */
export function followingRenames(po: PoFile, story: CompiledStory, language: string): PoFile {
  const { renamed } = story;
  if (renamed.size === 0) return po;
  const vocabulary = vocabularyOf(story);
  const present = (name: Name): string | undefined => {
    const owner = name.owner && (story.sets.has(name.owner) ? name.owner : renamed.get(name.owner));
    const now = renamed.get(name.name);
    const isMoved = now !== undefined && !vocabulary.has({ ...name, owner });
    return isMoved && vocabulary.has({ ...name, name: now, owner }) ? now : undefined;
  };
  const wanted = new Set(translate(story, language, []).originals.map(nameOf));
  const taken = new Set(po.entries.filter(({ isObsolete }) => !isObsolete).map(nameOf));
  const isFree = (entry: PoEntry): boolean => wanted.has(nameOf(entry)) && !taken.has(nameOf(entry));
  const entries = po.entries.map((old) => {
    const entry = { ...old, text: withNames(old.text, vocabulary, present) };
    if (wanted.has(nameOf(entry)) || entry.isObsolete) return entry;
    const source = withNames(old.source, vocabulary, present);
    const moved = contextsFor(old.context, renamed)
      .map((context) => ({ ...entry, context, source }))
      .find(isFree);
    if (moved) taken.add(nameOf(moved));
    return moved ?? entry;
  });
  return { ...po, entries };
}
