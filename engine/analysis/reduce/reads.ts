import type { Read } from '../../expr/expression.js';
import type { CompiledStory, MenuNode, Node } from '../../story/model.js';

function menuReads({ choices }: MenuNode): Read[] {
  return choices.flatMap(({ once, slot, condition, locked, label }): Read[] => [
    ...(once ? [{ slot, use: 'compare', operator: '>=', value: 1 } as const] : []),
    ...(condition?.reads ?? []),
    ...(locked?.condition.reads ?? []),
    ...(label.risks ?? []),
    ...(locked?.reason?.risks ?? []),
  ]);
}

/** The reads that decide where play goes from a node, or whether it fails there. Undefined if nothing does. */
export function steeringReads(node: Node, ruleReads: readonly Read[]): readonly Read[] | undefined {
  switch (node.kind) {
    case 'branch':
      return node.rejoins ? node.condition.risks : node.condition.reads;
    case 'say':
      return node.passage.risks;
    case 'assign':
      return node.value.risks;
    case 'menu':
      return [...menuReads(node), ...ruleReads];
    case 'input':
      return [node.min?.reads, node.max?.reads, node.prompt?.risks, ruleReads].flatMap((reads) => reads ?? []);
    case 'game':
      return [...node.computedOptions.flatMap((option) => option.value.reads), ...ruleReads];
    case 'end':
      return ruleReads;
    default:
      return undefined;
  }
}

/** The reads that decide what a node writes, or whether what it guards runs. */
export function valueReads(node: Node): readonly Read[] {
  if (node.kind === 'branch') return node.condition.reads;
  if (node.kind === 'enter' || node.kind === 'count') return [{ slot: node.slot, use: 'shift' }];
  if (node.kind !== 'assign') return [];
  const { slot, value, shift } = node;
  if (shift) return [{ slot: slot.index, use: 'shift' }, ...shift.reads];
  const isClamped = Number.isFinite(slot.min) || Number.isFinite(slot.max);
  return value.subject === undefined || isClamped
    ? value.reads
    : [{ slot: value.subject, use: 'copy', into: slot.index }];
}

export function ruleReadsOf(story: CompiledStory): Read[] {
  return story.always.flatMap((rule) => rule.condition.reads);
}

export function usesChance(node: Node): boolean {
  if (node.kind === 'assign') return node.value.usesChance;
  return node.kind === 'branch' ? node.condition.usesChance : node.kind === 'say' && node.passage.showings.length > 0;
}
