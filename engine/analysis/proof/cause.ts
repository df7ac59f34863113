// Why a move dooms: each thing that it did is taken back in turn, to see which one puts the aim within reach again.
import { entryAt } from '../../base/maps.js';
import { readsOf } from '../../expr/reads.js';
import type { Slot } from '../../expr/scope.js';
import type { Cell, Frame, World } from '../../runtime/world.js';
import { type Node, successors } from '../../story/model.js';
import { ROOM } from '../../story/whereabouts.js';
import { suppose } from '../moves/supposing.js';
import { shiftOf } from '../reduce/reads.js';
import type { Judge } from './aim.js';
import type { Event, LastMove } from './last-move.js';
import { refillsOf } from './refills.js';

export interface Change {
  readonly slot: Slot;
  readonly from: Cell;
  readonly to: Cell;
  /** Its last write. */
  readonly event: Event;
}

export type Cause =
  | { readonly kind: 'change'; readonly change: Change; readonly others: readonly Change[] }
  /** A number that would have to be fuller than it was before the move. */
  | {
      readonly kind: 'shortage';
      readonly slot: Slot;
      readonly change: Change | undefined;
      readonly now: number;
      readonly wants: 'more' | 'less';
      /** Whether it takes no more than `may_doom: shortage` would suppose. */
      readonly isRefill: boolean;
    }
  /** A route or a draw that could have gone another way. */
  | { readonly kind: 'turning'; readonly event: Event; readonly needs: readonly Slot[] }
  /** Only where the move leads, though another value of one of `needs` would have done. */
  | { readonly kind: 'place'; readonly needs: readonly Slot[] };

const MOST_TRIED = 100;
/** For a fuel with no `max`, this many moves' worth stands for plenty. */
const PLENTY = 50;

const isShift = ({ event: { node } }: Change): boolean => node.kind === 'assign' && shiftOf(node) !== undefined;

/** Items tell an author most, then variables, then counters; and what every turn changes is likelier than the choice. */
const suspicion = ({ slot, event }: Change): number =>
  (event.node.scene ? 0 : 4) + { items: 3, vars: 2, chosen: 1, visits: 0 }[slot.kind];

/** A text that a scene sets on entry only says where play is. */
function isWhereabouts({ slot, event }: Change, events: readonly Event[]): boolean {
  return slot.name === ROOM || (slot.type === 'text' && events[events.indexOf(event) - 1]?.node.kind === 'enter');
}

function changesIn({ events, world }: LastMove): Change[] {
  const changes = new Map<number, Change>();
  for (const event of events) {
    for (const [index, former] of event.former) {
      const slot = entryAt(world.story.slots, index);
      changes.set(index, { slot, from: changes.get(index)?.from ?? former, to: world.cell(slot), event });
    }
  }
  return [...changes.values()]
    .filter((change) => change.from !== change.to && !isWhereabouts(change, events))
    .sort((a, b) => suspicion(b) - suspicion(a));
}

class Counterfactuals {
  private readonly node: Node;
  private readonly calls: Frame | undefined;

  constructor(
    private readonly world: World,
    private readonly judge: Judge,
  ) {
    this.node = world.node;
    this.calls = world.calls;
  }

  /** Whether the aim would be within reach with these cells, and from this place. */
  wouldSave(cells: Iterable<readonly [number, Cell]>, node = this.node, calls = this.calls): boolean {
    const { world } = this;
    suppose(world, cells);
    world.moveTo(node, calls);
    const isDoomed = this.judge(world);
    world.rollBack();
    world.moveTo(this.node, this.calls);
    return isDoomed === false;
  }

  private savedWithout(changes: readonly Change[]): boolean {
    return this.wouldSave(changes.map(({ slot, from }) => [slot.index, from]));
  }

  oneChange(tried: readonly Change[]): Cause | undefined {
    const change = tried.find((alone) => this.savedWithout([alone]));
    return change && { kind: 'change', change, others: [] };
  }

  /** Of the numbers that the move shifts; and of the clocks, since even a move that takes no turn can cost one later. */
  shortage(tried: readonly Change[]): Cause | undefined {
    const { story } = this.world;
    const shifted = tried.filter(isShift);
    const marked = story.mayDoom.flat();
    const clocks = story.nodes.flatMap((node) =>
      node.kind === 'assign' && !node.scene && shiftOf(node) ? node.slot : [],
    );
    for (const slot of [...new Set([...shifted.map(({ slot }) => slot), ...marked, ...clocks])].slice(0, MOST_TRIED)) {
      const change = shifted.find((other) => other.slot === slot);
      const now = Number(this.world.cell(slot));
      const spent = change ? Number(change.from) - now : 0;
      const refills = refillsOf(slot, story).map(([, value]) => value);
      const lacksMax = spent > 0 && !Number.isFinite(slot.max) && marked.includes(slot);
      const enough = [...refills, ...(lacksMax ? [now + PLENTY * spent] : [])].find(
        (value) => value !== now && this.wouldSave([[slot.index, value]]),
      );
      if (enough !== undefined)
        return {
          kind: 'shortage',
          slot,
          change,
          now,
          wants: enough > now ? 'more' : 'less',
          isRefill: refills.includes(enough),
        };
    }
    return undefined;
  }

  severalChanges(tried: readonly Change[]): Cause | undefined {
    if (tried.length < 2 || !this.savedWithout(tried)) return undefined;
    const [change, ...others] = tried.reduceRight((needed, spare) => {
      const fewer = needed.filter((other) => other !== spare);
      return this.savedWithout(fewer) ? fewer : needed;
    }, tried);
    return change && { kind: 'change', change, others };
  }

  turning(events: readonly Event[]): Cause | undefined {
    const earlier = new Map<number, Cell>();
    let tries = 0;
    for (const event of events.toReversed()) {
      const { node, next, calls, former } = event;
      for (const [slot, cell] of former) earlier.set(slot, cell);
      const turns = node.kind === 'draw' || (node.kind === 'branch' && !node.rejoins);
      if (!turns || ++tries > MOST_TRIED) continue;
      if (!successors(node).some((other) => other !== next && this.wouldSave(earlier, other, calls))) continue;
      const reads = node.kind === 'branch' ? readsOf(node.condition.tree) : [];
      return {
        kind: 'turning',
        event,
        needs: [...new Set(reads.map(({ slot }) => entryAt(this.world.story.slots, slot)))],
      };
    }
    return undefined;
  }

  place(): Cause {
    const { world } = this;
    const flags = world.story.slots.filter(({ type }) => type === 'boolean').slice(0, MOST_TRIED);
    const needed = flags.find((slot) => this.wouldSave([[slot.index, Number(!world.cell(slot))]]));
    return { kind: 'place', needs: needed ? [needed] : [] };
  }
}

export function causeOf(move: LastMove, judge: Judge): Cause {
  const whatIf = new Counterfactuals(move.world, judge);
  if (!move.answer) return whatIf.place();
  const changes = changesIn(move).slice(0, MOST_TRIED);
  return (
    whatIf.oneChange(changes) ??
    whatIf.shortage(changes) ??
    whatIf.severalChanges(changes) ??
    whatIf.turning(move.events) ??
    whatIf.place()
  );
}

/** The number that runs out or up, if the cause is one. */
export function gaugeOf(cause: Cause): Slot | undefined {
  if (cause.kind === 'shortage') return cause.slot;
  return cause.kind === 'change' && isShift(cause.change) ? cause.change.slot : undefined;
}
