// What a tester downloads from a page, and `plankwalk playtests` reads.
import { unwrapped } from '../base/decoding.js';
import { isRecord, jsonIn } from '../base/json.js';
import { oneLine } from '../base/wording.js';
import { hashText } from '../runtime/dice.js';
import { SaveError } from '../saves/store.js';

const PLAYTEST_FORMAT = 1;

/** Where a passage was written, in the draft that the tester had. */
interface Origin {
  readonly file: string;
  readonly line: number;
  readonly source: string;
}

export interface Note {
  readonly text: string;
  /** The page wrote it, because the story broke. */
  readonly isFault?: boolean | undefined;
  /** As it was shown. Absent for a note on the game as it stood. */
  readonly passage?: string | undefined;
  readonly origin?: Origin | undefined;
  /** Where play was waiting. */
  readonly scene: string;
  readonly time: number;
}

interface PlaytestFile {
  readonly tester: string;
  /** The texts of saves: one for each line of play that was restarted or undone, and last the game in hand. */
  readonly games: readonly string[];
  readonly notes: readonly Note[];
  /** The hashes of the paragraphs that were shown, by which a later draft's new text is known to be unread. */
  readonly seen?: readonly string[];
}

export const paragraphHash = (source: string): string => hashText(oneLine(source)).toString(36);

export function playtestText({ tester, games, notes, seen }: PlaytestFile): string {
  return `${JSON.stringify({ plankwalk: 'playtest', format: PLAYTEST_FORMAT, tester, notes, seen, games: games.map(jsonIn) })}\n`;
}

const isOrigin = (data: unknown): data is Origin =>
  isRecord(data) && typeof data.file === 'string' && typeof data.line === 'number' && typeof data.source === 'string';

export const isNote = (data: unknown): data is Note =>
  isRecord(data) &&
  typeof data.text === 'string' &&
  typeof data.scene === 'string' &&
  typeof data.time === 'number' &&
  (data.passage === undefined || typeof data.passage === 'string') &&
  (data.origin === undefined || isOrigin(data.origin));

/** Any other text is taken for one save, which is for whoever opens it to judge. Throws a SaveError. */
export function readPlaytest(written: string): PlaytestFile {
  const text = unwrapped(written);
  const data = jsonIn(text);
  if (!isRecord(data) || data.plankwalk !== 'playtest') return { tester: '', games: [text], notes: [] };
  const { format, tester, games, notes, seen } = data;
  if (typeof format === 'number' && format > PLAYTEST_FORMAT)
    throw new SaveError(`It is from a newer version of Plankwalk (format ${format}).`);
  if (typeof tester !== 'string' || !Array.isArray(games) || !Array.isArray(notes) || !notes.every(isNote))
    throw new SaveError('It is damaged: its notes or games cannot be read.');
  return {
    tester,
    games: games.map((game) => JSON.stringify(game)),
    notes,
    ...(Array.isArray(seen) && { seen: seen.map(String) }),
  };
}
