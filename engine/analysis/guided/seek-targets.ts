import type { Ledger } from '../proof/ledger.js';
import type { NoveltySearch, Query } from './novelty-search.js';

const STATES_BETWEEN_LOOKS = 200;

/** Looks for the targets that are still open, until none has been found for so much work. */
export function seekTargets(novelty: NoveltySearch, ledger: Ledger, work: number): void {
  const { hasRun } = novelty.mover;
  let open = ledger.openTargets;
  for (const isTidy of [true, false]) {
    let hasWorkLeft = novelty.patience(work);
    let states = 0;
    const hasPatience = (): boolean => {
      if (++states % STATES_BETWEEN_LOOKS === 0) {
        const { length } = open;
        open = open.filter(({ nodes }) => !nodes.some(({ id }) => hasRun[id]));
        if (open.length < length) hasWorkLeft = novelty.patience(work);
      }
      return open.length > 0 && hasWorkLeft();
    };
    const isGoal: Query['isGoal'] = (_, { node }) => {
      hasRun[node.id] = 1;
      return false;
    };
    novelty.explore(novelty.start, { isGoal, hasPatience, isTidy });
  }
  for (const [node, has] of hasRun.entries()) if (has) ledger.isReached[node] = 1;
}
