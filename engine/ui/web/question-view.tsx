import React, { type ReactNode, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { capitalised } from '../../base/wording.js';
import { lineFor } from '../../runtime/commands.js';
import type { Question } from '../../runtime/events.js';
import { isOver, optionsOf, optionTyped, promptOf } from '../../session/questions.js';
import { dirFor } from './direction.js';
import { ProblemView } from './entry-view.js';
import { IconButton } from './icon.js';
import { controlsIn, isForThePage, navigate } from './keys.js';
import { Spans, tagged } from './spans.js';
import type { Stage } from './stage.js';
import { TextAnswer, TypedLine } from './typing.js';
import { focusOn, isFramed, isInView } from './viewport.js';

interface Props {
  readonly stage: Stage;
  readonly question: Question;
  /** The option that what is typed so far would give. */
  readonly typed: string | undefined;
}

function Choices({ stage, question, typed }: Props): ReactNode {
  return (
    <div className="choices">
      {(question.kind === 'choices' ? question.choices : []).map(({ number, label, spans, locked, tags }) => (
        <button
          key={number ?? `${label} ${locked}`}
          type="button"
          data-answer=""
          data-typed={typed !== undefined && typed === String(number)}
          disabled={number === undefined}
          {...tagged(tags)}
          onClick={() => stage.submit(String(number))}
        >
          <span className="number" aria-hidden="true">
            {number ?? '–'}
          </span>
          <span dir={dirFor(label)}>
            <Spans spans={spans} />
            {locked && ` (${locked})`}
          </span>
        </button>
      ))}
    </div>
  );
}

function Options({ stage, question, typed }: Props): ReactNode {
  return (
    <div className="options row">
      {optionsOf(question).map((option) => (
        <button
          key={option}
          type="button"
          data-answer=""
          data-typed={option === typed}
          dir={dirFor(option)}
          onClick={stage.unread ? stage.turnSheet : () => stage.submit(lineFor(option, stage.session.story))}
        >
          {option}
        </button>
      ))}
    </div>
  );
}

function Afterwards({ stage, question }: Props): ReactNode {
  const { session } = stage;
  const { words } = session.story;
  return (
    <>
      {question.kind === 'fault' && <ProblemView problem={question.problem} />}
      <div className="options row">
        <button type="button" className="primary" data-answer="" onClick={() => stage.act(() => session.restart())}>
          {capitalised(words.say('key_restart'))}
        </button>
        {session.canUndo && (
          <button type="button" data-answer="" onClick={stage.undo}>
            {words.say('take_back')}
          </button>
        )}
      </div>
    </>
  );
}

function Answers(props: Props): ReactNode {
  const { stage, question } = props;
  if (question.kind === 'choices') return <Choices {...props} />;
  if (isOver(question)) return <Afterwards {...props} />;
  return optionsOf(question).length > 0 ? (
    <Options {...props} />
  ) : (
    <TextAnswer stage={stage} prompt={promptOf(question)} />
  );
}

/** The first answer takes the focus if it is in view. At an ending none does, so that one Enter too many is harmless. */
function takeFocus(group: HTMLElement, isAtEnd: boolean): void {
  if (document.activeElement?.closest('[data-repeatable], dialog[open]')) return;
  // The page around a frame keeps the keyboard until the reader turns to the story.
  if (isFramed() && !document.hasFocus()) return;
  const [first] = controlsIn(group);
  (first && !isAtEnd && isInView(first) ? first : group).focus({ preventScroll: true });
}

/** One putting of a question. It is made anew for the next. */
export function QuestionView({ stage }: { stage: Stage }): ReactNode {
  const { question, held } = stage.scenery;
  /** Undefined while the box for typing is closed. */
  const [line, setLine] = useState<string>();
  const group = useRef<HTMLFieldSetElement>(null);
  const isIdle = line === undefined && !held;
  const isAtEnd = isOver(question);

  const openLine = useCallback((start: string): void => {
    // At once, since a phone brings up its keyboard only during the tap itself.
    flushSync(() => setLine(start));
    focusOn(group.current?.querySelector('input'));
  }, []);

  useLayoutEffect(() => {
    if (group.current && isIdle) takeFocus(group.current, isAtEnd);
  }, [isIdle, isAtEnd]);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const element = group.current;
      if (!element || held || event.defaultPrevented || !isForThePage(event)) return;
      if (!/^\S$/u.test(event.key)) navigate(event, element);
      else if (element.querySelector('input')) focusOn(element.querySelector('input'));
      else if (!event.repeat) {
        event.preventDefault();
        openLine(event.key);
      }
    };
    // On the window, which hears a key last: the one that ends an animation can then begin the next line.
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [held, openLine]);

  // An input that led into a minigame is not kept on its table.
  if (held && question.kind !== 'move') return undefined;
  const prompt = promptOf(question);
  const { session } = stage;
  const { number, labels = [] } = line && question.kind === 'choices' ? session.foresee(line) : {};
  const typed = number === undefined ? optionTyped(optionsOf(question), line ?? '') : String(number);
  return (
    <fieldset ref={group} tabIndex={-1} disabled={held !== undefined}>
      {prompt && <legend dir={dirFor(prompt)}>{prompt}</legend>}
      <Answers stage={stage} question={question} typed={typed} />
      {question.kind === 'choices' && !session.isOffering && line === undefined && (
        <div className="type">
          <IconButton icon="keyboard" label={session.story.words.say('type_answer')} press={() => openLine('')} />
        </div>
      )}
      {line !== undefined && (
        <TypedLine stage={stage} question={question} line={line} setLine={setLine} labels={labels} />
      )}
    </fieldset>
  );
}
