// What each kind of node does to linear forms. This and `runtime/step.ts` must agree, which the oracle tests.

import { entryAt, remembered } from '../../base/maps.js';
import type { Slot } from '../../expr/scope.js';
import { literal } from '../../expr/tree.js';
import { type InputNode, isWaiting, type MenuNode } from '../../story/model.js';
import type { Facts } from '../facts/facts.js';
import { risksOfAssigning } from '../reduce/reads.js';
import { Arithmetic, type Reading } from './arithmetic.js';
import { constant, denied, type Form, minus, offset } from './forms.js';
import { gameMoves } from './minigames.js';
import { ANY_RANGE, keptIn, rangeIn } from './polyhedron.js';
import type { Stops } from './stops.js';
import { leafOf, NO_MOVE, pick, type Stop, split, type Then, type Tree, type Walk } from './trees.js';
import type { Variables } from './variables.js';

/** Splits a walk by whether a way is on offer. */
type Offer = (walk: Walk, yes: Then, no: Then) => Tree;

/** Thrown where a move has too many ways for its tree to be of use. */
export class TooBranchy {}

const MOST_STEPS = 20_000;
/** A menu may be empty in more ways than are worth telling apart. */
const MOST_WAYS_TO_BE_EMPTY = 40;
const WORK_A_STEP = 30;

/** The moves from each stop, in one reading. */
export class LinearMoves {
  readonly arithmetic: Arithmetic;
  private readonly facts: Facts;
  private readonly trees = new Map<Stop, Tree>();
  private steps = 0;

  constructor(
    readonly variables: Variables,
    private readonly stops: Stops,
    readonly reading: Reading,
    /** Whether a walk that has come to a stop may also go on from there, as part of the same move. */
    private readonly mayGoOn: (walk: Walk) => boolean = () => false,
  ) {
    this.arithmetic = new Arithmetic(variables, reading);
    this.facts = variables.facts;
  }

  from(stop: Stop): Tree {
    return remembered(this.trees, stop, () => {
      const { point } = stop;
      const [trail, region] = [{ point, before: undefined }, this.variables.regionAt(point)];
      const walk = { stop, trail, region, values: new Map(), unknowns: new Map(), isAnswered: false, isInexact: false };
      this.steps = 0;
      return pick([...this.breaches(walk), this.run(walk)]);
    });
  }

  private breaches(walk: Walk): Tree[] {
    if (this.reading === 'friendly' || !isWaiting(walk.trail.point.node)) return [];
    return this.facts.domain.story.always.map((rule) =>
      this.arithmetic.test(
        rule.condition.tree,
        walk,
        () => NO_MOVE,
        (broken) => leafOf(broken, { kind: 'fault', rule }),
      ),
    );
  }

  /** Goes on by the way with this number. No play takes one that the facts close, so no state is left to account for. */
  private by(edge: number): Then {
    return (walk) => {
      const { facts, stops } = this;
      if (!facts.isOpen(walk.trail.point, edge)) return split(walk);
      facts.domain.effort.spend(WORK_A_STEP);
      if (++this.steps > MOST_STEPS) throw new TooBranchy();
      const point = entryAt(walk.trail.point.onward, edge);
      const next = { ...walk, trail: { point, before: walk.trail } };
      if (point.node.kind === 'end' && this.reading === 'friendly') return leafOf(next, { kind: 'end' });
      if (!stops.points.has(point)) return this.run(next);
      const arrivals = stops.after(point, walk.values, walk.stop);
      const stopping = split(
        next,
        ...arrivals.map((stop) => [[], (last: Walk) => leafOf(last, { kind: 'stop', stop })] as const),
      );
      return this.mayGoOn(next) ? pick([stopping, this.run(next)]) : stopping;
    };
  }

  /** The same, for a way that must be shown to be there. */
  picked(edge: number): Then {
    return (walk) => (this.facts.isOpen(walk.trail.point, edge) ? this.by(edge)(walk) : NO_MOVE);
  }

  private run(walk: Walk): Tree {
    const { arithmetic, facts } = this;
    const { point } = walk.trail;
    const { node } = point;
    const onward = this.by(0);
    const failingIf = (mayFail: unknown, tree: Tree): Tree => (mayFail ? arithmetic.mayFail(walk, tree) : tree);
    switch (node.kind) {
      case 'enter':
      case 'count': {
        const slot = entryAt(facts.domain.story.slots, node.slot);
        const count = arithmetic.read(slot, walk);
        return this.store(slot, count && offset(count, 1n), 0, walk, onward);
      }
      case 'assign': {
        const risks = risksOfAssigning(node, facts.domain.story);
        if (!this.variables.slots.has(node.slot)) return failingIf(risks, onward(walk));
        const stored = (form: Form | undefined, next: Walk): Tree => this.store(node.slot, form, 0, next, onward);
        const tree = arithmetic.value(node.value.tree, walk, stored, this.variables.scaleOf(node.slot));
        return failingIf(risks && node.slot.type === 'text', tree);
      }
      case 'branch':
        return arithmetic.test(node.condition.tree, walk, onward, this.by(1));
      case 'say':
        return failingIf(node.passage.risks, onward(walk));
      case 'menu':
        return failingIf(
          node.choices.some(({ label, locked }) => label.risks || locked?.reason?.risks),
          this.menu(node, walk),
        );
      case 'draw': {
        const offers = node.cards.map(
          ({ weight }): Offer =>
            (next, yes, no) =>
              arithmetic.ifWeighty(weight.tree, next, yes, no),
        );
        return this.among(offers, walk, (next) => next, this.by(offers.length));
      }
      case 'input':
        return failingIf(node.prompt?.risks, this.input(node, walk));
      case 'game':
        return failingIf(true, gameMoves(node, walk, this));
      case 'end':
        return leafOf(walk, { kind: 'end' });
      case 'no-route':
        return leafOf(walk, { kind: 'fault' });
      case 'call':
      case 'return':
      case 'forget-calls':
      case 'may-doom':
        return failingIf(
          facts.mayFailAt(point),
          split(walk, ...point.onward.map((_, edge) => [[], this.by(edge)] as const)),
        );
    }
  }

