import { limits } from '../base/limits.js';
import { Fault, type ProblemCode } from '../base/problem.js';
import { type Location, type Snippet, within } from '../base/source.js';
import type { ValueType } from '../base/values.js';
import { TYPE_NAMES } from '../base/values.js';
import { grouped, quoted, suggestion } from '../base/wording.js';
import type { Condition, Expression, NumberExpression, Scope, TextExpression } from './expression.js';
import type { Extent } from './syntax.js';

/** A stretch of an expression, to blame at load time or in play. */
export class Site {
  private location: Location | undefined;

  constructor(
    private readonly snippet: Snippet,
    private readonly extent: Extent,
  ) {}

  get source(): string {
    return this.snippet.text.slice(this.extent.from, this.extent.to);
  }

  get at(): Location {
    this.location ??= within(this.snippet, this.extent.from, this.extent.to);
    return this.location;
  }

  fault(code: ProblemCode, message: string): Fault {
    return new Fault(code, message, this.at);
  }

  /** Passes on a text made during play, if it is within the limit. */
  sized(text: string, scope: Scope): string {
    scope.work += text.length >> 2;
    if (text.length <= limits.textLength) return text;
    throw this.fault('runtime-error', `This text grew past the limit of ${grouped(limits.textLength)} characters.`);
  }
}

/** A compiled part of an expression, with the checks that its user makes of its type. */
export class Operand {
  constructor(
    readonly expression: Expression,
    readonly site: Site,
  ) {}

  mismatch(wanted: ValueType, user: string): Fault {
    const { expression, site } = this;
    const advice = adviceFor(expression, wanted, site.source);
    const found = `${quoted(site.source)} is ${TYPE_NAMES[expression.type]}`;
    return site.fault('expression', `${user} needs ${TYPE_NAMES[wanted]}, but ${found}.\n${advice}`);
  }

  number(user: string): NumberExpression {
    if (this.expression.type !== 'number') throw this.mismatch('number', user);
    return this.expression;
  }

  text(user: string): TextExpression {
    if (this.expression.type !== 'text') throw this.mismatch('text', user);
    return this.expression;
  }

  condition(user: string): Condition {
    if (this.expression.type !== 'boolean') throw this.mismatch('boolean', user);
    return this.expression;
  }

  /** Refuses a text that the variable it meets can never hold. */
  requireAmong(values: readonly string[], text: string): void {
    if (values.includes(text)) return;
    const advice = suggestion(text, values);
    throw this.site.fault('expression', `${quoted(text)} is not among this variable's values.\n${advice}`);
  }
}

function adviceFor(expression: Expression, wanted: ValueType, source: string): string {
  if (wanted === 'boolean' && expression.type === 'number') return `Compare it, as in: ${source} > 0`;
  if (wanted === 'boolean') return `Compare it, as in: ${source} != "". A flag starts as true or false, not yes or no.`;
  if (wanted === 'text' && expression.type === 'number')
    return `To turn it into text, write fixed(${source}, 0). A variable that starts in quotes is text, even "1".`;
  if (expression.type === 'boolean') return `To turn it into a value, write if(${source}, one, other).`;
  return 'Numbers are written without quotes, here and in "vars".';
}
