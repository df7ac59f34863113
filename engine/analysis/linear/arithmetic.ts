// Expressions as linear forms. This and `expr/` must agree, which the oracle tests.

import { entryAt } from '../../base/maps.js';
import { chanceFunctions } from '../../expr/chance-functions.js';
import { functions } from '../../expr/functions.js';
import { arithmetic, denial, negation, signs } from '../../expr/operators.js';
import { risksOf } from '../../expr/risks.js';
import type { Slot } from '../../expr/scope.js';
import {
  type Applied,
  type Conditional,
  type Drawn,
  type Expression,
  literal,
  partsOf,
  pass,
  unnamed,
} from '../../expr/tree.js';
import type { Fact } from '../facts/fact.js';
import { constant, denied, type Form, isConstant, keyOf, minus, offset, plus, scaled, variable } from './forms.js';
import { keptIn } from './polyhedron.js';
import { leafOf, pick, split, type Then, type Tree, type Walk } from './trees.js';
import type { Variables } from './variables.js';

/** `possible` takes in every move that play can make, and perhaps others. `friendly` has only moves that it can make, with luck. */
export type Reading = 'possible' | 'friendly';

/** The rest of a move. The form is undefined for a value that may not be whole. */
type WithValue = (form: Form | undefined, walk: Walk) => Tree;
type WithForm = (form: Form, walk: Walk) => Tree;

/** Sums are exact up to twice this, and so is the floor of a quotient up to this. */
const EXACT = 2n ** 52n;
const LARGEST_DRAW = 10n ** 12n;
/** An expression with more turns than this is taken whole, and only bounded. */
const MOST_TURNS = 4;
const FEW_FACES = 4n;

const turnsIn: (expression: Expression) => number = pass((expression) =>
  partsOf(expression).reduce(
    (sum, part) => sum + turnsIn(part),
    expression.kind === 'if' ? expression.cases.length : 0,
  ),
);

const times =
  (factor: bigint, then: WithValue): WithValue =>
  (form, walk) =>
    then(form && scaled(form, factor), walk);

/** Works out expressions along a walk, which splits wherever their value takes another form. */
export class Arithmetic {
  constructor(
    private readonly variables: Variables,
    private readonly reading: Reading,
  ) {}

  /** The move may also stop here with a fault, where the constraints of any list hold. A friendly move needs no more. */
  mayFail(walk: Walk, then: Tree, whens: readonly (readonly Form[])[] = [[]]): Tree {
    if (this.reading === 'friendly' || !this.variables.facts.stateAt(walk.trail.point)) return then;
    return pick([...whens.map((when) => split(walk, [when, (failing) => leafOf(failing, { kind: 'fault' })])), then]);
  }

  /** A new variable, of which only this is known. */
  some(walk: Walk, constraints: (form: Form) => readonly Form[], then: WithForm): Tree {
    const form = this.variables.fresh();
    return split(walk, [constraints(form), (next) => then(form, next)]);
  }

  /** Any whole number between two forms, as the player or luck picks. */
  anyBetween(low: Form, high: Form, walk: Walk, then: WithForm): Tree {
    const gap = minus(high, low);
    if (this.reading === 'possible') return this.some(walk, (form) => [minus(form, low), minus(high, form)], then);
    const isFew = isConstant(gap) && gap.constant >= 0n && gap.constant < FEW_FACES;
    const faces = isFew
      ? Array.from({ length: Number(gap.constant) + 1 }, (_, face) => offset(low, BigInt(face)))
      : [high, low];
    return pick(faces.map((face) => then(face, walk)));
  }

  /** Where a form is within the limit of exact arithmetic, and where it is past that on either side. */
  private ifExact(form: Form, walk: Walk, yes: Then, no: (sign: bigint) => Then): Tree {
    if (this.variables.isSmall(form, walk.region, EXACT)) return yes(walk);
    const past = (sign: bigint): readonly [Form[], Then] => [
      [offset(scaled(form, sign), -EXACT - 1n), ...this.variables.withinHorizons()],
      (next) => no(sign)({ ...next, isInexact: true }),
    ];
    return split(walk, [keptIn(form, [-EXACT, EXACT]), yes], past(1n), past(-1n));
  }

  /** What play makes of a sum or a product: just that, or past the limit, something else that is past the limit. */
  rounded(form: Form, walk: Walk, then: WithForm): Tree {
    return this.ifExact(
      form,
      walk,
      (next) => then(form, next),
      (sign) => (next) => this.some(next, (result) => [offset(scaled(result, sign), -EXACT)], then),
    );
  }

  read(slot: Slot, { values }: Walk): Form | undefined {
    return this.variables.slots.has(slot) ? (values.get(slot.index) ?? variable(slot.index)) : undefined;
  }

  private factOf(expression: Expression, { trail }: Walk): Fact {
    const { facts } = this.variables;
    return facts.domain.evaluator.valueOf(expression, facts.stateAt(trail.point) ?? facts.domain.start);
  }

