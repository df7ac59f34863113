import { FINISHING, winning } from '../proof/aim.js';
import type { Ledger } from '../proof/ledger.js';
import { passesALimit } from '../proof/witness.js';
import { findDooms } from './dooms.js';
import { breachesIn, faultsIn, loopsIn } from './faults.js';
import { overlongRun } from './long-runs.js';
import { Routes } from './routes.js';
import type { Search } from './search.js';
import { statesThatCanStop } from './traps.js';

/** Writes down what a search has shown. One that fell short still shows what it reached, and every fault it met. */
export function recordSearch(search: Search, ledger: Ledger): void {
  const { isExhaustive } = search;
  ledger.states = Math.max(ledger.states, Math.min(search.size, search.budget.states));
  const canStop = statesThatCanStop(search);
  const overlong = overlongRun(search, canStop);
  ledger.hasSeenEveryState ||= isExhaustive;
  for (const [node, hasRun] of search.hasRun.entries()) {
    // The search goes on where play would stop at its limits.
    if (hasRun && overlong === undefined) ledger.isReached[node] = 1;
    else if (!hasRun && isExhaustive) ledger.isRuledOut[node] = 1;
  }
  const routes = new Routes(search);
  if (overlong !== undefined) {
    const played = routes.toNearest([overlong], { isRight: passesALimit });
    ledger.addLongRun(search.codec.layoutAt(overlong).node, played);
  }
  for (const finding of [
    ...faultsIn(search, routes),
    ...loopsIn(search, canStop, routes),
    ...breachesIn(search, routes),
  ])
    ledger.add(finding);
  if (isExhaustive) ledger.covered.add('safe');
  for (const aim of ledger.wins ? [FINISHING, winning(ledger, ledger.wins)] : [FINISHING]) {
    if (findDooms(search, aim, canStop, routes, ledger) && isExhaustive && overlong === undefined)
      ledger.covered.add(aim.claim);
  }
}
