import { createInterface } from 'node:readline';
import { unmarked } from '../../base/decoding.js';
import type { Problem } from '../../base/problem.js';
import { printable } from '../../base/wording.js';
import type { Entry } from '../../session/entry.js';
import { statusText } from '../../session/labels.js';
import type { Session } from '../../session/session.js';
import type { Reloads } from '../../story/load.js';
import { printProblems } from '../text/problem-text.js';
import { Transcript } from './transcript.js';

interface PlainOptions {
  /** Both input and output are a terminal, which shows what is typed by itself. */
  readonly isInteractive: boolean;
  readonly reloads: Reloads | undefined;
}

const MEASURE = 80;

/** Text for a pipe is left as it is, and so does not wait for the tables of line breaks to load. */
async function wrapping(): Promise<(text: string) => string> {
  if (!process.stdout.isTTY) return (text) => text;
  const { wrapLine } = await import('../text/wrap.js');
  const rowsOf = (line: string): string[] =>
    wrapLine(line, Math.min(process.stdout.columns || MEASURE, MEASURE), { trim: false }).map((row) => row.trimEnd());
  return (text) => text.split('\n').flatMap(rowsOf).join('\n');
}

const warn = (problems: readonly Problem[]): void => printProblems(problems, { isPlain: true });

/** One line in, text out, and no escape codes. */
export async function playPlain(session: Session, { isInteractive, reloads }: PlainOptions): Promise<void> {
  const transcript = new Transcript(await wrapping());
  const write = (text: string): boolean => process.stdout.write(text);
  const isDone = (): boolean =>
    session.hasQuit || (!reloads && !session.isOffering && session.play.isOver && !session.isLookingBack);

  let lastStatus = '';

  function show(entries: readonly Entry[], { showsEchoes = false } = {}): void {
    for (const entry of entries) {
      if (entry.kind === 'warning' || entry.kind === 'broken-rule') write(transcript.take());
      if (entry.kind === 'warning') process.stderr.write(`${entry.text}\n`);
      else if (entry.kind === 'broken-rule') warn([entry.problem]);
      else if (entry.kind !== 'echo' || showsEchoes) transcript.add(entry);
    }
    const { question } = session;
    const status = isInteractive && !session.isOffering ? statusText(session.play.status()) : '';
    if (!isDone() && status !== lastStatus && status !== '') transcript.add({ kind: 'notice', text: `[${status}]` });
    lastStatus = status;
    if (session.isLookingBack && !isDone())
      transcript.add({ kind: 'notice', text: session.story.words.say('undo_ending') });
    if (!isDone()) transcript.ask(question);
    write(transcript.take());
    if (reloads && question.kind === 'fault' && !session.hasQuit) warn([question.problem]);
  }

  if (isInteractive) transcript.add({ kind: 'notice', text: session.story.title });
  show(session.start(), { showsEchoes: true });
  if (isDone()) return;
  const stopWatching = reloads?.(({ story, problems }) => {
    write('\n');
    if (story) show(session.switchTo(story));
    else warn(problems);
  });
  const lines = createInterface({ input: process.stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
  for await (const typed of lines) {
    const line = unmarked(typed);
    if (!isInteractive) write(`${printable(line)}\n`);
    show(session.submit(line));
    if (isDone()) break;
  }
  if (!isDone()) write('\n');
  stopWatching?.();
  process.stdin.destroy();
}
