import { clip, printable } from '../base/wording.js';
import { randomSeed } from '../runtime/dice.js';
import type { Opening } from '../runtime/opening.js';
import { type Logged, Playthrough } from '../runtime/playthrough.js';
import { screenEvents } from '../runtime/screens.js';
import { type Opened, openSave } from '../saves/open.js';
import { readSave } from '../saves/read.js';
import { replayedAsFarAsItFits } from '../saves/replay.js';
import { saveText } from '../saves/snapshot.js';
import { SaveError } from '../saves/store.js';
import type { CompiledStory, Screen } from '../story/model.js';
import type { Word, Words } from '../story/words.js';
import type { Entry } from './entry.js';
import { Finds } from './finds.js';
import { GamesLeft } from './games-left.js';
import { type Bookmark, Keeper, type Keeping, type Stored } from './keeper.js';
import { withWhatLedHere } from './lead-in.js';
import { MemoryStore } from './memory-store.js';
import { type SavedGame, SavedGames, shownName } from './saved-games.js';
import { Troubles } from './troubles.js';

/** Is told of the game after every move. It may throw a SaveError. */
export type Recorder = (play: Playthrough) => void;

/** Hands the player a transcript under the name that they gave, if any, and says where it is. It may throw a SaveError. */
export type TranscriptWriter = (name: string, text: string, words: Words) => string;

export interface SessionOptions extends Keeping {
  /** Default: a new one for each game. */
  readonly seed?: number | undefined;
  readonly opening?: Opening;
  readonly offersToContinue?: boolean;
  /** An author is playing, who may ask /why and /vars. */
  readonly debugs?: boolean | undefined;
  /** A game to go on with: the text of a save, or one that has been played so far, with what it has shown. */
  readonly resumed?: string | { readonly play: Playthrough; readonly output: readonly Entry[] } | undefined;
  readonly recorder?: Recorder | undefined;
  readonly writeTranscript?: TranscriptWriter;
}

/** The game in hand, and all that a player can do to it besides answering. What there is to show gathers until `flush`. */
export class Sitting {
  play: Playthrough;
  hasQuit = false;
  hasMoved = false;
  /** The game had ended when it was loaded, so the player has likely come to take a move back. */
  isLookingBack = false;
  /** Set by a player that shows a move sheet by sheet, while some are unread. Saves carry it. */
  bookmark: Bookmark | undefined;
  readonly keeper: Keeper;
  readonly finds: Finds;
  /** Undefined where the player can keep no saves. */
  readonly saves: SavedGames | undefined;
  /** The autosave, while the question is whether to continue it. */
  protected offered: Stored | undefined;
  /** The moments that a line such as "drop lamp" went straight through, and that undo therefore does too. */
  protected readonly passedThrough = new WeakSet<object>();
  private readonly savedGames: SavedGames;
  private readonly troubles: Troubles;
  private entries: Entry[] = [];
  /** The answers in a save from before an edit, kept for /replay until the first move. Play may have gone back past some. */
  private savedAnswers: readonly Logged[] | undefined;
  /** The game in hand was opened from a file, and has had no move since. */
  private isAsInFile = false;

  constructor(
    public story: CompiledStory,
    readonly options: SessionOptions = {},
  ) {
    const store = story.saves ? options.store : undefined;
    this.troubles = new Troubles((reason, isAdvice) => {
      const text = isAdvice || options.isPage ? reason : this.story.words.say('play_goes_on', { reason });
      this.add([{ kind: 'warning', text }]);
    });
    const gamesLeft = new GamesLeft(this, store);
    this.keeper = new Keeper(this, gamesLeft, this.troubles);
    this.finds = new Finds(this, options.autosaves ? store : undefined, this.troubles);
    this.savedGames = new SavedGames(this, store ?? new MemoryStore(), gamesLeft);
    this.saves = store && this.savedGames;
    this.play = this.newGame();
  }

  /** True while the question is whether to continue, and no game has begun. */
  get isOffering(): boolean {
    return this.offered !== undefined;
  }

  get canUndo(): boolean {
    return this.story.undo && this.play.history.length > 0;
  }

  /** Whether the story has changed so that the answers so far would no longer lead here. */
  get canReplay(): boolean {
    return !this.offered && (this.savedAnswers !== undefined || !this.play.hasWholeHistory);
  }

  get canSave(): boolean {
    return !this.offered && this.play.question.kind !== 'fault';
  }

  flush(): Entry[] {
    return this.entries.splice(0);
  }

  add(entries: readonly Entry[]): void {
    this.entries = this.entries.concat(entries);
  }

  notice(text: string): void {
    if (text !== '') this.add([{ kind: 'notice', text: printable(text) }]);
  }

  say(word: Word, fills?: Record<string, string | number>): void {
    this.notice(this.story.words.say(word, fills));
  }

  look(): void {
    if (this.canSave) this.add(this.play.look());
  }

  open(screen: Screen): void {
    if (this.canSave) this.add(screenEvents(screen, this.play.world));
  }

  undo(): void {
    if (!this.story.undo) this.say('no_undo');
    else if (!this.takeBack()) this.say('nothing_to_undo');
    else {
      this.say('undone');
      this.moved(withWhatLedHere({ play: this.play, place: this.play.look() }));
    }
  }

