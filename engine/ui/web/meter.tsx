import React, { type ReactNode } from 'react';
import type { StoryEvent } from '../../runtime/events.js';
import type { Words } from '../../story/words.js';
import { dirFor } from './direction.js';

/** A story's `bar`. Its words say all that the drawing does. */
export function Meter({ bar, words }: { bar: Extract<StoryEvent, { kind: 'bar' }>; words: Words }): ReactNode {
  const { label, opposite, percent } = bar;
  const side = (name: string, share: number): ReactNode => (
    <span dir={dirFor(name)}>
      {name} <b>{words.say('percent', { percent: share })}</b>{' '}
    </span>
  );
  return (
    <div className={opposite ? 'meter opposed' : 'meter'}>
      <div className="sides">
        {side(label, percent)}
        {opposite && side(opposite, 100 - percent)}
      </div>
      <div className="track">
        <div style={{ inlineSize: `${percent}%` }} />
      </div>
    </div>
  );
}
