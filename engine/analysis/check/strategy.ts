import { isWaiting } from '../../story/model.js';
import { Finishing } from '../finishing/finishing.js';
import type { Quarry } from '../guided/climber.js';
import { shorten } from '../guided/shortening.js';
import type { Means } from '../portfolio/portfolio.js';
import { Portfolio } from '../portfolio/portfolio.js';
import type { Account } from '../portfolio/scheduler.js';
import { Searching } from '../portfolio/searching.js';
import { witnessed } from '../proof/finding.js';
import type { Ledger } from '../proof/ledger.js';
import { nodesInQuestion } from '../proof/targets.js';
import { confirm, goesOnPast, stopsWith } from '../proof/witness.js';
import type { ExtraReads } from '../reduce/tracer.js';
import { recordSearch } from '../search/prover.js';
import type { Search } from '../search/search.js';
import { Reachability } from './reachability.js';
import { Safety } from './safety.js';
import { winningTasks } from './winning.js';

const THOROUGH = 20;
/** For a story that the search went all through, but for the answers and results that it could only sample. */
const SAMPLED_SHARE = 1 / 30;
/** Once all is settled, the provers can only add findings, or shorten the ways to them. */
const EFFORT_AFTERWARDS = 10_000_000;

/** A variable that excuses must be known at every question, to ask what would have been had it kept its value. */
function readsForExcuses({ story, wins }: Ledger): ExtraReads {
  const reads = wins ? story.mayDoom.flat().map(({ index }) => ({ slot: index, use: 'shift' }) as const) : [];
  return (node) => (reads.length > 0 && isWaiting(node) ? reads : undefined);
}

/** Writes down the faults that the player has met since this was last called. */
function faultReporter({ player, effort }: Portfolio, ledger: Ledger): () => void {
  const reported = new Set<string>();
  return () => {
    for (const key of player.sightings.size > reported.size ? player.sightings.keys() : []) {
      if (reported.size === reported.add(key).size) continue;
      effort.regardless(Number.POSITIVE_INFINITY, () => shorten(() => player.sightings.get(key)?.turn, player));
      const sighting = player.sightings.get(key);
      if (!sighting) continue;
      const { fault, scene, turn, stops } = sighting;
      const problem = fault.toProblem(scene);
      const played = confirm(ledger.story, turn.lines, stops ? stopsWith(problem) : goesOnPast(fault));
      if (played) ledger.add(witnessed(played.fault ?? problem, played.script));
    }
  };
}

/** Sets the tasks for whatever the facts and a little play leave open. */
function addTasks(portfolio: Portfolio, ledger: Ledger): void {
  const { scheduler } = portfolio;
  const context = portfolio.analyse();
  const reachability = context && new Reachability(portfolio, context, ledger);
  scheduler.runNow(portfolio.roaming(() => ledger.openTargets.length > 0));

  const safety = context && new Safety(context, ledger);
  if (context && !ledger.covered.has('finishable')) new Finishing(context, ledger, scheduler.add).begin();
  const hasQuarry = (): boolean =>
    ledger.openTargets.length > 0 || (ledger.verdictOn('safe') === 'open' && safety?.inQuestion.length !== 0);
  const quarry: Quarry = {
    nodes: () => ledger.openTargets.flatMap((target) => nodesInQuestion(target, ledger)),
    objectives: () => safety?.inQuestion.map((goal) => safety.objectiveOf(goal)) ?? [],
    isRuledOut: ({ id }) => ledger.isRuledOut[id] === 1,
  };
  const tasks = [
    ...(safety?.tasks ?? []),
    ...(reachability?.tasks ?? []),
    ...(context ? winningTasks(portfolio, context, ledger) : []),
    portfolio.climbing(quarry, hasQuarry),
    portfolio.puzzling(() => ledger.openTargets.length > 0),
    portfolio.roaming(hasQuarry, THOROUGH),
  ];
  for (const task of tasks) scheduler.add(task);
}

function takeTurns(portfolio: Portfolio, searching: Searching, ledger: Ledger): void {
  const { scheduler, effort, means } = portfolio;
  const reportFaults = faultReporter(portfolio, ledger);
  addTasks(portfolio, ledger);
  if (!means.isQuick) scheduler.add(searching);
  const runUntil = (allowance: number, isDone: () => boolean): void =>
    effort.within(allowance, () =>
      scheduler.run(() => {
        reportFaults();
        return isDone();
      }),
    );
  runUntil(effort.left * (searching.search?.isOverBudget === false ? SAMPLED_SHARE : 1), () => ledger.isSettled);
  if (ledger.isSettled) runUntil(EFFORT_AFTERWARDS, () => ledger.findings.length === 0);
  reportFaults();
}

/** Where the effort went, and how far the explicit search came. */
export interface Proof {
  readonly accounts: readonly Account[];
  readonly search: Search | undefined;
}

/** Has each prover write in the ledger what it can show. */
export function prove(ledger: Ledger, means: Means): Proof {
  const portfolio = new Portfolio(ledger.story, means, readsForExcuses(ledger), ({ id }) => {
    ledger.isReached[id] = 1;
  });
  const searching = new Searching(portfolio, {
    // A search also gives shorter paths, and the findings that the others leave unlisted.
    isWanted: () => !ledger.isSettled || ledger.findings.length > 0,
    onStage: (search) => recordSearch(search, ledger),
  });
  searching.runFirst();
  if (means.method !== 'search' && !(ledger.hasSeenEveryState && ledger.isSettled))
    takeTurns(portfolio, searching, ledger);
  return { accounts: portfolio.scheduler.accounts, search: means.isQuick ? undefined : searching.search };
}
