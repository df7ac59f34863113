import type { Question } from '../../runtime/events.js';
import type { Entry } from '../../session/entry.js';
import type { Words } from '../../story/words.js';

/** What to show now of some entries, where scenes with `page: true` part them into sheets. */
interface Sheet {
  /** It takes the place of what the page holds. */
  readonly isFresh: boolean;
  readonly shown: readonly Entry[];
  /** From the next break on, if there is one. */
  readonly unread: readonly Entry[] | undefined;
}

const isReadable = (entry: Entry): boolean => entry.kind === 'view' || (entry.kind !== 'echo' && entry.text !== '');

/** A break waits for the reader only if there is something to read before it. */
export function firstSheetOf(entries: readonly Entry[]): Sheet {
  const firstRead = entries.findIndex(isReadable);
  const isPassed = (index: number): boolean => firstRead < 0 || index < firstRead;
  const start = entries.findLastIndex(({ kind }, index) => kind === 'page' && isPassed(index));
  const end = entries.findIndex(({ kind }, index) => kind === 'page' && !isPassed(index));
  const shown = (end < 0 ? entries : entries.slice(0, end)).filter(
    ({ kind }, index) => index > start || kind !== 'echo',
  );
  return { isFresh: start >= 0, shown, unread: end < 0 ? undefined : entries.slice(end) };
}

/** Stands in for the story's question while a sheet is unread. */
export function nextQuestion(words: Words): Question {
  return { kind: 'input', prompt: '', options: [words.say('next') || '→'] };
}
