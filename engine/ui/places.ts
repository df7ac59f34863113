import { clip, oneLine } from '../base/wording.js';
import { Playthrough } from '../runtime/playthrough.js';
import type { CompiledStory } from '../story/model.js';
import { capitalised } from './capitalised.js';
import type { Entry } from './entry.js';

function lastTitleIn(entries: readonly Entry[]): string | undefined {
  const title = entries.findLast((entry) => entry.kind === 'title');
  return title?.kind === 'title' ? clip(oneLine(title.text)) : undefined;
}

export function spokenName(scene: string): string {
  return capitalised(scene.replace(/[_-]+/g, ' '));
}

/** What a player would call a scene, with no game to hand. */
export function sceneTitle(story: CompiledStory, scene: string): string {
  if (!story.scenes.has(scene)) return spokenName(scene);
  const visit = new Playthrough(story, 0, { at: scene });
  const title = lastTitleIn(visit.begin());
  return (visit.world.scene.name === scene && title) || spokenName(scene);
}

/** Where a game is, in the player's words: the latest title on the way there. */
export class Whereabouts {
  /** By the move that led there, so that undo goes back to the title before. */
  private readonly titles = new WeakMap<object, string | undefined>();

  note(play: Playthrough, shown: readonly Entry[], saved?: string): void {
    const [now, before] = [play.history.at(-1) ?? play, play.history.at(-2) ?? play];
    this.titles.set(now, lastTitleIn(shown) ?? saved ?? this.titles.get(now) ?? this.titles.get(before));
  }

  of(play: Playthrough): string {
    return this.titles.get(play.history.at(-1) ?? play) ?? spokenName(play.world.scene.name);
  }
}
