import { rules } from './rules.js';
import { view } from './view.js';

export const dice = { ...rules, view };
