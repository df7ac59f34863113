import { isRecord, jsonIn } from '../base/json.js';
import { remembered } from '../base/maps.js';
import { folded } from '../base/wording.js';
import type { CompiledStory } from '../story/model.js';
import { openSave } from './open.js';
import { formerIdOf, orSaveError, SaveError, type SaveStore, type StoredSave } from './store.js';

/** A story that has kept saves under an id made from its title. */
interface Owner {
  readonly title: string;
  /** Stands for where the story's file is. */
  readonly home: string;
  /** The endings that were on its shelf when it came, which any story of this id may have found. */
  readonly inherited: readonly string[];
}

interface Shelving {
  readonly home: string;
  /** Whether no story is at that home any more, where that can be known. */
  isVacant?(home: string): boolean;
  open(id: string): SaveStore;
}

const OWNERS = ' owners';
/** Marks a store that has had its copy of the saves under the story's former id. */
const INHERITED = ' inherited';

const isOwner = (value: unknown): value is Owner =>
  isRecord(value) &&
  typeof value.title === 'string' &&
  typeof value.home === 'string' &&
  Array.isArray(value.inherited);

/** Copies, since another story may have a claim on the same saves. */
function copySaves(from: SaveStore, to: SaveStore, isWanted: (text: string) => boolean): void {
  for (const { key } of from.list()) {
    const text = key === OWNERS ? undefined : from.read(key);
    if (text !== undefined && to.read(key) === undefined && isWanted(text)) to.write(key, text);
  }
}

/** Undefined if the save cannot be read. */
function hasPlaceIn(story: CompiledStory, read: () => string | undefined): boolean | undefined {
  const opened = orSaveError(() => openSave(read() ?? '', story));
  if (opened instanceof SaveError) return undefined;
  return !opened.losses.some((loss) => loss.kind === 'place' && loss.isTotal);
}

/**
 * "Tale 1.1" and "Tale 1-1" make the same id, as do any two untitled files called main.ink. The first story to save
 * keeps the id's own shelf, and each later one gets another. A story is known by its home, or else by its title and by
 * the saves fitting it, so it can be retitled or moved.
 */
class Shelf implements SaveStore {
  private readonly first: SaveStore;
  private claimed: SaveStore | undefined;
  private readonly fitting = new Map<number, boolean>();

  constructor(
    private readonly id: string,
    private readonly story: CompiledStory,
    private readonly shelving: Shelving,
  ) {
    this.first = shelving.open(id);
  }

  private owners(): Owner[] {
    const data = jsonIn(this.first.read(OWNERS));
    return Array.isArray(data) ? data.filter(isOwner) : [];
  }

  private placeAmong(owners: readonly Owner[]): number {
    const { home, isVacant } = this.shelving;
    const hasTitle = (owner: Owner): boolean => folded(owner.title) === folded(this.story.title);
    const tests: ((owner: Owner, place: number) => boolean)[] = [
      (owner) => hasTitle(owner) && owner.home === home,
      (owner, place) => hasTitle(owner) && this.fits(place),
      (owner) => owner.home === home,
      (owner, place) => isVacant?.(owner.home) === true && this.fits(place),
    ];
    // In turn, since to see whether saves fit is to open them all.
    for (const test of tests) {
      const place = owners.findIndex(test);
      if (place >= 0) return place;
    }
    return owners.length;
  }

  /** False if the shelf has games, and none of them has a place in this story. */
  private fits(place: number): boolean {
    return remembered(this.fitting, place, () => {
      const shelf = this.shelfAt(place);
      const verdicts = shelf.list().map(({ key }) => hasPlaceIn(this.story, () => shelf.read(key)));
      return verdicts.includes(true) || !verdicts.includes(false);
    });
  }

  private shelfAt(place: number): SaveStore {
    return place === 0 ? this.first : this.shelving.open(`${this.id} #${place + 1}`);
  }

  /** The shelf that this story used. If it has since been both moved and retitled, that is most likely the first. */
  get former(): SaveStore {
    const owners = this.owners();
    return this.shelfAt(this.placeAmong(owners) % Math.max(1, owners.length));
  }

  /** Saves with no description date from when the stories shared one shelf, so each story gets a copy. */
  private inherit(shelf: SaveStore, endings: readonly string[]): void {
    copySaves(this.first, shelf, (text) => {
      const save = jsonIn(text);
      return isRecord(save) && save.format === 1 && !save.about;
    });
    for (const ending of endings) shelf.addFind(ending);
  }

  private get forWriting(): SaveStore {
    if (this.claimed) return this.claimed;
    const owners = this.owners();
    const place = this.placeAmong(owners);
    const shelf = this.shelfAt(place);
    if (place > 0 && place === owners.length) this.inherit(shelf, owners[0]?.inherited ?? []);
    const inherited = owners[place]?.inherited ?? shelf.finds();
    owners[place] = { title: this.story.title, home: this.shelving.home, inherited };
    const text = `${JSON.stringify(owners)}\n`;
    if (text !== this.first.read(OWNERS)) this.first.write(OWNERS, text);
    this.claimed = shelf;
    return shelf;
  }

  /** Reading claims nothing, unless there are saves to inherit first. */
  private get forReading(): SaveStore {
    if (this.claimed) return this.claimed;
    const owners = this.owners();
    const place = this.placeAmong(owners);
    return place > 0 && place === owners.length ? this.forWriting : this.shelfAt(place);
  }

  read = (key: string): string | undefined => this.forReading.read(key);
  list = (): StoredSave[] => this.forReading.list();
  finds = (): string[] => this.forReading.finds();
  describe = (key: string): string => this.forReading.describe(key);
  remove = (key: string): void => this.forReading.remove(key);
  write = (key: string, text: string): void => this.forWriting.write(key, text);
  addFind = (name: string): void => this.forWriting.addFind(name);
}

/** Gives a story that has gained an id the saves that its players made before. One with no place in it is another's. */
function inherit(store: SaveStore, former: SaveStore, story: CompiledStory): void {
  if (store.read(INHERITED) !== undefined || former.list().length + former.finds().length === 0) return;
  copySaves(former, store, (text) => hasPlaceIn(story, () => text) === true);
  for (const name of former.finds()) store.addFind(name);
  store.write(INHERITED, 'true\n');
}

/** The store of this story's saves, and no other story's. */
export function storeOf(story: CompiledStory, shelving: Shelving): SaveStore {
  if (!story.hasWrittenId) return new Shelf(story.id, story, shelving);
  const [store, formerId] = [shelving.open(story.id), formerIdOf(story)];
  // What cannot be copied now stays where it is, and is tried again at the next start.
  if (formerId) orSaveError(() => inherit(store, new Shelf(formerId, story, shelving).former, story));
  return store;
}
