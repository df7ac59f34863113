// A story as its author wrote it, with names resolved, types checked and a place in the source for every part.
// What is faulty has been reported and is left out, or marked as damaged so that nothing more is said about it.
import type { MediaKind } from '../base/media.js';
import type { Location } from '../base/source.js';
import type { EndingKind } from '../base/values.js';
import type { Formula } from '../expr/formula.js';
import type { Slot } from '../expr/scope.js';
import type { Template } from '../expr/template.js';
import type { Mention } from '../expr/tree.js';
import type { RegisteredType } from '../plugin/registry.js';
import type { Condition, Speaker, Target, Text } from './text.js';
import type { Words } from './words.js';

export type { Condition, Target, Text } from './text.js';
export { NO_TEXT } from './text.js';

export interface Assignment {
  readonly kind: 'assign';
  readonly at: Location;
  readonly target: Target;
  readonly value: Formula;
  /** The other name in the effect: the member that is added, or the room where an item is put. */
  readonly beside?: Mention | undefined;
}

export type Effect =
  | Assignment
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
  | { readonly kind: 'draw'; readonly deck: Mention }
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
      /** Its `with`. All are worked out before any is assigned. */
      readonly values: readonly Assignment[];
      readonly onward: Goto | undefined;
    };

export interface Menu {
  readonly kind: 'choices';
  readonly at: Location;
  /** Its own heading. */
  readonly ask: Template | undefined;
  readonly choices: readonly (Choice | Offer)[];
  readonly otherwise: Step | undefined;
  readonly repeats: boolean;
  readonly invalid: Goto | undefined;
}

/** What follows a question: a call, if that is the exit; then the beats; and then the rest of the exit. */
export interface Sequel {
  readonly beats: readonly Beat[];
  readonly exit: Exit | undefined;
}

/** What happens on a choice, a route, an outcome or `otherwise`. */
export interface Step extends Sequel {
  readonly at: Location;
  readonly keyAt: Location;
  readonly isDamaged: boolean;
  readonly mayDoom: boolean;
  readonly looks: boolean;
  readonly effects: readonly Effect[];
  readonly say: Text;
  readonly menu: Menu | undefined;
}

export interface Route {
  readonly condition: Condition | undefined;
  readonly step: Step;
}

/** Stands for a choice for each eligible card of a deck. */
export interface Offer {
  readonly kind: 'offer';
  readonly deck: Mention;
}

