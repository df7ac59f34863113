export const statesIn = (results) => results.flatMap(({ state }) => state ?? []);

/** A number that matches no choice is never a way out, to win, or of random play. */
export const realMoves = (state) => state.moves.filter(({ isInvalid }) => !isInvalid);

/** Those of the states that are goals, or from which some answers and some luck lead to one. */
export function leadingTo(states, isGoal) {
  const sources = new Map(states.map((state) => [state, []]));
  for (const state of states)
    for (const { results } of realMoves(state)) for (const next of statesIn(results)) sources.get(next).push(state);
  const found = new Set(states.filter(isGoal));
  for (const state of found) for (const source of sources.get(state)) found.add(source);
  return found;
}
