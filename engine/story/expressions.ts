import { Compiler } from '../expr/compiler.js';
import type { Condition, NumberExpression } from '../expr/expression.js';
import { Parser } from '../expr/parser.js';
import type { Operand } from '../expr/site.js';
import { compileTemplate, type Template } from '../expr/template.js';
import type { Field } from '../yaml/document.js';
import type { Symbols } from './symbols.js';

/** Runs a compilation, and remembers the source if it had problems. */
export function reading<T>(field: Field, symbols: Symbols, compile: () => T): T | undefined {
  if (field.at.broken) return undefined;
  const before = symbols.problems.all.length;
  const result = symbols.attempt(compile);
  if (symbols.problems.all.length > before) symbols.unread.push(field.text);
  return result;
}

export function operandIn(field: Field, symbols: Symbols, { chance = false, depth = 0 } = {}): Operand | undefined {
  return reading(field, symbols, () =>
    new Compiler(field, symbols, chance).compile(new Parser(field).wholeExpression(), depth),
  );
}

export function conditionIn(
  field: Field | undefined,
  symbols: Symbols,
  { chance = false } = {},
): Condition | undefined {
  return field && symbols.attempt(() => operandIn(field, symbols, { chance })?.condition('A condition'));
}

export function numberExpressionIn(field: Field | undefined, symbols: Symbols): NumberExpression | undefined {
  return field && symbols.attempt(() => operandIn(field, symbols)?.number(`"${field.key}"`));
}

export function templateIn(field: Field, symbols: Symbols, options?: { emphasis: boolean }): Template {
  const snippet = { text: field.text, at: field.at };
  return (
    reading(field, symbols, () => compileTemplate(snippet, symbols, options)) ?? {
      snippet,
      parts: [],
      risks: undefined,
    }
  );
}
