import type { Walkthrough } from '../../walkthrough/read.js';
import { runWalkthrough } from '../../walkthrough/run.js';
import type { Ledger } from '../proof/ledger.js';
import type { Target } from '../proof/targets.js';

/** The slot that shows that a game has met the target. */
function counterOf(target: Target): number {
  if (target.kind === 'scene') return target.scene.visits;
  return target.kind === 'choice' ? target.first.slot : target.achievement.slot.index;
}

/** Plays each walkthrough that begins as a real game does, as far as it goes. */
export function followWalkthroughs(walkthroughs: readonly Walkthrough[], ledger: Ledger): void {
  for (const walkthrough of walkthroughs) {
    if (walkthrough.opening.at !== undefined || walkthrough.opening.set) continue;
    const { play } = runWalkthrough(walkthrough, ledger.story, 'replay');
    for (const target of ledger.openTargets) {
      const node = target.nodes.find(({ id }) => !ledger.isRuledOut[id]);
      if (node && play?.world.numbers[counterOf(target)]) ledger.isReached[node.id] = 1;
    }
  }
}
