import { appendTo } from '../base/maps.js';
import type { Location, Snippet } from '../base/source.js';
import { oneLine } from '../base/wording.js';
import { type CompiledStory, endingNames } from '../story/model.js';
import { Forerunners } from '../translation/forerunners.js';
import { type Coverage, coverageOf, paragraphsOf } from '../walkthrough/coverage.js';
import { type Note, paragraphHash, readPlaytest } from './file.js';
import { leadsInto, sceneNamed, type TestedGame, testedGame } from './games.js';

export interface Tester {
  readonly file: string;
  /** As they gave it, which may be not at all. */
  readonly name: string;
  /** The last is the one that they stopped in. */
  readonly games: readonly TestedGame[];
  readonly notes: readonly Note[];
  readonly seen: ReadonlySet<string> | undefined;
}

/** Reads a tester's file, or an ordinary save. Throws a SaveError if it cannot. */
export function testerFrom(file: string, text: string, story: CompiledStory): Tester {
  const { tester, games: saves, notes, seen } = readPlaytest(text);
  const all = saves.map((save) => testedGame(save, story));
  const last = all.at(-1);
  const games = all.filter((game) => game === last || !last || game.isPartial || !leadsInto(game, last));
  return { file, name: oneLine(tester), games, notes, seen: seen && new Set(seen) };
}

export interface PlacedNote extends Note {
  readonly tester: Tester;
  /** Undefined if neither its passage nor its scene is still in the story. */
  readonly at: Location | undefined;
  /** Its passage has been reworded or removed since. */
  readonly isOutdated: boolean;
}

export interface Summary {
  readonly testers: readonly Tester[];
  readonly endings: readonly { readonly scene: string; readonly testers: readonly Tester[] }[];
  readonly notes: readonly PlacedNote[];
  readonly coverage: Coverage;
}

const isIn = ({ file }: Location, name: string): boolean =>
  `/${file.name.replaceAll('\\', '/')}`.endsWith(`/${name.replaceAll('\\', '/').replace(/^\.\//, '')}`);

/** Finds a note's passage by its words, since lines move from draft to draft. */
function notePlacer(story: CompiledStory): (note: Note) => Pick<PlacedNote, 'at' | 'isOutdated'> {
  const paragraphs = paragraphsOf(story).map(({ text, at }) => ({ context: '', source: oneLine(text), at }));
  const bySource = new Map<string, Location[]>();
  for (const { source, at } of paragraphs) appendTo(bySource, source, at);
  const reworded = new Forerunners(paragraphs);
  return ({ origin, scene }) => {
    const sceneAt = sceneNamed(scene, story)?.at;
    if (!origin) return { at: sceneAt, isOutdated: false };
    const source = oneLine(origin.source);
    const distance = (at: Location): number =>
      isIn(at, origin.file) ? Math.abs(at.file.lineAt(at.start) - origin.line) : Number.MAX_SAFE_INTEGER;
    const [same] = [...(bySource.get(source) ?? [])].sort((a, b) => distance(a) - distance(b));
    return { at: same ?? reworded.of({ context: '-', source })?.at ?? sceneAt, isOutdated: !same };
  };
}

/** A replay in a later draft may show text that the tester's did not, or stop short of text that it did. */
function shownTo({ games, seen }: Tester, paragraphs: readonly Snippet[]): Snippet[] {
  const candidates =
    seen && games.some(({ isPartial }) => isPartial) ? paragraphs : games.flatMap(({ shown }) => shown);
  return candidates.filter(({ text }) => seen?.has(paragraphHash(text)) ?? true);
}

export function summaryOf(story: CompiledStory, testers: readonly Tester[]): Summary {
  const place = notePlacer(story);
  const files = [...new Set([story.file, ...[...story.scenes.values()].map(({ at }) => at.file.name)])];
  const fileOf = ({ at }: PlacedNote): number => (at ? files.indexOf(at.file.name) : files.length);
  const notes = testers.flatMap((tester) => tester.notes.map((note) => ({ ...note, tester, ...place(note) })));
  const paragraphs = paragraphsOf(story);
  const plays = testers.flatMap(({ games }) => games.map(({ opened }) => opened));
  return {
    testers,
    endings: endingNames(story).map((scene) => ({
      scene,
      testers: testers.filter(({ games }) => games.some(({ stop }) => stop.isEnding && stop.name === scene)),
    })),
    notes: notes.sort((a, b) => fileOf(a) - fileOf(b) || (a.at?.start ?? 0) - (b.at?.start ?? 0)),
    coverage: coverageOf(
      story,
      plays,
      testers.flatMap((tester) => shownTo(tester, paragraphs)),
    ),
  };
}
