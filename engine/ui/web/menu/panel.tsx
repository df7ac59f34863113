import React, { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import type { Words } from '../../../story/words.js';
import { dirFor } from '../direction.js';
import { IconButton } from '../icon.js';
import type { Stage } from '../stage.js';
import { focusOn } from '../viewport.js';

export interface PanelProps {
  readonly stage: Stage;
  /** Absent on the menu's first panel. */
  readonly back?: (() => void) | undefined;
  close(): void;
}

const TITLE_ID = 'panel-title';

interface DialogProps {
  readonly dialog: RefObject<HTMLDialogElement | null>;
  readonly children: ReactNode;
  closed(): void;
}

/** Holds a panel, over the story. */
export function Dialog({ dialog, closed, children }: DialogProps): ReactNode {
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    // While it is inert it takes no focus, which would scroll the page around a frame. Its panel does that.
    element.inert = true;
    element.showModal();
    element.inert = false;
    // Its panel fills it, so a press on the dialog itself is on the backdrop.
    element.addEventListener('mousedown', ({ target }) => target === element && element.close());
  }, [dialog]);
  return (
    <dialog ref={dialog} aria-labelledby={TITLE_ID} onClose={closed}>
      {children}
    </dialog>
  );
}

/** One sheet of the menu. Its title takes the focus, so that it is read out, and so that a stray Enter does nothing. */
export function Panel({
  stage,
  back,
  close,
  title,
  hasOwnFocus,
  children,
}: PanelProps & { title: string; hasOwnFocus?: boolean; children: ReactNode }): ReactNode {
  const { words } = stage.session.story;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => focusOn(hasOwnFocus ? undefined : heading.current), [hasOwnFocus]);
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
  useEffect(() => focusOn(safe.current), []);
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
