import { rules } from './rules.js';
import { view } from './view.js';

export const pigs = { ...rules, view };
