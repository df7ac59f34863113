import type * as Written from '../../../schemas/generated/story.js';
import { respelling } from '../../base/problem.js';
import { canonical, TYPE_NAMES } from '../../base/values.js';
import { listed, quoted, suggestion } from '../../base/wording.js';
import { Operand } from '../../expr/operand.js';
import { Site } from '../../expr/site.js';
import { literal } from '../../expr/tree.js';
import type { Field } from '../../yaml/document.js';
import type { Assignment, Target } from '../tree.js';
import { assignment } from './effects.js';
import { storedTextIn } from './expressions.js';
import type { Symbols } from './symbols.js';

export function declareNeeds({ doc, key, value: scene }: Field<Written.Scene>, symbols: Symbols): void {
  const fields = doc.oneOrMany(scene, 'needs').filter(({ at }) => !at.broken);
  if (fields.length === 0) return;
  symbols.scene = key;
  symbols.needs.set(
    key,
    fields.flatMap(({ name, at }) => symbols.assignable(name, { at }) ?? []),
  );
  symbols.scene = undefined;
}

/** As with a minigame's options, text is written as it is shown, and anything else as an expression. */
function operandFor({ slot }: Target, field: Field, symbols: Symbols): Operand | undefined {
  const site = new Site(field, { from: 0, to: field.text.length });
  if (typeof field.value === 'object')
    throw Site.of(field.keyAt).fault(
      'schema',
      `${quoted(field.key)} needs ${TYPE_NAMES[slot.type]}.\nWrite one value after the colon.`,
    );
  if (slot.type !== 'text') return symbols.operandIn(field);
  const text = storedTextIn(field, symbols);
  return new Operand(typeof text === 'string' ? literal(canonical(text)) : text.tree, site);
}

/** The `with` of a call, held against what its scene needs. */
export function valuesFor(call: Field, given: readonly Field[], advice: string, symbols: Symbols): Assignment[] {
  const needs = symbols.needs.get(call.name) ?? [];
  const names = [...new Set(needs.map(({ slot }) => slot.name))];
  const extra = given.filter(({ key }) => !names.includes(key));
  for (const { key, keyAt, text } of extra) {
    const instead = names.length > 0 ? suggestion(key, names) : `Give that scene "needs: [${key}]".`;
    symbols.report(
      'unknown-name',
      keyAt,
      `The scene ${quoted(call.name)} does not need ${quoted(key)}.\n${instead}`,
      respelling(key, names, keyAt),
    );
    symbols.unread.push(text);
  }
  const missing = names.filter((name) => !given.some(({ key }) => key === name));
  // A misspelt name is reported once, not again as a missing one.
  if (missing.length > extra.length)
    symbols.report(
      'schema',
      call.at,
      `The scene ${quoted(call.name)} needs ${listed(missing.map(quoted))}, which this call does not set.\n${advice}`,
    );
  return given.flatMap((field) => {
    const slot = needs.find((need) => need.slot.name === field.key)?.slot;
    if (!slot) return [];
    const target: Target = { mention: { names: 'variable', name: field.key, site: { at: field.keyAt } }, slot };
    const read = symbols.reading(field, () => {
      const operand = operandFor(target, field, symbols);
      return operand && assignment(target, operand, field.at);
    });
    return read ?? [];
  });
}
