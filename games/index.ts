import type { SceneType, StoryFunction } from '../engine/plugin/api.js';
import { rules as blackjack } from './blackjack/rules.js';
import { view as blackjackView } from './blackjack/view.js';
import { rules as dice } from './dice/rules.js';
import { view as diceView } from './dice/view.js';
import { rules as firstDown } from './first-down/rules.js';
import { view as firstDownView } from './first-down/view.js';
import { rules as pigs } from './pigs/rules.js';
import { view as pigsView } from './pigs/view.js';
import { wordFunctions } from './words/functions.js';

export const sceneTypes: readonly SceneType[] = [
  { ...dice, view: diceView },
  { ...pigs, view: pigsView },
  { ...blackjack, view: blackjackView },
  { ...firstDown, view: firstDownView },
];
export const functions: readonly StoryFunction[] = wordFunctions;
