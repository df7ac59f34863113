import { remembered } from '../../base/maps.js';
import { type Expression, unnamed } from '../../expr/tree.js';

/** Names expressions so that two with one name say just the same. A long story says the same few things many times. */
export class Shapes {
  private readonly known = new Map<Expression, string>();
  private readonly numbers = new Map<object | string, number>();

  private numbered(thing: object | string): string {
    return `#${remembered(this.numbers, thing, () => this.numbers.size)}`;
  }

  of(written: Expression): string {
    const expression = unnamed(written);
    if (expression.kind === 'literal') return JSON.stringify(`${expression.type} ${expression.value}`);
    if (expression.kind === 'slot') return `${expression.type} ${expression.slot.index}`;
    // The other kinds are rare, so each is like only itself.
    if (expression.kind !== 'operation') return this.numbered(expression);
    return remembered(this.known, expression, () =>
      this.numbered(`${this.numbered(expression.operation)} ${expression.args.map((arg) => this.of(arg))}`),
    );
  }
}
