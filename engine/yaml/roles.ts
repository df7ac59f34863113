import { rolesByKey } from '../../schemas/generated/keys.js';

/** What an author means a value to be, which decides what counts as a pitfall in it. */
export type Role = 'structure' | 'names' | 'labels' | 'formulas' | 'text' | 'entries' | 'label' | 'values' | 'code';

const BY_KEY = new Map<string, Role>(Object.entries(rolesByKey));

/** The role that the schemas give a key in its `$comment`, if they give it one. */
export function roleOfKey(key: string | undefined): Role | undefined {
  return BY_KEY.get(key ?? '');
}

export function roleOfValue(parent: Role, key: string): Role {
  if (parent === 'names') return 'structure';
  if (parent === 'labels') return 'label';
  if (parent === 'formulas') return 'code';
  if (key === 'else') return parent === 'code' ? 'code' : 'text';
  return BY_KEY.get(key) ?? 'structure';
}

export function roleOfEntry(list: Role): Role {
  return list === 'entries' ? 'text' : list === 'values' ? 'label' : list;
}

export function isProse(role: Role): boolean {
  return role === 'text' || role === 'label' || role === 'entries' || role === 'values';
}
