// Play stops at limits on what may happen between two questions. A strain is a share of those: at 1, play may stop.
import { limits } from '../../base/limits.js';
import { entryAt } from '../../base/maps.js';
import type { Formula } from '../../expr/formula.js';
import { type Expression, partsOf, pass } from '../../expr/tree.js';
import { type Node, type Passage, perStory } from '../../story/model.js';
import { partsOfPassage } from '../reduce/formulas.js';

export const A_MOVE = 1 / limits.movesWithoutQuestion;
/** What a paragraph costs beside its own text, with room for what is filled in. */
const CHARACTERS_A_PARAGRAPH = 100;

const workOf: (expression: Expression) => number = pass((expression) => {
  const own = expression.kind === 'chance' && expression.gamble.work ? mostDice(expression.args) : 1;
  return partsOf(expression).reduce((sum, part) => sum + workOf(part), own);
});

function mostDice([count]: readonly Expression[]): number {
  return count?.kind === 'literal' ? Number(count.value) : limits.dicePerRoll;
}

const charactersAdded: (expression: Expression) => number = pass((expression) =>
  expression.kind === 'literal'
    ? String(expression.value).length
    : partsOf(expression).reduce((sum, part) => sum + charactersAdded(part), 1),
);

function charactersShown(passage: Passage): number {
  const parts = partsOfPassage(passage).map(charactersShown);
  if (parts.length > 0)
    return parts.reduce((all, part) => (passage.kind === 'list' ? all + part : Math.max(all, part)));
  const own = 'template' in passage ? passage.template.snippet.text : 'text' in passage ? passage.text : '';
  return CHARACTERS_A_PARAGRAPH + own.length;
}

const working = (...formulas: readonly Formula[]): number =>
  formulas.reduce((sum, { tree }) => sum + workOf(tree), 1) / limits.workWithoutQuestion;

function strainOf(node: Node): number {
  switch (node.kind) {
    case 'enter':
    case 'game':
      return A_MOVE;
    case 'menu':
      return A_MOVE + node.choices.length * working();
    case 'say':
      return charactersShown(node.passage) / limits.textPerMove;
    case 'branch':
      return working(node.condition);
    case 'draw':
      return node.cards.length * working();
    case 'assign': {
      const isGrowing = node.slot.type === 'text' && node.value.tree.size > 1;
      return working(node.value) + (isGrowing ? charactersAdded(node.value.tree) / limits.textLength : 0);
    }
    case 'count':
    case 'input':
    case 'end':
    case 'call':
    case 'return':
    case 'forget-calls':
    case 'may-doom':
    case 'no-route':
      return working();
  }
}

/** By node. What a test only guards is charged to the test, since a prover may not know whether it runs. */
export const strainsOf = perStory(({ nodes }): Float64Array => {
  const strains = new Float64Array(nodes.length);
  for (const node of nodes) {
    let payer = node;
    while (payer.guard) payer = payer.guard;
    strains[payer.id] = entryAt(strains, payer.id) + strainOf(node);
  }
  return strains;
});
