import type { ListedProblem } from '../../../engine/lsp/protocol.js';

export interface PlacedProblem extends ListedProblem {
  /** As `file:line`. */
  readonly place: string;
}

export type ToMap =
  | { readonly kind: 'drawing'; readonly svg: string; readonly scenes: Readonly<Record<string, string>> }
  | { readonly kind: 'note'; readonly text: string }
  | { readonly kind: 'proving' }
  | { readonly kind: 'problems'; readonly problems: readonly PlacedProblem[] };

export type FromMap =
  | { readonly kind: 'ready' }
  | { readonly kind: 'scene'; readonly name: string }
  | { readonly kind: 'problem'; readonly location: ListedProblem['location'] };
