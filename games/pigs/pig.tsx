import type { ReactNode } from 'react';
import type { ViewKit } from '../../engine/plugin/api.js';
import type { Face } from './scoring.js';

const POSES: Record<Face, string> = {
  trotter: `
   .----.^.^
 @(    ( oo)
   ||--||
`,
  razorback: `
   ||__||
 @(    ( oo)
   '----'v'v
`,
  leftside: `

 <.-.-----.
 (8 :  *   )@
  '-'-==-=='`,
  rightside: `

  .-----.-.>
@(      : 8)
 '==-==-'-'`,
  snouter: String.raw`
  @.--.
 =(    \
   \ ^ ^\
   //\(oo)`,
  jowler: `
    .--.@
   /    )=
  /. . /=
<(oo)-'`,
  bacon: `
   ) ) )
 ~=~=~=~=~=~
 =~=~=~=~=~=
`,
};

/** One row each, for a small terminal. */
const SMALL_POSES: Record<Face, string> = {
  trotter: '@(,,__,,oo)',
  razorback: "@(''--''oo)",
  leftside: '(8:_*__)@',
  rightside: '@(____:8)',
  snouter: String.raw`@=\_\(oo)`,
  jowler: '(oo)/_/=@',
  bacon: '~=~=~=~=~',
};

/** How the standing pig is turned for each face. */
const TURNS: Record<Face, string> = {
  trotter: 'translate(0 6)',
  razorback: 'translate(0 12) scale(1 -1)',
  leftside: 'translate(0 14) scale(-1 0.85)',
  rightside: 'translate(0 14) scale(1 0.85)',
  snouter: 'translate(0 -1) rotate(58)',
  jowler: 'translate(0 2) scale(-1 1) rotate(32)',
  bacon: '',
};

export function pigArt(face: Face): string {
  const rows = POSES[face].split('\n').slice(1);
  return rows.map((row) => row.padEnd(13)).join('\n');
}

export const smallPigArt = (face: Face): string => SMALL_POSES[face];

/** A pig in a square of 60, about the origin. */
export function pigShape(face: Face, { React }: ViewKit): ReactNode {
  if (face === 'bacon') {
    const rasher = { d: 'M-24 14q8 -14 16 -6t16 -4t16 -6', fill: 'none' };
    return (
      <React.Fragment>
        <path {...rasher} stroke="#b8453a" strokeWidth={15} />
        <path {...rasher} stroke="#f6d5c4" strokeWidth={3.5} />
      </React.Fragment>
    );
  }
  const isLying = face === 'leftside' || face === 'rightside';
  return (
    <g transform={TURNS[face]} fill="#f4b3c0" stroke="#8c3f55" strokeWidth={1.4} strokeLinejoin="round">
      <path d="M-20 -3c-7 2 -8 -6 -4 -6s2 6 -4 3" fill="none" stroke="#c9738a" />
      {!isLying && <path d="M-14 6v13h6v-11zM5 8v11h6v-13z" />}
      <rect x={15} y={-4} width={10} height={10} rx={3} fill="#ec93a7" />
      <ellipse rx={20} ry={13} />
      <path d="M5 -10l5 -8l5 10" fill="#ec93a7" />
      {isLying && <path d="M-13 6h9v5h-9zM3 6h9v5h-9z" fill="#ec93a7" />}
      <circle cx={13} cy={-3} r={1} fill="#3a2229" stroke="#3a2229" />
      {face === 'rightside' && <circle cx={-6} cy={-3} r={3} fill="#3a2229" stroke="none" />}
    </g>
  );
}
