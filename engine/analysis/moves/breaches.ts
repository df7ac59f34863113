import { Fault, faultOf } from '../../base/problem.js';
import { quoted } from '../../base/wording.js';
import { renderScreen } from '../../runtime/screens.js';
import { brokenRules, ruleFault } from '../../runtime/step.js';
import type { World } from '../../runtime/world.js';
import type { Screen } from '../../story/model.js';

export function screenFault(screen: Screen, world: World): Fault | undefined {
  if (!screen.passage.risks) return undefined;
  try {
    renderScreen(screen, world, { isSilent: true });
    return undefined;
  } catch (thrown) {
    const { code, message, at } = faultOf(thrown);
    return new Fault(code, `${message}\nThe player meets this on opening the screen ${quoted(screen.name)}.`, at);
  }
}

/** What is wrong where play waits, though it goes on: a rule that does not hold, or a screen that cannot be shown. */
export function breachesAt(world: World): Fault[] {
  if (world.story.screens.length + world.story.always.length === 0) return [];
  const screens = world.story.screens.flatMap((screen) => screenFault(screen, world) ?? []);
  return [...brokenRules(world).map(ruleFault), ...screens];
}
