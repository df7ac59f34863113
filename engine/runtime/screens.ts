import { faultOf } from '../base/problem.js';
import { canonical } from '../base/values.js';
import type { CompiledStory, Screen } from '../story/model.js';
import type { Output, StoryEvent } from './events.js';
import { tell } from './telling.js';
import type { World } from './world.js';

export function screenNamed(name: string, { screens }: CompiledStory): Screen | undefined {
  return screens.find((screen) => screen.name.toLowerCase() === canonical(name).toLowerCase());
}

/**
 * What a screen shows in this state, which it leaves as it is. Throws the Fault of a text that fails.
 * If it `isSilent`, only what can fail is run.
 */
export function renderScreen({ passage }: Screen, world: World, { isSilent = false } = {}): StoryEvent[] {
  const { output, shown, work } = world;
  const events: Output[] = [];
  world.output = isSilent ? undefined : events;
  world.shown = 0;
  try {
    tell(passage, world);
  } finally {
    Object.assign(world, { output, shown, work });
  }
  return events.filter((event) => event.kind !== 'view');
}

/** A screen that fails stops no game. Its problem is shown as a broken rule's is, and play goes on. */
export function screenEvents(screen: Screen, world: World): StoryEvent[] {
  try {
    return renderScreen(screen, world);
  } catch (thrown) {
    const problem = faultOf(thrown).toProblem(world.scene.name);
    return [{ kind: 'broken-rule', text: problem.message, problem }];
  }
}
