import type { Site } from './site.js';
import { type Expression, partsOf, pass } from './tree.js';
import { hasVarying } from './varying.js';

/** Only text can carry it on: whatever else is made from it has been refused. */
const isOnlyShown: (expression: Expression) => boolean = pass(
  (expression) =>
    expression.type === 'text' &&
    ((expression.kind === 'operation' && expression.operation.isOnlyShown === true) ||
      partsOf(expression).some(isOnlyShown)),
);

/** Refuses a value that is about to be stored or tested, if the language or a count of showings decides it. */
export function requireStorable(expression: Expression, site: Site): void {
  if (!isOnlyShown(expression)) return;
  const [what, instead] = hasVarying(expression)
    ? ['A text that varies', 'To go by a count, use visits(scene).']
    : ['list()', 'To test a set, use has(set, member) or count(set).'];
  const message = `${what} is for shown text only, so it cannot be stored or tested.`;
  throw site.fault('expression', `${message}\nPut it in text, inside \${ }. ${instead}`);
}

/** Refuses an operation through which such a value could steer play: by a result that is no text, or by failing. */
export function requireUnsteered(expression: Expression, site: Site): void {
  if (expression.kind !== 'operation' || (expression.type === 'text' && !expression.operation.hazard)) return;
  for (const argument of expression.args) requireStorable(argument, site);
}
