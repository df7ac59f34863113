import { limits } from '../../base/limits.js';
import { entryAt } from '../../base/maps.js';
import type { Point, Points } from '../graph/points.js';

interface OpenFlow {
  readonly points: Points;
  stateAt(point: Point): object | undefined;
  onwardFrom(point: Point): Point[];
}

/** The calls that may nest too deep, going by the ways that play can take. `each_turn` counts too, which only adds. */
export function callsTooDeep(facts: OpenFlow, depthAtFirst: number): Set<Point> {
  const { all } = facts.points;
  const depths = new Uint8Array(all.length).fill(depthAtFirst);
  const tooDeep = new Set<Point>();
  const pending = new Set(all.filter((point) => point.node.kind === 'call' && facts.stateAt(point)));
  for (const point of pending) {
    pending.delete(point);
    const [{ kind }, depth] = [point.node, entryAt(depths, point.id)];
    if (kind === 'call' && depth >= limits.callDepth) tooDeep.add(point);
    const change = kind === 'call' ? 1 : kind === 'return' ? -1 : 0;
    const after = kind === 'forget-calls' ? 0 : Math.min(limits.callDepth, depth + change);
    for (const next of facts.onwardFrom(point)) {
      if (entryAt(depths, next.id) >= after) continue;
      depths[next.id] = after;
      pending.add(next);
    }
  }
  return tooDeep;
}
