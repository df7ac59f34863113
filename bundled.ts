import { Registry } from './engine/plugin/registry.js';
import { functions, sceneTypes } from './games/index.js';
import { validators } from './schemas/generated/game-options.js';

/** A fresh registry of the bundled games and word functions. */
export function bundledRegistry(): Registry {
  const registered = sceneTypes.flatMap((type, index) => {
    const validate = validators[index];
    return validate ? [{ type, validate }] : [];
  });
  return new Registry(registered, functions);
}
