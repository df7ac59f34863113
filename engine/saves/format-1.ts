// All that is known of save format 1, which named places and choices by their source text.
import type { Place, Point, SaveFile } from '../../schemas/generated/save.js';
import type { Place as Place1, Point as Point1, SaveFile1 } from '../../schemas/generated/save-1.js';
import { remembered } from '../base/maps.js';
import type { Value } from '../base/values.js';
import { cellValue } from '../runtime/world.js';
import type { CompiledStory } from '../story/model.js';
import { isOnce, type Part } from '../story/parts.js';
import { Directory } from './directory.js';
import { Format1Names, withoutNumber } from './format-1-names.js';
import { PartTable } from './part-table.js';
import { replayed } from './replay.js';
import { placeOf, SAVE_FORMAT } from './snapshot.js';

const ACHIEVED = '(achieved) ';

const entriesOf = <T>(table: Readonly<Record<string, T>> | undefined): [string, T][] => Object.entries(table ?? {});
const menuOf = (choice: string): string => choice.slice(0, Math.max(0, choice.lastIndexOf(' > ')));

class Upgrade {
  readonly answers: (string | null)[];
  readonly table: PartTable;
  private readonly names: Format1Names;
  private readonly gone = new Map<string, number>();
  private readonly counters = new Map<string, Part | undefined>();

  constructor(
    private readonly save: SaveFile1,
    private readonly story: CompiledStory,
  ) {
    this.table = new PartTable(Directory.of(story));
    this.names = Format1Names.of(story);
    this.answers = save.log?.answers.split('\n').slice(0, -1) ?? [null];
    for (const [name] of entriesOf(save.now.chosen)) this.counters.set(name, this.names.counter(name));
    this.sortEqualNames();
  }

  /**
   * Equal labels were numbered by their order, which an edit may have changed. The log knows better: where playing it
   * gives the saved variables, and the same counts among a set of namesakes, those are the ones that were taken.
   */
  private sortEqualNames(): void {
    const { save, story, names, counters } = this;
    const doubtful = [...counters.keys()].filter((name) => names.namesakesOf(name).length > 1);
    const { at, set } = save.log ?? {};
    const play = doubtful.length > 0 ? replayed(story, save.seed, { at, set }, this.answers) : undefined;
    const agrees = ([name, value]: [string, Value]): boolean => {
      const slot = story.slotsByName.vars.get(name) ?? story.slotsByName.vars.get(story.renamed.get(name) ?? '');
      return !slot || (play !== undefined && cellValue(slot, play.world.cell(slot)) === value);
    };
    if (!play || !entriesOf(save.now.vars).every(agrees)) return;
    const taken = new Set<Part>();
    for (const name of doubtful) {
      const fits = (part: Part | undefined): part is Part =>
        part?.counter !== undefined && !taken.has(part) && play.world.cell(part.counter) === save.now.chosen?.[name];
      const part = [counters.get(name), ...names.namesakesOf(name)].find(fits);
      if (part) counters.set(name, part);
      if (part) taken.add(part);
    }
  }

  /** Only autosaves and named saves list the `once` choices. For others, an untaken `once` choice beside it makes it likely. */
  private wasOnce(name: string): boolean {
    const { about, now } = this.save;
    if (about?.once) return about.once.includes(name);
    const taken = new Set(this.counters.values());
    const beside = this.names.choicesIn(menuOf(name));
    return now.chosen?.[name] === 1 && beside.some((part) => isOnce(part) && !taken.has(part));
  }

  /** A part that is like none in the story. */
  private goneChoice(name: string, once: boolean): number {
    const shown = withoutNumber(name.split(' > ').at(-1) ?? name);
    return remembered(this.gone, name, () => this.table.parts.push({ kind: 'gone', once, shown }) - 1);
  }

  private place({ scene, at }: Place1): Place {
    const node = this.names.place({ scene, at });
    if (node) return placeOf(node, undefined, this.table);
    return { scene, part: this.goneChoice('', false), at: at === 'ending' ? at : 'choices' };
  }

  private count([name, count]: [string, number]): [number, number] {
    const part = this.counters.get(name) ?? this.names.counter(name);
    return [part ? this.table.indexOfTaken(part) : this.goneChoice(name, this.wasOnce(name)), count];
  }

  /** `age` is 0 for the present. The stored points were one move apart at first, and further apart later. */
  point({ place, calls, vars, chosen, ...rest }: Point1, age: number): Point {
    const [variables, achievements]: [[string, Value][], [string, boolean][]] = [[], []];
    const members = new Map<string, Map<string, boolean>>();
    for (const [name, value] of entriesOf(vars)) {
      const [, set, member] = /^([^(.]+)\.(.*)$/s.exec(name) ?? [];
      if (name.startsWith(ACHIEVED)) achievements.push([name.slice(ACHIEVED.length), value === true]);
      else if (set && member) remembered(members, set, () => new Map()).set(member, value === true);
      else if (!name.startsWith('(')) variables.push([name, value]);
    }
    const room = vars?.['(room)'];
    return {
      ...rest,
      place: this.place(place),
      calls: calls?.map((call) => this.place(call)),
      moves: Math.max(0, this.answers.length - age),
      vars: Object.fromEntries(variables),
      members: Object.fromEntries([...members].map(([set, held]) => [set, Object.fromEntries(held)])),
      room: typeof room === 'string' ? room : undefined,
      achievements: Object.fromEntries(achievements),
      counts: Object.fromEntries(entriesOf(chosen).map((entry) => this.count(entry))),
    };
  }
}

/** Names are looked up in the story as it is now, since the old ones say too little to be converted by themselves. */
export function fromFormat1(save: SaveFile1, story: CompiledStory): SaveFile {
  const upgrade = new Upgrade(save, story);
  const { name, time, place: title, music } = save.about ?? {};
  return {
    plankwalk: 'save',
    format: SAVE_FORMAT,
    story: save.story,
    seed: save.seed,
    now: { ...upgrade.point(save.now, 0), title, music },
    earlier: save.earlier.map((point, index) => upgrade.point(point, index + 1)),
    log: { ...save.log, answers: upgrade.answers },
    parts: upgrade.table.parts,
    about: save.about && { name, time },
  };
}
