import { realMoves } from './graph.js';

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** The chances of an ending in random and in best play. Each state's chance is raised from nothing until none moves. */
export function oddsOfEnding({ opening, states }, ending) {
  const solve = (choose) => {
    const chances = new Map(states.map((state) => [state, Number(state.question.scene === ending)]));
    const after = (results) =>
      results.reduce((sum, { state, likelihood }) => sum + likelihood * (chances.get(state) ?? 0), 0);
    const asking = states.filter(({ question }) => question.kind !== 'ended').reverse();
    for (let change = 1; change > 1e-14; ) {
      change = 0;
      for (const state of asking) {
        const chance = choose(realMoves(state).map(({ results }) => after(results)));
        change = Math.max(change, chance - chances.get(state));
        chances.set(state, chance);
      }
    }
    return after(opening);
  };
  return { random: solve(mean), best: solve((chances) => Math.max(...chances)) };
}
