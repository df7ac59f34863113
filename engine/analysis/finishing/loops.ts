import { entryAt } from '../../base/maps.js';
import { isWaiting } from '../../story/model.js';
import { type Facts, isInvalidEdge } from '../facts/facts.js';
import { componentsOf } from '../graph/components.js';
import { Digraph } from '../graph/digraph.js';
import type { Point } from '../graph/points.js';

/** Points that can each lead to all the others. */
export type Loop = ReadonlySet<Point>;

/** `questions` is play as a whole; `silence` is what happens between two of them. */
export type Scale = 'questions' | 'silence';

/** The ways on that count at a scale. A scene's `invalid` never does. */
function onwardAt(point: Point, scale: Scale, facts: Facts): Point[] {
  const { node, onward } = point;
  const isAnswer = (edge: number): boolean =>
    node.kind === 'input' || (node.kind === 'menu' && edge < node.choices.length);
  return onward.filter(
    (_, edge) => facts.isOpen(point, edge) && !isInvalidEdge(point, edge) && (scale === 'questions' || !isAnswer(edge)),
  );
}

/** The strongly connected components among some points, leaving out those with no cycle. */
export function loopsAmong(points: readonly Point[], scale: Scale, facts: Facts): Loop[] {
  const numbers = new Map(points.map((point, number) => [point, number]));
  const graph = new Digraph();
  for (const point of points) {
    for (const next of onwardAt(point, scale, facts)) {
      const number = numbers.get(next);
      if (number !== undefined) graph.addEdge(number);
    }
    graph.closeVertex();
  }
  facts.domain.effort.charge(10 * points.length);
  const { members, ends, isLoopHead } = componentsOf(graph);
  const loops: Loop[] = [];
  for (let component = 0, first = 0; component < ends.length; first = ends.at(component++)) {
    const own = members.subarray(first, ends.at(component));
    if (own.some((member) => isLoopHead[member]))
      loops.push(new Set(Array.from(own, (member) => entryAt(points, member))));
  }
  return loops;
}

/** Every loop of the story. A minigame is one by itself, since play goes round inside it. */
export function loopsOf(facts: Facts, scale: Scale): Loop[] {
  const { order } = facts.points;
  const isOnCycle = (point: Point): boolean =>
    point.group !== point.rank || order[point.rank + 1]?.group === point.group || point.onward.includes(point);
  const games =
    scale === 'questions' ? order.filter((point) => point.node.kind === 'game' && facts.stateAt(point)) : [];
  const circling = order.filter((point) => isOnCycle(point) && facts.stateAt(point));
  return [...loopsAmong(circling, scale, facts), ...games.map((game) => new Set([game]))];
}

export function exitsOf(loop: Loop, facts: Facts): Point[] {
  return [...loop].flatMap((point) => onwardAt(point, 'questions', facts).filter((next) => !loop.has(next)));
}

/** The point that an author would know the loop by: its first question, or else its first point. */
export function headOf(loop: Loop): Point {
  const points = [...loop].sort((a, b) => b.rank - a.rank);
  return points.find(({ node }) => isWaiting(node)) ?? entryAt(points, 0);
}
