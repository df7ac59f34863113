import { faultOf } from '../base/problem.js';
import { oneLine } from '../base/wording.js';
import { textOf } from '../runtime/telling.js';
import type { World } from '../runtime/world.js';
import type { Screen } from '../story/model.js';
import { spokenName } from './places.js';

/** Its name stands in for a title that is empty or fails. */
export function screenTitle({ name, title }: Screen, world: World): string {
  try {
    return oneLine(textOf(title, world)) || spokenName(name);
  } catch (thrown) {
    faultOf(thrown);
    return spokenName(name);
  }
}
