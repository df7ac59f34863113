import type { Slot } from '../expr/scope.js';
import type * as Tree from './tree.js';

/** What a part is, with the name that its author gave it or, failing that, all that they wrote for it. */
export type PartOf =
  | { readonly kind: 'story' | 'everywhere' | 'each_turn' | 'each_room' | 'otherwise' | 'drop-menu' | 'never-mind' }
  | { readonly kind: 'scene' | 'card' | 'take' | 'drop' | 'offer' | 'outcome' | 'call'; readonly name: string }
  | { readonly kind: 'choice'; readonly name: string | undefined; readonly written: Tree.Choice }
  | {
      readonly kind: 'beat';
      readonly name: string | undefined;
      readonly written: Tree.Beat;
    }
  | { readonly kind: 'route'; readonly written: Tree.Route }
  | { readonly kind: 'step'; readonly written: Tree.TurnStep }
  | { readonly kind: 'text'; readonly written: Tree.Text };

/** A piece of a story that a save can speak of: it counts something, holds a question, or holds another that does. */
export type Part = PartOf & {
  readonly parent: Part | undefined;
  /** Every room has it. */
  readonly isShared: boolean;
  /** Counts its visits, takings or showings. */
  readonly counter: Slot | undefined;
};

export const nameOfPart = (part: PartOf): string | undefined => ('name' in part ? part.name : undefined);

export const isOnce = (part: PartOf): boolean => part.kind === 'choice' && part.written.once;
