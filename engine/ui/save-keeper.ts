import type { SaveFile } from '../../schemas/generated/save.js';
import { folded, listed, quoted } from '../base/wording.js';
import type { Playthrough } from '../runtime/playthrough.js';
import { parseSave, SaveError } from '../saves/parse.js';
import { saveText } from '../saves/snapshot.js';
import { AUTOSAVE, type SaveStore } from '../saves/store.js';
import { type CompiledStory, endingNames } from '../story/model.js';

/** Writes the game somewhere after every move. It may throw a SaveError. */
export type Recorder = (play: Playthrough) => void;

const DEFAULT_SLOT = 'quick';

export const slotName = (typed: string): string => folded(typed) || DEFAULT_SLOT;

/** Autosave, named slots and the record of endings. A failure warns once, and play goes on. */
export class SaveKeeper {
  private readonly failed = new Set<unknown>();

  constructor(
    private readonly story: CompiledStory,
    private readonly store: SaveStore | undefined,
    private autosaves: boolean,
    private readonly recorders: readonly Recorder[],
    private readonly warn: (text: string) => void,
  ) {}

  get hasSlots(): boolean {
    return this.store !== undefined;
  }

  private warnOnce<T>(key: unknown, work: () => T, consequence: string): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      if (!this.failed.has(key)) this.warn(`${error.message} ${consequence}`);
      this.failed.add(key);
      return undefined;
    }
  }

  private read(slot: string): SaveFile | undefined {
    const text = this.store?.read(slot);
    return text === undefined ? undefined : parseSave(text, this.story.id);
  }

  /** The game in progress, if any. An autosave that cannot be read is never written over. */
  autosave(): SaveFile | undefined {
    if (!this.autosaves) return undefined;
    const where = this.store?.describe(AUTOSAVE);
    const consequence = `It is left as it is, and this game is not autosaved; to autosave again, remove ${where}.`;
    const save = this.warnOnce(this.store, () => this.read(AUTOSAVE), consequence);
    this.autosaves = !this.failed.has(this.store);
    return save;
  }

  /** `keepsAutosave` is for a game just opened: the one before it is not lost until a move is made. */
  afterMove(play: Playthrough, keepsAutosave: boolean): void {
    const consequence = 'Play goes on without it.';
    for (const recorder of this.recorders) this.warnOnce(recorder, () => recorder(play), consequence);
    const { store } = this;
    if (!store || !this.autosaves || keepsAutosave || play.question.kind === 'fault') return;
    const keep = (): void => (play.isOver ? store.remove(AUTOSAVE) : store.write(AUTOSAVE, saveText(play)));
    this.warnOnce(store, keep, consequence);
  }

  /** Records an ending, and says how many have been found. */
  tally(ending: string): string | undefined {
    const { store, story } = this;
    const found = this.autosaves
      ? this.warnOnce(store, () => store?.recordEnding(ending), 'Play goes on without it.')
      : undefined;
    const endings = endingNames(story);
    if (!found) return undefined;
    return story.words.say('endings_found', {
      found: endings.filter((scene) => found.includes(scene)).length,
      total: endings.length,
    });
  }

  save(slot: string, play: Playthrough): void {
    try {
      this.read(slot);
    } catch (error) {
      throw error instanceof SaveError
        ? new SaveError(`${error.message} It is left as it is; choose another name.`)
        : error;
    }
    this.store?.write(slot, saveText(play));
  }

  load(slot: string): SaveFile {
    const save = this.read(slot);
    if (save) return save;
    const slots = this.store?.slots().filter((name) => name !== AUTOSAVE) ?? [];
    throw new SaveError(
      `There is no save named ${quoted(slot)}.${slots.length > 0 ? ` Saved games: ${listed(slots)}.` : ''}`,
    );
  }
}
