import { numberForms } from '../base/keyboards.js';
import { limits } from '../base/limits.js';
import { Fault } from '../base/problem.js';
import type { Snippet } from '../base/source.js';
import { grouped, nearest, quoted, suggestion } from '../base/wording.js';
import { builtins, Call, type Callable } from './calls.js';
import { isEffectName, namingCalls } from './naming-calls.js';
import { requireUnsteered } from './only-shown.js';
import { Operand } from './operand.js';
import type { Operation } from './operation.js';
import { arithmetic, denial, equalities, joining, negation, orders } from './operators.js';
import { Site } from './site.js';
import type { BinarySyntax, CallSyntax, Extent, NameSyntax, NamingSyntax, Syntax } from './syntax.js';
import { applied, constantOf, type Expression, literal, logic, unnamed } from './tree.js';

/** A call whose arguments are names. */
export interface Naming {
  readonly name: string;
  readonly site: Site;
  readonly subjects: readonly { readonly name: string; readonly site: Site }[];
}

/** What a story's names mean. A lookup gives undefined for a name whose fault is already reported. */
export interface Names {
  variable(name: string, site: Site, depth: number): Expression | undefined;
  /** What `has(item)`, `visits(scene)` or `chosen(id)` stands for. */
  state(kind: 'has' | 'visits' | 'chosen', name: string, site: Site): Expression | undefined;
  /** What a test of a set or of a room stands for. */
  naming(call: Naming): Expression | undefined;
  /** These hide built-in functions of the same names. */
  readonly functions: ReadonlyMap<string, Callable>;
  /** False when a plug-in did not load, so that an unknown function may well be one of its own. */
  readonly knowsAllFunctions: boolean;
  /** Hears of each part of an expression, once it is checked. */
  note?(expression: Expression): void;
  /** Runs a piece of work, reporting the fault that abandons it. */
  attempt<T>(work: () => T): T | undefined;
}

export const UNREADABLE_ACHIEVEMENT = 'No condition can read an achievement: set a flag beside it, and test that.';

const INSTEAD_OF_EFFECT = new Map([
  ['put', 'To test where an item is, use at(item, room).'],
  ['achieve', UNREADABLE_ACHIEVEMENT],
]);

const isWords = (syntax: Syntax): boolean =>
  syntax.kind === 'literal' && typeof syntax.value === 'string' && numberForms(syntax.value).length === 0;

/** Resolves the names and checks the types of one snippet's expressions. */
export class Checker {
  constructor(
    private readonly snippet: Snippet,
    private readonly names: Names,
    private readonly allowsChance: boolean,
  ) {}

  site(extent: Extent): Site {
    return new Site(this.snippet, extent);
  }

  naming(syntax: NamingSyntax): Naming {
    const subjects = syntax.subjects.map((subject) => ({ name: subject.name, site: this.site(subject) }));
    return { name: syntax.callee.name, site: this.site(syntax), subjects };
  }

  /** Undefined when it has problems. Its parts are all tried, so that one run reports every one. */
  check(syntax: Syntax, depth = 0): Operand | undefined {
    return this.names.attempt(() => {
      const site = this.site(syntax);
      if (depth > limits.expressionDepth) throw tooLarge(site);
      const expression = this.expression(syntax, site, depth + 1);
      if (!expression) return undefined;
      if (expression.size > limits.expressionSize || expression.depth > 2 * limits.expressionDepth)
        throw tooLarge(site);
      requireUnsteered(expression, site);
      this.names.note?.(expression);
      return new Operand(expression, site);
    });
  }

  private expression(syntax: Syntax, site: Site, depth: number): Expression | undefined {
    switch (syntax.kind) {
      case 'literal':
        return literal(syntax.value);
      case 'name':
        return this.names.variable(syntax.name, this.site(syntax.word), depth);
      case 'call':
        return this.call(syntax, site, depth);
      case 'naming':
        return this.names.naming(this.naming(syntax));
      case 'binary': {
        const [left, right] = [this.check(syntax.left, depth), this.check(syntax.right, depth)];
        return left && right && binary(syntax.operator, left, right, site);
      }
      case 'negate':
      case 'not': {
        const operand = this.check(syntax.operand, depth);
        if (operand?.expression.kind === 'literal' && syntax.kind === 'negate' && operand.expression.type === 'number')
          return literal(0 - Number(operand.expression.value));
        return operand && operating(syntax.kind === 'not' ? denial : negation, [operand], site);
      }
      case 'has':
      case 'visits':
      case 'chosen':
        return this.names.state(syntax.kind, syntax.subject.name, this.site(syntax.subject));
    }
  }

