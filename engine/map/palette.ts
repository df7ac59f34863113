export const FILLS = {
  plain: '#ffffff',
  start: '#d7e9fb',
  game: '#fdeab8',
  win: '#c5eac6',
  lose: '#f8d0cb',
  neutral: '#e2dcf3',
} as const;
export const MARKS = { error: '#d01e12', warning: '#d97c00', unreachable: '#8a8a8a' } as const;
export const LINKS = { open: '#4a5560', guarded: '#2865b8', call: '#7a3fb0', dead: '#d01e12' } as const;
export const INK = '#1d232b';

export const KEY_LINES = [
  'Dashed: guarded. Thick: a call.',
  'Hexagon: a minigame. Rounded: an ending.',
  '⚠ and ✗: found by check.',
] as const;
export const KEY = KEY_LINES.join(' ');
