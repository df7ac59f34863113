import type * as Written from '../../../schemas/generated/story.js';
import type { Location } from '../../base/source.js';
import { quoted } from '../../base/wording.js';
import { textsOf } from '../../expr/bounds.js';
import { Checker } from '../../expr/checker.js';
import { Formula } from '../../expr/formula.js';
import { Parser } from '../../expr/parser.js';
import type { EffectSyntax } from '../../expr/syntax.js';
import { literal, unnamed } from '../../expr/tree.js';
import type { Field } from '../../yaml/document.js';
import type { Effect } from '../tree.js';
import { conditionIn } from './expressions.js';
import type { Symbols } from './symbols.js';
import { textIn } from './text.js';

export function effectsIn(field: Field<Written.Effects> | undefined, symbols: Symbols): Effect[] {
  if (!field) return [];
  const { value, doc, at } = field;
  if (Array.isArray(value)) return doc.items(value).flatMap((item) => effectsIn(item, symbols));
  if (typeof value !== 'object') {
    const checker = new Checker(field, symbols, true);
    const read = (effect: EffectSyntax): Effect | [] =>
      symbols.attempt(() => assignment(effect, at, checker, symbols)) ?? [];
    return symbols.reading(field, () => new Parser(field).effects().flatMap(read)) ?? [];
  }
  if (value.else !== undefined && value.if === undefined && !doc.damaged.has(value)) {
    symbols.report(
      'schema',
      field.keyAt,
      'This "else" has no "if" beside it.\nAdd the condition, or remove the "else".',
    );
  }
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

function assignment(effect: EffectSyntax, at: Location, checker: Checker, symbols: Symbols): Effect | undefined {
  if (effect.kind !== 'assign') {
    const target = symbols.findItem(effect.item.name, checker.site(effect.item));
    return target && { kind: 'assign', at, target, value: new Formula(literal(effect.kind === 'give')) };
  }
  const { name } = effect.target;
  const target = symbols.assignable(name, checker.site(effect.target));
  const operand = checker.check(effect.value);
  if (!target || !operand) return undefined;
  const { type, values } = target.slot;
  const value = operand.typed(type, `The variable ${quoted(name)}`);
  // Another variable may have more values than this one, yet never hold them here: that is for the proof to say.
  if (values && unnamed(value).kind !== 'slot')
    for (const text of textsOf(value) ?? []) operand.requireAmong(values, text);
  return { kind: 'assign', at, target, value: new Formula(value) };
}
