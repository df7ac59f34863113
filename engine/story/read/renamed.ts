import { quoted } from '../../base/wording.js';
import type { Mention } from '../../expr/tree.js';
import type { Field } from '../../yaml/document.js';
import type { Rename } from '../tree.js';
import type { Symbols } from './symbols.js';

/** The things of one kind, among which a name is unique. */
interface Namespace extends Pick<Mention, 'names' | 'owner'> {
  readonly known: ReadonlyMap<string, unknown>;
}

function namespacesOf(symbols: Symbols): Namespace[] {
  const sets = [...symbols.variables.values()].flatMap(({ name: owner, members }): Namespace | [] =>
    members ? { names: 'member', owner, known: new Map(members.map((member) => [member.name, member])) } : [],
  );
  return [
    { names: 'scene', known: symbols.scenes },
    { names: 'variable', known: symbols.variables },
    { names: 'item', known: symbols.items },
    { names: 'choice', known: symbols.choiceIds },
    { names: 'achievement', known: symbols.achievements },
    ...sets,
  ];
}

/** Choice ids are declared where they stand, so this is read last. */
export function renamesIn(fields: readonly Field[], symbols: Symbols): Rename[] {
  const namespaces = fields.length > 0 ? namespacesOf(symbols) : [];
  const homesOf = (name: string): Namespace[] => namespaces.filter(({ known }) => known.has(name));
  /** A member may be written after its set, as the library's `variables` has it. */
  const bare = (name: string): string => {
    const set = namespaces.find(({ owner }) => owner !== undefined && name.startsWith(`${owner}.`));
    return set && homesOf(name).length === 0 ? name.slice(name.indexOf('.') + 1) : name;
  };
  const following = new Map(fields.map(({ key, name }) => [bare(key), bare(name)]));
  return fields.flatMap(({ key, name, at, keyAt }): Rename | [] => {
    if (at.broken) return [];
    const [from, next] = [bare(key), bare(name)];
    // A thing may have been renamed more than once.
    const chain = new Set([next]);
    for (const link of chain) if (homesOf(link).length === 0) chain.add(following.get(link) ?? link);
    const to = [...chain].at(-1) ?? next;
    const [home] = homesOf(to);
    if (!home) {
      const known = namespaces.flatMap((namespace) => [...namespace.known.keys()]);
      const kinds = 'scene, variable, item, member, achievement or choice id';
      symbols.unknown(kinds, name, known, at, 'Each line is old: new.');
    } else if (homesOf(to).every(({ known }) => known.has(from))) {
      const advice = 'Each line is old: new. A name that is in use again cannot be followed.';
      symbols.report('duplicate', keyAt, `The ${home.names} ${quoted(from)} is still in the story.\n${advice}`);
    }
    const mentions = homesOf(next).map(({ names, owner }) => ({ names, owner, name: next, site: { at } }));
    return { from, next, to, mentions };
  });
}

/** For each name, the oldest that `renamed` leads back to. */
export function firstNamesIn(renames: readonly Rename[]): Map<string, string> {
  const later = new Set(renames.map(({ next }) => next));
  const oldest = renames.filter(({ from }) => !later.has(from)).sort((a, b) => (a.from < b.from ? 1 : -1));
  return new Map(oldest.map(({ from, to }) => [to, from]));
}
