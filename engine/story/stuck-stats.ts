// `%+` and `%-` round their step down, so on a small scale it may never be as much as 1.
import { appendTo } from '../base/maps.js';
import { display } from '../base/numbers.js';
import type { ProblemList } from '../base/problem.js';
import { quoted } from '../base/wording.js';
import { boundsPass, declaredBounds } from '../expr/bounds.js';
import { functions } from '../expr/functions.js';
import { hull, type Interval, only } from '../expr/interval.js';
import { arithmetic } from '../expr/operators.js';
import type { Slot } from '../expr/scope.js';
import type { Expression } from '../expr/tree.js';
import type { YamlDocument } from '../yaml/document.js';
import type { AssignNode, Node } from './model.js';

/** The step of a `%+` or `%-`, before it is rounded. Its parts share one site, as those that an author writes never do. */
function stepOf({ value: { tree } }: AssignNode): { sign: '+' | '-'; step: Expression } | undefined {
  if (tree.kind !== 'operation') return undefined;
  const [, rounded] = tree.args;
  if (rounded?.kind !== 'operation' || rounded.operation !== functions.floor || rounded.site !== tree.site)
    return undefined;
  const [step] = rounded.args;
  return step && { sign: tree.operation === arithmetic['+'] ? '+' : '-', step };
}

const boundsWith = (slot: Slot, held: Interval): ((expression: Expression) => Interval) =>
  boundsPass((other) => (other === slot ? held : declaredBounds(other)));

/** Bounds on all that a variable can come to hold by these assignments. */
function reachOf(slot: Slot, assignments: readonly AssignNode[]): Interval {
  let held = only(Number(slot.start));
  for (let isFirst = true; ; isFirst = false) {
    const bounds = boundsWith(slot, held);
    const after = (node: AssignNode): Interval => {
      const step = stepOf(node)?.step;
      return step && isBelowOne(bounds(step)) ? held : bounds(node.value.tree);
    };
    const { low, high } = assignments.map(after).reduce(hull, held);
    // What moves it twice may move it all the way.
    const next = {
      low: low >= held.low ? held.low : Math.max(slot.min, isFirst && low < held.low ? low : slot.min),
      high: high <= held.high ? held.high : Math.min(slot.max, isFirst && high > held.high ? high : slot.max),
      whole: false,
    };
    if (next.low === held.low && next.high === held.high) return held;
    held = next;
  }
}

/** Bounds on fractions are a hair wide, so one that starts at 0 may seem to start below it. */
const isBelowOne = ({ low, high }: Interval): boolean => low > -1e-9 && high < 1;

export function reportStuckStats(docs: readonly YamlDocument[], nodes: readonly Node[], problems: ProblemList): void {
  // Most stories have no such effect, and their files are far quicker to go through than their graphs.
  if (!docs.some(({ file }) => /%[+-]/.test(file.text))) return;
  const assignments = new Map<Slot, AssignNode[]>();
  const setFromOutside = new Set<Slot>();
  for (const node of nodes) {
    if (node.kind === 'assign' && node.slot.type === 'number') appendTo(assignments, node.slot, node);
    else if (node.kind === 'input') setFromOutside.add(node.slot);
    else if (node.kind === 'game') for (const { slot } of node.into) setFromOutside.add(slot);
  }
  for (const [slot, all] of assignments) {
    if (!all.some(stepOf)) continue;
    const bounds = boundsWith(slot, setFromOutside.has(slot) ? declaredBounds(slot) : reachOf(slot, all));
    for (const node of all) {
      const { sign, step } = stepOf(node) ?? {};
      const range = step && bounds(step);
      if (!range || !isBelowOne(range) || range.high < 1e-9) continue;
      const most = display(Number(range.high.toPrecision(3)));
      const what = `This "%${sign}" can never move ${quoted(slot.name)}: its step is at most ${most}, and is rounded down to 0.`;
      const advice = `Give the variable a larger scale, such as 0 to 100, or change it with "${sign}=".`;
      problems.add('misread', node.at, `${what}\n${advice}`, node.scene?.name);
    }
  }
}
