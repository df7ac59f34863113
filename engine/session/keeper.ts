import type { SaveFile } from '../../schemas/generated/save.js';
import { oncePer } from '../base/maps.js';
import type { Playthrough } from '../runtime/playthrough.js';
import { openSave } from '../saves/open.js';
import { readSave } from '../saves/read.js';
import { saveText, tableFor } from '../saves/snapshot.js';
import { AUTOSAVE, type SaveStore } from '../saves/store.js';
import type { CompiledStory } from '../story/model.js';
import type { Entry } from './entry.js';
import type { GamesLeft } from './games-left.js';
import type { Troubles } from './troubles.js';

/** Somewhere that holds the game in hand after every move: the autosave, or a file. Failures are thrown as SaveErrors. */
export interface LiveSave {
  read(): string | undefined;
  write(text: string): void;
}

export interface Keeping {
  readonly store?: SaveStore | undefined;
  /** Somebody is playing, rather than a script or an author's trial. */
  readonly autosaves?: boolean;
  /** The file of `--save`. */
  readonly file?: LiveSave | undefined;
  /** The game is on a page: it has a menu, cannot be quit, and a reload must find even a finished game. */
  readonly isPage?: boolean;
}

export interface Stored {
  readonly text: string;
  readonly save: SaveFile;
}

export type Bookmark = NonNullable<NonNullable<SaveFile['about']>['bookmark']>;

/** What the keeper needs of its sitting. */
interface SittingView {
  readonly story: CompiledStory;
  readonly options: Keeping;
  readonly bookmark: Bookmark | undefined;
  add(entries: readonly Entry[]): void;
}

const newSitting = (): string => Math.random().toString(36).slice(2);

/**
 * Sees that no game is lost. The game in hand is written after every move, and whatever that would write over, or a
 * load or restart would leave behind, first joins the games left.
 */
export class Keeper {
  /** The same in all that is written of one game, from when it is opened until it is left. */
  sitting = newSitting();
  /** The game in hand as it was opened, or as it was after its latest move that met no fault. */
  private latest: string | undefined;
  private readonly autosave: LiveSave | undefined;
  private readonly places: readonly LiveSave[];
  /** What each place held when writing over it was last known to lose nothing. */
  private readonly spare = new Map<LiveSave, string | undefined>();
  /** The autosave when it was last read or written here. */
  private seen: string | undefined;
  private readonly tableOf = oncePer(tableFor);

  constructor(
    private readonly host: SittingView,
    private readonly gamesLeft: GamesLeft,
    private readonly troubles: Troubles,
  ) {
    const { autosaves, file } = host.options;
    const store = host.story.saves && autosaves ? host.options.store : undefined;
    this.autosave = store && { read: () => store.read(AUTOSAVE), write: (text) => store.write(AUTOSAVE, text) };
    this.places = [this.autosave, file].filter((place) => place !== undefined);
  }

  /** The key under which `Troubles` tells a failure once. All of the store's failures share one. */
  private subjectOf(place: LiveSave | undefined): unknown {
    return place === this.autosave ? this.host.options.store : place;
  }

  /** Undefined if it holds nothing, or something that cannot be read, which is then never written over. */
  private parsed(place: LiveSave, text: string | undefined): Stored | undefined {
    const { story, options } = this.host;
    const advice = (reason: string): string =>
      options.isPage
        ? story.words.say('bad_autosave_on_page', { reason })
        : story.words.say('bad_autosave', { reason, file: options.store?.describe(AUTOSAVE) ?? '' });
    if (text === undefined) return undefined;
    const read = (): Stored => ({ text, save: readSave(text, story) });
    return this.troubles.attempt(place, read, place === this.autosave ? advice : undefined);
  }

  /** The game in progress as it is now stored, if any. */
  stored(): Stored | undefined {
    const { autosave } = this;
    this.seen = this.troubles.attempt(this.subjectOf(autosave), () => autosave?.read());
    return autosave && this.parsed(autosave, this.seen);
  }

  /** The same, if another window has written it since it was last seen here. */
  newer(): Stored | undefined {
    const { autosave, seen } = this;
    const isNewer = autosave && this.troubles.attempt(this.subjectOf(autosave), () => autosave.read() !== seen);
    return isNewer ? this.stored() : undefined;
  }

