import React, { type ReactNode, useEffect, useState } from 'react';
import type { Question } from '../../runtime/events.js';
import { boundsOf } from '../../runtime/inputs.js';
import { lineToSend, optionsOf, optionTyped } from '../../session/questions.js';
import type { Session } from '../../session/session.js';
import { dirFor } from './direction.js';
import { LineBox } from './line-box.js';
import type { Stage } from './stage.js';

/** How long a choice's number waits for another digit, or for Enter. */
const PAUSE_MILLISECONDS = 450;
/** For how long afterwards Enter is still taken as the end of that number. */
const LATE_ENTER_MILLISECONDS = 1500;

const MOST_FORESEEN = 3;

const AS_TYPED = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };

/** A phone's number pads have no minus sign. */
function keyboardFor({ play }: Session): 'text' | 'numeric' | 'decimal' {
  const { node } = play.position;
  if (node.kind !== 'input' || node.slot.type !== 'number') return 'text';
  const { min, whole } = boundsOf(node, play.world);
  return min < 0 ? 'text' : whole ? 'numeric' : 'decimal';
}

/** The box for a question that asks for text or a number. */
export function TextAnswer({ stage, prompt }: { stage: Stage; prompt: string }): ReactNode {
  const { words } = stage.session.story;
  const [line, setLine] = useState('');
  const [keyboard] = useState(() => keyboardFor(stage.session));
  return (
    <LineBox
      data-answer=""
      aria-label={prompt || words.say('your_answer')}
      inputMode={keyboard}
      value={line}
      dir={dirFor(line)}
      {...AS_TYPED}
      button={words.say('send')}
      change={setLine}
      send={() => stage.submit(line)}
    />
  );
}

/** Someone who types a number and Enter slowly has given one answer, not two. */
function passOverLateEnter(): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
  };
  const signal = AbortSignal.timeout(LATE_ENTER_MILLISECONDS);
  document.addEventListener('keydown', onKey, { capture: true, once: true, signal });
}

interface LineProps {
  readonly stage: Stage;
  readonly question: Question;
  readonly line: string;
  /** What the line would take, or ask between. */
  readonly labels: readonly string[];
  /** Undefined closes the box. */
  setLine(line: string | undefined): void;
}

/** Where a line goes that is typed among buttons: an answer or a command. Nothing is sent until it is whole. */
export function TypedLine({ stage, question, line, labels, setLine }: LineProps): ReactNode {
  const { story } = stage.session;
  const options = optionsOf(question);
  // A box that a key opened goes away with its last letter. One that a tap opened keeps the phone's keyboard up.
  const [isOpenedEmpty] = useState(line === '');
  const isWholeNumber =
    line !== '' && question.kind === 'choices' && options.filter((one) => one.startsWith(line)).join() === line;
  useEffect(() => {
    if (!isWholeNumber) return undefined;
    const timer = setTimeout(() => {
      passOverLateEnter();
      stage.submit(line);
    }, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [stage, line, isWholeNumber]);
  return (
    <div className="typed-line">
      <p role="status" dir={dirFor(labels.join())}>
        {labels.length > 0 &&
          `→ ${labels.slice(0, MOST_FORESEEN).join(' · ')}${labels.length > MOST_FORESEEN ? ' …' : ''}`}
      </p>
      <LineBox
        aria-label={story.words.say('your_answer')}
        value={line}
        dir={dirFor(line)}
        {...AS_TYPED}
        button={story.words.say('send')}
        change={(typed) => setLine(typed || (isOpenedEmpty ? '' : undefined))}
        escape={() => setLine(undefined)}
        send={() => {
          setLine(undefined);
          if (line.trim() !== '') stage.submit(lineToSend(line, optionTyped(options, line), story));
        }}
      />
    </div>
  );
}
