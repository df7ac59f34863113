import { type Problem, problemAt } from '../../base/problem.js';
import { locationKey } from '../../base/source.js';
import { oneLine, quoted } from '../../base/wording.js';
import { type Choice, type Scene, successors } from '../../story/model.js';
import { reachableFrom } from '../reduce/flow.js';
import type { Search } from '../search/search.js';

/** An incomplete search can vouch only for the scenes that nothing leads to. */
export function unreachedScenes({ story, mover, isExhaustive }: Search): Problem[] {
  const linked = reachableFrom(story.start.entry);
  const named = new Set(story.nodes.filter((node) => !linked.has(node)).flatMap(successors));
  const isUnreached = ({ entry }: Scene): boolean => (isExhaustive ? !mover.hasRun[entry.id] : !linked.has(entry));
  return [...story.scenes.values()].filter(isUnreached).map(({ name, at, ending, entry }) => {
    let advice = 'No "goto" or "call" leads to it from the start. Add one, or remove the scene.';
    if (linked.has(entry))
      advice = 'Every way to it has a condition that never holds, or lies in a scene that is never reached.';
    else if (named.has(entry))
      advice =
        'Every way to it lies in a scene that is never reached, after a route with no "if", or in an each_turn that no choice sets off.';
    const message = `No play reaches the ${ending ? 'ending' : 'scene'} ${quoted(name)}.\n${advice}`;
    return problemAt(ending ? 'unreachable-ending' : 'unreachable-scene', at, message, name);
  });
}

/** A choice that aliases bring into several scenes is dead only if it is available in none of them. */
export function deadChoices({ menus, mover, isExhaustive }: Search): Problem[] {
  if (!isExhaustive) return [];
  const untaken = new Map<string, [Choice, string | undefined]>();
  const choices = [...menus].flatMap((menu) =>
    menu.choices.map((choice): [Choice, string | undefined] => [choice, menu.scene?.name]),
  );
  for (const [choice, scene] of choices)
    if (!mover.hasRun[choice.next.id]) untaken.set(locationKey(choice.at), [choice, scene]);
  if (untaken.size === 0) return [];
  for (const [choice] of choices) if (mover.hasRun[choice.next.id]) untaken.delete(locationKey(choice.at));
  return [...untaken.values()].map(([{ at, label, condition, locked }, scene]) => {
    const why =
      condition && locked ? 'It is always hidden or locked' : locked ? 'It is always locked' : 'Its "if" never holds';
    const message = `The choice ${quoted(oneLine(label.snippet.text))} is never available.\n${why} when this question is asked.`;
    return problemAt('dead-choice', at, message, scene);
  });
}
