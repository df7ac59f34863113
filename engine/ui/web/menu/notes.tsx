import React, { type ReactNode, useRef, useState } from 'react';
import { clip, oneLine } from '../../../base/wording.js';
import type { Entry } from '../../../session/entry.js';
import { dirFor } from '../direction.js';
import { IconButton } from '../icon.js';
import type { Playtest } from '../playtest.js';
import type { Stage } from '../stage.js';
import { focusOn } from '../viewport.js';
import { Dialog, Panel } from './panel.js';
import { TextOut } from './text-out.js';

const QUOTED_LENGTH = 160;

function Quote({ passage }: { passage: string | undefined }): ReactNode {
  return passage && <blockquote dir={dirFor(passage)}>{clip(oneLine(passage), QUOTED_LENGTH)}</blockquote>;
}

interface Props {
  readonly stage: Stage;
  readonly playtest: Playtest;
  /** The passage that the note is on. Without one, this is the list of all notes, where one on the moment can be added. */
  readonly entry: Entry | undefined;
  closed(): void;
}

export function Notes({ stage, playtest, entry, closed }: Props): ReactNode {
  const { session } = stage;
  const { story } = session;
  const { words } = story;
  const dialog = useRef<HTMLDialogElement>(null);
  const [typed, setTyped] = useState('');
  const [notes, setNotes] = useState(() => playtest.notes);
  const close = (): void => dialog.current?.close();
  const add = (): void => {
    if (typed.trim() !== '') playtest.addNote(typed.trim(), entry, session.play);
    setTyped('');
    setNotes(playtest.notes);
  };
  const remove = (key: string): void => {
    playtest.remove(key);
    setNotes(playtest.notes);
  };
  const file = (): { name: string; ending: 'json'; text: string } => {
    add();
    return {
      name: `${words.say('notes')} ${playtest.tester}`.trim(),
      ending: 'json',
      text: playtest.fileText(session),
    };
  };
  // A slip of the finger beside the dialog must not lose what was typed.
  const leave = (): void => {
    add();
    closed();
  };
  const isWhole = !entry || !playtest.isKept;
  return (
    <Dialog dialog={dialog} closed={leave}>
      <Panel stage={stage} close={close} title={words.say('notes')} hasOwnFocus={entry !== undefined}>
        <Quote passage={entry && 'text' in entry ? entry.text : undefined} />
        <textarea
          ref={entry && focusSoon}
          rows={3}
          dir="auto"
          aria-label={words.say('your_note')}
          placeholder={words.say('your_note')}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button
          type="button"
          className="primary"
          onClick={() => {
            add();
            if (entry && playtest.isKept) close();
          }}
        >
          {words.say('add_note')}
        </button>
        {!playtest.isKept && (
          <p className="warning" role="alert">
            {words.say('notes_not_kept')}
          </p>
        )}
        {isWhole && (
          <>
            <p className="notice">{words.say('send_notes')}</p>
            <input
              aria-label={words.say('tester_name')}
              placeholder={words.say('tester_name')}
              dir="auto"
              defaultValue={playtest.tester}
              onChange={(event) => Object.assign(playtest, { tester: event.target.value })}
            />
            <TextOut story={story} label={words.say('download_notes')} file={file} />
            <ul className="list notes">
              {[...notes].reverse().map(([key, { passage, text }]) => (
                <li key={key}>
                  <div>
                    <Quote passage={passage} />
                    <p dir={dirFor(text)}>{text}</p>
                  </div>
                  <IconButton icon="delete" label={words.say('delete_note')} press={() => remove(key)} />
                </li>
              ))}
            </ul>
          </>
        )}
      </Panel>
    </Dialog>
  );
}

/** Once the dialog around it is open. */
function focusSoon(element: HTMLElement | null): void {
  queueMicrotask(() => focusOn(element));
}
