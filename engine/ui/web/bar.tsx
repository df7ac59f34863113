import React, { type ReactNode, useRef, useState } from 'react';
import { capitalised } from '../../base/wording.js';
import { REPEATABLE } from './accidents.js';
import { dirFor } from './direction.js';
import { Icon, type IconName } from './icon.js';
import type { Stage } from './stage.js';
import { useMeasure } from './viewport.js';

/** The shown variables. It grows to hold them, up to the share of the window that the style sheet allows; then it scrolls. */
function StatusLine({ stage }: { stage: Stage }): ReactNode {
  const { title } = stage.session.story;
  const shown = stage.scenery.status?.shown ?? [];
  const line = useRef<HTMLParagraphElement>(null);
  const [scrolls, setScrolls] = useState(false);
  // A new function each time, since the text may change where the size does not.
  useMeasure(line, ({ scrollHeight, clientHeight }) => setScrolls(scrollHeight > clientHeight + 1));
  return (
    <p className="status" role="status" ref={line} {...(scrolls && { tabIndex: 0 })}>
      {shown.length === 0 && (
        <span className="title" dir={dirFor(title)}>
          {title}
        </span>
      )}
      {shown.map(({ label, value }) => (
        <span key={label} dir={dirFor(label + value)}>
          {label}: <b>{value}</b>{' '}
        </span>
      ))}
    </p>
  );
}

function Opener({ icon, label, open }: { icon: IconName; label: string; open(): void }): ReactNode {
  return (
    <button type="button" className="quiet" aria-label={label} aria-haspopup="dialog" onClick={open}>
      <Icon name={icon} />
      <span className="label">{label}</span>
    </button>
  );
}

interface Props {
  readonly stage: Stage;
  readonly openNotes: (() => void) | undefined;
  openMenu(): void;
}

export function Bar({ stage, openNotes, openMenu }: Props): ReactNode {
  const { story, canUndo } = stage.session;
  const { words } = story;
  const undo = capitalised(words.say('key_undo'));
  return (
    <header className="bar">
      <div>
        <StatusLine stage={stage} />
        {story.undo && (
          // Not `disabled`, which would take the focus away from someone who is pressing it.
          <button
            type="button"
            className="quiet"
            aria-label={undo}
            aria-disabled={!canUndo}
            onClick={() => canUndo && stage.undo()}
            {...REPEATABLE}
          >
            <Icon name="undo" />
            <span className="label">{undo}</span>
          </button>
        )}
        {openNotes && <Opener icon="note" label={words.say('notes')} open={openNotes} />}
        <Opener icon="menu" label={words.say('menu')} open={openMenu} />
      </div>
    </header>
  );
}
