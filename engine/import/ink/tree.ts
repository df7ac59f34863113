import {
  AuthorWarning,
  Choice,
  type Conditional,
  ConstantDeclaration,
  ContentList,
  ExternalDeclaration,
  FlowBase,
  FunctionCall,
  Gather,
  type ParsedObject,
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

export function calleeOf({ proxyDivert: { targetContent } }: FunctionCall): FlowBase | undefined {
  return targetContent instanceof FlowBase ? targetContent : undefined;
}

export const isOwnCall = (call: FunctionCall): boolean =>
  !FunctionCall.IsBuiltIn(call.name) && !call.isListRange && !call.story.ResolveList(call.name);
