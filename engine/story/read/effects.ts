import type * as Written from '../../../schemas/generated/story.js';
import type { Location } from '../../base/source.js';
import { quoted } from '../../base/wording.js';
import { textsOf } from '../../expr/bounds.js';
import { Checker } from '../../expr/checker.js';
import { Formula } from '../../expr/formula.js';
import { functions } from '../../expr/functions.js';
import { requireStorable } from '../../expr/only-shown.js';
import { Operand } from '../../expr/operand.js';
import { arithmetic } from '../../expr/operators.js';
import type { Site } from '../../expr/site.js';
import type { EffectSyntax } from '../../expr/syntax.js';
import { applied, type Expression, literal, unnamed, valueIn } from '../../expr/tree.js';
import type { Field } from '../../yaml/document.js';
import { type Assignment, type Effect, NO_TEXT, type Target } from '../tree.js';
import { HELD, holding, NOWHERE } from '../whereabouts.js';
import { conditionIn } from './expressions.js';
import { effectNaming } from './naming.js';
import type { Symbols } from './symbols.js';
import { reportLoneElse, textIn } from './text.js';

export function effectsIn(field: Field<Written.Effects> | undefined, symbols: Symbols): Effect[] {
  if (!field) return [];
  const { value, doc, at } = field;
  if (Array.isArray(value)) return doc.items(value).flatMap((item) => effectsIn(item, symbols));
  if (typeof value !== 'object') {
    const checker = new Checker(field, symbols, true);
    const read = (effect: EffectSyntax): Effect | [] =>
      symbols.attempt(() => effectOf(effect, at, checker, symbols)) ?? [];
    return symbols.reading(field, () => symbols.parser(field).effects().flatMap(read)) ?? [];
  }
  if (value.else !== undefined && value.if === undefined && !doc.damaged.has(value)) reportLoneElse(field, symbols);
  const test = doc.optional(value, 'if');
  return [
    {
      kind: 'if',
      at,
      condition: test && conditionIn(test, symbols, { chance: true }),
      effects: effectsIn(doc.optional(value, 'do'), symbols),
      say: textIn(doc.optional(value, 'say'), symbols),
      otherwise: effectsIn(doc.optional(value, 'else'), symbols),
    },
  ];
}

function effectOf(effect: EffectSyntax, at: Location, checker: Checker, symbols: Symbols): Effect | undefined {
  if (effect.kind === 'naming') return effectNaming(checker.naming(effect), at, symbols);
  if ('item' in effect) {
    const site = checker.site(effect.item);
    const target = symbols.findItem(effect.item.name, site);
    return target && handing(target, effect.kind === 'give', at, site);
  }
  const site = checker.site(effect.target);
  const target = symbols.assignable(effect.target.name, site);
  const operand = checker.check(effect.kind === 'assign' ? effect.value : effect.percent);
  if (!target || !operand) return undefined;
  if (effect.kind === 'assign') return assignment(target, operand, at);
  return { kind: 'assign', at, target, value: new Formula(movedByPercent(target, effect.sign, operand, site)) };
}

/** `give` takes an item from wherever it is, but `drop` touches only one that is held. */
function handing(target: Target, isGiven: boolean, at: Location, site: Site): Effect {
  const { slot } = target;
  const place = isGiven ? HELD : NOWHERE;
  const effect: Effect = {
    kind: 'assign',
    at,
    target,
    value: new Formula(literal(slot.type === 'text' ? place : isGiven)),
  };
  if (isGiven || slot.type !== 'text') return effect;
  const condition = { at, source: `has(${slot.name})`, formula: new Formula(holding(slot, site)) };
  return { kind: 'if', at, condition, effects: [effect], say: NO_TEXT, otherwise: [] };
}

function movedByPercent({ slot }: Target, sign: '+' | '-', percent: Operand, site: Site): Expression {
  const { name, type, min, max } = slot;
  if (type !== 'number' || !Number.isFinite(min) || !Number.isFinite(max)) {
    const advice = `Declare it as in: ${name}: {start: 50, min: 0, max: 100}`;
    throw site.fault(
      'expression',
      `"%${sign}" moves a number towards a bound, so ${quoted(name)} needs both "min" and "max".\n${advice}`,
    );
  }
  const apply = (operator: keyof typeof arithmetic, ...args: Expression[]): Expression =>
    applied(arithmetic[operator], args, site);
  const now = valueIn(slot);
  const room = sign === '+' ? apply('-', literal(max), now) : apply('-', now, literal(min));
  const share = apply('/', apply('*', room, percent.typed('number', `"%${sign}"`)), literal(100));
  return apply(sign, now, applied(functions.floor, [share], site));
}

export function assignment(target: Target, operand: Operand, at: Location): Assignment {
  const { name, type, values } = target.slot;
  if (operand.expression.type === 'number') new Operand(valueIn(target.slot), operand.site).requireMeantAsText();
  const value = operand.typed(type, `The variable ${quoted(name)}`);
  requireStorable(value, operand.site);
  // Another variable may have more values than this one, yet never hold them here: that is for the proof to say.
  if (values && unnamed(value).kind !== 'slot')
    for (const text of textsOf(value) ?? []) operand.requireAmong(values, text);
  return { kind: 'assign', at, target, value: new Formula(value) };
}
