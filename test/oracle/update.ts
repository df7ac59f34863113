import { Explorer } from './explorer.js';
import { leadingTo, realMoves, statesIn } from './graph.js';

/**
 * The claim `saves`, straight from its definition in docs/releasing.md: every state of the earlier release is saved,
 * opened in the present story, and played on. The verdict is undefined where there were too many states to tell.
 * `earlier` may be a list of releases, through which games are carried in turn.
 */
export async function truthOfUpdate(earlier, present, guide, { plugin = undefined, mostStates = 600 } = {}) {
  let [saved, isOldComplete] = [[], true];
  for (const text of [earlier].flat()) {
    const old = await Explorer.of(text, guide, plugin, mostStates);
    const carried = statesIn(saved.map(({ save }) => old.opened(save)).filter(({ isBack }) => !isBack));
    saved = [...old.spreadFrom([...statesIn(await old.opening()), ...carried]).keys()];
    isOldComplete &&= old.isComplete;
  }
  const explorer = await Explorer.of(present, guide, plugin, 2 * mostStates);
  // A save that goes back opens as the save of an earlier point does, which is among these.
  const openings = saved.map((from) => ({ from, ...explorer.opened(from.save) })).filter(({ isBack }) => !isBack);
  const states = [...explorer.spreadFrom(openings.map(({ state }) => state)).keys()];

  const resultsAt = ({ moves }) => moves.flatMap(({ results }) => results);
  const meetsFault = (state) =>
    explorer.brokenRulesAt(state).length > 0 || resultsAt(state).some((result) => !result.state);
  const isEnded = ({ question }) => question.kind === 'ended';
  const stops = (state) => isEnded(state) || realMoves(state).some(({ results }) => results.some((one) => !one.state));
  const isWin = (state) => isEnded(state) && guide.wins.includes(state.question.scene);
  const [hopeful, stillHopeful] = [saved, states].map((all) => (guide.wins ? leadingTo(all, isWin) : new Set()));

  const troubles = {
    fault: states.some(meetsFault),
    trap: explorer.isComplete && leadingTo(states, stops).size < states.length,
    doom: explorer.isComplete && openings.some(({ from, state }) => hopeful.has(from) && !stillHopeful.has(state)),
  };
  const found = Object.keys(troubles).filter((name) => troubles[name]);
  const isComplete = isOldComplete && explorer.isComplete;
  return { troubles: found, verdict: found.length > 0 ? 'refuted' : isComplete ? 'proved' : undefined };
}
