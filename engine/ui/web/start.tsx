import React from 'react';
import { createRoot } from 'react-dom/client';
import { isRecord } from '../../base/json.js';
import type { Registry } from '../../plugin/registry.js';
import { storeOf } from '../../saves/shelf.js';
import { loadFrom, sourceInMemory } from '../../story/load.js';
import { Session } from '../session.js';
import { BrowserStore } from './browser-store.js';
import { ProblemView } from './entry-view.js';
import { Page } from './page.js';
import { DATA_ELEMENT, type PageData, ROOT_ELEMENT } from './page-data.js';

/** `?seed=7` or `#seed=7` after the page's address plays the game that `--seed 7` does. */
function seedInAddress(): number | undefined {
  const typed = /[?&#]seed=(-?\d{1,15})\b/.exec(location.search + location.hash)?.[1];
  return typed === undefined ? undefined : Number(typed);
}

export async function startPage(registry: Registry): Promise<void> {
  const data: PageData = JSON.parse(document.getElementById(DATA_ELEMENT)?.textContent ?? '');
  const importPlugin = async (path: string): Promise<unknown> => {
    const module: unknown = await import(
      `data:text/javascript;charset=utf-8,${encodeURIComponent(data.plugins[path] ?? '')}`
    );
    return isRecord(module) ? module.default : undefined;
  };
  const { story, problems } = await loadFrom(
    { ...sourceInMemory(data.name, data.text, data.files), importPlugin },
    registry,
  );
  const root = createRoot(document.getElementById(ROOT_ELEMENT) ?? document.body);
  if (!story) {
    root.render(
      <main>
        {problems.map((problem) => (
          <ProblemView key={`${problem.line} ${problem.message}`} problem={problem} />
        ))}
      </main>,
    );
    return;
  }
  const store = storeOf(story, { home: data.home ?? '', open: (key) => new BrowserStore(key, story.words) });
  const session = new Session(story, {
    seed: seedInAddress() ?? data.seed,
    store,
    autosaves: true,
    offersToContinue: true,
  });
  root.render(<Page session={session} opening={session.start()} />);
}
