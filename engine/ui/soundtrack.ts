import type { Playthrough } from '../runtime/playthrough.js';
import type { Entry } from './entry.js';

/** The music that these entries leave playing, if they name any. Empty for silence. */
export function lastMusicIn(entries: readonly Entry[]): string | undefined {
  const cue = entries.findLast((entry) => entry.kind === 'music');
  return cue?.kind === 'music' ? cue.file : undefined;
}

/** Which music a game has come to. It is no part of the story's state, yet follows undo and saves. */
export class Soundtrack {
  playing = '';
  private play: Playthrough | undefined;
  /** By the move that led there. */
  private readonly earlier = new WeakMap<object, string>();

  note(play: Playthrough, shown: readonly Entry[], saved?: string): void {
    const now = play.history.at(-1) ?? play;
    const kept = play.story.media.some(({ path }) => path === saved) || saved === '' ? saved : undefined;
    this.playing = this.earlier.get(now) ?? kept ?? lastMusicIn(shown) ?? (play === this.play ? this.playing : '');
    this.earlier.set(now, this.playing);
    this.play = play;
  }
}
