// The text of a story as its author wrote it, with what it names resolved.
import type { Location } from '../base/source.js';
import type { Formula } from '../expr/formula.js';
import type { Slot, Varying } from '../expr/scope.js';
import type { Template } from '../expr/template.js';
import type { Mention } from '../expr/tree.js';

export interface Condition {
  readonly at: Location;
  /** As written, on one line. */
  readonly source: string;
  readonly formula: Formula | undefined;
}

/** Where a variable stands between its bounds. */
export interface Bar {
  readonly kind: 'bar';
  readonly value: Target;
  readonly label: Template;
  readonly opposite: Template | undefined;
}

export interface Image {
  readonly kind: 'image';
  readonly file: string;
  readonly alt: Template;
}

/** Has nothing to read. An empty `music` stops it. */
export type Cue =
  | { readonly kind: 'music' | 'sound'; readonly file: string }
  | { readonly kind: 'page'; readonly label: Template | undefined };

export const COLOURS = ['cyan', 'magenta', 'yellow', 'green', 'blue', 'red', 'grey'] as const;

export type Colour = (typeof COLOURS)[number];

export interface Speaker {
  readonly name: string;
  readonly at: Location;
  readonly shownName: Template;
  readonly colour: Colour;
  readonly portrait: string | undefined;
}

/** How a paragraph is set. The paragraphs inside another take its manner. */
export interface Manner {
  readonly speaker?: Speaker | undefined;
  /** Where that speaker is named. */
  readonly mention?: Mention | undefined;
  readonly join?: 'spaced' | 'tight' | undefined;
  /** How the next paragraph carries this one on. `false` on an empty one ends such a run. */
  readonly runsOn?: 'spaced' | 'tight' | false | undefined;
  readonly tags?: readonly string[] | undefined;
}

export interface Line {
  readonly kind: 'paragraph' | 'title';
  readonly template: Template;
  readonly manner?: Manner | undefined;
}

export type Text =
  | Bar
  | Image
  | Cue
  | Line
  | { readonly kind: 'art'; readonly text: string }
  | { readonly kind: 'list'; readonly parts: readonly Text[] }
  | { readonly kind: 'if'; readonly condition: Condition; readonly yes: Text; readonly no: Text }
  | {
      readonly kind: Varying | 'random';
      readonly entries: readonly Text[];
      /** The first entry as written, if it is plain text. It tells `random` paragraphs apart. */
      readonly opening: string;
    };

/** A variable or an item, where it is written to. */
export interface Target {
  readonly mention: Mention;
  readonly slot: Slot;
}

export const NO_TEXT: Text = { kind: 'list', parts: [] };