  /** Whether the game in hand has moves that were never autosaved. */
  get isAhead(): boolean {
    return this.autosave !== undefined && this.latest !== this.spare.get(this.autosave);
  }

  /**
   * Keeps a game that is being left, and says how to get it back. Gives whether writing over it would now lose nothing.
   * A game with no move, or one that a named save holds as it is, displaces none of the others.
   */
  setAside(text: string, { isQuiet = false, isNamedCopyEnough = true } = {}): boolean {
    const { story, options } = this.host;
    const { store } = options;
    const named = isNamedCopyEnough ? this.troubles.attempt(store, () => this.namedTexts()) : undefined;
    if (named?.includes(text) || !readSave(text, story).now.moves) return true;
    const pins = openSave(text, story).losses.length > 0;
    const isStored = this.troubles.attempt(store, () => {
      this.gamesLeft.add(text, { pins });
      return true;
    });
    const name = story.words.say('previous_game');
    const told: Entry = pins
      ? { kind: 'notice', text: story.words.say('kept_as_it_was', { name }) }
      : { kind: 'way-back', text: story.words.say('way_back', { name }) };
    if (isStored && !isQuiet && (story.saves || options.isPage)) this.host.add([told]);
    return isStored === true;
  }

  private namedTexts(): (string | undefined)[] {
    const { store } = this.host.options;
    return store?.list().flatMap(({ key, name }) => (name === undefined ? [] : [store.read(key)])) ?? [];
  }

  /** `hasCopy` is for a game that is safe in some other place. */
  leave({ hasCopy }: { readonly hasCopy: boolean }): void {
    const { latest, host } = this;
    const { autosaves, file } = host.options;
    if (hasCopy && file) this.spare.delete(file);
    else if (!hasCopy && latest !== undefined && (autosaves || file) && !this.setAside(latest)) this.spare.clear();
    this.latest = undefined;
    this.sitting = newSitting();
  }

  /** Writing over this save, where it now is, would lose nothing. */
  release(text: string, places = this.places): void {
    for (const place of places)
      if (this.troubles.attempt(this.subjectOf(place), () => place.read()) === text) this.spare.set(place, text);
  }

  /**
   * The game in hand has come from this save. One that has opened with a loss is first kept as it was, unless it is in
   * a file that nothing here writes.
   */
  opened(text: string, { isWhole, isFile }: { readonly isWhole: boolean; readonly isFile: boolean }): void {
    const places = this.places.filter((place) => !isFile || place !== this.autosave);
    this.latest = isWhole ? text : undefined;
    if (isWhole || places.length === 0 || this.setAside(text)) this.release(text, places);
  }

  /** Writes the game in hand. `text` stands for one that has just been loaded, and has had no move. */
  keep(play: Playthrough, text?: string): void {
    if (play.question.kind === 'fault' || (this.places.length === 0 && !this.host.options.autosaves)) return;
    const about = { time: Date.now(), sitting: this.sitting, bookmark: this.host.bookmark };
    const written = text ?? saveText(play, about, this.tableOf(play));
    this.latest = text === undefined ? written : this.latest;
    for (const place of this.places) this.troubles.attempt(this.subjectOf(place), () => this.write(place, written));
  }

  /** A game that has only been opened takes the place of nothing, but `--save` makes its file at once. */
  keepIfVacant(play: Playthrough): void {
    const { file } = this.host.options;
    if (!file || play.question.kind === 'fault') return;
    this.troubles.attempt(file, () => file.read() === undefined && this.write(file, saveText(play)));
  }

  private write(place: LiveSave, text: string): void {
    const held = place.read();
    if (held !== undefined && held !== this.spare.get(place) && held !== text) {
      if (!this.parsed(place, held) || !this.setAside(held)) return;
    }
    place.write(text);
    this.spare.set(place, text);
    if (place === this.autosave) this.seen = text;
    this.troubles.mended(this.subjectOf(place));
  }

  /** Moves a finished game from the autosave to the games left, so that the next start does not bring its ending back. */
  shelveFinished(): void {
    const { store } = this.host.options;
    const stored = this.stored();
    if (!stored || !isFinished(stored.save) || !this.setAside(stored.text, { isQuiet: true })) return;
    this.troubles.attempt(store, () => store?.remove(AUTOSAVE));
    this.seen = undefined;
  }
}

export const isFinished = (save: SaveFile): boolean => save.now.place.at === 'ending';