  /** Holds the value to the slot's bounds. One that is not linear is whatever the facts allow after the way with this number. */
  store(slot: Slot, form: Form | undefined, edge: number, walk: Walk, then: Then): Tree {
    const { variables, arithmetic } = this;
    if (!variables.slots.has(slot)) return then(walk);
    const holding = (value: Form) => (next: Walk) =>
      then({ ...next, values: new Map(next.values).set(slot.index, value) });
    const scale = variables.scaleOf(slot);
    const isWholeOrOpen = (end: number): boolean =>
      !Number.isFinite(end) || variables.numberOf(end, scale) !== undefined;
    if (!form || !isWholeOrOpen(slot.min) || !isWholeOrOpen(slot.max)) {
      const range = variables.rangeAt(entryAt(walk.trail.point.onward, edge), slot);
      return arithmetic.some(
        walk,
        (value) => keptIn(value, range),
        (value, next) => holding(value)(next),
      );
    }
    const [low, high] =
      slot.type === 'number' ? rangeIn({ low: slot.min, high: slot.max, whole: true }, scale) : ANY_RANGE;
    return split(
      walk,
      [keptIn(form, [low, high]), holding(form)],
      ...(low === undefined ? [] : [[keptIn(form, [undefined, low - 1n]), holding(constant(low))] as const]),
      ...(high === undefined ? [] : [[keptIn(form, [high + 1n, undefined]), holding(constant(high))] as const]),
    );
  }

  /** Any way that is on offer, or `otherwise` where none is. */
  private among(offers: readonly Offer[], walk: Walk, taking: (walk: Walk) => Walk, otherwise: Then): Tree {
    const options = offers.map((offer, edge) =>
      offer(
        walk,
        (next) => this.picked(edge)(taking(next)),
        () => NO_MOVE,
      ),
    );
    let ways = 0;
    const noneFrom =
      (index: number): Then =>
      (next) => {
        const offer = offers[index];
        if (!offer) return otherwise(next);
        if (++ways > offers.length + MOST_WAYS_TO_BE_EMPTY)
          return this.reading === 'possible' ? otherwise(next) : NO_MOVE;
        return offer(next, () => NO_MOVE, noneFrom(index + 1));
      };
    const isNeverEmpty = offers.some(
      (offer) =>
        offer(
          walk,
          () => NO_MOVE,
          (next) => leafOf(next, { kind: 'end' }),
        ) === NO_MOVE,
    );
    return pick([...options, isNeverEmpty ? NO_MOVE : noneFrom(0)(walk)]);
  }

  private menu({ choices, otherwise, invalid }: MenuNode, walk: Walk): Tree {
    const { arithmetic } = this;
    const { slots } = this.facts.domain.story;
    const offers = choices.map(
      ({ once, slot, condition, locked }): Offer =>
        (start, yes, no) => {
          const unlocked: Then = locked ? (next) => arithmetic.test(locked.condition.tree, next, no, yes) : yes;
          const shown: Then = condition ? (next) => arithmetic.test(condition.tree, next, unlocked, no) : unlocked;
          return once
            ? arithmetic.ifPositive(arithmetic.read(entryAt(slots, slot), start), start, no, shown)
            : shown(start);
        },
    );
    const answered = (next: Walk): Walk => ({ ...next, isAnswered: true });
    const empty: Then = otherwise ? this.by(choices.length) : (next) => leafOf(next, { kind: 'fault' });
    const mistyped =
      invalid && this.reading === 'possible'
        ? this.picked(walk.trail.point.onward.length - 1)(answered(walk))
        : NO_MOVE;
    return pick([this.among(offers, walk, answered, empty), mistyped]);
  }

  private input({ slot, min, max, whole }: InputNode, walk: Walk): Tree {
    const { arithmetic, variables } = this;
    const typed = (form: Form | undefined, next: Walk): Tree =>
      this.store(slot, form, 0, { ...next, isAnswered: true }, this.by(0));
    const options = slot.type === 'boolean' ? [false, true] : slot.values;
    if (options) return pick(options.map((value) => typed(constant(variables.numberOf(value) ?? 0n), walk)));
    if (slot.type === 'text') return typed(undefined, walk);
    return arithmetic.value(min?.tree ?? literal(slot.min), walk, (low, between) =>
      arithmetic.value(max?.tree ?? literal(slot.max), between, (high, next) => {
        if (whole && low && high)
          return arithmetic.mayFail(next, arithmetic.anyBetween(low, high, next, typed), [[denied(minus(high, low))]]);
        const bounded = (form: Form): Form[] => [
          ...(low ? [minus(form, low)] : []),
          ...(high ? [minus(high, form)] : []),
        ];
        const least = this.reading === 'friendly' && whole && low ? typed(low, next) : NO_MOVE;
        return arithmetic.mayFail(
          next,
          pick([least, whole ? arithmetic.some(next, bounded, typed) : typed(undefined, next)]),
        );
      }),
    );
  }
}
