import React, { type ReactNode, useEffect, useState } from 'react';
import type { Minigame } from '../../runtime/events.js';
import { ANIMATION } from '../game-view.js';
import { settle } from './accidents.js';
import { GameView } from './game-view.js';

/** Plays a move's frames. Any key or touch skips them, and does no more. */
export function Animation({ minigame, done }: { minigame: Minigame; done(): void }): ReactNode {
  const [frame, setFrame] = useState(0);
  useEffect(() => {
    const isLast = frame + 1 >= ANIMATION.frames;
    const timer = setTimeout(() => (isLast ? finish() : setFrame(frame + 1)), ANIMATION.milliseconds);
    const listening = new AbortController();
    const { signal } = listening;
    function finish(): void {
      listening.abort();
      done();
    }
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Enter' || event.key === ' ') event.preventDefault();
      finish();
    };
    const onTouch = (): void => {
      // Its click is still to come, and would land on an answer.
      settle();
      finish();
    };
    document.addEventListener('pointerup', onTouch, { signal });
    document.addEventListener('keydown', onKey, { signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [frame, done]);
  return <GameView minigame={minigame} frame={frame} />;
}
