import React, { type ReactNode } from 'react';
import type { Speech } from '../../runtime/events.js';
import { dirFor } from './direction.js';
import { addressOf } from './media.js';
import { Spans, tagged } from './spans.js';

/** Somebody's line, under their name and beside their portrait. */
export function SpeechView({ speech }: { speech: Speech }): ReactNode {
  const { speaker, name, line, spans, colour, portrait, tags } = speech;
  return (
    <div className="speech" data-speaker={speaker} data-colour={colour}>
      {portrait && <img className="portrait" src={addressOf(portrait)} alt="" />}
      {name !== '' && (
        <b className="speaker" dir={dirFor(name)}>
          {name}
        </b>
      )}
      <p dir={dirFor(line)} {...tagged(tags)}>
        <Spans spans={spans} />
      </p>
    </div>
  );
}
