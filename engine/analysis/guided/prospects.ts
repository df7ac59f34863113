import { remembered } from '../../base/maps.js';
import type { World } from '../../runtime/world.js';
import type { Node } from '../../story/model.js';
import { runToStop } from '../moves/supposing.js';
import { WORK_AN_EFFORT } from '../portfolio/effort.js';
import type { Aim, Judge } from '../proof/aim.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { isOutOfReach } from '../symbolic/outlook.js';
import type { NoveltySearch } from './novelty-search.js';
import type { SearchNode } from './search-node.js';

const WORK_TO_CLOSE = 100_000;
const WORK_TO_WIN = 3_000_000;

/** Whether single states can still meet an aim. One is alive once a way is played, and lost only if that is proved. */
export class Prospects {
  private readonly alive = new Set<number>();
  private readonly lost = new Map<number, boolean>();

  constructor(
    private readonly novelty: NoveltySearch,
    private readonly aim: Aim,
    private readonly context: SymbolicContext,
  ) {}

  private readonly isMet = (node: Node): boolean => node.kind === 'end' && this.aim.isMetBy(node);

  private readonly isGoal = ({ state }: SearchNode, { node }: World): boolean =>
    this.alive.has(state) || this.isMet(node);

  /** The last step of a way to the aim, or to a state known to have one. */
  wayFrom(state: number, work = WORK_TO_WIN): SearchNode | undefined {
    const { novelty } = this;
    const spent = novelty.budget.work;
    const found = novelty.seek(state, this.isGoal, work);
    this.context.effort.spend((novelty.budget.work - spent) / WORK_AN_EFFORT);
    if (found === 'closed') this.lost.set(state, true);
    if (typeof found === 'string') return undefined;
    for (let last: SearchNode | undefined = found; last; last = last.before) this.alive.add(last.state);
    return found;
  }

  isAlive(state: number): boolean {
    return this.alive.has(state) || (!this.isLost(state) && this.wayFrom(state) !== undefined);
  }

  /** For a state that is likely to be lost, and so worth a longer search. */
  isLostAtLength(state: number): boolean {
    if (!this.isLost(state) && !this.alive.has(state)) this.wayFrom(state, 2 * WORK_TO_WIN);
    return this.isLost(state);
  }

  isLost(state: number): boolean {
    const { codec, mover } = this.novelty;
    return remembered(this.lost, state, () => {
      if (this.wayFrom(state, WORK_TO_CLOSE)) return false;
      codec.decode(state, mover.world);
      return this.lost.get(state) ?? isOutOfReach(this.aim, mover.world, this.context);
    });
  }

  readonly judge: Judge = (world) => {
    const { liveness, codec } = this.novelty;
    if (!runToStop(world, liveness)) return true;
    const state = codec.encode(world);
    return this.isLost(state) || (this.isAlive(state) ? false : undefined);
  };
}
