// A story as its author wrote it, with names resolved, types checked and a place in the source for every part.
// What is faulty has been reported and is left out, or marked as damaged so that nothing more is said about it.
import type { Location } from '../base/source.js';
import type { EndingKind } from '../base/values.js';
import type { Formula } from '../expr/formula.js';
import type { Slot } from '../expr/scope.js';
import type { Template } from '../expr/template.js';
import type { Mention } from '../expr/tree.js';
import type { RegisteredType } from '../plugin/registry.js';
import type { Words } from './words.js';

export interface Condition {
  readonly at: Location;
  /** As written, on one line. */
  readonly source: string;
  readonly formula: Formula | undefined;
}

export type Text =
  | { readonly kind: 'paragraph' | 'title'; readonly template: Template }
  | { readonly kind: 'art'; readonly text: string }
  | { readonly kind: 'list'; readonly parts: readonly Text[] }
  | { readonly kind: 'if'; readonly condition: Condition; readonly yes: Text; readonly no: Text }
  | {
      readonly kind: 'sequence' | 'cycle' | 'random';
      readonly entries: readonly Text[];
      /** The first entry as written, if it is plain text. It tells `random` paragraphs apart. */
      readonly opening: string;
    };

/** A variable or an item, where it is written to. */
export interface Target {
  readonly mention: Mention;
  readonly slot: Slot;
}

export type Effect =
  | { readonly kind: 'assign'; readonly at: Location; readonly target: Target; readonly value: Formula }
  | {
      readonly kind: 'if';
      readonly at: Location;
      readonly condition: Condition | undefined;
      readonly effects: readonly Effect[];
      readonly say: Text;
      readonly otherwise: readonly Effect[];
    };

export type Goto =
  | { readonly kind: 'scene'; readonly scene: Mention }
  | { readonly kind: 'routes'; readonly at: Location; readonly routes: readonly Route[] }
  | { readonly kind: 'damaged' };

export type Exit =
  | Goto
  | { readonly kind: 'return'; readonly at: Location }
  | {
      readonly kind: 'call';
      readonly at: Location;
      readonly keyAt: Location;
      readonly name: string;
      readonly scene: Goto;
      readonly onward: Goto | undefined;
    };

export interface Menu {
  readonly kind: 'choices';
  readonly at: Location;
  readonly choices: readonly Choice[];
  readonly otherwise: Step | undefined;
  readonly repeats: boolean;
  readonly invalid: Goto | undefined;
}

/** What happens on a choice, a route, an outcome or `otherwise`. */
export interface Step {
  readonly at: Location;
  readonly keyAt: Location;
  readonly isDamaged: boolean;
  readonly mayDoom: boolean;
  readonly effects: readonly Effect[];
  readonly say: Text;
  readonly menu: Menu | undefined;
  readonly exit: Exit | undefined;
}

export interface Route {
  readonly condition: Condition | undefined;
  readonly step: Step;
}

export interface Choice {
  readonly label: Template;
  readonly id: Target | undefined;
  readonly once: boolean;
  readonly condition: Condition | undefined;
  readonly locked: { readonly condition: Condition; readonly reason: Template | undefined } | undefined;
  readonly step: Step;
}

export interface Input {
  readonly kind: 'input';
  readonly at: Location;
  readonly into: Target | undefined;
  readonly prompt: Template | undefined;
  readonly min: Formula | undefined;
  readonly max: Formula | undefined;
  readonly whole: boolean;
  readonly examples: readonly string[];
}

export interface GameOption {
  readonly name: string;
  readonly at: Location;
  readonly value: Formula;
}

export interface Minigame {
  readonly kind: 'game';
  readonly at: Location;
  readonly registered: RegisteredType | undefined;
  /** The JSON of the options known at load time. */
  readonly fixedOptions: string;
  readonly computedOptions: readonly GameOption[];
  readonly into: readonly (Target & { readonly result: string })[];
  readonly outcomes: ReadonlyMap<string, Step>;
  readonly outcomesAt: Location;
  /** The outcomes that these options allow, and that have no step of their own. */
  readonly unhandled: readonly string[];
}

export interface Declared {
  readonly name: string;
  /** Where its name is written. */
  readonly at: Location;
}

export interface Scene extends Declared {
  /** All that is written under its name. */
  readonly body: Location;
  readonly isDamaged: boolean;
  readonly mayDoom: boolean;
  readonly visits: Slot;
  readonly effects: readonly Effect[];
  /** Its title and its text. */
  readonly text: Text;
  readonly question: Menu | Input | Minigame | { readonly kind: 'end'; readonly ending: EndingKind } | undefined;
  readonly exit: Exit | undefined;
}

export interface TurnStep {
  readonly at: Location;
  readonly condition: Condition | undefined;
  readonly effects: readonly Effect[];
  readonly say: Text;
  readonly goto: { readonly at: Location; readonly to: Goto } | undefined;
}

export interface Variable extends Declared {
  /** Its label in the status line. */
  readonly show: string | undefined;
  /** Undefined for a named expression, and for a faulty declaration. */
  readonly slot: Slot | undefined;
  readonly value: Formula | undefined;
  readonly mayDoom: boolean;
}

export interface Item extends Declared {
  readonly slot: Slot;
  readonly description: string;
  readonly isDamaged: boolean;
}

/** What a story says of itself. */
export interface Heading {
  readonly file: string;
  readonly id: string;
  /** False when the id was made from the title, so that another story's may equal it by accident. */
  readonly hasWrittenId: boolean;
  readonly title: string;
  readonly author: string | undefined;
  readonly about: string | undefined;
  readonly undo: boolean;
  readonly saves: boolean;
  readonly words: Words;
}

export interface StoryTree {
  readonly at: Location;
  readonly heading: Heading;
  /** Default: the first scene. */
  readonly start: Goto | undefined;
  readonly variables: readonly Variable[];
  readonly items: readonly Item[];
  readonly scenes: readonly Scene[];
  readonly eachTurn: readonly TurnStep[];
  readonly always: readonly Condition[];
  /** The endings that must stay within reach, if the story says so: those named, or any that is a `win`. */
  readonly winnable: readonly Mention[] | 'any win' | undefined;
  /** Those of the variables, items, visits and choice ids. Lowering adds the counters that have no written name. */
  readonly slots: readonly Slot[];
}

export const NO_TEXT: Text = { kind: 'list', parts: [] };
