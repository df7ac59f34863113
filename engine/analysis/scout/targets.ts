import type { Walkthrough } from '../../walkthrough/read.js';
import { runWalkthrough } from '../../walkthrough/run.js';
import type { Ledger } from '../proof/ledger.js';
import type { Target } from '../proof/targets.js';
import type { Expedition, Pioneer } from './pioneer.js';

const STATES_BETWEEN_LOOKS = 200;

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

/** Looks for the targets that are still open, until none has been found for so much work. */
export function seekTargets(pioneer: Pioneer, ledger: Ledger, work: number): void {
  const { hasRun } = pioneer.mover;
  let open = ledger.openTargets;
  for (const isTidy of [true, false]) {
    let hasWorkLeft = pioneer.patience(work);
    let states = 0;
    const hasPatience = (): boolean => {
      if (++states % STATES_BETWEEN_LOOKS === 0) {
        const { length } = open;
        open = open.filter(({ nodes }) => !nodes.some(({ id }) => hasRun[id]));
        if (open.length < length) hasWorkLeft = pioneer.patience(work);
      }
      return open.length > 0 && hasWorkLeft();
    };
    const isGoal: Expedition['isGoal'] = (_, { node }) => {
      hasRun[node.id] = 1;
      return false;
    };
    pioneer.explore(pioneer.start, { isGoal, hasPatience, isTidy });
  }
  for (const [node, has] of hasRun.entries()) if (has) ledger.isReached[node] = 1;
}
