import { remembered } from '../../base/maps.js';
import { Fault } from '../../base/problem.js';
import type { Opening } from '../../runtime/opening.js';
import type { World } from '../../runtime/world.js';
import type { CompiledStory } from '../../story/model.js';
import { Budget } from '../budget.js';
import { NoveltySearch } from '../guided/novelty-search.js';
import { GameSummaries } from '../minigames/summary.js';
import type { Liveness } from '../reduce/liveness.js';

const SUSPICIOUS_MOVES = 500;
const WORK_A_LOOK = 50_000;

/** Stops a play that has gone on long without a question, once no ending can follow. Play itself waits a million moves. */
export class LoopWatch {
  private readonly novelty: NoveltySearch;
  private readonly isEndless = new Map<number, boolean>();
  private hasLooked = false;

  constructor(story: CompiledStory, opening: Opening, liveness: Liveness) {
    this.novelty = new NoveltySearch(story, liveness, GameSummaries.forProof(liveness, new Budget()), false, opening);
  }

  private closes(state: number): boolean {
    const { novelty } = this;
    const hasPatience = novelty.patience(WORK_A_LOOK);
    return (
      novelty.explore(state, { isGoal: (_, { node }) => node.kind === 'end', hasPatience, isTidy: false }) === 'closed'
    );
  }

  /** Looks once between two questions. */
  see(world: World): void {
    const { liveness, codec } = this.novelty;
    if (world.moves < SUSPICIOUS_MOVES) this.hasLooked = false;
    else if (!this.hasLooked && liveness.isStop[world.node.id] && !world.minigame) {
      this.hasLooked = true;
      const state = codec.encode(world);
      if (remembered(this.isEndless, state, () => this.closes(state)))
        throw new Fault('infinite-loop', 'Play goes round for ever.', world.node.at);
    }
  }
}
