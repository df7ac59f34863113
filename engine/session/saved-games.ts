import type { SaveFile } from '../../schemas/generated/save.js';
import { folded, inProse, listed, quoted } from '../base/wording.js';
import { readSave } from '../saves/read.js';
import { AUTOSAVE, orSaveError, REPLACED, SaveError, type SaveStore } from '../saves/store.js';
import type { CompiledStory } from '../story/model.js';
import type { Words } from '../story/words.js';
import type { GamesLeft } from './games-left.js';
import { sceneTitle } from './labels.js';

/** A save as it is listed. */
export interface SavedGame {
  readonly key: string;
  readonly name: string;
  /** The player gave it that name. */
  readonly isNamed: boolean;
  /** Empty if it cannot be read. */
  readonly text: string;
  readonly place?: string;
  readonly time?: number | undefined;
  /** Why it cannot be loaded, if it cannot. */
  readonly trouble?: string;
  remove(): void;
}

/** What the list needs of its sitting. */
interface SittingView {
  readonly story: CompiledStory;
  readonly keeper: { readonly sitting: string };
}

export const DEFAULT_NAME = 'quick';

const keyFor = (name: string): string => folded(name) || DEFAULT_NAME;

/** The save with no name is the same one in every language, and only shown differently. */
export const shownName = (name: string, words: Words): string =>
  (name === DEFAULT_NAME && words.say('quick_save')) || name;

/** The saves that a player can list, load and delete. Failures are thrown as SaveErrors. */
export class SavedGames {
  constructor(
    private readonly host: SittingView,
    private readonly store: SaveStore,
    private readonly gamesLeft: GamesLeft,
  ) {}

  /** Empty if there is no such save, or if it is only the game in hand as another window has set it aside. */
  private described(store: SaveStore, stored: Pick<SavedGame, 'key' | 'name' | 'isNamed' | 'time'>): SavedGame[] {
    const { story, keeper } = this.host;
    const game = { ...stored, remove: () => store.remove(stored.key) };
    const text = orSaveError(() => store.read(stored.key));
    if (text === undefined) return [];
    if (text instanceof SaveError) return [{ ...game, text: '', trouble: text.message }];
    const save = orSaveError(() => readSave(text, story));
    if (save instanceof SaveError) return [{ ...game, text, trouble: save.message }];
    const { name, time = stored.time, sitting } = save.about ?? {};
    if (sitting === keeper.sitting && !stored.isNamed) return [];
    const place = placeIn(save, story);
    return [{ ...game, text, name: shownName((stored.isNamed && name) || stored.name, story.words), time, place }];
  }

  /** The latest first, as "previous", and the others with numbers. */
  left(): SavedGame[] {
    const { words } = this.host.story;
    const name = words.say('previous_game');
    return this.gamesLeft
      .list()
      .flatMap(({ store, key, time, isPinned }) =>
        this.described(store, { key, name, isNamed: false, time: time || undefined }).map((game) =>
          isPinned && game.place ? { ...game, place: `${game.place} · ${words.say('before_change')}` } : game,
        ),
      )
      .map((game, index) => (index === 0 ? game : { ...game, name: `${name} ${index + 1}` }));
  }

  private named(): SavedGame[] {
    const { store } = this;
    const games = store
      .list()
      .flatMap(({ name, ...stored }) =>
        name === undefined ? [] : this.described(store, { ...stored, name, isNamed: true }),
      );
    return games.sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
  }

  /** The player's saves, newest first; then what was set aside, and the autosave if it is in the way. */
  list(): SavedGame[] {
    const own = (key: string, word: 'replaced_save' | 'autosave'): SavedGame[] =>
      this.described(this.store, { key, name: this.host.story.words.say(word), isNamed: false });
    return [
      ...this.named(),
      ...this.left(),
      ...own(REPLACED, 'replaced_save'),
      ...own(AUTOSAVE, 'autosave').filter(({ trouble }) => trouble),
    ];
  }

  /** The save that saving under this name would replace. */
  existing(name: string): SavedGame | undefined {
    const kept = this.store.describe(keyFor(name));
    return this.named().find(({ key }) => this.store.describe(key) === kept);
  }

  /** The save of this name, as it was typed or as it is listed. */
  find(name: string): SavedGame {
    const games = this.list();
    const game = this.existing(name) ?? games.find((one) => folded(one.name) === keyFor(name));
    if (game) return game;
    const { words } = this.host.story;
    const all = games.map((one) => one.name);
    const list = words.isEnglish ? listed(all) : inProse(all, words.language);
    const names = games.length > 0 ? words.say('save_names', { names: list }) : '';
    const missing = words.say('no_such_save', { name: quoted(name || shownName(DEFAULT_NAME, words)) });
    throw new SaveError(`${missing} ${names}`.trim());
  }

  /** Gives whether an older save of that name is now "replaced". One that cannot be read is never written over. */
  save(name: string, text: string, { keepsOld }: { keepsOld: boolean }): boolean {
    const old = this.existing(name);
    if (old?.trouble) throw new SaveError(this.host.story.words.say('save_in_the_way', { reason: old.trouble }));
    this.store.write(keyFor(name), text);
    // No room for the copy is no reason to refuse the save.
    return old !== undefined && keepsOld && !orSaveError(() => this.store.write(REPLACED, old.text));
  }
}

/** Where a game was saved, as far as its player had read. */
export function placeIn({ now, about }: SaveFile, story: CompiledStory): string {
  return about?.bookmark ? (about.bookmark.title ?? story.title) : (now.title ?? sceneTitle(story, now.place.scene));
}

export function timeText(time: number | undefined, { isEnglish, language }: Words): string {
  const locales = isEnglish ? [] : [language];
  return time === undefined ? '' : new Date(time).toLocaleString(locales, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Where and when a game was saved, or what is wrong with it. */
export function detailsOf({ place, time, trouble }: SavedGame, words: Words): string {
  return trouble ?? [place, timeText(time, words)].filter(Boolean).join(' · ');
}
