import { remembered } from '../base/maps.js';
import type { Location, Snippet } from '../base/source.js';
import type { Field, YamlDocument } from '../yaml/document.js';

/** What a translation is filed under. */
export interface Key {
  /** The keys that lead to the text, such as `scenes.foyer.choices.text`. Places in lists are left out, since they shift. */
  readonly context: string;
  readonly source: string;
}

/** A text to translate. An engine's phrase has no place in the story. */
export interface Original extends Key {
  readonly at: Location | undefined;
  /** What a translator should know of it. */
  readonly hint?: string | undefined;
  /** The engine has words of its own for it, so a file lists it only on request. */
  readonly isOptional?: boolean;
}

/** How each kind of hint starts. An update knows its own comments by these. */
export const HINTS = {
  speaker: 'Said by ',
  label: "Optional: fill it in if the item's name changes its form here.",
} as const;

/** A translation as a page carries it. */
export interface Wording extends Key {
  readonly text: string;
}

export interface Translated extends Key, Snippet {}

/** Gettext wants both sides to end alike, and nobody can see the line break at the end of a YAML block. */
export const asSource = (text: string): string => text.trim().normalize('NFC');

export const nameOf = ({ context, source }: Key): string => `${context}\u0004${asSource(source)}`;

/** By the offset of each value. Equal texts under equal keys are numbered, and what an alias repeats is there once. */
function contextsIn(doc: YamlDocument, uses: Map<string, number>): Map<number, string> {
  const contexts = new Map<number, string>();
  const seen = new Set<object>();
  const visit = (container: object, path: string): void => {
    seen.add(container);
    for (const [key, { start }] of doc.marks.get(container) ?? []) {
      const value: unknown = Reflect.get(container, key);
      const context = Array.isArray(container) ? path : `${path}${path && '.'}${key}`;
      if (typeof value === 'object' && value) {
        if (!seen.has(value)) visit(value, context);
      } else if (!contexts.has(start)) {
        const name = nameOf({ context, source: String(value) });
        const use = (uses.get(name) ?? 0) + 1;
        uses.set(name, use);
        contexts.set(start, use === 1 ? context : `${context} (${use})`);
      }
    }
  };
  if (typeof doc.root === 'object' && doc.root) visit(doc.root, '');
  return contexts;
}

export class Contexts {
  private readonly byDocument = new Map<YamlDocument, Map<number, string>>();
  private readonly uses = new Map<string, number>();

  of({ doc, at, key }: Field): string {
    return remembered(this.byDocument, doc, () => contextsIn(doc, this.uses)).get(at.start) ?? key;
  }
}
