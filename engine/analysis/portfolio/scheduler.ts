import { remembered } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import type { Slot } from '../../expr/scope.js';
import type { Node } from '../../story/model.js';
import type { Claim } from '../proof/claims.js';
import type { Effort } from './effort.js';

/** Tasks share effort with those of their own lane. Play, the sums and the search serve several claims. */
export type Lane = Claim | 'play' | 'sums' | 'search';

/** What a task's effort goes on, to tell the author. */
export interface Subject {
  /** A phrase such as "leaving this loop". */
  readonly what: string;
  readonly at?: Location | undefined;
  readonly scene?: string | undefined;
  /** The slots that it has had to follow. */
  readonly slots?: readonly Slot[] | undefined;
}

export function about(what: string, { at, scene }: Node, slots?: readonly Slot[]): Subject {
  return { what, at, scene: scene?.name, slots };
}

/** The same task, but not before the others have spent so much. */
export const delayed = (task: Task, effort: number): Task => ({ ...task, waitsFor: () => effort });

/** One prover's work on one question. It keeps what it has done, so that each turn goes on from the last. */
export interface Task {
  readonly lane: Lane;
  subject(): Subject;
  /** For what is costly to begin or seldom pays: it waits until the others have spent this much, or have all stopped. */
  waitsFor?(): number;
  /** Its turns count so many times over, against the other tasks of its lane. */
  handicap?(): number;
  /** It goes on once every claim is settled, for as long as it may find more causes. */
  readonly isThorough?: boolean;
  /** False once some prover has answered the question. */
  isWanted(): boolean;
  /** True when it has nothing more to try. Otherwise it gives false or runs out of effort, and gets another turn. */
  run(): boolean;
}

export interface Account extends Subject {
  readonly lane: Lane;
  readonly effort: number;
  /** Its question is still unanswered; and whether more effort might answer it. */
  readonly isOpen: boolean;
  readonly isCutShort: boolean;
}

interface Entry {
  readonly task: Task;
  spent: number;
  /** What counts against it in taking turns. */
  owed: number;
  /** What it has spent on turns that it used up. It halves with each that ends sooner. */
  unfinished: number;
  isOver?: boolean;
}

interface Queue {
  /** Those that have had least come first. */
  readonly entries: Entry[];
  spent: number;
}

/** A turn is as long as this share of the task's unfinished ones, so that work which cannot be broken off gets done too. */
const GROWTH = 1 / 2;
/** A turn that comes somewhere new counts for this much, and so do the task's earlier ones. */
const REBATE = 1 / 8;
const SURCHARGE = 5;
/** Effort is split among the lanes that have work, in these proportions. */
const WEIGHTS: Readonly<Record<Lane, number>> = {
  safe: 2,
  finishable: 2,
  reachable: 2,
  winnable: 2,
  play: 2,
  sums: 1,
  search: 1,
};

const WORK_A_TURN = 20;

const waitOf = ({ task }: Entry): number => task.waitsFor?.() ?? 0;

/** Gives tasks fair turns. The lane that has had least goes next, and within a lane all get a little before any gets a lot. */
export class Scheduler {
  private readonly queues = new Map<Lane, Queue>();
  private readonly all: Entry[] = [];
  private readonly waiting: Entry[] = [];
  /** The share that the lane with the latest turn had had. */
  private level = 0;
  /** Waits up to this are over, since there was nothing else to do. */
  private waived = 0;

  constructor(
    private readonly effort: Effort,
    private readonly firstAllowance: number,
    /** A count that rises whenever play comes somewhere new. */
    private readonly discoveries: () => number,
    /** Following such a slot value by value is a long shot. */
    private readonly isWide: (slot: Slot) => boolean,
  ) {}

  readonly add = (task: Task): void => {
    const entry = { task, spent: 0, owed: 0, unfinished: 0 };
    this.all.push(entry);
    this.admit(entry);
  };

  private admit(entry: Entry): void {
    if (waitOf(entry) > Math.max(this.effort.spent, this.waived)) {
      this.waiting.push(entry);
      return;
    }
    const { lane } = entry.task;
    const queue = remembered(this.queues, lane, () => ({ entries: [], spent: 0 }));
    const { entries } = queue;
    // A lane that has been idle cannot save up its turns.
    if (entries.length === 0) queue.spent = Math.max(queue.spent, this.level * WEIGHTS[lane]);
    entries.splice(entries.findLastIndex(({ owed }) => owed <= entry.owed) + 1, 0, entry);
  }

  /** Gives a task all that it needs, out of turn. */
  runNow(task: Task): void {
    const entry = { task, spent: 0, owed: 0, unfinished: 0 };
    this.all.push(entry);
    while (this.effort.left > 0 && task.isWanted() && !this.turnOf(entry, this.effort.left));
  }

  private turnOf(entry: Entry, allowance: number): boolean {
    const { effort } = this;
    const { spent, abandonments } = effort;
    effort.charge(WORK_A_TURN);
    const isOver = effort.within(allowance, () => entry.task.run());
    entry.spent += effort.spent - spent;
    const used = effort.spent - spent;
    entry.unfinished = isOver === undefined || used >= allowance ? entry.unfinished + used : entry.unfinished / 2;
    entry.isOver = isOver ?? effort.abandonments > abandonments;
    return entry.isOver;
  }

  private next(): Queue | undefined {
    for (const entry of this.waiting.splice(0)) this.admit(entry);
    let [next, least]: [Queue | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
    for (const [lane, queue] of this.queues) {
      while (queue.entries[0]?.task.isWanted() === false) queue.entries.shift();
      const share = queue.spent / WEIGHTS[lane];
      if (queue.entries.length > 0 && share < least) [next, least] = [queue, share];
    }
    if (next) this.level = least;
    if (next || this.waiting.length === 0) return next;
    this.waived = Math.min(...this.waiting.map(waitOf));
    return this.next();
  }

  /** Runs the thorough tasks to their ends. */
  finish(): void {
    for (const entry of this.all)
      while (entry.task.isThorough && !entry.isOver && this.effort.left > 0 && entry.task.isWanted())
        this.turnOf(entry, this.effort.left);
  }

  /** Until no task is left, or no effort, or `isDone`. */
  run(isDone: () => boolean = () => false): void {
    const { effort } = this;
    while (effort.left > 0 && !isDone()) {
      const queue = this.next();
      const entry = queue?.entries.shift();
      if (!queue || !entry) return;
      const [spent, discoveries] = [effort.spent, this.discoveries()];
      const isOver = this.turnOf(entry, this.firstAllowance + GROWTH * entry.unfinished);
      const share = this.discoveries() > discoveries ? REBATE : 1;
      const isLongShot = entry.task.lane !== 'sums' && entry.task.subject().slots?.some(this.isWide);
      queue.spent += share * (effort.spent - spent) * (isLongShot ? SURCHARGE : 1);
      entry.owed = share * (entry.owed + (effort.spent - spent) * (entry.task.handicap?.() ?? 1));
      if (!isOver) this.admit(entry);
    }
  }

  /** Where the effort went, the most first. */
  get accounts(): Account[] {
    return this.all
      .filter(({ spent }) => spent > 0)
      .sort((a, b) => b.spent - a.spent)
      .map(({ task, spent: effort, isOver }) => {
        const isOpen = task.isWanted();
        return { ...task.subject(), lane: task.lane, effort, isOpen, isCutShort: isOpen && !isOver };
      });
  }
}
