// Questions about inkjs's parsed tree.
import { remembered } from '../../base/maps.js';
import {
  AuthorWarning,
  Choice,
  Conditional,
  ConstantDeclaration,
  ContentList,
  Expression,
  ExternalDeclaration,
  FlowBase,
  FunctionCall,
  Gather,
  IncDecExpression,
  type ParsedObject,
  ReturnType,
  Sequence,
  Tag,
  Text,
  VariableAssignment,
  Weave,
} from './inkjs.js';

/** What play can be sent to, and what has a read count. */
export type Place = FlowBase | Gather | Choice;
export const isPlace = (object: unknown): object is Place =>
  object instanceof FlowBase || object instanceof Gather || object instanceof Choice;

/** The knot and stitch around something, the nearest first, and last the story. */
export function flowsAround(object: ParsedObject): FlowBase[] {
  const flows: FlowBase[] = [];
  for (let one: ParsedObject | null = object; one; one = one.parent) if (one instanceof FlowBase) flows.push(one);
  return flows;
}

export const flowOf = (object: ParsedObject): FlowBase => flowsAround(object)[0] ?? object.story;

export function pathOf(place: Place): string {
  const outer = flowsAround(place).filter((flow) => flow !== place);
  return [place, ...outer]
    .flatMap(({ name }) => name ?? [])
    .reverse()
    .join('.');
}

export function descendants(object: ParsedObject, found: ParsedObject[] = []): ParsedObject[] {
  found.push(object);
  for (const inner of object.content) descendants(inner, found);
  return found;
}

/** What stands between `#` and the end of a tag. */
export class TagText {
  constructor(readonly parts: ParsedObject[]) {}
}

const isDeclaration = (object: ParsedObject): boolean =>
  object instanceof ConstantDeclaration ||
  object instanceof ExternalDeclaration ||
  object instanceof AuthorWarning ||
  (object instanceof VariableAssignment && object.isGlobalDeclaration);

const opened = (objects: readonly ParsedObject[]): ParsedObject[] =>
  objects.flatMap((object) => (object instanceof ContentList ? opened(object.content) : object));

/** The things that run, one after another. */
export function statementsIn(objects: readonly (ParsedObject | null)[]): (ParsedObject | TagText)[] {
  const statements: (ParsedObject | TagText)[] = [];
  let tag: TagText | undefined;
  for (const object of opened(objects.filter((one) => one !== null))) {
    if (object instanceof Tag) tag = object.isStart ? new TagText([]) : undefined;
    if (object instanceof Tag && tag) statements.push(tag);
    if (!(object instanceof Tag || isDeclaration(object))) (tag?.parts ?? statements).push(object);
  }
  return statements;
}

/** The content of each branch of a conditional, or each entry of a sequence. */
export const armsOf = (fork: Conditional | Sequence): ParsedObject[][] =>
  fork instanceof Sequence
    ? fork.sequenceElements.map((one) => [one])
    : fork.branches.map(({ _innerWeave: weave }) => (weave ? [weave] : []));

/** For content that holds no choice or gather. */
export const plainStatementsIn = (objects: readonly (ParsedObject | null)[]): (ParsedObject | TagText)[] =>
  statementsIn(objects).flatMap((one) => (one instanceof Weave ? plainStatementsIn(one.content) : one));

export const isBlank = (object: unknown): boolean => object instanceof Text && object.text.trim() === '';
const testsOf = ({ initialCondition, branches }: Conditional): ParsedObject[] =>
  [initialCondition, ...branches.map(({ ownExpression }) => ownExpression)].filter((test) => test !== null);

export function calleeOf({ proxyDivert: { targetContent } }: FunctionCall): FlowBase | undefined {
  return targetContent instanceof FlowBase ? targetContent : undefined;
}

export const isOwnCall = (call: FunctionCall): boolean =>
  !FunctionCall.IsBuiltIn(call.name) && !call.isListRange && !call.story.ResolveList(call.name);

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
