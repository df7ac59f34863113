import type { ReactNode } from 'react';
import type { Fault } from '../base/problem.js';
import { messageOf } from '../base/wording.js';
import type { ViewKit } from '../plugin/api.js';
import type { Minigame, ViewEvent } from '../runtime/events.js';
import type { Entry } from '../session/entry.js';

export const ANIMATION = { frames: 8, milliseconds: 60 };

/** What the game's own view draws. Whatever that throws is the caller's to catch. */
export function drawMinigame(
  { game, state, events }: Minigame,
  frame: number | undefined,
  width: number,
  kit: ViewKit,
): ReactNode {
  return game.type.view?.({ options: game.options, state, events, frame, width }, kit, ...game.sayIfAny);
}

export const viewFault = ({ game }: Minigame, thrown: unknown): Fault =>
  game.broke(`threw in view(): ${messageOf(thrown)}`);

interface Staged {
  readonly now: readonly Entry[];
  /** To animate before `later` gives its results away. */
  readonly minigame: Minigame | undefined;
  readonly later: readonly Entry[];
}

/** Splits what a line brought at the first minigame move that has a view. A command's recap is not animated. */
export function staged(entries: readonly Entry[], line: string): Staged {
  const first = entries.findIndex((entry) => entry.kind === 'game');
  const drawn = entries.slice(first).find((entry): entry is ViewEvent => entry.kind === 'view');
  if (first < 0 || !drawn?.minigame.game.type.view || line.startsWith('/'))
    return { now: entries, minigame: undefined, later: [] };
  return { now: entries.slice(0, first), minigame: drawn.minigame, later: entries.slice(first) };
}
