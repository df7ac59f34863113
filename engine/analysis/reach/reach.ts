import { lazily } from '../../base/maps.js';
import type { CompiledStory } from '../../story/model.js';
import { Budget, DEFAULT_MAX_STATES } from '../budget.js';
import { effortFor, STATES_AT_FIRST, type Strategy } from '../check/strategy.js';
import { GameSummaries } from '../minigames/summary.js';
import type { Lines } from '../moves/lines.js';
import { confirm, type Replay } from '../proof/witness.js';
import { analyseLiveness } from '../reduce/liveness.js';
import { hopsTo } from '../scout/footstep.js';
import { Pioneer } from '../scout/pioneer.js';
import { estimateStates } from '../search/estimate.js';
import { linesAlong, Routes } from '../search/routes.js';
import { Search } from '../search/search.js';
import { pursue } from '../symbolic/pursuit.js';
import type { Focus } from '../symbolic/view.js';
import { Workshop } from '../symbolic/workshop.js';
import type { Destination } from './destination.js';

/** A game that has been played there for real, and on to the next question. */
export type Way = Replay | 'impossible' | 'open';

const FIRST_SHARE = 1 / 40;

/** Finds a way to the destination, or shows that there is none. */
export function wayTo(destination: Destination, story: CompiledStory, strategy: Strategy = {}): Way {
  const { method, maxStates = DEFAULT_MAX_STATES, onProgress } = strategy;
  const liveness = analyseLiveness(story, destination.reads);
  const games = GameSummaries.forProof(liveness, new Budget(maxStates));
  const effort = effortFor(story, strategy);
  const focus: Focus = new Map();
  const shop = lazily(() => new Workshop(story, liveness, games, effort));
  const played = (lines: Lines | undefined): Way => (lines && confirm(story, lines, () => true)) ?? 'open';

  const searching = (states: number): Way => {
    const search = new Search(story, { maxStates: states, liveness, games, onProgress, isWanted: destination.isMet });
    if (search.wanted.length === 0) return search.isExhaustive ? 'impossible' : 'open';
    return new Routes(search).toNearest(search.wanted, { isRight: () => true }) ?? 'open';
  };
  const reasoning = (share: number): Way => {
    const workshop = shop();
    const result = effort.within(effort.left * share, () => {
      const pursuit = pursue(destination.asGoal(workshop), focus, workshop);
      return typeof pursuit === 'string' ? pursuit : played(pursuit.lines());
    });
    return result ?? 'open';
  };
  const pioneering = (): Way => {
    const pioneer = new Pioneer(story, liveness, games, true);
    const found = pioneer.seek(pioneer.start, (_, world) => destination.isMet(world), effort.left / 2);
    if (typeof found === 'string') return found === 'closed' ? 'impossible' : 'open';
    return played(linesAlong(hopsTo(found), pioneer));
  };

  if (method === 'search') return searching(maxStates);
  const attempts: (() => Way)[] = [
    () => (method ? 'open' : searching(Math.min(maxStates, STATES_AT_FIRST))),
    () => reasoning(FIRST_SHARE),
    pioneering,
    () => reasoning(1),
    () => (method || estimateStates(story, liveness) > maxStates ? 'open' : searching(maxStates)),
  ];
  for (const attempt of attempts) {
    const way = attempt();
    if (way !== 'open') return way;
  }
  return 'open';
}
