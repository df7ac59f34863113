import { limits } from '../../base/limits.js';
import { lazily } from '../../base/maps.js';
import { Fault, faultOf } from '../../base/problem.js';
import { within } from '../../base/source.js';
import { canonical } from '../../base/values.js';
import { grouped, nearest, quoted } from '../../base/wording.js';
import type { Call } from '../../expr/calls.js';
import { Checker, type Names } from '../../expr/checker.js';
import { mentionsIn } from '../../expr/mentions.js';
import { usesChance } from '../../expr/reads.js';
import { type CallSyntax, everyName, KEYWORDS, type Syntax, VARIABLE_NAME } from '../../expr/syntax.js';
import { type Expression, type Mention, named } from '../../expr/tree.js';
import type { Field } from '../../yaml/document.js';
import type { Declared, StoryFunction } from '../tree.js';
import type { Symbols } from './symbols.js';

const signaturePattern = lazily(
  () => new RegExp(`^${VARIABLE_NAME}\\s*\\(\\s*(?:${VARIABLE_NAME}\\s*(?:,\\s*${VARIABLE_NAME}\\s*)*)?\\)$`, 'u'),
);
const RESERVED = [...KEYWORDS, 'has', 'visits', 'chosen', 'give', 'drop'];

interface Definition extends Declared {
  readonly parameters: readonly Declared[];
  readonly field: Field;
  /** Undefined while it is unread, and if it is faulty. */
  body: Syntax | undefined;
}

function callsIn(syntax: Syntax | undefined): CallSyntax[] {
  if (syntax?.kind === 'call') return [syntax, ...syntax.args.flatMap(callsIn)];
  if (syntax?.kind === 'binary') return [syntax.left, syntax.right].flatMap(callsIn);
  return syntax?.kind === 'not' || syntax?.kind === 'negate' ? callsIn(syntax.operand) : [];
}

/** The names in a key such as `bonus(stat)`, each with its place. */
function namesIn({ key, keyAt }: Field): Declared[] {
  return [...key.matchAll(everyName('variable'))].map(({ 0: name, index }) => {
    return { name: canonical(name), at: within({ text: key, at: keyAt }, index, index + name.length) };
  });
}

/** A story's own functions. Each use is written out, and so typed, with that use's arguments. */
export class FunctionReader {
  private readonly definitions = new Map<string, Definition>();
  private nesting = 0;
  private expansions = 0;

  constructor(private readonly symbols: Symbols) {}

  declare(field: Field): void {
    const { symbols } = this;
    const [head, ...parameters] = namesIn(field);
    const isWellFormed = signaturePattern().test(field.key);
    if (!isWellFormed) {
      const advice = 'Write its parameters in brackets, as in: bonus(stat): floor(stat / 10)';
      symbols.report('schema', field.keyAt, `${quoted(field.key)} is not a function's name and parameters.\n${advice}`);
      symbols.unread.push(field.text);
    }
    if (!head) return;
    const first = this.definitions.get(head.name);
    const reserved = RESERVED.includes(head.name) ? head : parameters.find(({ name }) => KEYWORDS.includes(name));
    if (reserved)
      symbols.report(
        'schema',
        reserved.at,
        `${quoted(reserved.name)} is a word of the expression language.\nChoose another name.`,
      );
    if (first) symbols.duplicate('function', head.name, first.at, head.at);
    if (first || reserved === head) return;
    for (const parameter of parameters) {
      const earliest = parameters.find(({ name }) => name === parameter.name);
      if (earliest && earliest !== parameter) symbols.duplicate('parameter', parameter.name, earliest.at, parameter.at);
    }
    const definition: Definition = { ...head, parameters, field, body: undefined };
    if (isWellFormed) this.definitions.set(head.name, definition);
    const usage = `${head.name}(${parameters.map(({ name }) => name).join(', ')})`;
    symbols.functions.set(head.name, { usage, build: (call) => this.expand(definition, call) });
  }

  /** Reads the bodies, and finds the faults that they have whatever their arguments. */
  read(): StoryFunction[] {
    const { symbols } = this;
    const all = [...this.definitions.values()];
    for (const definition of all)
      definition.body = symbols.reading(definition.field, () => symbols.parser(definition.field).wholeExpression());
    for (const definition of all) this.refuseRecursion(definition);
    return all.map((definition) => {
      const { name, at, parameters } = definition;
      return { name, at, parameters, mentions: this.tryOut(definition) };
    });
  }

