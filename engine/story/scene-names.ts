import { canonical } from '../base/values.js';
import type { CompiledStory, Scene } from './model.js';

/** The scene of that name or, failing that, the only one whose name ends in it after a dot, as `inn.talk` does. */
export function sceneCalled(typed: string, { scenes }: CompiledStory): Scene | undefined {
  const name = canonical(typed);
  if (scenes.has(name)) return scenes.get(name);
  const [only, other] = [...scenes.values()].filter((scene) => scene.name.endsWith(`.${name}`));
  return other ? undefined : only;
}
