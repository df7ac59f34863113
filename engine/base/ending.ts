export type EndingKind = 'win' | 'lose' | 'neutral';
