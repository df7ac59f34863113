import type { Command } from '../../runtime/commands.js';
import { lastMusicIn, lastTitleIn, type Question } from '../../runtime/events.js';
import type { Playthrough, Status } from '../../runtime/playthrough.js';
import { openSave } from '../../saves/open.js';
import { saveText } from '../../saves/snapshot.js';
import type { Entry } from '../../session/entry.js';
import type { Bookmark } from '../../session/keeper.js';
import type { Session } from '../../session/session.js';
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
export function nextQuestion(unread: readonly Entry[], words: Words): Question {
  // Breaks with nothing to read between them are turned together.
  const firstRead = unread.findIndex(isReadable);
  const turned = firstRead < 0 ? unread : unread.slice(0, firstRead);
  const [label] = turned.flatMap((entry) => (entry.kind === 'page' && entry.label) || []);
  return { kind: 'input', prompt: '', options: [label ?? (words.say('next') || '→')] };
}

/** How things stand for a reader who has yet to turn to these sheets. */
export function readSoFar(play: Playthrough, unread: readonly Entry[]): { bookmark: Bookmark; music: string } {
  const { told = [] } = play.arrival;
  const before = play.history.at(-1)?.arrival;
  const ahead = unread.filter(({ kind }) => kind === 'page').length;
  const breaks = told.flatMap(({ kind }, index) => (kind === 'page' ? index : []));
  const read = told.slice(0, breaks.at(-ahead) ?? 0);
  return {
    bookmark: { unread: ahead, title: lastTitleIn(read) ?? before?.title },
    music: lastMusicIn(read) ?? before?.music ?? '',
  };
}

/** The shown variables as they were before the last move, if there was one. */
export function statusBefore({ play, canSave }: Session): Status | undefined {
  const copy = canSave ? openSave(saveText(play), play.story).play : undefined;
  return copy?.undo() ? copy.status() : undefined;
}

export const givesAway = (command: Command): boolean =>
  'screen' in command || ['look', 'items', 'achievements', 'transcript'].includes(command.name);
