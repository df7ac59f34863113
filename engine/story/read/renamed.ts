import { quoted } from '../../base/wording.js';
import type { Mention } from '../../expr/tree.js';
import type { Field } from '../../yaml/document.js';
import type { Rename } from '../tree.js';
import type { Symbols } from './symbols.js';

/** Choice ids are declared where they stand, so this is read last. */
export function renamesIn(fields: readonly Field[], symbols: Symbols): Rename[] {
  const kinds: [Mention['names'], ReadonlyMap<string, unknown>][] = [
    ['scene', symbols.scenes],
    ['variable', symbols.variables],
    ['item', symbols.items],
    ['choice', symbols.choiceIds],
  ];
  const kindsOf = (name: string): Mention['names'][] =>
    kinds.flatMap(([kind, known]) => (known.has(name) ? [kind] : []));
  const next = new Map(fields.map(({ key, name }) => [key, name]));
  return fields.flatMap(({ key: from, name, at, keyAt }): Rename | [] => {
    if (at.broken) return [];
    // A thing may have been renamed more than once.
    const chain = new Set([name]);
    for (const link of chain) if (kindsOf(link).length === 0) chain.add(next.get(link) ?? link);
    const to = [...chain].at(-1) ?? name;
    const found = kindsOf(to);
    if (found.length === 0) {
      const known = kinds.flatMap(([, names]) => [...names.keys()]);
      symbols.unknown('scene, variable, item or choice id', name, known, at, 'Each line is old: new.');
    } else if (found.every((kind) => kindsOf(from).includes(kind))) {
      const advice = 'Each line is old: new. A name that is in use again cannot be followed.';
      symbols.report('duplicate', keyAt, `The ${found[0]} ${quoted(from)} is still in the story.\n${advice}`);
    }
    return { from, to, mentions: kindsOf(name).map((names) => ({ names, name, site: { at } })) };
  });
}
