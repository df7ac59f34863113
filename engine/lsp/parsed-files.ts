import { isPart, isStoryFile } from '../../schemas/generated/story.js';
import { limits } from '../base/limits.js';
import type { YamlDocument } from '../yaml/document.js';
import { readYaml } from '../yaml/read.js';
import { AliasBudget } from '../yaml/tree.js';

interface Kept {
  readonly text: string;
  readonly doc: YamlDocument;
  /** What its aliases add to the story. */
  readonly values: number;
  readonly characters: number;
}

/**
 * A YAML reader for one story, which parses a file again only when its text has changed. It keeps only faultless files:
 * the problems of the others must be reported each time, and loading mends their data in place.
 */
export function rememberingReader(main: string): typeof readYaml {
  const files = new Map<string, Kept>();
  return (name, text, problems, aliased = new AliasBudget()) => {
    const { values, characters } = aliased;
    const kept = files.get(name);
    if (
      kept?.text === text &&
      values + kept.values <= limits.aliasedValues &&
      characters + kept.characters <= limits.aliasedCharacters
    ) {
      aliased.values += kept.values;
      aliased.characters += kept.characters;
      return kept.doc;
    }
    const before = problems.all.length;
    const doc = readYaml(name, text, problems, aliased);
    if (doc && problems.all.length === before && (name === main ? isStoryFile : isPart)(doc.root))
      files.set(name, { text, doc, values: aliased.values - values, characters: aliased.characters - characters });
    return doc;
  };
}
