import { appendTo, entryAt } from '../../base/maps.js';
import { type CompiledStory, endingNames } from '../../story/model.js';
import { analyseLiveness } from '../reduce/liveness.js';
import { seemsTooLarge } from '../search/estimate.js';
import { IS_ENDING, Search, type SearchOptions } from '../search/search.js';
import type { Odds } from './figures.js';
import { aboutOpenInput } from './open-input.js';
import { ProcessBuilder } from './process.js';
import { type SimulationOptions, simulate } from './simulation.js';
import { Solver, TooSlow } from './solver.js';

type OddsOptions = SimulationOptions & Pick<SearchOptions, 'maxStates' | 'liveness'>;

/** The most by which a figure that is called exact may be wrong, with room left for rounding. */
const MOST_ERROR = 9e-10;
const PRECISION = { gap: 1e-13, enough: MOST_ERROR };

function solve(search: Search, { onProgress }: OddsOptions): Odds {
  const states = new Map<string | undefined, number[]>();
  for (let state = 0; state < search.size; state++) {
    if (search.traitsOf(state) & IS_ENDING) appendTo(states, search.codec.layoutAt(state).node.scene?.name, state);
  }
  const names = endingNames(search.story);
  const onWork = onProgress && ((solving: number): void => onProgress({ solving }));
  const builder = new ProcessBuilder(search, onWork);
  const chancesOf = (play: 'random' | 'best'): number[] => {
    const solver = new Solver(builder.build(play), PRECISION, onWork);
    return names.map((name) => {
      const goals = states.get(name);
      if (!goals) return 0;
      const { chance, error } = solver.chanceOf(goals, play);
      if (chance * error > MOST_ERROR) throw new TooSlow();
      return chance;
    });
  };
  const [random, best] = [chancesOf('random'), chancesOf('best')];
  const endings = new Map(
    names.map((name, index) => [name, { random: entryAt(random, index), best: entryAt(best, index) }]),
  );
  return { exact: true, endings };
}

/** The exact odds, or why there are none. */
function exactOdds(story: CompiledStory, options: OddsOptions): Odds | Pick<Odds, 'reason' | 'answering'> {
  const goesOn = (begun: Search): boolean => !seemsTooLarge(begun, begun.budget.states);
  const search = new Search(story, { ...options, forOdds: true, goesOn }).run();
  if ([...search.games.all].some(({ fault }) => fault))
    return { reason: 'a minigame breaks its contract, as "check" will show' };
  if (search.openInput) return aboutOpenInput(search.openInput, search);
  const [omission] = search.omissions.values();
  if (omission)
    return { reason: omission === 'game' ? 'a minigame is too large to solve' : 'a draw has too many results' };
  const isTooRare =
    search.mover.chance.isTooRare || [...search.games.all].some(({ positions }) => positions?.isTooRare);
  if (isTooRare) return { reason: 'a result of chance is too rare to work with' };
  if (search.isOverBudget) return { reason: 'the story has too many states' };
  try {
    return solve(search, options);
  } catch (error) {
    if (error instanceof TooSlow) return { reason: 'the exact figures would take too long' };
    throw error;
  }
}

/** How likely each ending is: exactly where that can be done, else by simulation. */
export function oddsOf(story: CompiledStory, options: OddsOptions = {}): Odds {
  const { liveness = analyseLiveness(story) } = options;
  if (options.runs !== undefined) return simulate(story, liveness, options);
  const exact = exactOdds(story, { ...options, liveness });
  if (!('endings' in exact)) return { ...simulate(story, liveness, options), ...exact };
  return options.detail ? { ...exact, detail: simulate(story, liveness, options).detail } : exact;
}
