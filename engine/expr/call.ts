import { counted } from '../base/wording.js';
import { combine, type Expression, type Facts, type NumberExpression, type TextExpression } from './expression.js';
import type { Operand, Site } from './site.js';

/** A call being compiled: its arguments, checked as they are asked for. */
export class Call {
  constructor(
    readonly usage: string,
    readonly operands: readonly Operand[],
    readonly site: Site,
  ) {}

  get facts(): Facts {
    return combine(this.operands.map((operand) => operand.expression));
  }

  wrongCount(wanted: string): never {
    throw this.site.fault('expression', `${this.usage} takes ${wanted}, but is given ${this.operands.length}.`);
  }

  takes(count: number): this {
    if (this.operands.length !== count) this.wrongCount(counted(count, 'value'));
    return this;
  }

  operand(index: number): Operand {
    return this.operands[index] ?? this.wrongCount(`at least ${counted(index + 1, 'value')}`);
  }

  number(index: number): NumberExpression {
    return this.operand(index).number(this.usage);
  }

  text(index: number): TextExpression {
    return this.operand(index).text(this.usage);
  }
}

export interface Builtin {
  readonly usage: string;
  compile(call: Call): Expression;
}
