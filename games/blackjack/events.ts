import type { TableEvent } from '../table/betting.js';
import type { Told } from '../table/telling.js';
import type { HandEvent } from './hand.js';

export type Event = Told<
  HandEvent | TableEvent | { kind: 'doubled'; bet: number } | { kind: 'new-hand'; round: number; rounds: number }
>;
