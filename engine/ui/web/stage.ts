import { commandIn } from '../../runtime/commands.js';
import { lastMusicIn, type Minigame, type Question } from '../../runtime/events.js';
import type { Status } from '../../runtime/playthrough.js';
import type { Entry } from '../../session/entry.js';
import type { Session } from '../../session/session.js';
import { staged } from '../game-view.js';
import type { PageData } from './page-data.js';
import { firstSheetOf, nextQuestion } from './sheets.js';
import type { Speaker } from './speaker.js';

const ENTRIES_KEPT = 2000;

/** All that the page draws at one moment. */
interface Scenery {
  readonly entries: readonly { readonly id: number; readonly entry: Entry }[];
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
  private count = 0;
  /** The sheets that wait behind "Next". */
  private unread: readonly Entry[] | undefined;
  private listener = (): void => {};

  constructor(
    readonly session: Session,
    opening: readonly Entry[],
    readonly media: PageData['media'],
    private readonly speaker: Speaker,
  ) {
    this.scenery = { entries: [], firstNew: undefined, hasCover: true, turn: 0, held: undefined, ...this.present() };
    this.lay(opening);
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
    if (this.unread && !commandIn(line.trim(), this.session.story)) this.lay(this.unread);
    else this.show(() => this.session.submit(line), line);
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
    if (held) this.lay(held);
  };

  private numbered(entries: readonly Entry[]): Scenery['entries'] {
    return entries.slice(-ENTRIES_KEPT).map((entry) => ({ id: this.count++, entry }));
  }

  private present(): Pick<Scenery, 'question' | 'status' | 'minigame'> {
    const { question, play, isOffering } = this.session;
    const minigame = question.kind === 'move' ? play.world.minigame : undefined;
    return { question, status: isOffering ? undefined : play.status(), minigame };
  }

  private show(work: () => readonly Entry[], line: string): void {
    const { play } = this.session;
    const moves = play.history.length;
    const entries = work();
    const isAnotherGame = this.session.play !== play;
    if (entries.length === 0 && !isAnotherGame) return;
    this.endAnimation();
    const { now, minigame, later } = staged(entries, line);
    const isAnimated =
      !now.some(({ kind }) => kind === 'page') && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (isAnotherGame) {
      const sheet = entries.filter((entry, index) => index > 0 || entry.kind !== 'echo');
      this.lay(sheet, { entries: [], firstNew: undefined, hasCover: true });
    } else if (minigame && isAnimated) {
      this.sound(now);
      const firstNew = this.count;
      this.update({ firstNew, entries: [...this.scenery.entries, ...this.numbered(now)], minigame, held: later });
    } else {
      // What is no move, such as saving, leaves the next sheet waiting.
      const waiting = play.history.length === moves ? (this.unread ?? []) : [];
      this.lay([...entries, ...waiting], { firstNew: this.count });
    }
  }

  /** Adds entries as far as the next break, and puts the question: the story's, or "Next". */
  private lay(entries: readonly Entry[], changes: Partial<Scenery> = {}): void {
    const { isFresh, shown, unread } = firstSheetOf(entries);
    const before = { ...this.scenery, ...changes };
    const isTurned = isFresh && before.entries.length > 0;
    const { words } = this.session.story;
    this.unread = unread;
    this.sound(shown);
    this.update({
      ...before,
      ...(isTurned && { firstNew: undefined, hasCover: false }),
      entries: [...(isTurned ? [] : before.entries), ...this.numbered(shown)],
      turn: before.turn + 1,
      held: undefined,
      ...(unread ? { question: nextQuestion(words), minigame: undefined } : this.present()),
    });
  }

  /** Music that begins on a later sheet waits for it. */
  private sound(shown: readonly Entry[]): void {
    const music = lastMusicIn(this.unread ?? []) === undefined ? this.session.play.arrival.music : lastMusicIn(shown);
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
