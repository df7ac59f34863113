import React from 'react';
import { createRoot } from 'react-dom/client';
import { isRecord } from '../../base/json.js';
import { clip, printable } from '../../base/wording.js';
import type { Registry } from '../../plugin/registry.js';
import { storeOf } from '../../saves/shelf.js';
import type { Entry } from '../../session/entry.js';
import { placeIn, timeText } from '../../session/saved-games.js';
import { Session } from '../../session/session.js';
import type { Recorder, TranscriptWriter } from '../../session/sitting.js';
import { type Loaded, loadFrom, sourceInMemory } from '../../story/load.js';
import type { CompiledStory } from '../../story/model.js';
import type { Words } from '../../story/words.js';
import { guardAgainstAccidents } from './accidents.js';
import { BrowserStore } from './browser-store.js';
import { ProblemView } from './entry-view.js';
import { ringFocusOnlyForKeys } from './keys.js';
import { Languages } from './languages.js';
import { download } from './menu/text-out.js';
import { Page } from './page.js';
import { DATA_ELEMENT, type PageData, ROOT_ELEMENT } from './page-data.js';
import { Playtest } from './playtest.js';
import { inAddress } from './preferences.js';
import { Settings } from './settings.js';
import { Speaker } from './speaker.js';
import { Stage } from './stage.js';
import { isFramed } from './viewport.js';

function load(data: PageData, registry: Registry): Promise<Loaded> {
  const importPlugin = async (path: string): Promise<unknown> => {
    const module: unknown = await import(
      `data:text/javascript;charset=utf-8,${encodeURIComponent(data.plugins[path] ?? '')}`
    );
    return isRecord(module) ? module.default : undefined;
  };
  // Every file was found when the page was made.
  return loadFrom(
    { ...sourceInMemory(data.name, data.text, data.files), importPlugin, lacks: () => undefined, isOnlyPlayed: true },
    registry,
  );
}

/** `?seed=7` or `#seed=7` after the page's address plays the game that `--seed 7` does. */
function seedInAddress({ words }: CompiledStory): { seed?: number; warnings: Entry[] } {
  const typed = inAddress('seed');
  if (typed === undefined) return { warnings: [] };
  if (/^-?\d+$/.test(typed) && Number.isSafeInteger(Number(typed))) return { seed: Number(typed), warnings: [] };
  return { warnings: [{ kind: 'warning', text: words.say('bad_seed', { seed: clip(typed) }) }] };
}

/** Of the game that the player is asked whether to continue. */
function whereAndWhen({ isOffering, keeper, story }: Session): Entry[] {
  const { save } = (isOffering && keeper.stored()) || {};
  const details = save && [placeIn(save, story), timeText(save.about?.time, story.words)];
  return details ? [{ kind: 'notice', text: printable(details.filter(Boolean).join(' · ')) }] : [];
}

function stageFor(languages: Languages, data: PageData, settings: Settings, recorder?: Recorder): Stage {
  const { story } = languages;
  const words: Pick<Words, 'say'> = { say: (...phrase) => languages.story.words.say(...phrase) };
  const store = storeOf(story, { home: data.home ?? '', open: (key) => new BrowserStore(key, words) });
  const { seed = data.seed, warnings } = seedInAddress(story);
  const writeTranscript: TranscriptWriter = (name, text) =>
    download(story, { name: name || words.say('transcript'), ending: 'txt', text });
  const session = new Session(story, {
    seed,
    store,
    recorder,
    writeTranscript,
    autosaves: true,
    offersToContinue: true,
    isPage: true,
  });
  const opening = [...warnings, ...session.start(), ...whereAndWhen(session)];
  return new Stage(session, opening, new Speaker(settings));
}

export async function startPage(registry: Registry): Promise<void> {
  const settings = new Settings();
  document.documentElement.toggleAttribute('data-framed', isFramed());
  const data: PageData = JSON.parse(document.getElementById(DATA_ELEMENT)?.textContent ?? '');
  const { story, problems } = await load(data, registry);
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
  const languages = new Languages(story, data.translations);
  const playtest = data.playtest ? new Playtest(story, data) : undefined;
  const stage = stageFor(languages, data, settings, playtest?.record);
  guardAgainstAccidents();
  ringFocusOnlyForKeys();
  history.scrollRestoration = 'manual';
  document.addEventListener('visibilitychange', () => document.hidden || stage.catchUp());
  root.render(<Page stage={stage} settings={settings} languages={languages} playtest={playtest} />);
}
