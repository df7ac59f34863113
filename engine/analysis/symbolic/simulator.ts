import { entryAt } from '../../base/maps.js';
import type { Fault } from '../../base/problem.js';
import type { Cell, Frame, World } from '../../runtime/world.js';
import { type Choice, perStory } from '../../story/model.js';
import type { Point } from '../graph/points.js';
import type { Turn } from '../guided/turn.js';
import { addDraws, addFirstQuestion, addWay, type Lines, openingLines } from '../moves/lines.js';
import { Mover, type Ways } from '../moves/mover.js';
import type { SymbolicContext } from './context.js';

interface Passed {
  readonly point: Point;
  readonly calls: Frame | undefined;
  readonly way: number;
  readonly choice: Choice | undefined;
  readonly former: ReadonlyMap<number, Cell>;
}

const WORK_A_WAY = 12;
const everywhere = perStory(({ nodes }) => new Uint8Array(nodes.length).fill(1));

/** A real game, played one node at a time and with any luck that is wanted. It can go back. */
export class Simulator {
  point: Point;
  readonly mover: Mover;
  readonly world: World;
  readonly trail: Passed[] = [];

  /** It goes on from a game that waits at a menu or an input, or else begins at the start. */
  constructor(
    private readonly context: SymbolicContext,
    private readonly origin?: Turn,
  ) {
    const { story, liveness, games, points } = context;
    this.mover = new Mover(story, {}, liveness, games, everywhere(story));
    this.world = this.mover.world;
    origin?.restore(this.world);
    this.point = (origin && points.pointOf(origin.node, origin.calls)) ?? points.start;
    context.effort.charge(story.slots.length + 3 * (origin?.length ?? 0));
  }

  private pointReached(): Point {
    const { node, calls } = this.world;
    return (
      this.point.onward.find((next) => next.node === node) ?? this.context.points.pointOf(node, calls) ?? this.point
    );
  }

  /** Takes each way in turn, lets `look` see the world there, and comes back. It stops once `look` gives true. */
  lookAhead(look: (way: number, after: Point | Fault, ways: Ways) => boolean): boolean {
    const { mover } = this;
    const ways = mover.survey();
    for (let way = 0; mover.has(ways, way); way++) {
      this.context.effort.spend(WORK_A_WAY);
      const isEnough = look(way, mover.take(ways, way) ?? this.pointReached(), ways);
      mover.back();
      if (isEnough) return true;
    }
    return false;
  }

  /** Chance is enumerated as it goes, so the ways before this one are taken and left first. */
  private take(ways: Ways, way: number): void {
    const { mover } = this;
    for (let earlier = 0; ways.kind === 'steps' && earlier < way; earlier++) {
      mover.take(ways, earlier);
      mover.back();
      mover.has(ways, earlier + 1);
    }
    mover.take(ways, way);
  }

  go(way: number): void {
    const { point, world } = this;
    const { calls } = world;
    this.context.effort.spend(WORK_A_WAY);
    const ways = this.mover.survey();
    const choice = ways.kind === 'choices' ? ways.available[way] : undefined;
    this.take(ways, way);
    this.point = this.pointReached();
    this.trail.push({ point, calls, way, choice, former: world.commit() });
  }

  /** Goes back until the trail has this length. */
  backTo(length: number): void {
    for (const { point, calls, former } of this.trail.splice(length).reverse()) {
      for (const [slot, cell] of former) this.world.put(slot, cell);
      this.world.moveTo(point.node, calls);
      this.point = point;
    }
  }

  /** Changes a slot as if a step had, so that going back undoes it. The trail is then no game that can be played. */
  suppose(slot: number, cell: Cell): void {
    const { point, world } = this;
    const former = new Map([[slot, world.cell(entryAt(world.story.slots, slot))]]);
    world.put(slot, cell);
    this.trail.push({ point, calls: world.calls, way: -1, choice: undefined, former });
  }

  /** What a player must type to come here, and on by `lastWay` or to the first question of a minigame. */
  lines(lastWay?: number): Lines | undefined {
    const again = new Simulator(this.context, this.origin);
    const { mover, world } = again;
    const lines = this.origin?.lines ?? openingLines();
    this.context.effort.charge(WORK_A_WAY * this.trail.length);
    mover.chance.draws = [];
    for (const way of [...this.trail.map((passed) => passed.way), ...(lastWay === undefined ? [] : [lastWay])]) {
      const ways = mover.survey();
      // A minigame that breaks its contract has no way through; playing on is what shows it.
      if (!addWay(lines, ways, way, world) && way !== lastWay) return undefined;
      again.take(ways, way);
      addDraws(lines, mover.chance.draws);
      world.keep();
    }
    if (lastWay === undefined) addFirstQuestion(lines, mover.survey());
    return lines;
  }
}
