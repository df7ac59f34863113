import type { Minigame, Question } from '../../runtime/events.js';
import type { Status } from '../../runtime/playthrough.js';
import { parseSave } from '../../saves/parse.js';
import type { Entry } from '../entry.js';
import { staged } from '../game-view.js';
import type { Session } from '../session.js';

const ENTRIES_KEPT = 2000;

/** All that the page draws at one moment. */
export interface Scenery {
  readonly entries: readonly { readonly id: number; readonly entry: Entry }[];
  /** Where reading should go on from; undefined for the top of a fresh sheet. */
  readonly firstNew: number | undefined;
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
  private listener = (): void => {};

  constructor(
    readonly session: Session,
    opening: readonly Entry[],
  ) {
    this.scenery = { entries: this.numbered(opening), firstNew: undefined, turn: 0, ...this.present() };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listener = listener;
    return () => {
      this.listener = () => {};
    };
  };

  /** Sends a line, unless another window has played on: it would answer a question that is past. */
  readonly submit = (line: string): void => {
    if (!this.catchUp()) this.show(() => this.session.submit(line), line);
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

  readonly goBack = (): void => {
    const { keeper, story } = this.session;
    const { previous } = keeper;
    if (previous) this.act(() => this.session.load(parseSave(previous, story.id), story.words.say('previous_game')));
  };

  readonly endAnimation = (): void => {
    const { held, entries, turn } = this.scenery;
    if (held) this.update({ entries: [...entries, ...this.numbered(held)], turn: turn + 1, ...this.present() });
  };

  private numbered(entries: readonly Entry[]): Scenery['entries'] {
    return entries.slice(-ENTRIES_KEPT).map((entry) => ({ id: this.count++, entry }));
  }

  private present(): Pick<Scenery, 'question' | 'status' | 'minigame' | 'held'> {
    const { question, play, isOffering } = this.session;
    const minigame = question.kind === 'move' ? play.world.minigame : undefined;
    return { question, status: isOffering ? undefined : play.status(), minigame, held: undefined };
  }

  private show(work: () => readonly Entry[], line: string): void {
    const { play } = this.session;
    const entries = work();
    const isAnotherGame = this.session.play !== play;
    if (entries.length === 0 && !isAnotherGame) return;
    this.endAnimation();
    const { turn, entries: earlier } = this.scenery;
    const { now, minigame, later } = staged(entries, line);
    if (isAnotherGame) {
      const sheet = entries.filter((entry, index) => index > 0 || entry.kind !== 'echo');
      this.update({ entries: this.numbered(sheet), firstNew: undefined, turn: turn + 1, ...this.present() });
    } else if (minigame && !matchMedia('(prefers-reduced-motion: reduce)').matches)
      this.update({ firstNew: this.count, entries: [...earlier, ...this.numbered(now)], minigame, held: later });
    else {
      const firstNew = this.count;
      this.update({ firstNew, entries: [...earlier, ...this.numbered(entries)], turn: turn + 1, ...this.present() });
    }
  }

  private update(changes: Partial<Scenery>): void {
    const scenery = { ...this.scenery, ...changes };
    this.scenery = { ...scenery, entries: scenery.entries.slice(-ENTRIES_KEPT) };
    this.listener();
  }
}
