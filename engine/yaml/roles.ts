/** What an author means a value to be, which decides what counts as a pitfall in it. */
export type Role = 'structure' | 'names' | 'labels' | 'text' | 'entries' | 'label' | 'code';

const BY_KEY = new Map<string, Role>([
  ...withRole('names', 'scenes outcomes into'),
  ...withRole('labels', 'vars items words with set'),
  ...withRole('text', 'text say'),
  ...withRole('entries', 'sequence cycle random see not_see'),
  ...withRole('label', 'title about author prompt name show art start choose answer steps examples values'),
  ...withRole('code', 'if do always is min max expect'),
]);

function withRole(role: Role, keys: string): [string, Role][] {
  return keys.split(' ').map((key) => [key, role]);
}

export function roleOfValue(parent: Role, key: string): Role {
  if (parent === 'names') return 'structure';
  if (parent === 'labels') return 'label';
  if (key === 'else') return parent === 'code' ? 'code' : 'text';
  return BY_KEY.get(key) ?? 'structure';
}

export function roleOfEntry(list: Role): Role {
  return list === 'entries' ? 'text' : list;
}

export function isProse(role: Role): boolean {
  return role === 'text' || role === 'label' || role === 'entries';
}
