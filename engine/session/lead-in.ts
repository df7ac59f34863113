import type { Playthrough } from '../runtime/playthrough.js';
import { type Opened, openSave } from '../saves/open.js';
import { saveText } from '../saves/snapshot.js';
import { type CompiledStory, isFollowUp } from '../story/model.js';
import { type Entry, echoOf } from './entry.js';
import type { Bookmark } from './keeper.js';

const MOST_MOVES_RETOLD = 3;

const isProse = ({ kind }: Entry): boolean => ['text', 'speech', 'title', 'art', 'bar', 'image'].includes(kind);

/** What happened as a move was made, and does not happen again when it is retold. */
const isPassing = ({ kind }: Entry): boolean => kind === 'sound' || kind === 'page' || kind === 'achievement';

/** A room's drop menu is one too: it has the room's text, but only the move before says what is being asked. */
function isInFollowUp({ position: { node } }: Playthrough): boolean {
  return node.kind === 'menu' && isFollowUp(node);
}

/** The moves that led here, told again from the scene that they began in. This uses `copy` up. */
function retold(copy: Playthrough): Entry[] {
  const lines: (string | undefined)[] = [];
  do lines.unshift(copy.history.at(-1)?.answer?.line);
  while (copy.undo() && isInFollowUp(copy) && copy.history.length > 0 && lines.length < MOST_MOVES_RETOLD);
  const told: Entry[] = copy.look();
  for (const line of lines) {
    if (line === undefined) break;
    const { question } = copy;
    const { accepted, output } = copy.answer(line);
    told.push(echoOf(question, accepted?.label ?? line), ...output.filter((entry) => !isPassing(entry)));
  }
  return told;
}

/** On a page it has a sheet to itself, so that it is read before any of the story. */
export function contentWarningOf({ contentWarning: warning, words }: CompiledStory, { isPage = false }): Entry[] {
  if (!warning) return [];
  const text = words.say('content_warning', { warning });
  return isPage
    ? [
        { kind: 'warning', text },
        { kind: 'page', text: '' },
      ]
    : [{ kind: 'notice', text }];
}

/** What a move showed, from the start of the sheet that has this many page breaks after it. */
function fromSheet(told: readonly Entry[], unread: number): Entry[] {
  const breaks = told.flatMap(({ kind }, index) => (kind === 'page' ? index : []));
  const [start = -1, end = told.length] = [
    breaks[breaks.length - unread - 1],
    breaks[Math.max(0, breaks.length - unread)],
  ];
  return [...told.slice(start + 1, end).filter((entry) => !isPassing(entry)), ...told.slice(end)];
}

/** What a game shows as it is opened, besides any notices: its place again, or what led there if that is a bare question. */
export function withWhatLedHere({ play, place }: Pick<Opened, 'play' | 'place'>, bookmark?: Bookmark): Entry[] {
  const { told: last } = play.arrival;
  const before = bookmark && play.history.length === 0 ? contentWarningOf(play.story, { isPage: true }) : [];
  if (last && bookmark) return fromSheet([...before, ...last], bookmark.unread);
  // An ending's own text does not say who won the minigame that led to it.
  if (last && play.isOver && last.some(({ kind }) => kind === 'game')) return fromSheet(last, 0);
  const isAsking = play.question.kind === 'choices' || play.question.kind === 'input';
  const needsLeadIn = isInFollowUp(play);
  if (!isAsking || play.history.length === 0 || (!needsLeadIn && place.some(isProse))) return place;
  const told = retold(openSave(saveText(play), play.story).play);
  if (told.some(({ kind }) => kind === 'echo')) return told;
  // In an edited story the moves may be unknown, and only the scene around a follow-up is sure to be relevant.
  return needsLeadIn ? [...told, ...place].filter(isProse) : place;
}
