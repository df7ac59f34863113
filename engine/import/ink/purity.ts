import { remembered } from '../../base/maps.js';
import {
  Conditional,
  Expression,
  type FlowBase,
  FunctionCall,
  IncDecExpression,
  type ParsedObject,
  ReturnType,
  Sequence,
  Text,
  VariableAssignment,
} from './inkjs.js';
import { armsOf, calleeOf, descendants, isBlank, isOwnCall, plainStatementsIn, type TagText } from './tree.js';

const testsOf = ({ initialCondition, branches }: Conditional): ParsedObject[] =>
  [initialCondition, ...branches.map(({ ownExpression }) => ownExpression)].filter((test) => test !== null);

/** Each conditional can double what a formula is written out to. */
const MOST_CONDITIONALS = 6;

/** Which parts only work out a value, so that they can be an expression rather than steps. */
export class Purity {
  private readonly formulas = new Map<FlowBase, boolean>();

  /** Whether it calls a function that can print, or change a variable. */
  callsOut(object: ParsedObject | null): boolean {
    return (
      object !== null &&
      descendants(object).some((one) => one instanceof FunctionCall && isOwnCall(one) && !this.isFormula(calleeOf(one)))
    );
  }

  isPure(object: ParsedObject | null): boolean {
    const acts = (one: ParsedObject): boolean =>
      one instanceof Sequence ||
      one instanceof IncDecExpression ||
      (one instanceof FunctionCall && /^(?:RANDOM|LIST_RANDOM|SEED_RANDOM|CHOICE_COUNT)$/.test(one.name));
    return object === null || !(this.callsOut(object) || descendants(object).some(acts));
  }

  /** Whether it is a part of one line, that does nothing but print. */
  isInline(object: ParsedObject | TagText): boolean {
    if (object instanceof Text) return !object.text.includes('\n');
    if (object instanceof Expression) return this.isPure(object);
    if (!(object instanceof Conditional)) return false;
    return (
      object.branches.every(({ isInline }) => isInline) &&
      testsOf(object).every((test) => this.isPure(test)) &&
      this.hasInlineArms(object)
    );
  }

  hasInlineArms(fork: Conditional | Sequence): boolean {
    return armsOf(fork).every((arm) => plainStatementsIn(arm).every((one) => this.isInline(one)));
  }

  private onlyReturns(objects: readonly ParsedObject[]): boolean {
    return plainStatementsIn(objects).every((one) => {
      if (one instanceof Conditional)
        return testsOf(one).every((test) => this.isPure(test)) && armsOf(one).every((arm) => this.onlyReturns(arm));
      return (
        isBlank(one) ||
        ((one instanceof ReturnType || (one instanceof VariableAssignment && one.isNewTemporaryDeclaration)) &&
          this.isPure(one))
      );
    });
  }

  private isUncounted({ containerForCounting: container }: FlowBase): boolean {
    return !container?.visitsShouldBeCounted && !container?.turnIndexShouldBeCounted;
  }

  isFormula(flow: FlowBase | undefined): boolean {
    if (!flow) return false;
    return remembered(this.formulas, flow, () => {
      // So one that calls itself is none.
      this.formulas.set(flow, false);
      const conditionals = descendants(flow).filter((one) => one instanceof Conditional);
      return this.isUncounted(flow) && conditionals.length <= MOST_CONDITIONALS && this.onlyReturns(flow.content);
    });
  }

  /** Whether a function only assigns, as `raise(ref x)` does, and so reads best written out at each use. */
  isShorthand(flow: FlowBase): boolean {
    const assigns = (one: ParsedObject | TagText): boolean =>
      (one instanceof IncDecExpression || (one instanceof VariableAssignment && !one.isDeclaration)) &&
      this.isPure(one.expression);
    const statements = plainStatementsIn(flow.content).filter((one) => !isBlank(one));
    return this.isUncounted(flow) && statements.length <= 3 && statements.every(assigns);
  }
}
