import { entryAt } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import type { Minigame } from '../../runtime/events.js';
import { type Cell, cellOf, type Frame, type World, type Writes } from '../../runtime/world.js';
import type { Choice, Node } from '../../story/model.js';
import type { Lines } from '../moves/lines.js';

/** An answer, with the results of the chance that followed it. The opening has an empty line. */
export interface Reply {
  readonly line: string;
  readonly choice: Choice | undefined;
  readonly chance: readonly string[];
}

/** A real game, up to a question or its end. Games that begin alike share their first turns. */
export class Turn {
  /** How many answers led here. */
  readonly length: number;
  readonly node: Node;
  readonly calls: Frame | undefined;
  private readonly minigame: Minigame | undefined;
  private readonly seed: number;
  private lookedUp: Map<number, Cell> | undefined;

  constructor(
    readonly before: Turn | undefined,
    readonly reply: Reply,
    world: World,
    private readonly writes: Writes,
    /** An ending or a fault has stopped play. */
    readonly isOver: boolean,
    /** A fault or a broken rule has been met on the way. */
    readonly isFaulty: boolean,
  ) {
    this.length = before ? before.length + 1 : 0;
    ({ node: this.node, calls: this.calls, minigame: this.minigame, seed: this.seed } = world);
  }

  /** From the opening to this one. */
  get path(): Turn[] {
    const path = new Array<Turn>(this.length + 1);
    for (let turn: Turn | undefined = this; turn; turn = turn.before) path[turn.length] = turn;
    return path;
  }

  get lines(): Lines {
    return this.path.map(({ reply }) => ({ line: reply.line, chance: [...reply.chance] }));
  }

  private written(slot: number): Cell | undefined {
    const { writes } = this;
    for (let at = 0; at < writes.length; at += 2) if (writes[at] === slot) return writes[at + 1];
    return this.lookedUp?.get(slot);
  }

  cell(slot: Slot): Cell {
    let cell: Cell | undefined;
    for (let turn: Turn | undefined = this; turn && cell === undefined; turn = turn.before)
      cell = turn.written(slot.index);
    cell ??= cellOf(slot.start);
    this.lookedUp ??= new Map();
    this.lookedUp.set(slot.index, cell);
    return cell;
  }

  /** The world must be as a story starts. */
  restore(world: World): void {
    for (const { writes } of this.path)
      for (let at = 0; at < writes.length; at += 2) world.put(Number(writes[at]), entryAt(writes, at + 1));
    world.moveTo(this.node, this.calls, this.minigame);
    world.seed = this.seed;
  }
}
