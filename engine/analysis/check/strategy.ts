import { isWaiting } from '../../story/model.js';
import { DEFAULT_MAX_STATES } from '../budget.js';
import { Finishing } from '../finishing/finishing.js';
import { TrapSampler } from '../finishing/trap-sampler.js';
import { shorten } from '../guided/shortening.js';
import { type PlayGoals, playingTasks, roaming } from '../portfolio/playing.js';
import { type Means, Portfolio } from '../portfolio/portfolio.js';
import { type Account, delayed } from '../portfolio/scheduler.js';
import { Searching } from '../portfolio/searching.js';
import { witnessed } from '../proof/finding.js';
import type { Ledger } from '../proof/ledger.js';
import { nodesInQuestion } from '../proof/targets.js';
import { confirm, goesOnPast, stopsWith } from '../proof/witness.js';
import { analyseLiveness } from '../reduce/liveness.js';
import type { ExtraReads } from '../reduce/tracer.js';
import { recordSearch } from '../search/prover.js';
import type { Search } from '../search/search.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { summing } from './numbers.js';
import { Prose } from './prose.js';
import { Reachability } from './reachability.js';
import { Safety } from './safety.js';
import { winningTasks } from './winning.js';

/** For a story that the search went all through, but for the answers and results that it could only sample. */
const SAMPLED_SHARE = 1 / 30;
/** A target that random play only just missed is cheaper to climb to than to set up the backward sets for. */
const CLIMBERS_START = 100_000;
/** Of what is left once only texts are in question. */
const TEXT_SHARE = 1 / 5;
/** Only so short a story is worth a second's search for shorter ways to what has been found. */
const SHORT_STORY = 1000;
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
function addTasks(portfolio: Portfolio, context: SymbolicContext | undefined, prose: Prose, ledger: Ledger): void {
  const { scheduler, effort } = portfolio;
  if (context) effort.within(effort.left / 2, () => prose.consult(context.facts));
  prose.watch(portfolio.player);
  const reachability = context && new Reachability(portfolio, context, ledger);
  const missing = (): number => ledger.openTargets.length;
  scheduler.runNow(roaming(portfolio, () => missing() > 0 || portfolio.player.discoveries === 0, missing));

  const safety = context && new Safety(context, ledger);
  const finishing = context && new Finishing(context, ledger, scheduler.add);
  if (!ledger.covered.has('finishable')) finishing?.begin();
  const traps = finishing && new TrapSampler(finishing, context, ledger);
  const goals: PlayGoals = {
    isWanted: () =>
      ledger.openTargets.length > 0 || (ledger.verdictOn('safe') === 'open' && safety?.inQuestion.length !== 0),
    traps,
    nodes: () => ledger.openTargets.flatMap((target) => nodesInQuestion(target, ledger)),
    objectives: () => [...(safety?.inQuestion.map((goal) => safety.objectiveOf(goal)) ?? []), ...prose.openObjectives],
    isRuledOut: (node) => (context ? !context.facts.mayRun(node) : ledger.isRuledOut[node.id] === 1),
  };
  const tasks = [
    ...(safety?.tasks ?? []),
    ...[
      ...(reachability?.tasks ?? []),
      ...(reachability
        ? reachability.inOrder(ledger.openTexts, (text) => prose.taskFor(text, portfolio, context))
        : []),
    ].map((task) => delayed(task, Math.max(portfolio.waitForNovelty, effort.spent + CLIMBERS_START))),
    ...(traps ? [traps.sampling(portfolio.random)] : []),
    ...(context ? winningTasks(portfolio, context, ledger) : []),
    ...(safety && reachability ? [summing(portfolio, context, safety, reachability, ledger)] : []),
    ...playingTasks(portfolio, goals),
  ];
  for (const task of tasks) scheduler.add(task);
}

function takeTurns(
  portfolio: Portfolio,
  [searching, reading]: readonly [Searching, Searching],
  prose: Prose,
  ledger: Ledger,
): void {
  const { scheduler, effort, means } = portfolio;
  const reportFaults = faultReporter(portfolio, ledger);
  const context = portfolio.analyse();
  addTasks(portfolio, context, prose, ledger);
  // With wide numbers the whole search is a long shot, and "winnable" alone is not worth the wait.
  searching.isWorthTheWait = () =>
    portfolio.maxStates > DEFAULT_MAX_STATES || !portfolio.hasWideNumbers || !ledger.isSettledBut('winnable');
  if (!means.isQuick) scheduler.add(searching);
  const runUntil = (allowance: number, isDone: () => boolean): void =>
    effort.within(allowance, () =>
      scheduler.run(() => {
        reportFaults();
        return isDone();
      }),
    );
  runUntil(
    effort.left * (searching.search?.isOverBudget === false && !ledger.hasSeenEveryState ? SAMPLED_SHARE : 1),
    () => ledger.isSettledBut('text'),
  );
  // A search for texts has all the states of the other and more, so in a long story it is no use once that has not fitted.
  const mayFit = searching.search?.isOverBudget !== true || ledger.story.nodes.length <= SHORT_STORY;
  if (!means.isQuick && mayFit) scheduler.add(reading);
  if (ledger.isSettledBut('text')) runUntil(effort.left * TEXT_SHARE, () => ledger.isSettled);
  if (ledger.isSettled) runUntil(EFFORT_AFTERWARDS, () => ledger.findings.length === 0);
  if (ledger.findings.length > 0) effort.within(3 * EFFORT_AFTERWARDS, () => scheduler.finish());
  reportFaults();
}

/** Where the effort went, and how far the explicit search came. */
export interface Proof {
  readonly accounts: readonly Account[];
  readonly search: Search | undefined;
}

/** Has each prover write in the ledger what it can show. */
export function prove(ledger: Ledger, means: Means): Proof {
  const prose = new Prose(ledger);
  const excuses = readsForExcuses(ledger);
  const portfolio = new Portfolio(ledger.story, means, prose.readsBeside(excuses), ({ id }) => {
    ledger.isReached[id] = 1;
  });
  const searching = new Searching(portfolio, {
    // A search also gives shorter paths, and the findings that the others leave unlisted.
    isWanted: (): boolean =>
      !ledger.isSettledBut('text') ||
      (ledger.findings.length > 0 && (ledger.states === 0 || ledger.story.nodes.length <= SHORT_STORY)),
    ...(ledger.openTexts.length > 0 && { liveness: () => analyseLiveness(ledger.story, excuses) }),
    onStage: (search) => recordSearch(search, ledger),
  });
  searching.runFirst();
  const reading = prose.searching(portfolio);
  if (reading.isWanted() && (ledger.hasSeenEveryState || means.method === 'search')) reading.runFirst();
  if (means.method !== 'search' && !(ledger.hasSeenEveryState && ledger.isSettled))
    takeTurns(portfolio, [searching, reading], prose, ledger);
  return { accounts: portfolio.scheduler.accounts, search: means.isQuick ? undefined : searching.search };
}
