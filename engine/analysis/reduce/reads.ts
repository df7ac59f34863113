import { textsOf } from '../../expr/bounds.js';
import { arithmetic, negation } from '../../expr/operators.js';
import { type Read, readsOf, readsOfAll, subjectOf, unite, usesChance } from '../../expr/reads.js';
import { type Risks, risksOf } from '../../expr/risks.js';
import { admits } from '../../expr/scope.js';
import { applied, type Expression, unnamed } from '../../expr/tree.js';
import { type AssignNode, type CompiledStory, type MenuNode, type Node, perStory } from '../../story/model.js';
import { doublingsOf } from './doublings.js';

const readsOfEach = (formulas: readonly ({ readonly tree: Expression } | undefined)[]): readonly Read[] =>
  readsOfAll(formulas.flatMap((formula) => formula?.tree ?? []));

function menuReads({ choices }: MenuNode): Read[] {
  const reads: Read[] = [];
  for (const { once, slot, condition, locked, label } of choices) {
    if (once) reads.push({ slot, use: 'compare', operator: '>=', value: 1 });
    if (locked) reads.push(...readsOfEach([condition, locked.condition]));
    else if (condition) reads.push(...readsOf(condition.tree));
    if (label.risks) reads.push(...label.risks);
    if (locked?.reason?.risks) reads.push(...locked.reason.risks);
  }
  return reads;
}

/** Storing text can fail too: it may be none of the variable's values, or double past the limit. */
export function risksOfAssigning(node: AssignNode, story: CompiledStory): Risks {
  const {
    slot,
    value: { tree },
  } = node;
  if (slot.type !== 'text') return risksOf(tree);
  const mayBeRefused = slot.values && !textsOf(tree)?.every((text) => admits(slot, text));
  return unite([risksOf(tree), mayBeRefused || doublingsOf(story).has(node) ? readsOf(tree) : undefined]);
}

/** How a thing is put down: one text variable, such as the present room, is copied into another. */
export const putsDown = (node: Node): boolean =>
  node.kind === 'assign' && node.slot.type === 'text' && unnamed(node.value.tree).kind === 'slot';

/** What is added, where the value is the slot itself plus or minus something. */
export function shiftOf({ slot, value: { tree } }: AssignNode): Expression | undefined {
  if (tree.kind !== 'operation') return undefined;
  const [left, right] = tree.args;
  if (!left || !right) return undefined;
  const isSelf = (side: Expression): boolean => unnamed(side).kind === 'slot' && subjectOf(side) === slot.index;
  if (tree.operation === arithmetic['-']) return isSelf(left) ? applied(negation, [right], tree.site) : undefined;
  if (tree.operation !== arithmetic['+']) return undefined;
  return isSelf(left) ? right : isSelf(right) ? left : undefined;
}

/** The reads that decide where play goes from a node, or whether it fails there. Undefined if nothing does. */
export function steeringReads(node: Node, story: CompiledStory): readonly Read[] | undefined {
  switch (node.kind) {
    case 'branch':
      return node.rejoins ? risksOf(node.condition.tree) : readsOf(node.condition.tree);
    case 'draw':
      return readsOfEach(node.cards.map((card) => card.weight));
    case 'say':
      return node.passage.risks;
    case 'assign':
      return risksOfAssigning(node, story);
    case 'menu':
      return [...menuReads(node), ...ruleReadsOf(story)];
    case 'input':
      return [...readsOfEach([node.min, node.max]), ...(node.prompt?.risks ?? []), ...ruleReadsOf(story)];
    case 'game':
      return [...readsOfEach(node.computedOptions.map((option) => option.value)), ...ruleReadsOf(story)];
    case 'end':
      return ruleReadsOf(story);
    // It changes nothing, but whether it runs must be known.
    case 'may-doom':
      return [];
    case 'enter':
    case 'count':
    case 'call':
    case 'return':
    case 'forget-calls':
    case 'no-route':
      return undefined;
  }
}

function assignedReads(node: AssignNode): readonly Read[] {
  const { slot, value } = node;
  const shift = shiftOf(node);
  if (shift) return [{ slot: slot.index, use: 'shift' }, ...readsOf(shift)];
  const subject = Number.isFinite(slot.min) || Number.isFinite(slot.max) ? undefined : subjectOf(value.tree);
  return subject === undefined ? readsOf(value.tree) : [{ slot: subject, use: 'copy', into: slot.index }];
}

/** The reads that decide what a node writes, or whether what it guards runs. */
export function valueReads(node: Node): readonly Read[] {
  switch (node.kind) {
    case 'branch':
      return readsOf(node.condition.tree);
    case 'enter':
    case 'count':
      return [{ slot: node.slot, use: 'shift' }];
    case 'assign':
      return assignedReads(node);
    // What an input or a minigame writes follows from what steers it.
    case 'input':
    case 'game':
    case 'draw':
    case 'say':
    case 'menu':
    case 'end':
    case 'call':
    case 'return':
    case 'forget-calls':
    case 'may-doom':
    case 'no-route':
      return [];
  }
}

/** What is tried wherever play waits: the rules, and the screens. */
const ruleReadsOf = perStory(({ always, screens }): readonly Read[] => [
  ...readsOfEach(always.map((rule) => rule.condition)),
  ...screens.flatMap(({ passage }) => passage.risks ?? []),
]);

/** Whether running the node can draw on chance. A minigame's draws are its own affair. */
export function draws(node: Node): boolean {
  switch (node.kind) {
    case 'assign':
      return usesChance(node.value.tree);
    case 'branch':
      return usesChance(node.condition.tree);
    case 'say':
      return node.passage.showings.length > 0;
    case 'draw':
      return true;
    case 'enter':
    case 'count':
    case 'input':
    case 'game':
    case 'menu':
    case 'end':
    case 'call':
    case 'return':
    case 'forget-calls':
    case 'may-doom':
    case 'no-route':
      return false;
  }
}
