import type { SaveFile } from '../../schemas/generated/save.js';
import { readSave } from '../saves/read.js';
import { orSaveError, SaveError, type SaveStore } from '../saves/store.js';
import type { CompiledStory } from '../story/model.js';
import { MemoryStore } from './memory-store.js';

const GAMES_KEPT = 10;

/** A key holds when the game was left, since its text is kept as it was. ` previous` is from when only one was kept. */
const KEY = /^ (?:previous|(left|kept)-(\d+)-\w*)$/;

interface GameLeft {
  readonly store: SaveStore;
  readonly key: string;
  readonly time: number;
  /** An edit of the story has cost it something, so no later game displaces it. */
  readonly isPinned: boolean;
}

/** The games that were left for others, by loading, restarting, or playing in another window. */
export class GamesLeft {
  /** Holds those that cannot be stored, for as long as the player stays. */
  private readonly memory = new MemoryStore();

  constructor(
    private readonly of: { readonly story: CompiledStory },
    private readonly store: SaveStore | undefined,
  ) {}

  /** The latest first. */
  list(): GameLeft[] {
    const games = [this.memory, this.store].flatMap((store) => {
      const saves = store && orSaveError(() => store.list());
      return (saves instanceof SaveError ? [] : (saves ?? [])).flatMap(({ key }) => {
        const [match, kind, time = 0] = KEY.exec(key) ?? [];
        return store && match ? { store, key, time: Number(time), isPinned: kind === 'kept' } : [];
      });
    });
    return games.sort((a, b) => b.time - a.time);
  }

  private aboutOf(text: string | undefined): SaveFile['about'] {
    const save = orSaveError(() => readSave(text ?? '', this.of.story));
    return save instanceof SaveError ? undefined : save.about;
  }

  /** Whether the text of `older` is this very save, or the same sitting a few moves before. */
  private isSuperseded(older: string | undefined, text: string): boolean {
    if (older === text) return true;
    const [before, after] = [this.aboutOf(older), this.aboutOf(text)];
    return (
      before?.sitting !== undefined && before.sitting === after?.sitting && (before.time ?? 0) <= (after.time ?? 0)
    );
  }

  /** Makes it the latest game left. If it cannot be stored, it is held in memory, and the SaveError is thrown. */
  add(text: string, { pins }: { readonly pins: boolean }): void {
    const games = this.list();
    const textOf = ({ store, key }: GameLeft): string | undefined => {
      const stored = orSaveError(() => store.read(key));
      return stored instanceof SaveError ? undefined : stored;
    };
    const copies = games.filter((game) =>
      game.isPinned ? textOf(game) === text : this.isSuperseded(textOf(game), text),
    );
    const isPinned = pins || copies.some((game) => game.isPinned);
    const time = Math.max(Date.now(), (games[0]?.time ?? 0) + 1);
    // Two windows may leave a game in the same instant.
    const key = ` ${isPinned ? 'kept' : 'left'}-${time}-${Math.random().toString(36).slice(2, 8)}`;
    const failure = orSaveError(() => (this.store ?? this.memory).write(key, text));
    if (failure) this.memory.write(key, text);
    const others = games.filter((game) => !game.isPinned && !copies.includes(game));
    for (const { store, key: old } of [...copies, ...others.slice(isPinned ? GAMES_KEPT : GAMES_KEPT - 1)])
      if (!failure || store === this.memory) orSaveError(() => store.remove(old));
    if (failure) throw failure;
  }
}
