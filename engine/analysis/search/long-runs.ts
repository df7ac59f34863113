import { entryAt } from '../../base/maps.js';
import { componentsOf } from '../graph/components.js';
import { Digraph } from '../graph/digraph.js';
import { ASKS, IS_ENDING, IS_FAULT, IS_OPEN, type Search } from './search.js';

const STOPS = ASKS | IS_ENDING | IS_FAULT | IS_OPEN;

/**
 * A state from which play may pass its limits before the next question, however lucky it is; the worst, if there are any.
 * States that lead to one another are charged in full, which covers the shortest way out of them.
 */
export function overlongRun(search: Search, canStop: Uint8Array): number | undefined {
  const { graph, strains, size } = search;
  const runsOn = (state: number): boolean => canStop[state] === 1 && !(search.traitsOf(state) & STOPS);
  const room = 1 - strains.data.reduce((most, strain) => Math.max(most, strain), 0);
  let total = 0;
  for (let state = 0; state < size; state++) if (runsOn(state)) total += strains.at(state);
  if (total === 0 || total <= room) return undefined;

  const unasked = new Digraph();
  for (let state = 0; state < size; state++) {
    if (runsOn(state)) for (const target of graph.targetsOf(state)) if (canStop[target]) unasked.addEdge(target);
    unasked.closeVertex();
  }
  const { of, members, ends } = componentsOf(unasked);
  const needs = new Float64Array(ends.length);
  let [worst, most]: [number | undefined, number] = [undefined, Math.max(room, 0)];
  for (let component = 0, first = 0; component < ends.length; first = ends.at(component++)) {
    let [own, onward] = [0, Number.POSITIVE_INFINITY];
    for (const state of members.subarray(first, ends.at(component))) {
      if (!runsOn(state)) continue;
      own += strains.at(state);
      for (const target of unasked.targetsOf(state))
        if (of[target] !== component) onward = Math.min(onward, entryAt(needs, entryAt(of, target)));
    }
    const need = own > 0 ? own + onward : 0;
    needs[component] = need;
    if (need > most) [worst, most] = [entryAt(members, first), need];
  }
  return worst;
}
