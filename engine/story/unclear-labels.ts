// Choices that a player cannot tell apart, or cannot read at all.
import type { ProblemList } from '../base/problem.js';
import { describeLocation } from '../base/source.js';
import { oneLine, quoted } from '../base/wording.js';
import type { Template } from '../expr/template.js';
import { constantOf, type Expression, pass } from '../expr/tree.js';
import type { Choice, Node } from './model.js';
import type { Item } from './tree.js';
import { NOWHERE } from './whereabouts.js';

const keyOf = (text: string): string => oneLine(text).toLowerCase();
const isUnconditional = ({ condition }: Choice): boolean => !condition || constantOf(condition.tree) === true;

/** Choices with different conditions may be meant to take turns, so those are let be. */
function reportTwins(choices: readonly Choice[], scene: string | undefined, problems: ProblemList): void {
  const [first, lasting, alike] = [new Map<string, Choice>(), new Map<string, Choice>(), new Map<string, Choice>()];
  for (const choice of choices) {
    const { label, once, source } = choice;
    const key = keyOf(label.snippet.text);
    const isLasting = isUnconditional(choice) && !once;
    const terms = isUnconditional(choice) ? key : source && `${key}\n${source}`;
    const twin = (isLasting ? first : lasting).get(key) ?? (terms ? alike.get(terms) : undefined);
    if (!first.has(key)) first.set(key, choice);
    if (isLasting) lasting.set(key, choice);
    if (terms) alike.set(terms, choice);
    if (!twin) continue;
    const what = `The choice ${quoted(label.snippet.text)} is offered beside one with the same label, at ${describeLocation(twin.label.snippet.at)}.`;
    const advice = 'Word them differently, or give each an "if" so that only one is offered at a time.';
    problems.add('misread', label.snippet.at, `${what}\n${advice}`, choice.isShared ? undefined : scene);
  }
}

type Blankness = 'always' | 'sometimes' | 'unknown';

/** Going by the texts that are written in it. A variable is taken to hold something by the time that it is shown. */
const blanknessOf: (expression: Expression) => Blankness = pass((expression): Blankness => {
  if (expression.kind === 'literal') return String(expression.value).trim() === '' ? 'always' : 'unknown';
  if (expression.kind !== 'if') return 'unknown';
  const branches = [...expression.cases.map(({ value }) => value), expression.otherwise].map(blanknessOf);
  if (branches.every((one) => one === 'always')) return 'always';
  return branches.some((one) => one !== 'unknown') ? 'sometimes' : 'unknown';
});

function blanknessOfLabel({ parts }: Template): Blankness {
  const [only, other] = parts
    .map(({ content }) =>
      typeof content !== 'string' ? blanknessOf(content.tree) : content.trim() ? 'unknown' : 'always',
    )
    .filter((one) => one !== 'always');
  // Of two values, one may always fill in for the other.
  return other ? 'unknown' : (only ?? 'always');
}

function reportBlank(choice: Choice, scene: string | undefined, problems: ProblemList): void {
  const blankness = blanknessOfLabel(choice.label);
  if (blankness === 'unknown' || (blankness === 'sometimes' && !isUnconditional(choice))) return;
  const message =
    blankness === 'always'
      ? 'This label is empty, so the choice is a blank line.\nGive it some words, such as "Continue".'
      : 'This label can come out empty, and the choice is then a blank line.\nGive it words for that case too, or hide the choice with an "if".';
  problems.add('misread', choice.label.snippet.at, message, choice.isShared ? undefined : scene);
}

/** Items that start nowhere may be one thing in two states, so those are let be. */
function reportNamesakes(items: readonly Item[], problems: ProblemList): void {
  const byName = new Map<string, Item>();
  for (const item of items.filter(({ isPortable, slot }) => isPortable && slot.start !== NOWHERE)) {
    const twin = byName.get(keyOf(item.description));
    if (!twin) {
      byName.set(keyOf(item.description), item);
      continue;
    }
    const what = `The items ${quoted(twin.name)} and ${quoted(item.name)} are both called ${quoted(item.description)}, so their choices look the same.`;
    problems.add('misread', item.at, `${what}\nName them differently, or count them in a variable instead.`);
  }
}

export function reportUnclearLabels(items: readonly Item[], nodes: readonly Node[], problems: ProblemList): void {
  reportNamesakes(items, problems);
  for (const node of nodes) {
    if (node.kind !== 'menu') continue;
    const written = node.choices.filter((choice) => !choice.builtIn);
    if (written.length > 1) reportTwins(written, node.scene?.name, problems);
    for (const choice of written) reportBlank(choice, node.scene?.name, problems);
  }
}
