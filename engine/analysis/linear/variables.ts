import { lazily, remembered } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import { arithmetic } from '../../expr/operators.js';
import { readsOf } from '../../expr/reads.js';
import type { Slot } from '../../expr/scope.js';
import { constantOf, type Expression, partsOf, pass } from '../../expr/tree.js';
import { countIn, type Fact } from '../facts/fact.js';
import type { Facts } from '../facts/facts.js';
import type { Point } from '../graph/points.js';
import { formulasAt } from '../reduce/formulas.js';
import { type Form, floorOf, scaled, variable } from './forms.js';
import { ANY_RANGE, keptIn, Polyhedron, rangeIn, roughMaximum, type WholeRange } from './polyhedron.js';
import { type Scales, scalesOf } from './scales.js';
import type { Stop } from './trees.js';

/** A slot, and a number that the story divides it by. */
type Modulus = readonly [slot: number, divisor: bigint];

const MOST_RESIDUES = 60;

/** Which slots are followed as whole numbers: the numbers that have a scale, the flags, and listed texts. */
export class Variables {
  readonly slots: ReadonlySet<Slot>;
  readonly scales: Scales;
  readonly moduli: Modulus[] = [];
  private readonly horizons = new Map<number, WholeRange>();
  private readonly texts = new Map<Value, number>();
  private made: number;

  constructor(readonly facts: Facts) {
    const { story, states } = facts.domain;
    this.scales = scalesOf(facts);
    const isFollowed = (slot: Slot): boolean =>
      (slot.type === 'number' ? this.scales.ofSlot(slot) : facts.everHeld(slot).values) !== undefined;
    this.slots = new Set(states.tracked.filter(isFollowed));
    this.made = story.slots.length;
    for (const [slot, horizon] of this.scales.horizons)
      if (this.slots.has(slot)) this.horizons.set(slot.index, rangeIn(horizon, this.scaleOf(slot)));
    const note: (expression: Expression) => void = pass((expression) => {
      for (const part of partsOf(expression)) note(part);
      const [left, right] =
        expression.kind === 'operation' && expression.operation === arithmetic['%'] ? expression.args : [];
      const divisor = right && constantOf(right);
      for (const { slot } of left && typeof divisor === 'number' ? readsOf(left) : [])
        this.addModulus(slot, Number(divisor));
    });
    for (const node of story.nodes) if (node.kind !== 'say') for (const { tree } of formulasAt(node)) note(tree);
  }

  private addModulus(slot: number, divisor: number): void {
    if (!Number.isInteger(divisor) || divisor < 2 || !this.horizons.has(slot)) return;
    const count = this.moduli.reduce((product, [, other]) => product * Number(other), divisor);
    const isKnown = this.moduli.some(([other, by]) => other === slot && by % BigInt(divisor) === 0n);
    if (!isKnown && count <= MOST_RESIDUES) this.moduli.push([slot, BigInt(divisor)]);
  }

  fresh(): Form {
    return variable(this.made++);
  }

  /** Whether the form speaks only of slots. */
  isOfSlots({ terms }: Form): boolean {
    return [...terms.keys()].every((id) => id < this.facts.domain.story.slots.length);
  }

  /** A slot's variable is so many times its value. */
  scaleOf(slot: Slot): bigint {
    return this.scales.ofSlot(slot) ?? 1n;
  }

  /** A text is a number that only `==` and `!=` look at. */
  numberOf(value: Value, scale = 1n): bigint | undefined {
    if (typeof value === 'string') return BigInt(remembered(this.texts, value, () => this.texts.size));
    if (Number.isInteger(Number(value))) return BigInt(value) * scale;
    const units = Math.round(Number(value) * Number(scale));
    return Number.isSafeInteger(units) && units / Number(scale) === value ? BigInt(units) : undefined;
  }

  /** Of the variable of a slot that is followed. */
  rangeAt(point: Point, slot: Slot): WholeRange {
    const fact = this.facts.factAt(point, slot);
    const scale = this.scaleOf(slot);
    return scale > 1n ? rangeIn(fact.bounds, scale) : (this.rangeOfFact(fact) ?? ANY_RANGE);
  }

  /** Undefined if its values may not be whole. */
  rangeOfFact({ values, bounds }: Fact): WholeRange | undefined {
    if (typeof values?.[0] !== 'string' && typeof values?.[0] !== 'boolean')
      return bounds.whole ? rangeIn(bounds) : undefined;
    const numbers = values.map((value) => Number(this.numberOf(value)));
    return [BigInt(Math.min(...numbers)), BigInt(Math.max(...numbers))];
  }

  /** What the facts allow at a point. */
  regionAt(point: Point): Polyhedron {
    const { story, effort } = this.facts.domain;
    const ranges = new Map<number, WholeRange>();
    const rangeOf = (slot: Slot | undefined): WholeRange => (slot ? this.rangeAt(point, slot) : ANY_RANGE);
    return new Polyhedron(effort, (id) => ranges.get(id) ?? remembered(ranges, id, () => rangeOf(story.slots[id])));
  }

  /** Whether a form's size is within a limit, in every game that the proof covers. */
  isSmall(form: Form, region: Polyhedron, limit: bigint): boolean {
    const rangeOf = (id: number): WholeRange => {
      const [own, horizon] = [region.rangeOf(id), this.horizons.get(id)];
      return [own[0] ?? horizon?.[0], own[1] ?? horizon?.[1]];
    };
    return [form, scaled(form, -1n)].every((side) => (roughMaximum(side, rangeOf) ?? limit + 1n) <= limit);
  }

  /** What holds in every such game, beyond what the facts say. */
  readonly withinHorizons = lazily(() =>
    [...this.slots].flatMap((slot) => {
      const isBounded = slot.type !== 'number' || Number.isFinite(countIn(this.facts.everHeld(slot).bounds));
      return isBounded ? [] : keptIn(variable(slot.index), this.horizons.get(slot.index) ?? ANY_RANGE);
    }),
  );

  /** A form's remainder, if the remainders at the stop decide it. */
  residueOf(form: Form, divisor: bigint, { residues }: Stop): bigint | undefined {
    let sum = form.constant;
    for (const [id, times] of form.terms) {
      const known = residues[this.moduli.findIndex(([slot, by]) => slot === id && by % divisor === 0n)];
      if (known === undefined && times % divisor !== 0n) return undefined;
      sum += times * (known ?? 0n);
    }
    return sum - divisor * floorOf(sum, divisor);
  }
}
