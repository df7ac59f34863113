import { lazily } from '../../base/maps.js';
import { isWaiting } from '../../story/model.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { winning } from '../proof/aim.js';
import type { Ledger } from '../proof/ledger.js';
import { Sampler } from '../reduce/samples.js';
import type { ExtraReads } from '../reduce/tracer.js';
import { DoomScout } from '../scout/dooms.js';
import { Scout } from '../scout/scout.js';
import { seekTargets } from '../scout/seek-targets.js';
import { followWalkthroughs } from '../scout/walkthroughs.js';
import { doubtsOf } from '../search/doubts.js';
import { recordSearch } from '../search/prover.js';
import type { Search } from '../search/search.js';
import { SymbolicProver } from '../symbolic/prover.js';
import { type Means, Toolkit } from '../toolkit.js';

export interface Strategy extends Means {
  /** The story's walkthroughs. They are asked for only if random play leaves something unreached. */
  readonly walkthroughs?: () => readonly Walkthrough[];
}

/** A story of more nodes is seldom small, so the first search waits until the others have had a turn. */
const LONG_STORY = 3000;
const THOROUGH = 10;
/** Shares of the effort: for the symbolic method's first turn, and for each scout. */
const [FIRST_SHARE, PIONEER_SHARE, DOOM_SHARE] = [1 / 16, 1 / 5, 1 / 4];

/** A variable that excuses must be known at every question, to ask what would have been had it kept its value. */
function readsForExcuses({ story, wins }: Ledger): ExtraReads {
  const reads = wins ? story.mayDoom.flat().map(({ index }) => ({ slot: index, use: 'shift' }) as const) : [];
  return (node) => (reads.length > 0 && isWaiting(node) ? reads : undefined);
}

/** Gives the provers their turns, the cheap ones first. */
function takeTurns(ledger: Ledger, kit: Toolkit, { method, isQuick, walkthroughs }: Strategy): void {
  const { story, wins } = ledger;
  /** True if the search leaves nothing for any other prover to add. */
  const endsIt = (search: Search | undefined): boolean => {
    if (search) recordSearch(search, ledger);
    return ledger.hasSeenEveryState && ledger.isSettled;
  };
  if ((method === 'search' || story.nodes.length <= LONG_STORY) && endsIt(kit.firstSearch())) return;
  if (method === 'search') return;

  const effort = kit.effort();
  const scout = new Scout(ledger, new Sampler(story, kit.liveness));
  const symbolic = lazily(() => new SymbolicProver(kit.shop(), ledger, scout));
  scout.roam();
  if (ledger.openTargets.length > 0) followWalkthroughs(walkthroughs?.() ?? [], ledger);
  if (!isQuick && ledger.openTargets.length > 0)
    seekTargets(kit.pioneer({ takesInvalid: true }), ledger, effort.left * PIONEER_SHARE);
  symbolic().run(effort.left * (isQuick ? 1 : FIRST_SHARE));
  if (isQuick) return;

  // A search also gives shorter paths, and the findings that the others leave unlisted.
  const isSearchOfUse = (): boolean => !ledger.isSettled || ledger.findings.length > 0;
  if (isSearchOfUse() && endsIt(kit.firstSearch())) return;
  if (isSearchOfUse() && endsIt(kit.secondSearch())) return;
  if (wins && !ledger.covered.has('winnable')) {
    const dooms = new DoomScout(kit.pioneer({ takesInvalid: false }), winning(ledger, wins), kit.shop(), ledger);
    effort.within(effort.left * DOOM_SHARE, () => dooms.run());
  }
  // Once all is settled, it can only add findings.
  symbolic().run(effort.left * (ledger.isSettled ? FIRST_SHARE : 1));
  if (!ledger.isSettled) scout.roam(THOROUGH);
  if (!ledger.isSettled) endsIt(kit.lastSearch());
}

/** Has each prover write in the ledger what it can show. */
export function prove(ledger: Ledger, strategy: Strategy): void {
  const kit = new Toolkit(ledger.story, strategy, readsForExcuses(ledger));
  takeTurns(ledger, kit, strategy);
  const { latest, maxStates } = kit;
  if (latest && !ledger.isSettled && !strategy.isQuick)
    ledger.doubts.push(...doubtsOf(latest, latest.budget.states === maxStates));
}
