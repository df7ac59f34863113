import { FINISHING, winning } from '../proof/aim.js';
import type { Ledger } from '../proof/ledger.js';
import { findDooms } from './dooms.js';
import { breachesIn, faultsIn, loopsIn } from './faults.js';
import { Routes } from './routes.js';
import type { Search } from './search.js';
import { statesThatCanStop } from './traps.js';

/** Writes down what a search has shown. One that fell short still shows what it reached, and every fault it met. */
export function recordSearch(search: Search, ledger: Ledger): void {
  const { isExhaustive, mover } = search;
  ledger.states = Math.max(ledger.states, Math.min(search.size, search.budget.states));
  ledger.hasSeenEveryState ||= isExhaustive;
  for (const [node, hasRun] of mover.hasRun.entries()) {
    if (hasRun) ledger.isReached[node] = 1;
    else if (isExhaustive) ledger.isRuledOut[node] = 1;
  }
  const routes = new Routes(search);
  const canStop = statesThatCanStop(search);
  for (const finding of [
    ...faultsIn(search, routes),
    ...loopsIn(search, canStop, routes),
    ...breachesIn(search, routes),
  ])
    ledger.add(finding);
  if (isExhaustive) ledger.covered.add('safe');
  for (const aim of ledger.wins ? [FINISHING, winning(ledger, ledger.wins)] : [FINISHING]) {
    if (findDooms(search, aim, canStop, routes, ledger) && isExhaustive) ledger.covered.add(aim.claim);
  }
}
