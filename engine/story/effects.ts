import type * as Written from '../../schemas/generated/story.js';
import type { Location } from '../base/source.js';
import { quoted } from '../base/wording.js';
import { Compiler } from '../expr/compiler.js';
import { constant, type Expression, failingOn, type NumberExpression } from '../expr/expression.js';
import { negated } from '../expr/operators.js';
import { Parser } from '../expr/parser.js';
import type { Operand } from '../expr/site.js';
import type { EffectSyntax, Syntax } from '../expr/syntax.js';
import type { Field } from '../yaml/document.js';
import { conditionIn, reading } from './expressions.js';
import type { GraphBuilder } from './graph.js';
import type { Node, Slot } from './model.js';
import { passageIn } from './passages.js';
import type { Symbols } from './symbols.js';

interface Assignment {
  readonly slot: Slot;
  readonly value: Expression;
  readonly shift: NumberExpression | undefined;
}

/** The nodes for a `do`, leading on to `next`. */
export function effectsIn(
  field: Field<Written.Effects> | undefined,
  counter: Slot,
  next: Node,
  graph: GraphBuilder,
): Node {
  if (!field) return next;
  const { value, doc } = field;
  const { symbols } = graph;
  if (Array.isArray(value)) {
    return doc.items(value).reduceRight((after, item) => effectsIn(item, counter, after, graph), next);
  }
  if (typeof value !== 'object') {
    const assignments = reading(field, symbols, () => {
      const compiler = new Compiler(field, symbols, true);
      return new Parser(field)
        .effects()
        .flatMap((effect) => symbols.attempt(() => assignment(effect, compiler, symbols)) ?? []);
    });
    const at: Location = field.at;
    return (assignments ?? []).reduceRight<Node>(
      (after, fields) => graph.add({ kind: 'assign', at, ...fields, next: after }),
      next,
    );
  }
  if (value.else !== undefined && value.if === undefined && !doc.damaged.has(value)) {
    symbols.report(
      'schema',
      field.keyAt,
      'This "else" has no "if" beside it.\nAdd the condition, or remove the "else".',
    );
  }
  const test = doc.optional(value, 'if');
  const branch = graph.branch(conditionIn(test, symbols, { chance: true }), (test ?? field).at, true);
  return graph.within(branch, () => {
    const said = graph.say(passageIn(doc.optional(value, 'say'), counter, symbols), field.at, next);
    branch.yes = effectsIn(doc.optional(value, 'do'), counter, said, graph);
    branch.no = effectsIn(doc.optional(value, 'else'), counter, next, graph);
  });
}

function assignment(effect: EffectSyntax, compiler: Compiler, symbols: Symbols): Assignment | undefined {
  if (effect.kind !== 'assign') {
    const item = symbols.findItem(effect.item.name, compiler.site(effect.item));
    if (item && effect.kind === 'give') item.canBeHeld = true;
    return item && { slot: item.slot, value: constant(effect.kind === 'give'), shift: undefined };
  }
  const { name } = effect.target;
  const slot = symbols.assignable(name, compiler.site(effect.target));
  const variable = symbols.variables.get(name);
  const wasRead = variable?.isRead ?? false;
  const operand = compiler.compile(effect.value);
  // A variable that only feeds itself is still unused.
  if (variable) variable.isRead = wasRead;
  if (!slot || !operand) return undefined;
  if (operand.expression.type !== slot.type) throw operand.mismatch(slot.type, `The variable ${quoted(name)}`);
  const value = withAssignmentRisks(slot, operand, effect.value, name);
  return { slot, value, shift: slot.type === 'number' ? shiftIn(effect.value, name, compiler) : undefined };
}

function mentions(syntax: Syntax, name: string): number {
  if (syntax.kind === 'name') return Number(syntax.name === name);
  if (syntax.kind === 'binary') return mentions(syntax.left, name) + mentions(syntax.right, name);
  return syntax.kind === 'call' ? syntax.args.reduce((sum, argument) => sum + mentions(argument, name), 0) : 0;
}

/** Storing text can fail: it may be none of the variable's values, or double itself past the limit. */
function withAssignmentRisks(slot: Slot, operand: Operand, syntax: Syntax, name: string): Expression {
  const { expression } = operand;
  if (expression.type !== 'text') return expression;
  const { values } = slot;
  if (values && expression.subject === undefined) {
    for (const text of expression.values ?? []) operand.requireAmong(values, text);
  }
  const mayBeRefused = values && !expression.values?.every((text) => values.includes(text));
  const doubles = syntax.kind === 'binary' && mentions(syntax, name) > 1;
  return mayBeRefused || doubles ? { ...expression, ...failingOn(expression, expression.reads) } : expression;
}

function shiftIn(syntax: Syntax, name: string, compiler: Compiler): NumberExpression | undefined {
  if (syntax.kind !== 'binary' || (syntax.operator !== '+' && syntax.operator !== '-')) return undefined;
  const isSelf = (side: Syntax): boolean => side.kind === 'name' && side.name === name;
  const other = isSelf(syntax.left)
    ? syntax.right
    : syntax.operator === '+' && isSelf(syntax.right)
      ? syntax.left
      : undefined;
  const amount = other && compiler.compile(other)?.number(syntax.operator);
  return amount && syntax.operator === '-' ? negated(amount) : amount;
}
