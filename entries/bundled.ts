import { Registry } from '../engine/plugin/registry.js';
import { functions, sceneTypes } from '../games/index.js';
import { validators } from '../schemas/generated/game-options.js';

/** A fresh registry of the bundled games and word functions. */
export function bundledRegistry(): Registry {
  const registered = sceneTypes.map((type) => {
    const validate = validators[type.name];
    if (!validate) throw new Error(`The build made no validator for ${type.name}.`);
    return { type, validate };
  });
  return new Registry(registered, functions);
}
