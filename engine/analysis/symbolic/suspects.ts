import { oncePer } from '../../base/maps.js';
import { risksOf } from '../../expr/risks.js';
import { type Choice, type CompiledStory, isWaiting, type Node } from '../../story/model.js';
import type { Point } from '../graph/points.js';
import { formulasAt } from '../reduce/formulas.js';
import { risksOfAssigning } from '../reduce/reads.js';
import { Abstraction } from './abstraction.js';
import type { SymbolicContext } from './context.js';
import { NONE } from './diagram-store.js';
import { Transfers } from './transfers.js';

const mayFailToShow = ({ condition, locked, label }: Choice): unknown =>
  label.risks ??
  (condition && risksOf(condition.tree)) ??
  (locked && (locked.reason?.risks ?? risksOf(locked.condition.tree)));

/** Most nodes plainly cannot fail, which spares working out their transfers. */
function isPlainlySafe(node: Node, story: CompiledStory): boolean {
  if (node.kind === 'assign') return !risksOfAssigning(node, story);
  if (node.kind === 'say') return !node.passage.risks;
  if (node.kind === 'input' || node.kind === 'game' || node.kind === 'no-route') return false;
  if (node.kind === 'menu' ? node.choices.some(mayFailToShow) : formulasAt(node).some(({ tree }) => risksOf(tree)))
    return false;
  if (isWaiting(node) && story.always.some(({ condition }) => risksOf(condition.tree))) return false;
  if (node.kind !== 'menu' || node.otherwise) return true;
  return node.choices.some(({ once, condition, locked }) => !once && !condition && !locked);
}

/** The points at which play may fail, as far as the facts tell. Finding out for a minigame is costly, so each counts. */
export const suspectsIn = oncePer((context: SymbolicContext): readonly Point[] => {
  const { facts, story, points, effort } = context;
  const blind = new Transfers(new Abstraction(context, new Map()));
  effort.charge(points.all.length);
  const mayFail = (point: Point): boolean =>
    facts.mayFailAt(point) ||
    point.node.kind === 'game' ||
    (!isPlainlySafe(point.node, story) && blind.of(point).fails.may !== NONE);
  return points.all.filter((point) => facts.stateAt(point) && mayFail(point));
});
