import type { Chance } from '../base/chance.js';
import { limits } from '../base/limits.js';
import { type Locale, localeOf } from '../base/locale.js';
import type { Value } from '../base/values.js';
import type { Scope, Slot } from '../expr/scope.js';
import type { CallNode, Choice, CompiledStory, Node, Scene } from '../story/model.js';
import { hashText } from './dice.js';
import type { Minigame, Output } from './events.js';
import { shuffledEntry } from './varying.js';

/** A pending call. Frames are never changed, so undo and the search share them. */
export interface Frame {
  readonly call: CallNode;
  readonly outer: Frame | undefined;
  readonly depth: number;
}

/** A slot's content: booleans are kept as 0 and 1. */
export type Cell = number | string;

/** Slots' indexes, each followed by its cell. A prover keeps millions, and a Map is four times the size. */
export type Writes = readonly Cell[];

export function cellOf(value: Value): Cell {
  return typeof value === 'boolean' ? Number(value) : value;
}

export function cellValue(slot: Slot, cell: Cell): Value {
  return slot.type === 'boolean' ? cell !== 0 : cell;
}

export function pushFrame(call: CallNode, outer: Frame | undefined): Frame {
  return { call, outer, depth: (outer?.depth ?? 0) + (call.place ? 1 : 0) };
}

/** The whole state of one play. Writes are journalled, so going back costs only what changed. */
export class World implements Scope {
  readonly numbers: Float64Array;
  readonly texts: string[];
  node: Node;
  calls: Frame | undefined;
  minigame: Minigame | undefined;
  /** The scene last entered or returned to. */
  scene: Scene;
  /** Collects what is shown. While it is undefined, no text is built. */
  output: Output[] | undefined;
  /** Since the last question: characters shown, scenes entered or game steps made, and effort spent. */
  shown = 0;
  moves = 0;
  work = 0;
  /** Set whenever a card is drawn. */
  hasDrawn = false;
  entryOf: Scope['entryOf'];
  /** Whether the latest paragraph in `output` runs on into the next, and whether a space is to come between them. */
  lastLine: { readonly output: unknown; readonly runsOn: boolean; readonly owesSpace: boolean } | undefined;
  /** Whether the room was dark when it was last told. */
  toldDark: boolean | undefined;
  /** What the latest menu offered when it was run. */
  available: readonly Choice[] = [];

  get locale(): Locale | undefined {
    return localeOf(this.story.language);
  }

  /** The journal: the slots changed, in its first `changed` entries, and what each held before. */
  private readonly changedSlots: Int32Array;
  private changed = 0;
  private readonly formerNumbers: Float64Array;
  private readonly formerTexts = new Map<number, string>();
  private readonly isChanged: Uint8Array;

  constructor(
    readonly story: CompiledStory,
    public chance: Chance,
    public seed = 0,
  ) {
    this.numbers = new Float64Array(story.slots.length);
    // Variables come first among the slots, so this stays short.
    this.texts = new Array<string>(story.slots.findLastIndex(({ type }) => type === 'text') + 1).fill('');
    this.isChanged = new Uint8Array(story.slots.length);
    this.changedSlots = new Int32Array(story.slots.length);
    this.formerNumbers = new Float64Array(story.slots.length);
    for (const slot of story.slots) this.put(slot.index, cellOf(slot.start));
    this.scene = story.start;
    this.node = story.start.entry;
  }

  cell(slot: Slot): Cell {
    return (slot.type === 'text' ? this.texts[slot.index] : this.numbers[slot.index]) ?? 0;
  }

  /** Writes without the journal. */
  put(slot: number, cell: Cell): void {
    if (typeof cell === 'number') this.numbers[slot] = cell;
    else this.texts[slot] = cell;
  }

  setNumber(slot: number, value: number): void {
    if (this.isChanged[slot] === 0) {
      this.isChanged[slot] = 1;
      this.changedSlots[this.changed++] = slot;
      this.formerNumbers[slot] = this.numbers[slot] ?? 0;
    }
    this.numbers[slot] = value;
  }

  setText(slot: number, text: string): void {
    if (!this.formerTexts.has(slot)) this.formerTexts.set(slot, this.texts[slot] ?? '');
    this.texts[slot] = text;
  }

  /** Takes back every write since the last commit or rollback. */
  rollBack(): void {
    while (this.changed > 0) {
      const slot = this.changedSlots[--this.changed] ?? 0;
      this.isChanged[slot] = 0;
      this.numbers[slot] = this.formerNumbers[slot] ?? 0;
    }
    if (this.formerTexts.size === 0) return;
    for (const [slot, text] of this.formerTexts) this.texts[slot] = text;
    this.formerTexts.clear();
  }

  /** What the slots that were written since the last commit now hold. */
  changes(): Writes {
    const writes = new Array<Cell>(2 * (this.changed + this.formerTexts.size));
    let at = 0;
    for (let index = 0; index < this.changed; index++) {
      const slot = this.changedSlots[index] ?? 0;
      writes[at++] = slot;
      writes[at++] = this.numbers[slot] ?? 0;
    }
    if (this.formerTexts.size === 0) return writes;
    for (const slot of this.formerTexts.keys()) {
      writes[at++] = slot;
      writes[at++] = this.texts[slot] ?? '';
    }
    return writes;
  }

  /** Keeps the writes. */
  keep(): void {
    while (this.changed > 0) this.isChanged[this.changedSlots[--this.changed] ?? 0] = 0;
    if (this.formerTexts.size > 0) this.formerTexts.clear();
  }

  /** Keeps the writes, and gives what each changed slot held before them. */
  commit(): Map<number, Cell> {
    const former = this.formerTexts.size > 0 ? new Map<number, Cell>(this.formerTexts) : new Map<number, Cell>();
    for (let index = this.changed - 1; index >= 0; index--) {
      const slot = this.changedSlots[index] ?? 0;
      former.set(slot, this.formerNumbers[slot] ?? 0);
    }
    this.keep();
    return former;
  }

  moveTo(node: Node, calls: Frame | undefined, minigame?: Minigame): void {
    this.node = node;
    this.calls = calls;
    this.minigame = minigame;
    this.scene = node.scene ?? this.scene;
  }

  /** Counts a text against the limit for one move. Past that, nothing more is shown. */
  count(text: string): void {
    this.shown += text.length + OUTPUT_OVERHEAD;
    if (this.shown > limits.textPerMove) this.output = undefined;
  }

  show(output: Output): void {
    if ('text' in output) this.count(output.text);
    this.output?.push(output);
  }

  /** Which entry a `random` or `shuffle` shows. Neither uses the game's generator, so they never change what the dice roll. */
  vary(salt: string, counter: number, entries: number, shuffles = false): number {
    const [key, count] = [`${this.seed} ${salt}`, this.numbers[counter] ?? 0];
    return shuffles ? shuffledEntry(key, count, entries) : hashText(`${key} ${count}`) % entries;
  }
}

/** A paragraph costs memory however short it is. */
const OUTPUT_OVERHEAD = 60;
