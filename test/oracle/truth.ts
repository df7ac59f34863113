import { Explorer } from './explorer.js';
import { leadingTo, realMoves, statesIn } from './graph.js';
import { tallied } from './tally.js';
import { unfairlyDoomed } from './winnable.js';

export const choiceIn = (text) => /Choice \d+/.exec(text)?.[0];

/**
 * What is so of a story, straight from the definitions in docs/checking.md. Where `isComplete` is false, the faults
 * and what was reached are still real, but nothing is known to be absent.
 */
export async function truthOf(text, guide, { plugin = undefined, mostStates = 1500 } = {}) {
  const explorer = await Explorer.of(text, guide, plugin, mostStates);
  const opening = await explorer.opening();
  const distances = explorer.spreadFrom(statesIn(opening));
  const states = [...distances.keys()];
  const arrivals = [
    ...opening.map((result) => [result, 0]),
    ...states.flatMap((state) =>
      state.moves.flatMap(({ results }) => results.map((result) => [result, distances.get(state) + 1])),
    ),
  ];

  // The tally moves the columns of the lines that it is written into.
  const [lines, talliedLines] = [text, tallied(text)].map((source) => source.split('\n'));
  const placeOf = ({ code, line, column }) =>
    `${code} at ${line}${lines[line - 1] === talliedLines[line - 1] ? `:${column}` : ''}`;
  const faultsOf = ({ fault, state }) => (state ? explorer.brokenRulesAt(state) : fault ? [fault] : []).map(placeOf);
  /** Each fault's code and place, with the fewest answers that lead to it. */
  const faults = new Map();
  for (const [result, answers] of arrivals)
    for (const fault of faultsOf(result)) if (!faults.has(fault)) faults.set(fault, answers);
  const canLoop = arrivals.some(([{ isLoop }]) => isLoop);

  const stops = (state) =>
    state.question.kind === 'ended' || realMoves(state).some(({ results }) => results.some((result) => !result.state));
  const free = leadingTo(states, stops);
  const locked = new Set(states.filter((state) => !free.has(state)));

  const entered = new Set(arrivals.flatMap(([{ scenes }]) => scenes));
  // Play that comes in by a beat is in a scene that it has not started.
  const started = new Set(arrivals.flatMap(([result]) => result.started ?? []));
  const isOnlyByBeat = (scene) =>
    guide.scenes.includes(`${scene}_beat`) &&
    !started.has(scene) &&
    states.some((state) => state.scene === scene || state.scene === `${scene}_beat`);
  const shown = states.flatMap(({ question }) => question.choices ?? []);
  const offered = new Set(shown.filter(({ number }) => number).map(({ label }) => choiceIn(label)));
  const unreached = guide.scenes.filter((scene) => !entered.has(scene) || isOnlyByBeat(scene));
  const neverOffered = (menus) => menus.flat().filter((choice) => !offered.has(choice));
  // A menu that is never shown may or may not have been come to, so its choices need no finding of their own.
  const dead = neverOffered(guide.menus.filter((menu) => menu.some((choice) => offered.has(choice))));

  const isEarned = (id) => entered.has(guide.earnedIn[id]) && !isOnlyByBeat(guide.earnedIn[id]);

  const doomed = guide.wins && unfairlyDoomed(explorer, opening, states);
  const { isComplete } = explorer;
  const claim = (isRefuted) => (isComplete ? (isRefuted ? 'refuted' : 'proved') : undefined);
  const claims = {
    safe: faults.size > 0 ? 'refuted' : claim(false),
    finishable: canLoop ? 'refuted' : claim(locked.size > 0),
    reachable: claim(unreached.length + neverOffered(guide.menus).length > 0),
    ...(doomed && { winnable: claim(doomed.size > 0) }),
  };

  /** Whether, with some luck, the answers lead to the problem. */
  const leadsTo = (problem) => {
    let results = opening;
    for (const line of problem.inputs)
      results = [...new Set(statesIn(results))].flatMap((state) => explorer.answer(state, line));
    const shows = {
      'infinite-loop': ({ isLoop }) => isLoop,
      'soft-lock': ({ state }) => locked.has(state),
      unwinnable: ({ state }) => doomed.has(state),
    };
    return results.some(shows[problem.code] ?? ((result) => faultsOf(result).includes(placeOf(problem))));
  };

  return {
    isComplete,
    claims,
    faults,
    canLoop,
    locked,
    unreached,
    entered,
    started,
    isOnlyByBeat,
    offered,
    dead,
    isEarned,
    placeOf,
    leadsTo,
    opening,
    states,
    distances,
    lines,
    guide,
  };
}
