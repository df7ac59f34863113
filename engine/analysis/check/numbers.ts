import { lazily } from '../../base/maps.js';
import { isLarge, linearModelOf } from '../linear/model.js';
import { passing } from '../linear/trees.js';
import type { Portfolio } from '../portfolio/portfolio.js';
import type { Subject, Task } from '../portfolio/scheduler.js';
import type { Ledger } from '../proof/ledger.js';
import { nodesInQuestion, standingOf } from '../proof/targets.js';
import type { SymbolicContext } from '../symbolic/context.js';
import type { Reachability } from './reachability.js';
import type { Safety } from './safety.js';

/** Rules out the faults and targets that the sums, or the balance of moves, leave no room for. */
export function summing(
  portfolio: Portfolio,
  context: SymbolicContext,
  safety: Safety,
  reachability: Reachability,
  ledger: Ledger,
): Task {
  const { facts } = context;
  const numbers = lazily(() => [...new Set(facts.domain.states.tracked)].filter((slot) => isLarge(slot, facts)));

  const run = (): boolean => {
    const model = linearModelOf(facts);
    const mayHappen = model.mayHappen();
    for (const goal of safety.inQuestion) if (!model.mayBreak(goal)) safety.ruleOut(goal);
    for (const target of ledger.openTargets) {
      const nodes = standingOf(target, ledger) === 'open' ? nodesInQuestion(target, ledger) : [];
      if (nodes.length === 0 || mayHappen(passing(nodes))) continue;
      if (target.kind === 'text') ledger.isShown.set(target.stretch, false);
      else reachability.ruleOut(nodes);
    }
    return true;
  };
  const isWanted = (): boolean =>
    (ledger.verdictOn('safe') === 'open' || ledger.openTargets.length > 0) && numbers().length > 0;
  const subject = (): Subject => ({ what: 'bounding the sums that the story tests', slots: numbers() });
  return { lane: 'sums', subject, waitsFor: () => portfolio.waitForNumbers, isWanted, run };
}
