import type { Chance } from '../../engine/plugin/api.js';

export type Rules = 'simple' | 'official';
export type Face = 'leftside' | 'rightside' | 'razorback' | 'trotter' | 'snouter' | 'jowler' | 'bacon';
export type Faces = [Face, Face];

const POINTS: Record<Face, number> = {
  leftside: 1,
  rightside: 1,
  razorback: 5,
  trotter: 5,
  snouter: 10,
  jowler: 15,
  bacon: 0,
};

// Counts that Kern measured: Journal of Statistics Education 14(3), 2006, data set.
const MEASURED: [Face, number][] = [
  ['leftside', 4180],
  ['rightside', 3607],
  ['razorback', 2674],
  ['trotter', 1057],
  ['snouter', 363],
  ['jowler', 73],
];
const TOUCHING: [boolean, number][] = [
  [false, 6000 - 23],
  [true, 23],
];
const EVEN: [Face, number][] = [...MEASURED.map(([face]): [Face, number] => [face, 1]), ['bacon', 1]];

export function throwPigs(rules: Rules, chance: Chance): Faces {
  if (rules === 'simple') return [chance.pick(EVEN), chance.pick(EVEN)];
  return chance.pick(TOUCHING) ? ['bacon', 'bacon'] : [chance.pick(MEASURED), chance.pick(MEASURED)];
}

export const isSide = (face: Face): boolean => face === 'leftside' || face === 'rightside';

export function scoreOf([first, second]: Faces, rules: Rules): number {
  if (first === 'bacon' || second === 'bacon') return 0;
  if (isSide(first) && isSide(second)) return first === second ? 1 : 0;
  if (first === second) return 4 * POINTS[first];
  const worth = (face: Face): number => (rules === 'official' && isSide(face) ? 0 : POINTS[face]);
  return worth(first) + worth(second);
}

export function possibleScores(rules: Rules): number[] {
  return [...new Set(EVEN.flatMap(([first]) => EVEN.map(([second]) => scoreOf([first, second], rules))))];
}
