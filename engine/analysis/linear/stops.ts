import { entryAt, remembered } from '../../base/maps.js';
import { isWaiting } from '../../story/model.js';
import { componentsOf } from '../graph/components.js';
import { digraphOf } from '../graph/digraph.js';
import type { Point } from '../graph/points.js';
import { type Form, variable } from './forms.js';
import type { Stop } from './trees.js';
import type { Variables } from './variables.js';

/** A move may branch into about so many ways, and pass so many points, before it is cut in two. */
const [MOST_WAYS, LONGEST_MOVE] = [16, 80];

/** Where moves begin and end: at each question, on each loop that has none, and wherever a move would grow too large. */
export class Stops {
  readonly points = new Set<Point>();
  private readonly known = new Map<string, Stop>();

  constructor(private readonly variables: Variables) {
    const { facts } = variables;
    const { all, start } = facts.points;
    const onward = (point: Point): Point[] => (isWaiting(point.node) ? [] : facts.onwardFrom(point));
    const { isLoopHead, finished } = componentsOf(digraphOf(all, onward));
    const [ways, lengths] = [new Float64Array(all.length), new Float64Array(all.length)];
    // Each point after all that it leads to, so that it is known how much lies between it and the stops ahead.
    for (const point of all.toSorted((a, b) => entryAt(finished, a.id) - entryAt(finished, b.id))) {
      const ahead = onward(point).filter((next) => !isLoopHead[next.id]);
      const own = Math.max(
        1,
        ahead.reduce((sum, { id }) => sum + entryAt(ways, id), 0),
      );
      const length = 1 + ahead.reduce((most, { id }) => Math.max(most, entryAt(lengths, id)), 0);
      const isLarge = (own > MOST_WAYS && point.before.length > 1) || length > LONGEST_MOVE;
      const isStop = isLarge || isLoopHead[point.id] === 1 || isWaiting(point.node) || point === start;
      if (isStop) this.points.add(point);
      [ways[point.id], lengths[point.id]] = isStop ? [1, 0] : [own, length];
    }
    facts.domain.effort.charge(10 * all.length);
  }

  /** With each remainder that is not known taken to be anything. */
  at(point: Point, residues: readonly (bigint | undefined)[] = []): Stop[] {
    const lists = this.variables.moduli.reduce<bigint[][]>(
      (heads, [, divisor], index) => {
        const known = residues[index];
        const each = known === undefined ? Array.from({ length: Number(divisor) }, (_, rest) => BigInt(rest)) : [known];
        return heads.flatMap((head) => each.map((rest) => [...head, rest]));
      },
      [[]],
    );
    return lists.map((list) => remembered(this.known, `${point.id} ${list}`, () => ({ point, residues: list })));
  }

  /** Where a move comes to, with the slots that it has written. */
  after(point: Point, values: ReadonlyMap<number, Form>, from: Stop): Stop[] {
    const { variables } = this;
    const residues = variables.moduli.map(([slot, divisor]) =>
      variables.residueOf(values.get(slot) ?? variable(slot), divisor, from),
    );
    return this.at(point, residues);
  }
}
