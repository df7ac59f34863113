import type { Problem } from '../../base/problem.js';
import { printable } from '../../base/wording.js';
import type { Minigame } from '../../runtime/events.js';
import { variablesText } from '../../session/debugging.js';
import type { Entry } from '../../session/entry.js';
import { isOver } from '../../session/questions.js';
import type { Session } from '../../session/session.js';
import type { Loaded } from '../../story/load.js';
import { ANIMATION, staged } from '../game-view.js';
import { unpainted } from '../text/paint.js';
import { problemText } from '../text/problem-text.js';
import { Answerer } from './answerer.js';
import { gameRows } from './game-rows.js';
import type { Key } from './keys.js';
import { logBlocks, titleRows } from './log.js';
import { Pager } from './pager.js';
import { hintRow, promptRows, questionRows } from './question-rows.js';
import { BLANK, clipped, DIM, type Row, wrappedText } from './rows.js';
import type { Screen, Size, Stage } from './stage.js';

interface Animation {
  readonly minigame: Minigame;
  readonly later: readonly Entry[];
  /** Set once all before it has been read. */
  timer?: NodeJS.Timeout;
  frame: number;
}

const UNDO_KEY = 'u';
const RESTART_KEY = 'r';
const QUIT_KEY = 'q';
const TURNING_KEYS = ['return', 'down', 'pagedown'];
const SKIPPING_KEYS = ['escape', 'meta-escape', 'end'];

/** A menu that has this many rows scrolls inside them, rather than wait behind a pause. */
const leastRoomIn = ({ height }: Size): number => Math.min(height, Math.max(10, Math.ceil(0.6 * height)));

/** A session on a stage: keys become lines, and entries become rows. */
export class Player implements Screen {
  private answerer: Answerer;
  private lastPrinted: Entry | undefined;
  private animation: Animation | undefined;
  private readonly pager = new Pager();
  /** `unseen` until the prompt for more has been drawn. */
  private pause: 'unseen' | 'seen' | undefined;
  /** Errors in the watched story, shown in place of the question until they are mended. */
  private errors: readonly Problem[] = [];

  constructor(
    private readonly session: Session,
    private readonly stage: Pick<Stage, 'size' | 'print' | 'redraw' | 'close' | 'guarded'>,
    private readonly isWatching = false,
  ) {
    this.answerer = new Answerer(session);
  }

  begin(): void {
    this.pager.add([{ rowsAt: (width) => titleRows(this.session.story, width) }]);
    this.present(this.session.start(), '');
  }

  reload({ story, problems }: Loaded): void {
    this.settle();
    this.errors = story ? [] : problems.filter((problem) => problem.severity === 'error');
    if (story) this.present([{ kind: 'notice', text: 'Reloaded.' }, ...this.session.switchTo(story)], '/');
    this.stage.redraw();
  }

  /** Prints all that a pause or an animation holds back. */
  settle(): void {
    this.endAnimation();
    this.stage.print(this.pager.take({ ...this.stage.size, height: Number.POSITIVE_INFINITY }));
    this.turnPage();
  }

  private endAnimation(): void {
    const { animation } = this;
    clearInterval(animation?.timer);
    this.animation = undefined;
    this.queue(animation?.later ?? []);
  }

  private queue(entries: readonly Entry[]): void {
    this.pager.add(logBlocks(entries, this.lastPrinted, this.session.story));
    this.lastPrinted = entries.at(-1) ?? this.lastPrinted;
  }

  private turnPage(): void {
    this.pager.unread = 0;
    this.printOn();
  }

  /** Prints as much as fits. Once all is printed, and what comes next has room under it, that begins. */
  private printOn(): void {
    const { stage, pager, animation, session } = this;
    const { question, hasQuit, story } = session;
    stage.print(pager.take(stage.size));
    const isSilentEnd = question.kind === 'ended' && story.words.say(question.ending) === '';
    const closes = !animation && (hasQuit || (!this.isWatching && (isSilentEnd || question.kind === 'fault')));
    this.pause = pager.isEmpty && (closes || this.hasRoom()) ? undefined : (this.pause ?? 'unseen');
    if (this.pause) return;
    if (closes) stage.close();
    const tick = (): void => {
      if (animation && ++animation.frame >= ANIMATION.frames) {
        this.endAnimation();
        this.printOn();
      }
      stage.redraw();
    };
    if (animation) animation.timer ??= setInterval(() => stage.guarded(tick), ANIMATION.milliseconds);
  }

  private hasRoom(): boolean {
    const { size } = this.stage;
    const room = size.height - this.pager.unread;
    const canScroll = !this.animation && this.session.question.kind === 'choices' && room >= leastRoomIn(size);
    return canScroll || this.asked(size).length <= room;
  }

