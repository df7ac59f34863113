import React, { type ReactNode } from 'react';
import type { Problem } from '../../base/problem.js';
import type { Span } from '../../expr/template.js';
import type { Entry } from '../entry.js';
import { GameView } from './game-view.js';

export function Spans({ spans }: { spans: readonly Span[] }): ReactNode {
  const styled = spans.map(({ text, emphasis, bold }) => {
    const slanted = emphasis ? React.createElement('em', null, text) : text;
    return bold ? React.createElement('strong', null, slanted) : slanted;
  });
  return React.createElement(React.Fragment, null, ...styled);
}

export function ProblemView({ problem }: { problem: Problem }): ReactNode {
  const { file, line, scene, message } = problem;
  return (
    <p className="warning" role="alert">
      {`${file}:${line}${scene === undefined ? '' : `, in scene "${scene}"`}: ${message}`}
    </p>
  );
}

export function EntryView({ entry }: { entry: Entry }): ReactNode {
  switch (entry.kind) {
    case 'title':
      return (
        <h2 dir="auto">
          <Spans spans={entry.spans} />
        </h2>
      );
    case 'text':
      return (
        <p dir="auto">
          <Spans spans={entry.spans} />
        </p>
      );
    case 'art':
      // Read aloud, a picture made of punctuation is noise.
      return <pre aria-hidden={(entry.text.match(/\p{L}{3}/gu) ?? []).length === 0}>{entry.text}</pre>;
    case 'view':
      return entry.isOver && <GameView minigame={entry.minigame} />;
    case 'broken-rule':
      return <ProblemView problem={entry.problem} />;
    default:
      return (
        entry.text !== '' && (
          <p dir="auto" className={entry.kind === 'ending' ? `ending ${entry.ending}` : entry.kind}>
            {entry.text}
          </p>
        )
      );
  }
}
