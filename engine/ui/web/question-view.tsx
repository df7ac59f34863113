import React, { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Question } from '../../runtime/events.js';
import type { Words } from '../../story/words.js';
import { ProblemView, Spans } from './entry-view.js';

interface Props {
  readonly question: Question;
  readonly words: Words;
  submit(line: string): void;
}

function Buttons({ question, words, submit }: Props): ReactNode {
  const button = (line: string, label: string): ReactNode => (
    <button key={line} type="button" data-line={line} onClick={() => submit(line)}>
      {label}
    </button>
  );
  if (question.kind === 'move') return question.moves.map((move) => button(move, move));
  if (question.kind === 'input') return question.options?.map((option) => button(option, option));
  if (question.kind !== 'choices') return button('/restart', words.say('key_restart'));
  return question.choices.map(({ number, label, spans, locked }) => (
    <button
      key={number ?? `${label} ${locked}`}
      type="button"
      data-line={number}
      disabled={number === undefined}
      onClick={() => submit(String(number))}
    >
      <span className="number" aria-hidden="true">
        {number ?? '–'}
      </span>
      <span dir="auto">
        <Spans spans={spans} />
        {locked && ` (${locked})`}
      </span>
    </button>
  ));
}

/** Arrows move among the buttons. A key answers at once if only one answer starts with it, else starts a typed line. */
function onKey(event: KeyboardEvent, group: HTMLElement): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
  const buttons = [...group.querySelectorAll<HTMLButtonElement>('button[data-line]:enabled')];
  const focused = buttons.findIndex((button) => button.matches(':focus'));
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  const starting = buttons.filter(
    (button) => event.key !== '/' && button.dataset.line?.toLowerCase().startsWith(event.key.toLowerCase()),
  );
  if (step && focused >= 0) buttons.at((focused + step) % buttons.length)?.focus();
  else if (starting.length === 1) starting[0]?.click();
  else {
    if (/^\S$/u.test(event.key)) group.querySelector('input')?.focus();
    return;
  }
  event.preventDefault();
}

export function QuestionView(props: Props): ReactNode {
  const { question, words, submit } = props;
  const [line, setLine] = useState('');
  const group = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const element = group.current;
    element?.querySelector<HTMLElement>('button:enabled, input')?.focus({ preventScroll: true });
    const listener = (event: KeyboardEvent): void => void (element && onKey(event, element));
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  const prompt = 'prompt' in question ? question.prompt : '';
  return (
    <fieldset ref={group}>
      <legend dir="auto">{question.kind === 'choices' ? question.ask : prompt}</legend>
      {question.kind === 'fault' && <ProblemView problem={question.problem} />}
      <div className={question.kind === 'choices' ? 'choices' : 'moves'}>
        <Buttons {...props} />
      </div>
      {'prompt' in question && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            submit(line);
          }}
        >
          {question.kind === 'choices' && <label htmlFor="line">{prompt}</label>}
          <input
            id="line"
            aria-label={prompt}
            autoComplete="off"
            autoCapitalize="none"
            dir="auto"
            value={line}
            onChange={(event) => setLine(event.target.value)}
          />
          <button type="submit" aria-label={words.say('key_choose')}>
            ↵
          </button>
        </form>
      )}
    </fieldset>
  );
}
