import type { TableEvent } from '../table/betting.js';
import type { Told } from '../table/telling.js';
import type { Faces } from './scoring.js';

export type Player = 'you' | 'rival';
export type MatchEvent =
  | { kind: 'threw'; who: Player; faces: Faces; score: number }
  | { kind: 'pot'; points: number }
  | { kind: 'pig-out' | 'bacon' | 'won'; who: Player }
  | { kind: 'banked'; who: Player; points: number }
  | { kind: 'scores'; you: number; rival: number };
export type Event = Told<MatchEvent | TableEvent>;
