import { remembered } from '../base/maps.js';
import type { Written } from './outline.js';

export type NameKind =
  'scene' | 'variable' | 'item' | 'choice' | 'member' | 'deck' | 'function' | 'parameter' | 'screen' | 'achievement';

/**
 * What a key or a value is. An `option` is a value under `with`, read by the type of what it sets; `members` is a value
 * given to a variable that may be a set; and a `renaming` is a present name under `renamed`.
 */
export type Meaning =
  | { readonly is: 'declaration' | 'name'; readonly kind: NameKind }
  | { readonly is: 'expression' | 'effects' | 'template' | 'prose' | 'signature' | 'other' }
  | { readonly is: 'option' | 'members' | 'renaming' };

type Rules = readonly (readonly [trail: RegExp, meaning: Meaning])[];

const declares = (kind: NameKind): Meaning => ({ is: 'declaration', kind });
const names = (kind: NameKind): Meaning => ({ is: 'name', kind });
const OTHER: Meaning = { is: 'other' };

const STORY_KEYS: Rules = [
  [/^scenes\.\*$/, declares('scene')],
  [/^vars\.\*$/, declares('variable')],
  [/^items\.\*$/, declares('item')],
  [/^vars\.\*\.members\.\*$/, declares('member')],
  [/^screens\.\*$/, declares('screen')],
  [/^achievements\.\*$/, declares('achievement')],
  [/^functions\.\*$/, { is: 'signature' }],
  [/\.(?:into|with)\.\*$/, names('variable')],
];

const STORY_VALUES: Rules = [
  [/^flags$/, declares('variable')],
  [/^vars\.\*\.members$/, declares('member')],
  [/(?:^everywhere|\.choices)\.id$/, declares('choice')],
  [/\.card\.deck$/, declares('deck')],
  [
    /^(?:start|winnable|items\.\*\.at)$|\.(?:goto|call|invalid|otherwise|outcomes\.\*|on_take|on_drop)$/,
    names('scene'),
  ],
  [/\.(?:input\.into|needs|bar\.value)$/, names('variable')],
  [/^vars\.\*\.start$/, { is: 'members' }],
  [/\.(?:draw|offer)$/, names('deck')],
  [/^renamed\.\*$/, { is: 'renaming' }],
  [/\.with\.\*$/, { is: 'option' }],
  [/^(?:always|functions\.\*)$|\.(?:if|is|dark|weight|input\.min|input\.max)$/, { is: 'expression' }],
  [/\.do(?:\.else)*$/, { is: 'effects' }],
  [/^(?:title|about|words\.[^.]+|items\.\*(?:\.name)?|vars\.\*\.(?:show|members\.\*))$/, { is: 'prose' }],
  [/^(?:cover\.alt|achievements\.\*\.(?:title|text))$/, { is: 'prose' }],
  [/\.(?:title|text|say|else|sequence|cycle|random|prompt|label|opposite|alt)$/, { is: 'template' }],
];

const WALKTHROUGH_KEYS: Rules = [[/^set\.\*$/, names('variable')]];

const WALKTHROUGH_VALUES: Rules = [
  [/^(?:start|ending|steps\.at|(?:steps\.)?chance)$/, names('scene')],
  [/^steps(?:\.choose)?$/, names('choice')],
  [/^set\.\*$/, { is: 'members' }],
  [/^steps\.screen$/, names('screen')],
  [/^steps\.expect$/, { is: 'expression' }],
];

const known = new Map<Rules, Map<string, Meaning>>();

export function meaningOf({ place, isKey }: Pick<Written, 'place' | 'isKey'>): Meaning {
  const [keys, values] =
    place.kind === 'walkthrough' ? [WALKTHROUGH_KEYS, WALKTHROUGH_VALUES] : [STORY_KEYS, STORY_VALUES];
  const rules = isKey ? keys : values;
  const meaning = remembered(
    remembered(known, rules, () => new Map()),
    place.trail,
    () => rules.find(([trail]) => trail.test(place.trail))?.[1] ?? OTHER,
  );
  const isOption = isKey && place.trail.endsWith('.with.*') && place.up?.beside('type') !== undefined;
  return isOption ? OTHER : meaning;
}
