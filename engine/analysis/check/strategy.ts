import { lazily } from '../../base/maps.js';
import { isWaiting } from '../../story/model.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { DoomSampler } from '../guided/dooms.js';
import { GuidedPlayer } from '../guided/player.js';
import { seekTargets } from '../guided/seek-targets.js';
import { followWalkthroughs } from '../guided/walkthroughs.js';
import { type Means, Portfolio } from '../portfolio/portfolio.js';
import { winning } from '../proof/aim.js';
import type { Ledger } from '../proof/ledger.js';
import { Sampler } from '../reduce/samples.js';
import type { ExtraReads } from '../reduce/tracer.js';
import { doubtsOf } from '../search/doubts.js';
import { recordSearch } from '../search/prover.js';
import type { Search } from '../search/search.js';
import { SymbolicProver } from '../symbolic/prover.js';

export interface Strategy extends Means {
  /** The story's walkthroughs. They are asked for only if random play leaves something unreached. */
  readonly walkthroughs?: () => readonly Walkthrough[];
}

/** A story of more nodes is seldom small, so the first search waits until the others have had a turn. */
const LONG_STORY = 3000;
const THOROUGH = 10;
/** Shares of the effort: for the symbolic method's first turn, and for each player. */
const [FIRST_SHARE, PIONEER_SHARE, DOOM_SHARE] = [1 / 16, 1 / 5, 1 / 4];

/** A variable that excuses must be known at every question, to ask what would have been had it kept its value. */
function readsForExcuses({ story, wins }: Ledger): ExtraReads {
  const reads = wins ? story.mayDoom.flat().map(({ index }) => ({ slot: index, use: 'shift' }) as const) : [];
  return (node) => (reads.length > 0 && isWaiting(node) ? reads : undefined);
}

/** Gives the provers their turns, the cheap ones first. */
function takeTurns(ledger: Ledger, portfolio: Portfolio, { method, isQuick, walkthroughs }: Strategy): void {
  const { story, wins } = ledger;
  /** True if the search leaves nothing for any other prover to add. */
  const endsIt = (search: Search | undefined): boolean => {
    if (search) recordSearch(search, ledger);
    return ledger.hasSeenEveryState && ledger.isSettled;
  };
  if ((method === 'search' || story.nodes.length <= LONG_STORY) && endsIt(portfolio.firstSearch())) return;
  if (method === 'search') return;

  const effort = portfolio.effort();
  const player = new GuidedPlayer(ledger, new Sampler(story, portfolio.liveness));
  const symbolic = lazily(() => new SymbolicProver(portfolio.context(), ledger, player));
  player.roam();
  if (ledger.openTargets.length > 0) followWalkthroughs(walkthroughs?.() ?? [], ledger);
  if (!isQuick && ledger.openTargets.length > 0)
    seekTargets(portfolio.novelty({ takesInvalid: true }), ledger, effort.left * PIONEER_SHARE);
  symbolic().run(effort.left * (isQuick ? 1 : FIRST_SHARE));
  if (isQuick) return;

  // A search also gives shorter paths, and the findings that the others leave unlisted.
  const isSearchOfUse = (): boolean => !ledger.isSettled || ledger.findings.length > 0;
  if (isSearchOfUse() && endsIt(portfolio.firstSearch())) return;
  if (isSearchOfUse() && endsIt(portfolio.secondSearch())) return;
  if (wins && !ledger.covered.has('winnable')) {
    const dooms = new DoomSampler(
      portfolio.novelty({ takesInvalid: false }),
      winning(ledger, wins),
      portfolio.context(),
      ledger,
    );
    effort.within(effort.left * DOOM_SHARE, () => dooms.run());
  }
  // Once all is settled, it can only add findings.
  symbolic().run(effort.left * (ledger.isSettled ? FIRST_SHARE : 1));
  if (!ledger.isSettled) player.roam(THOROUGH);
  if (!ledger.isSettled) endsIt(portfolio.lastSearch());
}

/** Has each prover write in the ledger what it can show. */
export function prove(ledger: Ledger, strategy: Strategy): void {
  const portfolio = new Portfolio(ledger.story, strategy, readsForExcuses(ledger));
  takeTurns(ledger, portfolio, strategy);
  const { latest, maxStates } = portfolio;
  if (latest && !ledger.isSettled && !strategy.isQuick)
    ledger.doubts.push(...doubtsOf(latest, latest.budget.states === maxStates));
}
