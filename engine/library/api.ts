// Apart from their implementation, so that users' type checkers never follow an import into our dependencies.

import type { Claims } from '../analysis/proof/claims.js';
import type { Problem } from '../base/problem.js';
import type { Value } from '../base/values.js';
import type { Question, StoryEvent } from '../runtime/events.js';

/** One play of a story. */
export interface Game {
  /** What the opening, or the latest answer or undo, showed. */
  readonly events: readonly StoryEvent[];
  readonly question: Question;
  /** The scene that play is in. */
  readonly scene: string;
  readonly variables: Readonly<Record<string, Value>>;
  /** The names of the items held. */
  readonly items: readonly string[];
  /** The ids of the achievements earned in this game. */
  readonly achievements: readonly string[];
  /** What one of the story's screens shows now. It is no move. Throws if there is no such screen. */
  screen(name: string): readonly StoryEvent[];
  /** Answers as a player would type it. False, with a notice among the events, if it is no answer. */
  answer(line: string | number): boolean;
  /** Takes back an answer. False at the start, or where the story forbids undo. */
  undo(): boolean;
  /** The game as JSON text, for `Story.resume` or `play --load`. Throws after a fault. */
  save(): string;
}

export interface CheckResult {
  /** Each is `proved`, `refuted` or `open`. */
  readonly claims: Claims;
  /** True only when nothing is left open. */
  readonly exhaustive: boolean;
  /** What plug-ins promise of themselves, which the verdicts take on trust. */
  readonly assumptions: readonly string[];
  /** How many states the explicit search went through. */
  readonly states: number;
  readonly problems: readonly Problem[];
}

/** A story that has loaded with no errors. */
export interface Story {
  readonly id: string;
  readonly title: string;
  /** A BCP 47 tag. */
  readonly language: string;
  readonly cover?: { readonly file: string; readonly alt: string } | undefined;
  /** The names of its screens. */
  readonly screens: readonly string[];
  readonly achievements: readonly {
    readonly id: string;
    readonly title: string;
    readonly text: string;
    readonly hidden: boolean;
  }[];
  /** Starts a game. The seed is random by default. Throws if `at` or `set` does not fit the story. */
  play(options?: {
    readonly seed?: number;
    readonly at?: string;
    readonly set?: Readonly<Record<string, Value>>;
  }): Game;
  /** Goes on from a save, even of an edited story. Throws if it is damaged, newer or another story's. */
  resume(save: string): Game;
  /** Proves what it can. The problems include the warnings from loading. */
  check(options?: {
    readonly maxStates?: number;
    readonly method?: 'search' | 'symbolic';
    readonly winnable?: boolean;
    /** Earlier releases of this story, for the claim `saves`. */
    readonly since?: readonly Story[];
  }): CheckResult;
}

/** A story's files have errors. */
export class StoryError extends Error {
  override readonly name = 'StoryError';

  constructor(readonly problems: readonly Problem[]) {
    super(
      problems
        .map(({ file, line, column, code, message }) => `${file}:${line}:${column}: [${code}] ${message}`)
        .join('\n'),
    );
  }
}