  /** Going only by the facts. */
  private unknown(expression: Expression, walk: Walk, then: WithValue): Tree {
    const { variables } = this;
    const shape = variables.facts.domain.evaluator.shapeOf(expression);
    const given = shape.slots.map((slot) => this.read(slot, walk));
    const key =
      shape.isChancy || given.includes(undefined)
        ? undefined
        : `${shape.id} ${given.map((form) => form && keyOf(form))}`;
    const known = key === undefined ? undefined : walk.unknowns.get(key);
    if (known) return then(known, walk);
    const range = variables.rangeOfFact(this.factOf(expression, walk));
    const noted: WithForm = (form, next) =>
      then(form, key === undefined ? next : { ...next, unknowns: new Map(next.unknowns).set(key, form) });
    const tree = range ? this.some(walk, (form) => keptIn(form, range), noted) : then(undefined, walk);
    return risksOf(expression) ? this.mayFail(walk, tree) : tree;
  }

  /** Two values, each at its scale. If either is not linear, the move goes on by `otherwise`. */
  private both(
    parts: readonly Expression[],
    [leftScale, rightScale]: readonly [bigint, bigint],
    walk: Walk,
    otherwise: Then,
    use: (a: Form, b: Form, walk: Walk) => Tree,
  ): Tree {
    const [left, right] = [entryAt(parts, 0), parts[1] ?? literal(0)];
    const withLeft: WithValue = (a, between) =>
      a
        ? this.value(right, between, (b, next) => (b ? use(a, b, next) : otherwise(next)), rightScale)
        : otherwise(between);
    return this.value(left, walk, withLeft, leftScale);
  }

  /** The form is `scale` times the value. */
  value(written: Expression, walk: Walk, then: WithValue, scale = 1n): Tree {
    const { variables } = this;
    const expression = unnamed(written);
    const needed = scale > 1n ? variables.scales.of(expression) : 1n;
    // What is no exact decimal at this scale is followed only where it is whole.
    const own = needed !== undefined && scale % needed === 0n ? needed : 1n;
    if (own < scale) return this.value(expression, walk, times(scale / own, then), own);
    const unknown: Then = (next) => this.unknown(expression, next, times(scale, then));
    if (expression.kind === 'literal') {
      const number = variables.numberOf(expression.value, scale);
      return then(number === undefined ? undefined : constant(number), walk);
    }
    if (expression.kind === 'slot' && expression.type === expression.slot.type)
      return then(variables.scaleOf(expression.slot) === scale ? this.read(expression.slot, walk) : undefined, walk);
    if (expression.type === 'boolean')
      return this.test(
        expression,
        walk,
        (next) => then(constant(1), next),
        (next) => then(constant(0), next),
      );
    if (turnsIn(expression) > MOST_TURNS) return unknown(walk);
    if (expression.kind === 'if')
      return this.cases(expression, walk, (value, next) => this.value(value, next, then, scale));
    if (expression.kind === 'chance') return this.drawn(expression, walk, then, unknown);
    return expression.kind === 'operation' ? this.applied(expression, scale, walk, then, unknown) : unknown(walk);
  }

  private cases({ cases, otherwise }: Conditional, walk: Walk, then: (value: Expression, walk: Walk) => Tree): Tree {
    return cases.reduceRight<Then>(
      (later, { test, value }) =>
        (next) =>
          this.test(test, next, (picked) => then(value, picked), later),
      (next) => then(otherwise, next),
    )(walk);
  }

  private drawn(expression: Drawn, walk: Walk, then: WithValue, unknown: Then): Tree {
    const { gamble, args } = expression;
    return this.both(args, [1n, 1n], walk, unknown, (a, b, next) => {
      if (gamble === chanceFunctions.random) {
        const refusals = [[denied(minus(b, a))], [offset(b, -LARGEST_DRAW - 1n)], [denied(offset(a, LARGEST_DRAW))]];
        return this.mayFail(next, this.anyBetween(a, b, next, then), refusals);
      }
      const isPlain = gamble === chanceFunctions.roll && isConstant(a) && isConstant(b) && !risksOf(expression);
      return isPlain ? this.anyBetween(a, scaled(a, b.constant), next, then) : unknown(next);
    });
  }

