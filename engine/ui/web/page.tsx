import React, { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Entry } from '../entry.js';
import { ANIMATION, type Staged, staged } from '../game-view.js';
import type { Session } from '../session.js';
import { statusText } from '../status.js';
import { EntryView } from './entry-view.js';
import { GameView } from './game-view.js';
import { QuestionView } from './question-view.js';

const ENTRIES_KEPT = 2000;

interface Transcript {
  readonly entries: readonly { readonly id: number; readonly entry: Entry }[];
  /** How many entries there have ever been, and how many lines were given. */
  readonly count: number;
  readonly turn: number;
}

function extended({ entries, count, turn }: Transcript, added: readonly Entry[]): Transcript {
  const numbered = added.map((entry, index) => ({ id: count + index, entry }));
  return { entries: [...entries, ...numbered].slice(-ENTRIES_KEPT), count: count + added.length, turn: turn + 1 };
}

/** Plays a move's frames. Any key or touch skips them. */
function Animation({ minigame, done }: { minigame: NonNullable<Staged['minigame']>; done(): void }): ReactNode {
  const [frame, setFrame] = useState(0);
  useEffect(() => {
    const timer = setTimeout(
      () => (frame + 1 < ANIMATION.frames ? setFrame(frame + 1) : done()),
      ANIMATION.milliseconds,
    );
    const listening = new AbortController();
    const skip = (event: Event): void => {
      // Enter would otherwise go on to press the button that is about to get the focus.
      if (event instanceof KeyboardEvent) event.preventDefault();
      listening.abort();
      done();
    };
    for (const type of ['keydown', 'pointerup']) document.addEventListener(type, skip, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [frame, done]);
  return <GameView minigame={minigame} frame={frame} />;
}

function Header({
  session,
  isBusy,
  submit,
}: {
  session: Session;
  isBusy: boolean;
  submit(line: string): void;
}): ReactNode {
  const { words, undo } = session.story;
  // The status would give away a roll that is still being animated.
  const settled = useRef('');
  if (!isBusy) settled.current = session.isOffering ? '' : statusText(session.play.status());
  return (
    <header>
      <div>
        <p className="status" role="status" dir="auto">
          {settled.current}
        </p>
        {undo && (
          <button type="button" disabled={isBusy || !session.canUndo} onClick={() => submit('/undo')}>
            {words.say('key_undo')}
          </button>
        )}
        <button type="button" disabled={isBusy} onClick={() => submit('/help')}>
          {words.say('key_commands')}
        </button>
      </div>
    </header>
  );
}

export function Page({ session, opening }: { session: Session; opening: readonly Entry[] }): ReactNode {
  const [transcript, setTranscript] = useState(() => extended({ entries: [], count: 0, turn: 0 }, opening));
  const [held, setHeld] = useState<Staged>();
  const log = useRef<HTMLDivElement>(null);
  const { story, play, question } = session;

  const submit = (line: string): void => {
    const entries = session.submit(line);
    const stage = staged(entries, line);
    const animates = stage.minigame && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    setTranscript((earlier) => extended(earlier, animates ? stage.now : entries));
    setHeld(animates ? stage : undefined);
  };
  const settle = (): void => {
    setTranscript((earlier) => extended(earlier, held?.later ?? []));
    setHeld(undefined);
  };

  useEffect(() => {
    if (transcript.turn > 1) [...(log.current?.querySelectorAll('.echo') ?? [])].at(-1)?.scrollIntoView();
  }, [transcript.turn]);

  return (
    <>
      <Header session={session} isBusy={held !== undefined} submit={submit} />
      <main>
        <h1 dir="auto">{story.title}</h1>
        {story.author && (
          <p className="author" dir="auto">
            {story.author}
          </p>
        )}
        <div role="log" aria-live="polite" ref={log}>
          {transcript.entries.map(({ id, entry }) => (
            <EntryView key={id} entry={entry} />
          ))}
        </div>
        {held?.minigame && <Animation minigame={held.minigame} done={settle} />}
        {!held && play.world.minigame && question.kind === 'move' && <GameView minigame={play.world.minigame} />}
        {!held && <QuestionView key={transcript.turn} question={question} words={story.words} submit={submit} />}
      </main>
    </>
  );
}
