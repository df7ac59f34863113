import React, { type ReactNode, useEffect, useRef } from 'react';
import type { Words } from '../../../story/words.js';
import { dirFor } from '../direction.js';
import { IconButton } from '../icon.js';
import type { Stage } from '../stage.js';

export interface PanelProps {
  readonly stage: Stage;
  /** Absent on the menu's first panel. */
  readonly back?: (() => void) | undefined;
  close(): void;
}

export const TITLE_ID = 'panel-title';

/** One sheet of the menu. Its title takes the focus, so that it is read out, and so that a stray Enter does nothing. */
export function Panel({
  stage,
  back,
  close,
  title,
  children,
}: PanelProps & { title: string; children: ReactNode }): ReactNode {
  const { words } = stage.session.story;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="panel">
      <div className="panel-head">
        {back && <IconButton icon="back" label={words.say('back')} press={back} />}
        <h2 id={TITLE_ID} ref={heading} tabIndex={-1} dir={dirFor(title)}>
          {title}
        </h2>
        <IconButton icon="close" label={words.say('close')} press={close} />
      </div>
      {children}
    </div>
  );
}

export interface Doubt {
  readonly question: string;
  readonly yes: string;
  go(): void;
}

/** Asks before something is lost. */
export function Confirm({ doubt, words, cancel }: { doubt: Doubt; words: Words; cancel(): void }): ReactNode {
  const safe = useRef<HTMLButtonElement>(null);
  useEffect(() => safe.current?.focus(), []);
  return (
    <>
      <p role="alert" dir={dirFor(doubt.question)}>
        {doubt.question}
      </p>
      <div className="options row">
        <button type="button" ref={safe} onClick={cancel}>
          {words.say('cancel')}
        </button>
        <button type="button" className="primary" onClick={doubt.go}>
          {doubt.yes}
        </button>
      </div>
    </>
  );
}