  private applied({ operation, args }: Applied, scale: bigint, walk: Walk, then: WithValue, unknown: Then): Tree {
    // The scales of two factors multiply, and any other operation keeps the scale of its parts.
    const first = (scale > 1n && operation === arithmetic['*'] && this.variables.scales.of(entryAt(args, 0))) || scale;
    const second = operation === arithmetic['*'] ? scale / first : scale;
    const using = (use: (a: Form, b: Form, walk: Walk) => Tree, parts = args): Tree =>
      this.both(parts, [first, second], walk, unknown, use);
    const greater = (a: Form, b: Form, next: Walk, [ifA, ifB] = [a, b]): Tree =>
      split(next, [[minus(a, b)], (last) => then(ifA, last)], [[denied(minus(a, b))], (last) => then(ifB, last)]);
    if (operation === arithmetic['+']) return using((a, b, next) => this.rounded(plus(a, b), next, then));
    if (operation === arithmetic['-']) return using((a, b, next) => this.rounded(minus(a, b), next, then));
    if (operation === arithmetic['*']) return using((a, b, next) => this.product(a, b, next, then));
    if (operation === negation) return using((a, _, next) => then(scaled(a, -1n), next));
    if (operation === functions.max) return using(greater);
    if (operation === functions.min) return using((a, b, next) => greater(a, b, next, [b, a]));
    if (operation === functions.abs) return using((a, _, next) => greater(a, scaled(a, -1n), next));
    const inner = args[0] && unnamed(args[0]);
    const isFloored =
      operation === functions.floor && inner?.kind === 'operation' && inner.operation === arithmetic['/'];
    if (operation !== arithmetic['%'] && !isFloored) return unknown(walk);
    return using(
      (a, b, next) => {
        if (!isConstant(b) || b.constant <= 0n) return unknown(next);
        const residue = isFloored ? undefined : this.variables.residueOf(a, b.constant, next.stop);
        if (residue !== undefined) return then(constant(residue), next);
        const rest = (quotient: Form): Form => plus(a, quotient, -b.constant);
        const dividing: Then = (exact) =>
          this.some(
            exact,
            (quotient) => keptIn(rest(quotient), [0n, b.constant - 1n]),
            (quotient, last) => then(isFloored ? quotient : rest(quotient), last),
          );
        return isFloored ? this.ifExact(a, next, dividing, () => unknown) : dividing(next);
      },
      isFloored ? inner.args : args,
    );
  }

  /** Where neither is constant, it is bounded by McCormick's envelope. */
  private product(a: Form, b: Form, walk: Walk, then: WithForm): Tree {
    if (isConstant(a) || isConstant(b))
      return this.rounded(isConstant(a) ? scaled(b, a.constant) : scaled(a, b.constant), walk, then);
    const [first, second] = [walk.region.rangeOfForm(a), walk.region.rangeOfForm(b)];
    const envelope = (product: Form): Form[] =>
      first.flatMap((endA, sideA) =>
        second.flatMap((endB, sideB) => {
          if (endA === undefined || endB === undefined) return [];
          const corner = offset(plus(plus(product, a, -endB), b, -endA), endA * endB);
          return [scaled(corner, sideA === sideB ? 1n : -1n)];
        }),
      );
    return this.some(walk, envelope, (product, next) => this.rounded(product, next, then));
  }

  /** Where a form is above zero, and where it is not. */
  ifPositive(form: Form | undefined, walk: Walk, yes: Then, no: Then): Tree {
    return form ? split(walk, [[offset(form, -1n)], yes], [[scaled(form, -1n)], no]) : split(walk, [[], yes], [[], no]);
  }

  /** For a card's weight. */
  ifWeighty(weight: Expression, walk: Walk, yes: Then, no: Then): Tree {
    const bare = unnamed(weight);
    if (bare.kind === 'if') return this.cases(bare, walk, (value, next) => this.ifWeighty(value, next, yes, no));
    const { low } = this.factOf(bare, walk).bounds;
    return this.value(bare, walk, (form, next) => (low > 0 ? yes(next) : this.ifPositive(form, next, yes, no)));
  }

  test(written: Expression, walk: Walk, yes: Then, no: Then): Tree {
    const test = unnamed(written);
    const byValue: WithValue = (form, next) => this.ifPositive(form, next, yes, no);
    if (test.kind === 'literal') return test.value ? yes(walk) : no(walk);
    if (test.kind === 'slot') return byValue(this.read(test.slot, walk), walk);
    if (test.kind === 'if') return this.cases(test, walk, (value, next) => this.test(value, next, yes, no));
    if (test.kind === 'logic') {
      const right: Then = (next) => this.test(test.right, next, yes, no);
      return test.operator === 'and' ? this.test(test.left, walk, right, no) : this.test(test.left, walk, yes, right);
    }
    if (test.kind === 'chance') {
      const { low, high } = this.factOf(entryAt(test.args, 0), walk).bounds;
      const isOpen = test.gamble === chanceFunctions.chance && low > 0 && high < 100 && !risksOf(test);
      return isOpen ? pick([yes(walk), no(walk)]) : this.unknown(test, walk, byValue);
    }
    if (test.operation === denial) return this.test(entryAt(test.args, 0), walk, no, yes);
    const sign = signs.get(test.operation);
    const unknown: Then = (next) => this.unknown(test, next, byValue);
    if (!sign) return unknown(walk);
    const scale = BigInt(Math.max(...test.args.map((side) => Number(this.variables.scales.of(side) ?? 1n))));
    return this.both(test.args, [scale, scale], walk, unknown, (a, b, next) => {
      const [above, below] = [minus(a, b), minus(b, a)];
      if (sign === '>' || sign === '<') return this.ifPositive(sign === '>' ? above : below, next, yes, no);
      if (sign === '>=' || sign === '<=') return this.ifPositive(sign === '<=' ? above : below, next, no, yes);
      const [same, other] = sign === '==' ? [yes, no] : [no, yes];
      return split(next, [[above, below], same], [[offset(above, -1n)], other], [[offset(below, -1n)], other]);
    });
  }
}
