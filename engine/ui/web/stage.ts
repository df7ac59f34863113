import { commandIn } from '../../runtime/commands.js';
import type { Minigame, Question } from '../../runtime/events.js';
import type { Status } from '../../runtime/playthrough.js';
import { obey } from '../../session/commands.js';
import type { Entry } from '../../session/entry.js';
import { bareCommandIn } from '../../session/intent.js';
import type { Session } from '../../session/session.js';
import { staged } from '../game-view.js';
import { firstSheetOf, givesAway, nextQuestion, readSoFar, statusBefore } from './sheets.js';
import type { Speaker } from './speaker.js';

const ENTRIES_KEPT = 2000;

export interface Laid {
  readonly id: number;
  readonly entry: Entry;
  /** How many answers had been given. */
  readonly move: number;
  readonly isUndone: boolean;
}

/** All that the page draws at one moment. */
interface Scenery {
  readonly entries: readonly Laid[];
  /** Where reading should go on from; undefined for the top of a fresh sheet. */
  readonly firstNew: number | undefined;
  /** Only the first sheet has the cover and the story's title. */
  readonly hasCover: boolean;
  /** Counts the times that a question has been put. */
  readonly turn: number;
  readonly question: Question;
  readonly status: Status | undefined;
  readonly minigame: Minigame | undefined;
  /** While a move is animated, what it led to is held back, and the question and status are those from before. */
  readonly held: readonly Entry[] | undefined;
}

/** A session on a page: controls act on it, and its entries become scenery. */
export class Stage {
  scenery: Scenery;
  /** The sheets that wait behind "Next". The game is already past them, so its state must not be shown. */
  unread: readonly Entry[] | undefined;
  private count = 0;
  private listener = (): void => {};

  constructor(
    readonly session: Session,
    opening: readonly Entry[],
    private readonly speaker: Speaker,
  ) {
    this.scenery = { entries: [], firstNew: undefined, hasCover: true, turn: 0, held: undefined, ...this.present() };
    this.begin(opening);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listener = listener;
    return () => {
      this.listener = () => {};
    };
  };

  /** Sends a line, unless another window has played on: it would answer a question that is past. */
  readonly submit = (line: string): void => {
    if (this.catchUp()) return;
    const { session, unread } = this;
    const command = unread && (commandIn(line.trim(), session.story) ?? bareCommandIn(line.trim(), session.story));
    if (!unread) this.show(() => session.submit(line), line);
    else if (command) this.act(() => (givesAway(command) ? session.say('read_on') : obey(command, session)));
    else this.turnSheet();
  };

  /** The question's own button. Its label could be anything, even the name of a command. */
  readonly turnSheet = (): void => {
    if (this.catchUp() || !this.unread) return;
    this.lay(this.unread);
    this.keepBookmark();
  };

  readonly undo = (): void => {
    if (!this.catchUp()) this.act(() => this.session.undo());
  };

  /** Does something to the session that is no answer, and shows what comes of it. */
  readonly act = (work: () => void): void =>
    this.show(() => {
      work();
      return this.session.flush();
    }, '/');

  readonly catchUp = (): boolean => {
    const { play } = this.session;
    this.act(() => this.session.catchUp());
    return this.session.play !== play;
  };

  readonly goBack = (): void => this.act(() => this.session.goBack());

  readonly endAnimation = (): void => {
    const { held } = this.scenery;
    if (!held) return;
    this.lay(held);
    if (this.unread) this.keepBookmark();
  };

  private numbered(entries: readonly Entry[]): Scenery['entries'] {
    const move = this.session.play.answers.length;
    return entries.slice(-ENTRIES_KEPT).map((entry) => ({ id: this.count++, entry, move, isUndone: false }));
  }

  private present(): Pick<Scenery, 'question' | 'status' | 'minigame'> {
    const { question, play, isOffering } = this.session;
    const minigame = question.kind === 'move' ? play.world.minigame : undefined;
    return { question, status: isOffering ? undefined : play.status(), minigame };
  }

  private show(work: () => readonly Entry[], line: string): void {
    const { play } = this.session;
    const moves = play.answers.length;
    const entries = work();
    const isAnotherGame = this.session.play !== play;
    if (entries.length === 0 && !isAnotherGame) return;
    this.endAnimation();
    const { now, minigame, later } = staged(entries, line);
    const isAnimated =
      !now.some(({ kind }) => kind === 'page') && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (isAnotherGame) {
      this.begin(entries.filter((entry, index) => index > 0 || entry.kind !== 'echo'));
    } else if (minigame && isAnimated && play.answers.length > moves) {
      this.sound(now);
      const firstNew = this.count;
      this.update({ firstNew, entries: [...this.scenery.entries, ...this.numbered(now)], minigame, held: later });
    } else {
      // What is no move, such as saving, leaves the next sheet waiting.
      const { length } = play.answers;
      const waiting = length === moves ? (this.unread ?? []) : [];
      const kept = this.scenery.entries.map((laid) => (laid.move > length ? { ...laid, isUndone: true } : laid));
      this.lay([...entries, ...waiting], { entries: kept, firstNew: this.count });
      if (this.unread && length !== moves) this.keepBookmark();
    }
  }

  /** Starts afresh, with a game that has just been begun or opened. */
  private begin(entries: readonly Entry[]): void {
    const status = firstSheetOf(entries).unread && statusBefore(this.session);
    this.lay(entries, { entries: [], firstNew: undefined, hasCover: true, status });
  }

  /** Autosaves again, so that a reload finds this sheet. */
  private keepBookmark(): void {
    const { session } = this;
    session.keeper.keep(session.play);
    const warnings = session.flush();
    if (warnings.length > 0) this.update({ entries: [...this.scenery.entries, ...this.numbered(warnings)] });
  }

  /** Adds entries as far as the next break, and puts the question: the story's, or "Next". */
  private lay(entries: readonly Entry[], changes: Partial<Scenery> = {}): void {
    const { isFresh, shown, unread } = firstSheetOf(entries);
    const before = { ...this.scenery, ...changes };
    const isTurned = isFresh && before.entries.length > 0;
    const { words } = this.session.story;
    this.unread = unread;
    this.session.bookmark = unread && readSoFar(this.session.play, unread).bookmark;
    this.sound(shown);
    this.update({
      ...before,
      ...(isTurned && { firstNew: undefined, hasCover: false }),
      entries: [...(isTurned ? [] : before.entries), ...this.numbered(shown)],
      turn: before.turn + 1,
      held: undefined,
      ...(unread ? { question: nextQuestion(unread, words), minigame: undefined } : this.present()),
    });
  }

  /** Music that begins on a later sheet waits for it. */
  private sound(shown: readonly Entry[]): void {
    const { play } = this.session;
    const { music } = this.unread ? readSoFar(play, this.unread) : play.arrival;
    if (music !== undefined) this.speaker.loop(music);
    const sounds = shown.flatMap((entry) => (entry.kind === 'sound' ? entry.file : []));
    for (const file of new Set(sounds)) this.speaker.playOnce(file);
  }

  private update(changes: Partial<Scenery>): void {
    const scenery = { ...this.scenery, ...changes };
    this.scenery = { ...scenery, entries: scenery.entries.slice(-ENTRIES_KEPT) };
    this.listener();
  }
}
