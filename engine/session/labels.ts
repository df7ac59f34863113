// What every player calls the parts of a story.
import { spokenName } from '../base/wording.js';
import { lastTitleIn } from '../runtime/events.js';
import { Playthrough, type Status } from '../runtime/playthrough.js';
import { captionOf } from '../runtime/telling.js';
import type { World } from '../runtime/world.js';
import type { CompiledStory, Screen } from '../story/model.js';

/** What a player would call a scene, with no game to hand. */
export function sceneTitle(story: CompiledStory, scene: string): string {
  if (!story.scenes.has(scene)) return spokenName(scene);
  const visit = new Playthrough(story, 0, { at: scene });
  const title = lastTitleIn(visit.begin());
  return (visit.world.scene.name === scene && title) || spokenName(scene);
}

/** Its name stands in for a title that is empty or fails. */
export function screenTitle({ name, title }: Screen, world: World): string {
  return captionOf(title, world) || spokenName(name);
}

export function statusText({ shown, items }: Status): string {
  return [...shown.map(({ label, value }) => `${label}: ${value}`), items.join(', ')].filter(Boolean).join(' · ');
}