  private present(entries: readonly Entry[], line: string): void {
    const { question } = this.session;
    const { width, height } = this.stage.size;
    const { now, minigame, later } = staged(entries, line);
    this.answerer = new Answerer(this.session);
    this.animation = minigame && { minigame, later, frame: 0 };
    this.queue(now);
    // Only the start of so long a question stays beside its answers.
    if (promptRows(question, width).length > height >> 1)
      this.pager.add([{ rowsAt: (measure) => [BLANK, ...promptRows(question, measure)] }]);
    this.turnPage();
  }

  private submit(line: string): void {
    this.present(this.session.submit(line), line);
  }

  /** Gives whether the key is for what comes after the pause: a command, or an answer that was typed ahead. */
  private pressAtPause({ name, text }: Key): boolean {
    const isOnward = text === '/' || name === 'ctrl-d' || (this.pause === 'unseen' && text.trim() !== '');
    if (isOnward || SKIPPING_KEYS.includes(name)) this.settle();
    else if (text === ' ' || TURNING_KEYS.includes(name)) this.turnPage();
    return isOnward;
  }

  press(key: Key): void {
    if (this.animation && !this.pause) {
      // Enter or space skips an animation that is on screen, and does no more: its result has not been read yet.
      const onlySkips = this.animation.frame > 0 && (key.name === 'return' || key.text === ' ');
      this.endAnimation();
      this.printOn();
      if (onlySkips) return;
    }
    if (this.pause && !this.pressAtPause(key)) return;
    const isIdle = this.answerer.editor.text === '';
    if (isIdle && key.name === 'ctrl-d') this.stage.close();
    else if (isIdle && key.name === 'tab' && this.isWatching) this.showVariables();
    else if (this.errors.length > 0 || (isIdle && key.text === ' ')) return;
    else if (isIdle && isOver(this.session.question) && !key.text.startsWith('/')) this.pressAtTheEnd(key);
    else {
      const line = this.answerer.press(key);
      if (line !== undefined) this.submit(line);
    }
  }

  private pressAtTheEnd({ name, text }: Key): void {
    const letter = text.toLowerCase();
    if (letter === UNDO_KEY && this.session.canUndo) this.submit('/undo');
    else if (letter === RESTART_KEY) this.submit('/restart');
    else if (letter === QUIT_KEY || (name === 'return' && !this.isWatching)) this.stage.close();
  }

  private showVariables(): void {
    this.queue([{ kind: 'notice', text: printable(variablesText(this.session.play)) }]);
    this.turnPage();
  }

  private problemRows(problems: readonly Problem[], { width, height }: Size): Row[] {
    const text = problems.map((problem) => problemText(problem, unpainted)).join('\n\n');
    return [BLANK, ...clipped(wrappedText(text, width - 1, { color: 'red' }), height - 3)];
  }

  live(size: Size): readonly Row[] {
    const { words } = this.session.story;
    if (!this.pause) {
      const room = Math.max(size.height - this.pager.unread, leastRoomIn(size));
      const whole = this.asked(size);
      return whole.length <= room ? whole : this.asked({ ...size, height: room });
    }
    this.pause = 'seen';
    const keys = [words.say('key_space'), words.say('key_enter'), '↓'].join(' · ');
    return [
      [
        { text: `-- ${this.pager.label ?? words.say('more')} --`, color: 'cyan', bold: true },
        { ...DIM, text: `  ${keys}` },
      ],
    ];
  }

  /** What stands under the text once it has all been printed. */
  private asked(size: Size): readonly Row[] {
    const { session, answerer, animation } = this;
    const { question, play, story } = session;
    const { words } = story;
    if (animation) return [BLANK, ...gameRows(animation.minigame, animation.frame, size.width)].slice(0, size.height);
    if (this.errors.length > 0)
      return [...this.problemRows(this.errors, size), hintRow(['Mend it and save', 'Ctrl-C quit'])];
    const extraHint = this.isWatching ? 'Tab variables' : undefined;
    if (isOver(question) && answerer.editor.text === '') {
      const undo = session.canUndo && `${UNDO_KEY} ${words.say('key_undo')}`;
      const hints = hintRow([
        `${RESTART_KEY} ${words.say('key_restart')}`,
        undo,
        `${QUIT_KEY} ${words.say('key_quit')}`,
        extraHint,
      ]);
      return [...(question.kind === 'fault' ? this.problemRows([question.problem], size) : []), BLANK, hints];
    }
    const status = session.isOffering ? undefined : play.status();
    return questionRows({ answerer, minigame: play.world.minigame, status, words, extraHint }, size);
  }
}
