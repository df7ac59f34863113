import React, { type ReactNode, useCallback, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Entry } from '../../session/entry.js';
import { Animation } from './animation.js';
import { Bar } from './bar.js';
import { dirFor } from './direction.js';
import { GameView } from './game-view.js';
import type { Languages } from './languages.js';
import { Log } from './log.js';
import { addressOf } from './media.js';
import { Menu } from './menu/menu.js';
import { Notes } from './menu/notes.js';
import type { Playtest } from './playtest.js';
import { QuestionView } from './question-view.js';
import { keepPlace } from './reading-place.js';
import type { Settings } from './settings.js';
import type { Stage } from './stage.js';
import { barBottom, heightBelowBar } from './viewport.js';

/** The share of the room under the bar that a minigame's table may keep covered. */
const MOST_COVERED = 0.75;

/** The question, under the minigame that it belongs to. Those two stay in view while the game's lines scroll by. */
function Table({ stage }: { stage: Stage }): ReactNode {
  const { minigame, held, turn } = stage.scenery;
  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = (): void => {
      table.current?.style.setProperty('--bar-bottom', `${barBottom()}px`);
      const parts = [...(table.current?.children ?? [])];
      const height = parts.reduce((sum, part) => sum + part.getBoundingClientRect().height, 0);
      table.current?.toggleAttribute('data-tall', height > MOST_COVERED * heightBelowBar());
    };
    measure();
    window.addEventListener('resize', measure);
    return () => window.removeEventListener('resize', measure);
  });
  return (
    <div className={minigame ? 'question playing' : 'question'} ref={table}>
      {minigame &&
        (held ? <Animation minigame={minigame} done={stage.endAnimation} /> : <GameView minigame={minigame} />)}
      <QuestionView key={turn} stage={stage} />
    </div>
  );
}

/** On a later sheet, the title is kept for screen readers alone. */
function Cover({ stage }: { stage: Stage }): ReactNode {
  const { title, author, cover } = stage.session.story;
  if (!stage.scenery.hasCover) return <h1 className="unseen">{title}</h1>;
  return (
    <div className="cover">
      {cover && <img className="image" src={addressOf(cover.file)} alt={cover.alt} />}
      <h1 dir={dirFor(title)}>{title}</h1>
      {author && (
        <p className="author" dir={dirFor(author)}>
          {author}
        </p>
      )}
    </div>
  );
}

interface Props {
  readonly stage: Stage;
  readonly settings: Settings;
  readonly languages: Languages;
  readonly playtest: Playtest | undefined;
}

export function Page({ stage, settings, languages, playtest }: Props): ReactNode {
  useSyncExternalStore(stage.subscribe, () => stage.scenery);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => (main.current ? keepPlace(main.current) : undefined), []);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [noting, setNoting] = useState<{ entry?: Entry }>();
  const noteOn = useCallback((entry: Entry) => setNoting({ entry }), []);
  return (
    <>
      <Bar stage={stage} openNotes={playtest && (() => setNoting({}))} openMenu={() => setMenuOpen(true)} />
      <main ref={main}>
        <Cover stage={stage} />
        <Log stage={stage} noteOn={playtest && noteOn} />
        <Table stage={stage} />
      </main>
      {isMenuOpen && <Menu stage={stage} settings={settings} languages={languages} closed={() => setMenuOpen(false)} />}
      {noting && playtest && (
        <Notes stage={stage} playtest={playtest} entry={noting.entry} closed={() => setNoting(undefined)} />
      )}
    </>
  );
}
