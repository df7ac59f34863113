import type { Loaded } from '../story/load.js';

/** Calls the listener each time the story's files are saved, until the function that it returns is called. */
export type Reloads = (listener: (loaded: Loaded) => void) => () => void;
