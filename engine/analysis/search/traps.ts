import { markAncestors } from '../graph/digraph.js';
import { ASKS, IS_ENDING, IS_FAULT, IS_OPEN, type Search } from './search.js';

export interface Traps {
  /** 0 for a state from which no question, ending or fault can follow. */
  readonly canStop: Uint8Array;
  /** 0 for a state from which no ending, fault or endless loop can follow. */
  readonly canLeave: Uint8Array;
}

/** Unexplored states count as ways out, so that what is reported is certain. */
export function findTraps(search: Search): Traps {
  const { graph, size } = search;
  const canStop = new Uint8Array(size);
  const canLeave = new Uint8Array(size);
  for (let state = 0; state < size; state++) {
    const traits = search.traitsOf(state);
    canLeave[state] = Number((traits & (IS_ENDING | IS_FAULT | IS_OPEN)) !== 0);
    canStop[state] = Number((traits & (IS_ENDING | IS_FAULT | IS_OPEN | ASKS)) !== 0);
  }
  markAncestors(graph, canStop);
  for (let state = 0; state < size; state++) if (!canStop[state]) canLeave[state] = 1;
  markAncestors(graph, canLeave, (state) => search.endOfRealEdges(state));
  return { canStop, canLeave };
}