  private call({ callee, args }: CallSyntax, site: Site, depth: number): Expression | undefined {
    const { name } = callee;
    if (name === 'give' || name === 'drop') {
      throw site.fault(
        'expression',
        `${name}() is an effect, so it belongs under "do".\nTo test for an item, use has().`,
      );
    }
    const callable = this.names.functions.get(name) ?? builtins.get(name);
    if (!callable && isEffectName(name) && this.names.knowsAllFunctions) {
      const advice = INSTEAD_OF_EFFECT.get(name) ?? 'To test a set, use has(set, member).';
      throw site.fault('expression', `${name}() is an effect, so it belongs under "do".\n${advice}`);
    }
    if (!callable) return this.unknownFunction(callee);
    if (callable.usesChance && name === 'random' && args.some(isWords)) {
      const texts = args.map((argument) => this.site(argument).source).join(', ');
      const advice = `To show one of them, write \${shuffle(${texts})}; cycle() and sequence() go in order.`;
      const stored = 'To store one, write under "do": name = if(chance(50), one, other)';
      throw site.fault('expression', `random(low, high) picks a number, not a text.\n${advice}\n${stored}`);
    }
    if (callable.usesChance && !this.allowsChance) {
      const rule = 'Chance works only under "do" and in the "if" of a route or an each_turn step.';
      throw site.fault('expression', `${name}() cannot be used here.\n${rule} Roll into a variable, and use that.`);
    }
    const operands = args.map((argument) => this.check(argument, depth));
    if (!operands.every((operand) => operand !== undefined)) return undefined;
    return callable.build(new Call(callable.usage, operands, site, { site: this.site(callee), depth }));
  }

  private unknownFunction(callee: NameSyntax): undefined {
    if (!this.names.knowsAllFunctions) return undefined;
    const { name } = callee;
    const tests = [...namingCalls.keys()].filter((one) => !isEffectName(one));
    const known = [...tests, ...builtins.keys(), ...this.names.functions.keys()];
    const advice = nearest(name, known) ? suggestion(name, known) : `The functions are: ${known.join(', ')}.`;
    throw this.site(callee).misspelling(
      'unknown-name',
      `There is no function ${quoted(name)}.\n${advice}`,
      name,
      known,
    );
  }
}

function operating(operation: Operation, operands: readonly Operand[], site: Site): Expression {
  return applied(operation, new Call(operation.usage, operands, site).all(operation.parameters), site);
}

function binary(sign: BinarySyntax['operator'], left: Operand, right: Operand, site: Site): Expression {
  if (right.expression.type === 'number') left.requireMeantAsText();
  const { type } = left.expression;
  switch (sign) {
    case 'and':
    case 'or':
      return logic(sign, left.typed('boolean', `"${sign}"`), right.typed('boolean', `"${sign}"`), site, [
        left.site,
        right.site,
      ]);
    case '==':
    case '!=':
      right.typed(type, 'This comparison');
      requirePossible(left, right);
      requirePossible(right, left);
      return operating(equalities[type][sign], [left, right], site);
    case '<':
    case '<=':
    case '>':
    case '>=':
      return operating(orders[sign], [left, right], site);
    default:
      if (sign === '+') {
        requireNoNumberBeside(left, right);
        requireNoNumberBeside(right, left);
      }
      return operating(sign === '+' && type === 'text' ? joining : arithmetic[sign], [left, right], site);
  }
}

function requireNoNumberBeside(words: Operand, { expression, site }: Operand): void {
  if (expression.type !== 'number' || !words.isWords) return;
  const text = `fixed(${site.source}, 0)`;
  const what = `"+" joins text only to text, but ${quoted(site.source)} is a number.`;
  throw new Fault('expression', `${what}\nTo turn it into text, write ${text}.`, site.at, { at: site.at, text });
}

function requirePossible(variable: Operand, other: Operand): void {
  const [subject, text] = [unnamed(variable.expression), constantOf(other.expression)];
  if (subject.kind === 'slot' && subject.slot.values && typeof text === 'string')
    other.requireAmong(subject.slot.values, text);
}

function tooLarge(site: Site): Fault {
  const limit = `${limits.expressionDepth} levels or ${grouped(limits.expressionSize)} parts`;
  return site.fault('limit', `With its named expressions written out, this is past the limit of ${limit}.`);
}
