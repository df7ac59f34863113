import { oncePer } from '../../base/maps.js';
import { cellOf, cellValue, type World } from '../../runtime/world.js';
import { isWaiting } from '../../story/model.js';
import { mayBe } from '../facts/outcomes.js';
import { type Guard, testing } from '../guided/objectives.js';
import type { RandomGames } from '../guided/random-games.js';
import { linearModelOf } from '../linear/model.js';
import type { Leaf } from '../linear/trees.js';
import type { Lines } from '../moves/lines.js';
import { type Supposition, suppose } from '../moves/supposing.js';
import type { Task } from '../portfolio/scheduler.js';
import { FINISHING } from '../proof/aim.js';
import type { Ledger } from '../proof/ledger.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { isOutOfReach } from '../symbolic/outlook.js';
import { suspectsIn } from '../symbolic/suspects.js';
import type { Finishing } from './finishing.js';
import type { Loop } from './loops.js';
import { reportTrap } from './traps.js';

const MOST_DOORS = 8;
const EFFORT_TO_SAMPLE = 10_000_000;
const [GAMES, LEAST_ANSWERS, WAIT] = [24, 300, 500_000];

/** Looks for traps where the backward sets cannot, by judging the extreme states that play comes to. */
export class TrapSampler {
  private readonly doorsOf = oncePer((loop: Loop): Guard[] => {
    const tests = [...loop].flatMap(({ node }) => {
      if (node.kind === 'menu')
        return node.choices.flatMap((_, way) => (node.choices[way]?.condition ? node.choices[way].condition.tree : []));
      return node.kind === 'branch' ? node.condition.tree : [];
    });
    return tests.slice(0, MOST_DOORS).flatMap((test) => [testing(test, false), testing(test, true)]);
  });

  constructor(
    private readonly finishing: Finishing,
    private readonly context: SymbolicContext,
    private readonly ledger: Ledger,
  ) {}

  /** Each test of the loops in doubt, both ways round. */
  doors(): Guard[] {
    return this.ledger.verdictOn('finishable') === 'open' ? this.finishing.doubtful.flatMap(this.doorsOf) : [];
  }

  /** True only if no ending or fault can follow, by the facts or the sums worked out afresh. */
  private readonly isLost = (world: World): boolean => {
    const { context } = this;
    if (isOutOfReach(FINISHING, world, context)) return true;
    const suspects = new Set(suspectsIn(context));
    const isWayOut = ({ ending, trail }: Leaf): boolean =>
      ending.kind === 'end' || (ending.kind === 'fault' && !ending.rule && suspects.has(trail.point));
    return !linearModelOf(context.facts).mayFollow(world, isWayOut);
  };

  /** A random game that does not end is often trapped, and the facts from there show it sooner than any refinement. */
  sampling(random: RandomGames): Task {
    const { context, ledger } = this;
    const start = context.effort.spent + WAIT;
    let [games, spent] = [0, 0];
    const isTrapped = (): boolean => {
      const { effort, player } = context;
      const before = effort.spent;
      const isLost = effort.regardless(EFFORT_TO_SAMPLE - spent, () => isOutOfReach(FINISHING, player.world, context));
      spent += effort.spent - before;
      return isLost === true;
    };
    const run = (): boolean => {
      const turn = random.playThrough(LEAST_ANSWERS + 4 * context.story.scenes.size);
      if (!turn.isOver && isTrapped()) reportTrap(turn.lines, new Map(), context, ledger);
      return ++games === GAMES || spent >= EFFORT_TO_SAMPLE;
    };
    const isWanted = (): boolean => ledger.verdictOn('finishable') === 'open';
    return {
      lane: 'finishable',
      subject: () => ({ what: 'judging games that did not end' }),
      waitsFor: () => start,
      isWanted,
      run,
    };
  }

  /** The world need be right only in the slots that matter, since the game is judged again once it has been played. */
  examine(world: World, linesTo: () => Lines | undefined): void {
    const { context, ledger } = this;
    const { facts, points, player } = context;
    const point = points.pointOf(world.node, world.calls);
    if (!point || !isWaiting(world.node) || ledger.verdictOn('finishable') !== 'open') return;
    if (!this.finishing.doubtful.some((loop) => loop.has(point))) return;
    const mended = facts.domain.states.tracked.flatMap((slot): Supposition => {
      const fact = facts.factAt(point, slot);
      const instead = fact.values?.[0] ?? [fact.bounds.low, fact.bounds.high].find(Number.isFinite);
      return instead === undefined || mayBe(fact.outcome, cellValue(slot, world.cell(slot)))
        ? []
        : [[slot.index, cellOf(instead)]];
    });
    let lines: Lines | undefined;
    try {
      suppose(world, mended);
      lines = this.isLost(world) ? linesTo() : undefined;
    } finally {
      world.rollBack();
    }
    const turn = lines && player.follow(lines);
    if (turn && !turn.isOver && this.isLost(player.world))
      reportTrap(turn.lines, new Map(), context, ledger, this.isLost);
  }
}