  private refuseRecursion(definition: Definition): void {
    const called = (caller: Definition): Definition[] =>
      callsIn(caller.body).flatMap(({ callee }) => this.definitions.get(callee.name) ?? []);
    const reached = new Set(called(definition));
    for (const other of reached) for (const next of called(other)) reached.add(next);
    if (!reached.has(definition)) return;
    const advice = 'A function cannot repeat. For that, let a scene "goto" itself.';
    this.symbols.report(
      'expression',
      definition.at,
      `The function ${quoted(definition.name)} is defined in terms of itself.\n${advice}`,
    );
    this.symbols.unread.push(definition.field.text);
    definition.body = undefined;
  }

  /** The story's names, with `own` in place of some of the ways to look them up. */
  private names(own: Partial<Names>): Names {
    const { symbols } = this;
    return {
      variable: (name, site, depth) => symbols.variable(name, site, depth),
      state: (kind, name, site) => symbols.state(kind, name, site),
      naming: (call) => symbols.naming(call),
      attempt: (work) => symbols.attempt(work),
      functions: symbols.functions,
      knowsAllFunctions: symbols.knowsAllFunctions,
      ...own,
    };
  }

  /** Checks all of a body that its parameters have no part in, and gives the names that it uses. */
  private tryOut(definition: Definition): Mention[] {
    const { symbols } = this;
    const { body, field, parameters } = definition;
    if (!body) return [];
    const mentions: Mention[] = [];
    const noted = (found: Expression | undefined): Expression | undefined => {
      if (found) mentions.push(...mentionsIn(found));
      return found;
    };
    const variable: Names['variable'] = (name, site, depth) => {
      const own = parameters.map((parameter) => parameter.name);
      if (!own.includes(name) && !symbols.variables.has(name) && nearest(name, own))
        return symbols.unknown('parameter or variable', name, own, site.at, '');
      if (!own.includes(name)) return noted(symbols.variable(name, site, depth));
      mentions.push({ names: 'parameter', name, owner: definition.name, site });
      return undefined;
    };
    const names = this.names({
      variable,
      state: (kind, name, site) => noted(symbols.state(kind, name, site)),
      naming: (call) => noted(symbols.naming(call)),
    });
    const checker = new Checker(field, names, false);
    const before = symbols.problems.all.length;
    symbols.reading(field, () => checker.check(body));
    if (symbols.problems.all.length > before) definition.body = undefined;
    for (const { callee } of callsIn(body))
      if (this.definitions.has(callee.name))
        mentions.push({ names: 'function', name: callee.name, site: checker.site(callee) });
    return mentions;
  }

  private expand({ name, parameters, field, body }: Definition, call: Call): Expression | undefined {
    if (!body) {
      this.symbols.unread.push(call.site.source);
      return undefined;
    }
    const { operands, callee } = call.takes(parameters.length);
    const rolled = operands.find(({ expression }) => usesChance(expression));
    if (rolled)
      throw rolled.site.fault(
        'expression',
        `${call.usage} cannot be given chance.\nRoll into a variable, and pass that.`,
      );
    this.expansions = this.nesting === 0 ? 0 : this.expansions + 1;
    if (this.expansions > limits.expressionSize)
      throw call.site.fault('limit', `Written out, this is past the limit of ${grouped(limits.expressionSize)} parts.`);
    const variable: Names['variable'] = (used, site, depth) => {
      const argument = operands[parameters.findIndex((parameter) => parameter.name === used)];
      return argument ? named('parameter', used, site, argument.expression) : this.symbols.variable(used, site, depth);
    };
    this.nesting++;
    try {
      const value = new Checker(
        field,
        this.names({ variable, attempt: (work) => work(), note: (part) => this.symbols.note(part) }),
        false,
      ).check(body, callee.depth);
      const beside = operands.flatMap(({ expression }) => mentionsIn(expression));
      return value && { ...named('function', name, callee.site, value.expression), beside };
    } catch (thrown) {
      // The body is sound by itself, so it is this use that is wrong.
      const { code, message } = faultOf(thrown);
      throw this.nesting > 1 ? thrown : new Fault(code, `In ${call.usage}: ${message}`, call.site.at);
    } finally {
      this.nesting--;
    }
  }
}
