import type { SceneType, StoryFunction } from 'plankwalk';
import { blackjack } from './blackjack/index.js';
import { dice } from './dice/index.js';
import { firstDown } from './first-down/index.js';
import { pigs } from './pigs/index.js';
import { wordFunctions } from './words/functions.js';

export const sceneTypes: readonly SceneType[] = [dice, pigs, blackjack, firstDown];
export const functions: readonly StoryFunction[] = wordFunctions;
