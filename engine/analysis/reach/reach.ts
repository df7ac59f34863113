import type { World } from '../../runtime/world.js';
import type { CompiledStory } from '../../story/model.js';
import { hopsTo, type SearchNode } from '../guided/search-node.js';
import { type Means, Portfolio } from '../portfolio/portfolio.js';
import type { Replay } from '../proof/witness.js';
import { linesAlong, Routes } from '../search/routes.js';
import type { Search } from '../search/search.js';
import type { Precision } from '../symbolic/abstraction.js';
import { decide } from '../symbolic/refinement.js';
import type { Destination } from './destination.js';
import { Trials } from './trials.js';

/** A game that has been played there for real, and on to the next question. */
export type ReachResult = Replay | 'impossible' | 'open';

/** Offers for trial the ways that it finds. True if it has shown that there are no others. */
type Attempt = () => boolean;

/** Shares of the effort: for the symbolic method's first turn, and for the novelty. */
const [FIRST_SHARE, PIONEER_SHARE] = [1 / 40, 1 / 2];

function searching(search: Search | undefined, trials: Trials): boolean {
  if (!search || search.wanted.length === 0) return search?.isExhaustive ?? false;
  const routes = new Routes(search);
  const { paths } = routes;
  trials.offer(routes.linesTo(search.wanted));
  for (const state of search.wanted.toSorted((a, b) => paths.answersTo(a) - paths.answersTo(b)).slice(1)) {
    if (!trials.wantsMore) return false;
    trials.offer(routes.linesTo([state]));
  }
  return search.isExhaustive;
}

function reasoning(destination: Destination, portfolio: Portfolio, trials: Trials): (share: number) => boolean {
  const precision: Precision = new Map();
  return (share) => {
    const context = portfolio.context();
    const attempt: Attempt = () => {
      const pursuit = decide(destination.asGoal(context), precision, context);
      if (typeof pursuit !== 'string') trials.offer(pursuit.lines());
      return pursuit === 'impossible';
    };
    return context.effort.within(context.effort.left * share, attempt) ?? false;
  };
}

function pioneering(destination: Destination, portfolio: Portfolio, trials: Trials): boolean {
  const novelty = portfolio.novelty({ takesInvalid: true });
  const isGoal = (step: SearchNode, world: World): boolean => {
    if (!destination.isMet(world)) return false;
    trials.offer(linesAlong(hopsTo(step), novelty));
    return !trials.wantsMore;
  };
  return novelty.seek(novelty.start, isGoal, portfolio.effort().left * PIONEER_SHARE) === 'closed';
}

/** Finds a way to the destination, or shows that there is none. A way that meets a fault is given only for want of another. */
export function wayTo(destination: Destination, story: CompiledStory, means: Means = {}): ReachResult {
  const portfolio = new Portfolio(story, means, destination.reads, destination.isMet);
  const trials = new Trials(destination, story);
  const reason = reasoning(destination, portfolio, trials);
  const first: Attempt = () => searching(portfolio.firstSearch(), trials);
  const short: Attempt[] = [() => reason(FIRST_SHARE), () => pioneering(destination, portfolio, trials)];
  const long: Attempt[] = [() => reason(1), () => searching(portfolio.lastSearch(), trials)];
  for (const attempt of means.method === 'search' ? [first] : [first, ...short, ...long]) {
    // A better way is not worth a long wait.
    if (trials.best && (!trials.wantsMore || long.includes(attempt))) break;
    if (attempt()) return trials.best ?? (trials.hasHadOffer ? 'open' : 'impossible');
  }
  return trials.best ?? 'open';
}
