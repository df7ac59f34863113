import { type Location, locationKey, type Snippet } from '../base/source.js';
import { oneLine } from '../base/wording.js';
import { originsOf } from '../runtime/origins.js';
import type { Playthrough } from '../runtime/playthrough.js';
import { linesOf } from '../story/lines.js';
import { type CompiledStory, writtenChoices } from '../story/model.js';

export interface Part {
  readonly name: string;
  readonly at: Location;
  readonly isCovered: boolean;
}

export interface Coverage {
  readonly story: CompiledStory;
  readonly scenes: readonly Part[];
  readonly choices: readonly Part[];
  readonly texts: readonly Part[];
}

/** The titles and paragraphs that the author wrote for play to show. What an alias repeats is there once. */
export function paragraphsOf({ nodes, scenes }: CompiledStory): Snippet[] {
  const files = [...new Set([...scenes.values()].map(({ at }) => at.file))];
  const all = linesOf({ nodes }).flatMap(({ template: { snippet } }) => (snippet.text.trim() === '' ? [] : snippet));
  return [...new Map(all.map((snippet) => [locationKey(snippet.at), snippet])).values()].sort(
    (a, b) => files.indexOf(a.at.file) - files.indexOf(b.at.file) || a.at.start - b.at.start,
  );
}

/** The paragraphs that a game has shown, as far as its history tells. */
export function paragraphsShown(play: Playthrough): Snippet[] {
  const events = [...play.history, play].flatMap(({ arrival }) => arrival.told ?? []);
  return events.flatMap(originsOf).map(({ snippet }) => snippet);
}

/** Which scenes these games entered, which choices they took and which text they showed. An aliased choice counts once. */
export function coverageOf(
  story: CompiledStory,
  plays: readonly Playthrough[],
  shown: readonly Snippet[] = plays.flatMap(paragraphsShown),
): Coverage {
  const isCounted = (slot: number): boolean => plays.some((play) => play.world.numbers[slot] !== 0);
  const choices = new Map<string, Part>();
  for (const { at, label, slot } of writtenChoices(story).map(({ choice }) => choice)) {
    const isCovered = isCounted(slot) || choices.get(locationKey(at))?.isCovered === true;
    choices.set(locationKey(at), { name: oneLine(label.snippet.text), at, isCovered });
  }
  const scenes = [...story.scenes.values()].map(({ name, at, visits }) => ({ name, at, isCovered: isCounted(visits) }));
  const places = new Set(shown.map(({ at }) => locationKey(at)));
  const texts = paragraphsOf(story).map(({ text, at }) => ({
    name: oneLine(text),
    at,
    isCovered: places.has(locationKey(at)),
  }));
  return { story, scenes, choices: [...choices.values()], texts };
}
