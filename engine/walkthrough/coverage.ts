import { type Location, locationKey } from '../base/source.js';
import { oneLine } from '../base/wording.js';
import type { Playthrough } from '../runtime/playthrough.js';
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
}

/** Which scenes these games entered and which choices they took. An aliased choice counts once. */
export function coverageOf(story: CompiledStory, plays: readonly Playthrough[]): Coverage {
  const isCounted = (slot: number): boolean => plays.some((play) => play.world.numbers[slot] !== 0);
  const choices = new Map<string, Part>();
  for (const { at, label, slot } of writtenChoices(story).map(({ choice }) => choice)) {
    const isCovered = isCounted(slot) || choices.get(locationKey(at))?.isCovered === true;
    choices.set(locationKey(at), { name: oneLine(label.snippet.text), at, isCovered });
  }
  const scenes = [...story.scenes.values()].map(({ name, at, visits }) => ({ name, at, isCovered: isCounted(visits) }));
  return { story, scenes, choices: [...choices.values()] };
}
