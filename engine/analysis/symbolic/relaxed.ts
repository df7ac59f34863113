import { entryAt, remembered } from '../../base/maps.js';
import { hull } from '../../expr/interval.js';
import type { Slot } from '../../expr/scope.js';
import { cellValue, type World } from '../../runtime/world.js';
import type { Node } from '../../story/model.js';
import { anything } from '../facts/applying.js';
import { boundsOfOutcome, isValue, type Outcome, oneOf } from '../facts/outcomes.js';
import type { Point } from '../graph/points.js';
import { writesOf } from '../reduce/flow.js';
import { Abstraction } from './abstraction.js';
import type { SymbolicContext } from './context.js';
import { type Diagram, NONE } from './diagram-store.js';
import { Transfers } from './transfers.js';

/** A slot that has gained values this often is taken to go on doing so. */
const PATIENCE = { number: 2, text: 60, boolean: 2 };

/** The story as it would be if each slot kept every value that it is ever given, from one state on. */
class Relaxation {
  private readonly values = new Map<Slot, Diagram>();
  private readonly gains = new Map<Slot, number>();
  hasGrown = true;

  constructor(
    private readonly context: SymbolicContext,
    private readonly world: World,
  ) {}

  readonly valuesOf = (slot: Slot): Diagram =>
    remembered(this.values, slot, () => this.context.leaves.outcomes.single(cellValue(slot, this.world.cell(slot))));

  private widened(slot: Slot, known: Outcome, more: Outcome): Outcome {
    if (slot.type !== 'number') return this.context.domains.anyValueOf(slot);
    const before = boundsOfOutcome(known);
    const { low, high, whole } = hull(before, boundsOfOutcome(more));
    const [least, most] = [low < before.low ? slot.min : low, high > before.high ? slot.max : high];
    const isWhole = (end: number): boolean => Number.isInteger(end) || !Number.isFinite(end);
    return anything('number', { low: least, high: most, whole: whole && isWhole(least) && isWhole(most) });
  }

  private gain(slot: Slot, given: Outcome): void {
    const { outcomes } = this.context.leaves;
    const known = this.valuesOf(slot);
    const gains = this.gains.get(slot) ?? 0;
    const { results, rest } = oneOf([outcomes.at(known), given], []);
    const more = { results: results.filter(isValue), rest, sure: [] };
    if (outcomes.leafOf(more) === known) return;
    const next = outcomes.leafOf(gains < PATIENCE[slot.type] ? more : this.widened(slot, outcomes.at(known), more));
    this.hasGrown ||= next !== known;
    this.gains.set(slot, gains + 1);
    this.values.set(slot, next);
  }

  write(node: Node, abstraction: Abstraction): void {
    const { story, liveness, domains, leaves } = this.context;
    for (const index of writesOf(node)) {
      const slot = entryAt(story.slots, index);
      if (!liveness.uses.has(index)) continue;
      if (node.kind === 'assign')
        this.gain(slot, leaves.outcomes.at(leaves.stored(slot, abstraction.evaluate(node.value.tree))));
      else if (node.kind !== 'enter' && node.kind !== 'count') this.gain(slot, domains.anyValueOf(slot));
      else
        this.gain(
          slot,
          anything('number', { low: Number(this.world.cell(slot)), high: Number.POSITIVE_INFINITY, whole: true }),
        );
    }
  }
}

function waysOpen({ node, onward }: Point, transfers: Transfers): readonly Point[] {
  const own = node.kind === 'branch' || node.kind === 'menu' || node.kind === 'draw' ? transfers.of(node) : undefined;
  if (own?.kind !== 'ways') return onward;
  return own.ways.flatMap(({ may, by, to }) => (may === NONE || by === 'invalid' ? [] : entryAt(onward, to)));
}

/** True only if no play from the world's state comes to a goal, other than through `invalid`. */
export function isOutOfReach(isGoal: (node: Node) => boolean, world: World, context: SymbolicContext): boolean {
  const start = context.points.pointOf(world.node, world.calls);
  if (!start) return false;
  const relaxation = new Relaxation(context, world);
  const reached = new Set([start]);
  while (relaxation.hasGrown) {
    relaxation.hasGrown = false;
    const abstraction = new Abstraction(context, new Map(), relaxation.valuesOf);
    const transfers = new Transfers(abstraction);
    for (const point of reached) {
      const { node, onward } = point;
      if (isGoal(node)) return false;
      context.effort.spend(1);
      relaxation.write(node, abstraction);
      if (onward.every((next) => reached.has(next))) continue;
      for (const next of waysOpen(point, transfers)) reached.add(next);
    }
  }
  return true;
}
