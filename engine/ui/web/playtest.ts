import { isRecord, jsonIn } from '../../base/json.js';
import { isNote, type Note, paragraphHash, playtestText } from '../../playtest/file.js';
import { hashText } from '../../runtime/dice.js';
import { originsOf } from '../../runtime/origins.js';
import type { Playthrough } from '../../runtime/playthrough.js';
import { snapshot } from '../../saves/snapshot.js';
import { orSaveError, SaveError } from '../../saves/store.js';
import type { Entry } from '../../session/entry.js';
import type { Session } from '../../session/session.js';
import type { CompiledStory } from '../../story/model.js';
import { BrowserStore } from './browser-store.js';
import type { PageData } from './page-data.js';

/** Past this, the oldest lines of play leave the browser's storage, which the tester's own saves need too. */
const MOST_STORED_CHARACTERS = 1_500_000;

/** To fall back on, in a draft that no longer has the place where a game stopped. */
const POINTS_KEPT = 10;

const newKey = (kind: string): string => `${kind} ${Date.now()} ${Math.random().toString(36).slice(2)}`;

/** A tester's notes, and each line of play that they have tried. Each has a key of its own, so two tabs lose nothing. */
export class Playtest {
  /** False once the browser has refused to store a note. */
  isKept = true;
  private readonly store: BrowserStore;
  /** What the browser's storage does not hold. It lasts until the page is closed. */
  private readonly unstored = new Map<string, string>();
  private readonly draft: string;

  constructor({ id, words }: CompiledStory, { text, files }: PageData) {
    this.store = new BrowserStore(`${id} playtest`, words);
    this.draft = hashText(JSON.stringify([text, files])).toString(36);
  }

  /** Oldest first. */
  private all(kind: string): [key: string, text: string][] {
    const stored = orSaveError(() =>
      this.store
        .list()
        .filter(({ key }) => key.startsWith(kind))
        .map(({ key }): [string, string] => [key, this.store.read(key) ?? '']),
    );
    return [...new Map([...(stored instanceof SaveError ? [] : stored), ...this.unstored])]
      .filter(([key]) => key.startsWith(kind))
      .sort(([a], [b]) => (a < b ? -1 : 1));
  }

  private put(key: string, text: string): boolean {
    const failure = orSaveError(() => this.store.write(key, text));
    if (failure) this.unstored.set(key, text);
    else this.unstored.delete(key);
    return !failure;
  }

  remove(key: string): void {
    this.unstored.delete(key);
    orSaveError(() => this.store.remove(key));
  }

  get tester(): string {
    return this.all('tester')[0]?.[1] ?? '';
  }

  set tester(name: string) {
    this.put('tester', name);
  }

  private get seen(): string[] {
    return this.all('seen')[0]?.[1].match(/\S+/g) ?? [];
  }

  get notes(): [key: string, note: Note][] {
    return this.all('note').flatMap(([key, text]): [string, Note][] => {
      const note = jsonIn(text);
      return isNote(note) ? [[key, note]] : [];
    });
  }

  private keep(note: Omit<Note, 'time'>): void {
    this.isKept = this.put(newKey('note'), JSON.stringify({ ...note, time: Date.now() }));
  }

  addNote(text: string, entry: Entry | undefined, { world }: Playthrough): void {
    const { text: source = '', at } = (entry && originsOf(entry)[0]?.snippet) ?? {};
    const origin = at && { file: at.file.name, line: at.file.lineAt(at.start), source };
    this.keep({ text, passage: entry && 'text' in entry ? entry.text : undefined, origin, scene: world.scene.name });
  }

  /** Each is stored as the way that led to it, a line break, and the save. */
  private get games(): { key: string; way: string; save: string }[] {
    return this.all('game').map(([key, text]) => {
      const [way = '', save = ''] = text.split('\n');
      return { key, way, save };
    });
  }

  /** Is told of every move. A game that goes on from a kept one takes its place; one that was undone adds nothing. */
  readonly record = (play: Playthrough): void => {
    const { question, seed, history, world } = play;
    if (question.kind === 'fault') {
      const { file, line, message } = question.problem;
      this.keep({ text: `${file}:${line}: ${message}`, isFault: true, scene: world.scene.name });
      return;
    }
    const shown = (play.arrival.told ?? []).flatMap(originsOf).map(({ snippet }) => paragraphHash(snippet.text));
    this.put('seen', [...new Set([...this.seen, ...shown])].join(' '));
    const way = [this.draft, seed, ...history.map(({ answer }) => JSON.stringify(answer?.line)), ''].join();
    const { games } = this;
    if (history.length === 0 || games.some((game) => game.way.startsWith(way))) return;
    const save = snapshot(play);
    this.put(newKey('game'), `${way}\n${JSON.stringify({ ...save, earlier: save.earlier.slice(0, POINTS_KEPT) })}`);
    let room = MOST_STORED_CHARACTERS;
    for (const { key, way: earlier, save: text } of games.reverse()) {
      const isContinued = way.startsWith(earlier);
      room -= isContinued ? 0 : earlier.length + text.length;
      if (isContinued || room < 0) this.remove(key);
      if (!isContinued && room < 0) this.unstored.set(key, `${earlier}\n${text}`);
    }
  };

  fileText(session: Session): string {
    const saves = this.games.map(({ save }) => save).filter((save) => isRecord(jsonIn(save)));
    // A new game with no move says nothing of where the tester stopped.
    const hasMoved = session.canSave && (session.play.history.length > 0 || saves.length === 0);
    const games = hasMoved ? [...saves, session.saveText()] : saves;
    return playtestText({ tester: this.tester, games, seen: this.seen, notes: this.notes.map(([, note]) => note) });
  }
}
