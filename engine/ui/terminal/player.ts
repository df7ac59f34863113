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
import { logRows, titleRows } from './log.js';
import { hintRow, questionRows } from './question-rows.js';
import { BLANK, clipped, type Row, wrappedText } from './rows.js';
import type { Screen, Size, Stage } from './stage.js';

interface Animation {
  readonly minigame: Minigame;
  readonly later: readonly Entry[];
  readonly timer: NodeJS.Timeout;
  frame: number;
}

const UNDO_KEY = 'u';
const RESTART_KEY = 'r';
const QUIT_KEY = 'q';

/** A session on a stage: keys become lines, and entries become rows. */
export class Player implements Screen {
  private answerer: Answerer;
  private lastPrinted: Entry | undefined;
  private animation: Animation | undefined;
  /** Errors in the watched story, shown in place of the question until they are mended. */
  private errors: readonly Problem[] = [];

  constructor(
    private readonly session: Session,
    private readonly stage: Pick<Stage, 'size' | 'print' | 'redraw' | 'close' | 'guarded'>,
    private readonly isWatching = false,
  ) {
    this.answerer = new Answerer(session.question, session.commands, session.story);
  }

  begin(): void {
    this.stage.print(titleRows(this.session.story, this.stage.size.width));
    this.present(this.session.start(), '');
  }

  reload({ story, problems }: Loaded): void {
    this.settle();
    this.errors = story ? [] : problems.filter((problem) => problem.severity === 'error');
    if (story) this.present([{ kind: 'notice', text: 'Reloaded.' }, ...this.session.switchTo(story)], '/');
    this.stage.redraw();
  }

  /** Ends any animation, and prints what it held back. */
  settle(): void {
    const { animation } = this;
    if (!animation) return;
    clearInterval(animation.timer);
    this.animation = undefined;
    this.show(animation.later);
  }

  private print(entries: readonly Entry[]): void {
    this.stage.print(logRows(entries, this.lastPrinted, this.stage.size.width, this.session.story));
    this.lastPrinted = entries.at(-1) ?? this.lastPrinted;
  }

  private show(entries: readonly Entry[]): void {
    const { question, hasQuit, story } = this.session;
    this.print(entries);
    const isSilentEnd = question.kind === 'ended' && story.words.say(question.ending) === '';
    if (hasQuit || (!this.isWatching && (isSilentEnd || question.kind === 'fault'))) this.stage.close();
  }

  private present(entries: readonly Entry[], line: string): void {
    this.answerer = new Answerer(this.session.question, this.session.commands, this.session.story);
    const { now, minigame, later } = staged(entries, line);
    if (!minigame) {
      this.show(now);
      return;
    }
    this.print(now);
    const tick = (): void => {
      if (this.animation && ++this.animation.frame >= ANIMATION.frames) this.settle();
      this.stage.redraw();
    };
    this.animation = {
      minigame,
      later,
      frame: 0,
      timer: setInterval(() => this.stage.guarded(tick), ANIMATION.milliseconds),
    };
  }

  private submit(line: string): void {
    this.present(this.session.submit(line), line);
  }

  press(key: Key): void {
    // Enter or space skips an animation that is on screen, and does no more: its result has not been read yet.
    const onlySkips = (this.animation?.frame ?? 0) > 0 && (key.name === 'return' || key.text === ' ');
    this.settle();
    const isIdle = this.answerer.editor.text === '';
    if (onlySkips) return;
    if (isIdle && key.name === 'ctrl-d') this.stage.close();
    else if (isIdle && key.name === 'tab' && this.isWatching) this.showVariables();
    else if (this.errors.length > 0) return;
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
    this.print([{ kind: 'notice', text: printable(variablesText(this.session.play)) }]);
  }

  private problemRows(problems: readonly Problem[], { width, height }: Size): Row[] {
    const text = problems.map((problem) => problemText(problem, unpainted)).join('\n\n');
    return [BLANK, ...clipped(wrappedText(text, width - 1, { color: 'red' }), height - 3)];
  }

  live(size: Size): readonly Row[] {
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
