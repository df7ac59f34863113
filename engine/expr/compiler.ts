import { limits } from '../base/limits.js';
import type { Fault } from '../base/problem.js';
import type { Snippet } from '../base/source.js';
import { grouped, nearest, quoted, suggestion } from '../base/wording.js';
import type { StoryFunction } from '../plugin/api.js';
import { Call } from './call.js';
import { chanceFunctions } from './chance-functions.js';
import { combine, constant, type Expression, flagIn, logical, numberIn } from './expression.js';
import { fromPlugin, functions } from './functions.js';
import { compileBinary, negated } from './operators.js';
import { Operand, Site } from './site.js';
import type { CallSyntax, Extent, NameSyntax, Syntax } from './syntax.js';

/** What a story's names mean. A lookup gives undefined for a name whose fault is already reported. */
export interface Names {
  variable(name: string, site: Site, depth: number): Expression | undefined;
  slot(kind: 'has' | 'visits' | 'chosen', name: string, site: Site): number | undefined;
  readonly functions: ReadonlyMap<string, StoryFunction>;
  /** False when a plug-in did not load, so that an unknown function may well be one of its own. */
  readonly knowsAllFunctions: boolean;
  /** Runs a piece of work, reporting the fault that abandons it. */
  attempt<T>(work: () => T): T | undefined;
}

const COUNT = { low: 0, high: Number.POSITIVE_INFINITY, whole: true };

/** Checks the types of one snippet's expressions and turns them into closures. */
export class Compiler {
  constructor(
    private readonly snippet: Snippet,
    private readonly names: Names,
    private readonly allowsChance: boolean,
  ) {}

  site(extent: Extent): Site {
    return new Site(this.snippet, extent);
  }

  /** Undefined when it has problems. Its parts are all tried, so that one run reports every one. */
  compile(syntax: Syntax, depth = 0): Operand | undefined {
    return this.names.attempt(() => {
      const site = this.site(syntax);
      if (depth > limits.expressionDepth) throw tooLarge(site);
      const expression = this.expression(syntax, site, depth + 1);
      if (!expression) return undefined;
      if (expression.size > limits.expressionSize || expression.depth > 2 * limits.expressionDepth)
        throw tooLarge(site);
      return new Operand(expression, site);
    });
  }

  private expression(syntax: Syntax, site: Site, depth: number): Expression | undefined {
    switch (syntax.kind) {
      case 'literal':
        return constant(syntax.value);
      case 'name':
        return this.names.variable(syntax.name, site, depth);
      case 'call':
        return this.call(syntax, site, depth);
      case 'binary': {
        const [left, right] = [this.compile(syntax.left, depth), this.compile(syntax.right, depth)];
        return left && right && compileBinary(syntax.operator, left, right, site);
      }
      case 'negate': {
        const operand = this.compile(syntax.operand, depth)?.number('"-"');
        return operand && negated(operand);
      }
      case 'not': {
        const operand = this.compile(syntax.operand, depth)?.condition('"not"');
        return operand && logical(combine([operand]), (scope) => !operand.run(scope));
      }
      default: {
        const slot = this.names.slot(syntax.kind, syntax.subject.name, this.site(syntax.subject));
        if (slot === undefined) return undefined;
        return syntax.kind === 'visits' ? numberIn(slot, COUNT) : flagIn(slot);
      }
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
    const own = this.names.functions.get(name);
    const builtin = own ? fromPlugin(own) : (functions.get(name) ?? chanceFunctions.get(name));
    if (!builtin) return this.unknownFunction(callee);
    if (!own && chanceFunctions.has(name) && !this.allowsChance) {
      const rule = 'Chance works only under "do" and in the "if" of a route or an each_turn step.';
      throw site.fault('expression', `${name}() cannot be used here.\n${rule} Roll into a variable, and use that.`);
    }
    const operands = args.map((argument) => this.compile(argument, depth));
    if (!operands.every((operand) => operand !== undefined)) return undefined;
    return builtin.compile(new Call(builtin.usage, operands, site));
  }

  private unknownFunction(callee: NameSyntax): undefined {
    if (!this.names.knowsAllFunctions) return undefined;
    const known = [
      'has',
      'visits',
      'chosen',
      ...functions.keys(),
      ...chanceFunctions.keys(),
      ...this.names.functions.keys(),
    ];
    const advice = nearest(callee.name, known)
      ? suggestion(callee.name, known)
      : `The functions are: ${known.join(', ')}.`;
    throw this.site(callee).fault('unknown-name', `There is no function ${quoted(callee.name)}.\n${advice}`);
  }
}

function tooLarge(site: Site): Fault {
  const limit = `${limits.expressionDepth} levels or ${grouped(limits.expressionSize)} parts`;
  return site.fault('limit', `With its named expressions written out, this is past the limit of ${limit}.`);
}
