import type { Json } from '../base/json.js';
import type { Problem } from '../base/problem.js';
import type { EndingKind } from '../base/values.js';
import { clip, oneLine } from '../base/wording.js';
import type { Span } from '../expr/template.js';
import type { GuardedGame } from '../plugin/guarded-game.js';
import type { Colour } from '../story/text.js';

interface Prose {
  readonly text: string;
  /** The same text with its emphasis. */
  readonly spans: readonly Span[];
  readonly tags?: readonly string[];
}

/** Somebody's line. Its `text` has the name in it, and its `spans` are those of `line`. */
export interface Speech extends Prose {
  readonly kind: 'speech';
  /** The speaker's key in the cast. */
  readonly speaker: string;
  readonly name: string;
  readonly line: string;
  readonly colour: Colour;
  readonly portrait?: string;
}

/** Something for the player to read. `text` is always there. */
export type StoryEvent =
  | ({ readonly kind: 'title' | 'text' } & Prose)
  | Speech
  | { readonly kind: 'art' | 'game' | 'notice'; readonly text: string }
  | {
      readonly kind: 'bar';
      readonly text: string;
      readonly label: string;
      readonly opposite?: string;
      /** A whole number from 0 to 100. */
      readonly percent: number;
    }
  | { readonly kind: 'image'; readonly text: string; readonly file: string; readonly alt: string }
  | { readonly kind: 'music' | 'sound'; readonly text: ''; readonly file: string }
  | { readonly kind: 'page'; readonly text: ''; readonly label?: string }
  | { readonly kind: 'achievement'; readonly text: string; readonly id: string }
  | { readonly kind: 'ending'; readonly text: string; readonly ending: EndingKind }
  | { readonly kind: 'broken-rule'; readonly text: string; readonly problem: Problem };

/** A minigame in progress. */
export interface Minigame {
  readonly game: GuardedGame;
  readonly state: Json;
  readonly events: readonly Json[];
}

/** Follows a minigame's lines, for the players that draw it. */
export interface ViewEvent {
  readonly kind: 'view';
  readonly minigame: Minigame;
  readonly isOver: boolean;
}

export type Output = StoryEvent | ViewEvent;

/** A line that the player gave, as it should stand in the transcript. */
export interface Echo {
  readonly kind: 'echo';
  readonly prompt: string;
  readonly text: string;
}

export interface ShownChoice {
  readonly label: string;
  readonly spans: readonly Span[];
  readonly id?: string;
  readonly tags?: readonly string[];
  /** Counted from 1. Absent when the choice is locked. */
  readonly number?: number;
  /** The reason, possibly empty, when the choice is locked. */
  readonly locked?: string;
}

/** What play is waiting for, or how it stopped. */
export type Question =
  | {
      readonly kind: 'choices';
      readonly ask: string;
      readonly prompt: string;
      readonly choices: readonly ShownChoice[];
    }
  | { readonly kind: 'input'; readonly prompt: string; readonly options?: readonly string[] }
  | { readonly kind: 'move'; readonly prompt: string; readonly moves: readonly string[] }
  | { readonly kind: 'ended'; readonly scene: string; readonly ending: EndingKind }
  | { readonly kind: 'fault'; readonly problem: Problem };

export function lastTitleIn(outputs: readonly Output[]): string | undefined {
  const title = outputs.findLast((output) => output.kind === 'title');
  return title?.kind === 'title' ? clip(oneLine(title.text)) : undefined;
}

/** The music that these leave playing, if they name any. Empty for silence. */
export function lastMusicIn(outputs: readonly { readonly kind: string; readonly file?: string }[]): string | undefined {
  return outputs.findLast(({ kind }) => kind === 'music')?.file;
}