  private takeBack(): boolean {
    const { play } = this;
    const isPair = this.passedThrough.has(play.history.at(-1) ?? play);
    return play.undo() && (!isPair || play.undo());
  }

  restart(): void {
    this.say('restarted');
    this.beginAgain();
  }

  /** Undefined if not even the first answer fits. */
  private replayOf({ seed, opening }: Playthrough, answers: readonly Logged[]): Playthrough | undefined {
    const play = replayedAsFarAsItFits(this.story, { seed, opening, answers });
    if (play?.question.kind === 'fault' && play.undo()) play.look();
    return play && play.answers.length > 0 ? play : undefined;
  }

  /** Plays the answers again in the story as it is now. The game in hand joins those left. */
  replay(): void {
    const answers = this.savedAnswers ?? this.play.answers;
    const play = this.canReplay ? this.replayOf(this.play, answers) : undefined;
    if (!play) {
      this.say(this.canReplay ? 'cannot_replay' : 'nothing_to_replay');
      return;
    }
    this.say('replayed', { count: play.answers.length, total: answers.length });
    this.leave();
    this.takeUp(play, withWhatLedHere({ play, place: play.look() }));
    this.moved([]);
  }

  quit(): void {
    this.hasQuit = true;
  }

  saveText(name?: string): string {
    return saveText(this.play, { name, time: Date.now(), bookmark: this.bookmark });
  }

  /** Throws a SaveError if it cannot. */
  save(name: string): void {
    const { saves, story, options } = this;
    if (!this.canSave || !saves) return;
    const old = saves.existing(name);
    if (old && !old.trouble && openSave(old.text, story).losses.length > 0)
      this.keeper.setAside(old.text, { isNamedCopyEnough: false });
    const replaced = saves.save(name, this.saveText(name), { keepsOld: options.autosaves === true });
    this.say('saved', { name: clip(shownName(name, story.words)) });
    if (replaced) this.say('replaced', { name: story.words.say('replaced_save') });
  }

  /** Throws a SaveError if it cannot. */
  loadSaved({ text, name, trouble }: SavedGame): void {
    if (trouble) throw new SaveError(trouble);
    this.load(text, name);
  }

  /** Throws a SaveError if it cannot. */
  loadFile(text: string, name: string): void {
    this.load(text, name, { isFile: true });
  }

  /** Goes back to the game that was last left, even in a story that keeps no saves. */
  goBack(): void {
    const game = this.savedGames.left().find(({ trouble }) => !trouble);
    if (game) this.loadSaved(game);
  }

  private load(text: string, name: string, { isFile = false } = {}): void {
    const opened = openSave(text, this.story);
    this.say('loaded', { name: clip(name) });
    this.leave();
    this.resume(text, { isFile }, opened);
    this.keeper.keep(this.play, text);
  }

  /** Takes up a game. Nothing that is stored is written over until it has had a move. */
  protected takeUp(play: Playthrough, output: readonly Entry[]): void {
    this.offered = undefined;
    this.savedAnswers = undefined;
    this.bookmark = undefined;
    this.isLookingBack = false;
    this.play = play;
    this.add(output);
    this.keeper.keepIfVacant(play);
    this.arrived();
  }

  protected resume(text: string, { isFile = false } = {}, opened: Opened = openSave(text, this.story)): void {
    this.add(opened.news);
    this.keeper.opened(text, { isWhole: opened.losses.length === 0, isFile });
    this.isAsInFile = isFile;
    const bookmark = this.options.isPage ? readSave(text, this.story).about?.bookmark : undefined;
    const { play, answers, isNewlyStale } = opened;
    const offersReplay = isNewlyStale && !this.options.debugs && this.replayOf(play, answers) !== undefined;
    if (offersReplay)
      this.say(this.options.isPage ? 'can_replay_on_page' : 'can_replay', { entry: this.story.words.say('replay') });
    this.takeUp(play, withWhatLedHere(opened, bookmark));
    this.savedAnswers = isNewlyStale ? answers : undefined;
    this.isLookingBack = opened.play.isOver && this.canUndo;
  }

  protected moved(output: readonly Entry[]): void {
    this.add(output);
    this.hasMoved = true;
    this.savedAnswers = undefined;
    this.bookmark = undefined;
    this.isAsInFile = false;
    this.isLookingBack = false;
    this.keeper.keep(this.play);
    this.arrived();
  }

  private arrived(): void {
    const { play, finds, troubles } = this;
    const { recorder } = this.options;
    troubles.attempt(recorder, () => {
      recorder?.(play);
      if (recorder) troubles.mended(recorder);
    });
    finds.note(play);
    if (play.question.kind === 'ended') this.notice(finds.tally());
  }

  protected beginAgain(): void {
    this.leave();
    this.keeper.shelveFinished();
    const play = this.newGame();
    this.takeUp(play, play.begin());
  }

  protected leave(): void {
    const { keeper } = this;
    // Another window may have played on since the offer was made.
    const offered = this.offered && keeper.stored();
    if (offered && keeper.setAside(offered.text)) keeper.release(offered.text);
    keeper.leave({ hasCopy: this.isAsInFile });
    this.isAsInFile = false;
  }

  private newGame(): Playthrough {
    return new Playthrough(this.story, this.options.seed ?? randomSeed(), this.options.opening);
  }
}
