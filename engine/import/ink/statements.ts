// The statements after which play goes on to the next: text, tags and assignments.
import { apply, literal } from '../flow/terms.js';
import { hasWords } from '../flow/text.js';
import { constant } from '../flow/variables.js';
import type { Evaluator } from './expressions.js';
import {
  Choice,
  Expression,
  Glue,
  IncDecExpression,
  type ParsedObject,
  Sequence,
  Text,
  VariableAssignment,
} from './inkjs.js';
import { isEndlessShuffle } from './sequences.js';
import { armsOf, plainStatementsIn, TagText } from './tree.js';
import { kept } from './values.js';

/** A tag's text, unless it has to be worked out. */
export function tagIn({ parts }: TagText, evaluator: Evaluator): string[] {
  const text = evaluator.string(parts);
  if (text.kind === 'literal') return [String(text.value).trim()].filter(Boolean);
  evaluator.shared.builder.note('A tag that is worked out in play is left out.');
  return [];
}

function assign(statement: VariableAssignment | IncDecExpression, evaluator: Evaluator): void {
  const { builder, names, operators, purity, lists } = evaluator.shared;
  const { frame } = evaluator.situation;
  const { expression } = statement;
  const isStep = statement instanceof IncDecExpression;
  const name = isStep ? (statement.varIdentifier?.name ?? '') : statement.variableName;
  const now = isStep ? (evaluator.variable(name, statement) ?? []) : [];
  const before = purity.callsOut(expression) ? kept(now, builder, lists) : now;
  const given = expression ? evaluator.value(expression) : constant(1);
  const value = isStep ? operators.binary(statement.isInc ? '+' : '-', before, given) : given;
  const isNew = !isStep && statement.isNewTemporaryDeclaration;
  const variable = isNew ? names.declare(name, frame) : names.find(name, frame, statement);
  builder.setAll(variable?.assignments(value, isNew) ?? []);
}

export const isAssignment = (object: unknown): object is VariableAssignment | IncDecExpression =>
  object instanceof VariableAssignment || object instanceof IncDecExpression;

/** A shuffle of plain words is ours too, and costs a proof nothing. */
export function isPlainShuffle(object: ParsedObject): boolean {
  const isWords = (arm: readonly ParsedObject[]): boolean => {
    const parts = plainStatementsIn(arm);
    return (
      parts.every((one) => one instanceof Text && !one.text.includes('\n')) &&
      parts.some((one) => one instanceof Text && hasWords(literal(one.text)) === 'always')
    );
  };
  const isInLabel = (): boolean =>
    object.ancestry.some((one) => one.parent instanceof Choice && one === one.parent.startContent);
  return object instanceof Sequence && isEndlessShuffle(object) && !isInLabel() && armsOf(object).every(isWords);
}

export function run(object: ParsedObject | TagText, evaluator: Evaluator): void {
  const { builder } = evaluator.shared;
  if (object instanceof TagText) for (const tag of tagIn(object, evaluator)) builder.add({ kind: 'tag', tag });
  else if (object instanceof Glue) builder.add({ kind: 'glue' });
  else if (object instanceof Text && object.text === '\n') builder.add({ kind: 'newline' });
  else if (isAssignment(object)) assign(object, evaluator);
  else if (object instanceof Expression && !object.outputWhenComplete) evaluator.value(object);
  else if (object instanceof Sequence && isPlainShuffle(object) && !evaluator.situation.isCaptured)
    builder.add({
      kind: 'text',
      text: apply('shuffle', 'text', ...armsOf(object).map((arm) => evaluator.string(arm))),
    });
  else {
    const text = evaluator.printed(object);
    if (!text) builder.giveUpIf(literal(true), 'Plankwalk cannot read this line.');
    else if (text.kind !== 'literal' || text.value !== '') builder.add({ kind: 'text', text });
  }
}
