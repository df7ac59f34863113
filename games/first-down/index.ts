import { rules } from './rules.js';
import { view } from './view.js';

export const firstDown = { ...rules, view };
