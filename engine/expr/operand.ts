import { numberForms } from '../base/keyboards.js';
import type { Fault } from '../base/problem.js';
import { TYPE_NAMES, type ValueType } from '../base/values.js';
import { quoted, suggestion } from '../base/wording.js';
import type { Site } from './site.js';
import { constantOf, type Expression, unnamed } from './tree.js';

/** A checked part of an expression, with the demands that its user makes of it. */
export class Operand {
  constructor(
    readonly expression: Expression,
    readonly site: Site,
  ) {}

  /** Whether it is text, and not a number that was put in quotes by mistake. */
  get isWords(): boolean {
    const bare = unnamed(this.expression);
    const first = bare.kind === 'slot' ? bare.slot.start : constantOf(bare);
    return bare.type === 'text' && (typeof first !== 'string' || numberForms(first).length === 0);
  }

  private mismatch(wanted: ValueType, user: string): Fault {
    const { expression, site } = this;
    const advice = adviceFor(this, wanted);
    const found = `${quoted(site.source)} is ${TYPE_NAMES[expression.type]}`;
    return site.fault('expression', `${user} needs ${TYPE_NAMES[wanted]}, but ${found}.\n${advice}`);
  }

  /** Where this is used with a number, blames a variable whose start was meant as one. */
  requireMeantAsText(): void {
    const subject = unnamed(this.expression);
    if (subject.kind !== 'slot' || subject.slot.kind !== 'vars' || typeof subject.slot.start !== 'string') return;
    const { name, start } = subject.slot;
    const forms = numberForms(start);
    if (forms.length === 0 || forms[0] === start) return;
    const message = `${quoted(name)} is used as a number, but starts as the text ${quoted(start)}.`;
    throw this.site.fault('expression', `${message}\nWrite ${forms.join(' or ')} as its start.`);
  }

  /** The expression, if it has the type that its user needs. */
  typed(wanted: ValueType, user: string): Expression {
    if (wanted === 'number') this.requireMeantAsText();
    if (this.expression.type !== wanted) throw this.mismatch(wanted, user);
    return this.expression;
  }

  /** Refuses a text that the variable it meets can never hold. */
  requireAmong(values: readonly string[], text: string): void {
    if (values.includes(text)) return;
    const message = `${quoted(text)} is not among this variable's values.\n${suggestion(text, values)}`;
    throw this.site.misspelling('expression', message, text, values);
  }
}

function adviceFor({ expression, site: { source }, isWords }: Operand, wanted: ValueType): string {
  if (wanted === 'boolean' && expression.type === 'number') return `Compare it, as in: ${source} > 0`;
  if (wanted === 'boolean') return `Compare it, as in: ${source} != "". A flag starts as true or false, not yes or no.`;
  if (wanted === 'text' && expression.type === 'number')
    return `To turn it into text, write fixed(${source}, 0). A variable that starts in quotes is text, even "1".`;
  if (expression.type === 'boolean') return `To turn it into a value, write if(${source}, one, other).`;
  if (isWords)
    return 'Use a number here. If the result is meant to be text, turn its numbers into text instead: write fixed(number, 0).';
  return 'Numbers are written without quotes, here and in "vars".';
}