export interface Choice {
  readonly kind: 'choice';
  readonly isFree: boolean;
  readonly label: Template;
  readonly also: readonly string[];
  readonly tags: readonly string[];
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

export interface Card {
  readonly deck: Mention;
  readonly condition: Condition | undefined;
  readonly weight: Formula | undefined;
  readonly priority: number;
  readonly once: boolean;
  readonly label: Template | undefined;
}

/** What a scene and a beat have in common. */
export interface Body extends Sequel {
  readonly at: Location;
  /** The page break before it, if it has one. */
  readonly page: Text;
  readonly isDamaged: boolean;
  readonly mayDoom: boolean;
  readonly effects: readonly Effect[];
  /** Its title, where that is always the same. */
  readonly title: string | undefined;
  /** Its title and its text. */
  readonly text: Text;
  readonly question: Menu | Input | Minigame | undefined;
  readonly ending: EndingKind | undefined;
}

/** What an author says of a place, for `check` to pass on. */
export interface Remark {
  readonly at: Location;
  readonly message: string;
}

export interface Beat extends Body {
  readonly condition: Condition | undefined;
  /** Its `else`. */
  readonly otherwise: readonly Beat[];
  readonly id: (Declared & { readonly visits: Slot }) | undefined;
  /** What it is called if it is an ending, and has no id. */
  readonly endingName: string | undefined;
  /** The fault that it ends in, if it says `fail`. */
  readonly failure?: Remark | undefined;
  readonly unsupported?: Remark | undefined;
  readonly forgetsCalls?: boolean;
  /** Some text in it varies by how often it has run. */
  readonly isCounted: boolean;
}

export interface Scene extends Body, Declared {
  readonly room: { readonly dark: Condition | undefined } | undefined;
  readonly card: Card | undefined;
  readonly needs: readonly Mention[];
  /** All that is written under its name. */
  readonly body: Location;
  readonly visits: Slot;
}

export interface Deck {
  readonly mention: Mention;
  readonly shuffles: boolean;
}

export interface TurnStep {
  readonly at: Location;
  readonly condition: Condition | undefined;
  readonly effects: readonly Effect[];
  readonly say: Text;
  readonly goto: { readonly at: Location; readonly to: Goto } | undefined;
}

export interface Member extends Declared {
  readonly slot: Slot;
  /** As `list` shows it. */
  readonly text: string;
  /** Where the set's `start` names it. */
  readonly startsAt: readonly Location[];
}

export interface StoryFunction extends Declared {
  readonly parameters: readonly Declared[];
  /** The names in its body. */
  readonly mentions: readonly Mention[];
}

export interface Migration extends Declared {
  readonly effects: readonly Effect[];
}

export interface Rename {
  readonly from: string;
  /** The name that the line gives it, which a later line may change again. */
  readonly next: string;
  readonly to: string;
  /** What bears the new name. Things of several kinds may. */
  readonly mentions: readonly Mention[];
}

export interface Variable extends Declared {
  /** Present for a set, whose `value` is its list. */
  readonly members: readonly Member[] | undefined;
  /** Its label in the status line. */
  readonly show: string | undefined;
  /** Undefined for a named expression, and for a faulty declaration. */
  readonly slot: Slot | undefined;
  readonly value: Formula | undefined;
  readonly mayDoom: boolean | 'shortage';
}

export interface Item extends Declared {
  readonly slot: Slot;
  readonly description: string;
  /** The room where it starts. */
  readonly home: Mention | undefined;
  readonly isPortable: boolean;
  /** Where they are not made from its description. */
  readonly labels: Readonly<Record<'take' | 'drop', string | undefined>>;
  readonly onTake: Step | undefined;
  readonly onDrop: Step | undefined;
  readonly isDamaged: boolean;
}

export interface Screen extends Declared {
  readonly unsupported: Remark | undefined;
  readonly title: Template | undefined;
  readonly text: Text;
}

export interface Achievement {
  readonly id: string;
  readonly at: Location;
  readonly title: string;
  readonly text: string;
  readonly hidden: boolean;
  /** True once it is earned in this game. `achieve` assigns it, and nothing reads it. */
  readonly slot: Slot;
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
  readonly contentWarning: string | undefined;
  readonly ifid: string | undefined;
  readonly undo: boolean;
  readonly saves: boolean;
  readonly words: Words;
  /** A BCP 47 tag. */
  readonly language: string;
  readonly hasWrittenLanguage: boolean;
  /** They are named here, and read only when one is wanted. */
  readonly translations: readonly TranslationFile[];
  readonly cover: { readonly file: string; readonly alt: string } | undefined;
  /** The path of its style sheet. */
  readonly theme: string | undefined;
}

export interface TranslationFile {
  readonly language: string;
  readonly path: string;
  readonly at: Location;
}

/** A picture, sound or style sheet, where the story names it. */
export interface MediaFile {
  readonly kind: MediaKind;
  readonly path: string;
  readonly at: Location;
}

export interface StoryTree {
  readonly at: Location;
  readonly heading: Heading;
  /** Default: the first scene. */
  readonly start: Goto | undefined;
  readonly variables: readonly Variable[];
  readonly items: readonly Item[];
  readonly scenes: readonly Scene[];
  /** Every minigame, with the scene that it lies in. */
  readonly minigames: ReadonlyMap<Minigame, string | undefined>;
  readonly cast: readonly Speaker[];
  readonly decks: readonly Deck[];
  readonly functions: readonly StoryFunction[];
  readonly eachTurn: readonly TurnStep[];
  readonly eachRoom: readonly TurnStep[];
  readonly everywhere: Menu['choices'];
  /** The slot of the present room, in a story that has rooms. */
  readonly room: Slot | undefined;
  readonly renamed: readonly Rename[];
  readonly migrations: readonly Migration[];
  readonly screens: readonly Screen[];
  readonly achievements: readonly Achievement[];
  readonly media: readonly MediaFile[];
  readonly always: readonly Condition[];
  /** The endings that must stay within reach, if the story says so: those named, or any that is a `win`. */
  readonly winnable: readonly Mention[] | 'any win' | undefined;
  /** Those of the variables, items, visits and choice ids. Lowering adds the counters that have no written name. */
  readonly slots: readonly Slot[];
}
