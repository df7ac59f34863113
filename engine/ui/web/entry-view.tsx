import React, { type ReactNode } from 'react';
import type { Problem } from '../../base/problem.js';
import { type Entry, promptBefore } from '../../session/entry.js';
import { Art } from './art.js';
import { dirFor } from './direction.js';
import { GameView } from './game-view.js';
import { addressOf } from './media.js';
import { Meter } from './meter.js';
import { Spans, tagged } from './spans.js';
import { SpeechView } from './speech.js';
import type { Stage } from './stage.js';

export function ProblemView({ problem }: { problem: Problem }): ReactNode {
  const { file, line, scene, message } = problem;
  return (
    <p className="warning" role="alert" dir="ltr">
      {`${file}:${line}${scene === undefined ? '' : `, in scene "${scene}"`}: ${message}`}
    </p>
  );
}

function Shown({ entry, stage }: { entry: Entry; stage: Stage }): ReactNode {
  const { words } = stage.session.story;
  switch (entry.kind) {
    case 'title':
      return (
        <h2 dir={dirFor(entry.text)}>
          <Spans spans={entry.spans} />
        </h2>
      );
    case 'speech':
      return <SpeechView speech={entry} />;
    case 'text':
      return (
        <p dir={dirFor(entry.text)} {...tagged(entry.tags)}>
          <Spans spans={entry.spans} />
        </p>
      );
    case 'art':
      return <Art text={entry.text} words={words} />;
    case 'bar':
      return <Meter bar={entry} words={words} />;
    case 'image':
      return <img className="image" src={addressOf(entry.file)} alt={entry.alt} />;
    case 'echo': {
      const prompt = promptBefore(entry, words.say('prompt'));
      return (
        <p className="echo">
          {prompt && <span dir={dirFor(prompt)}>{prompt}</span>}
          {prompt && ' '}
          <span className="answer" dir={dirFor(entry.text)}>
            {entry.text}
          </span>
        </p>
      );
    }
    case 'way-back':
      return (
        <p>
          <button type="button" onClick={stage.goBack}>
            {words.say('go_back')}
          </button>
        </p>
      );
    case 'view':
      return entry.isOver && <GameView minigame={entry.minigame} />;
    case 'broken-rule':
      return <ProblemView problem={entry.problem} />;
    default:
      return (
        entry.text !== '' && (
          <p dir={dirFor(entry.text)} className={entry.kind === 'ending' ? `ending ${entry.ending}` : entry.kind}>
            {entry.text}
          </p>
        )
      );
  }
}

export const EntryView = React.memo(Shown);
