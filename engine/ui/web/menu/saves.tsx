import React, { type ReactNode, useRef, useState } from 'react';
import { unwrapped } from '../../../base/decoding.js';
import { clip, oneLine } from '../../../base/wording.js';
import { orSaveError, SaveError } from '../../../saves/store.js';
import { DEFAULT_NAME, type SavedGame, timeText } from '../../../session/saved-games.js';
import { dirFor } from '../direction.js';
import { IconButton } from '../icon.js';
import { LineBox } from '../line-box.js';
import { focusOn } from '../viewport.js';
import { Confirm, type Doubt, Panel, type PanelProps } from './panel.js';
import { download, TextOut } from './text-out.js';

/** What the two panels share: a question before a loss, and a place for the reason why something failed. */
interface Desk {
  readonly doubt: Doubt | undefined;
  readonly trouble: string;
  ask(doubt: Doubt | undefined): void;
  attempt(work: () => void): void;
}

function useDesk(): Desk {
  const [{ doubt, trouble = '' }, setState] = useState<{ doubt?: Doubt | undefined; trouble?: string }>({});
  return {
    doubt,
    trouble,
    ask: (asked) => setState({ doubt: asked }),
    attempt(work) {
      setState({});
      const failure = orSaveError(work);
      if (failure) setState({ trouble: failure.message });
    },
  };
}

function listOf({ stage }: PanelProps): SavedGame[] | SaveError {
  return orSaveError(() => stage.session.saves?.list() ?? []);
}

function freeName(props: PanelProps): string {
  const games = listOf(props);
  const taken = games instanceof SaveError ? [] : games.map(({ name }) => name);
  const nameOf = (number: number): string => props.stage.session.story.words.say('new_save', { number });
  let number = 1;
  while (number <= taken.length && taken.includes(nameOf(number))) number++;
  return nameOf(number);
}

function SaveList(props: PanelProps & { desk: Desk; pick(game: SavedGame): void; isNamedOnly?: boolean }): ReactNode {
  const { stage, desk, pick } = props;
  const { story } = stage.session;
  const { words } = story;
  const games = listOf(props);
  if (games instanceof SaveError) return desk.trouble === '' && <p className="warning">{games.message}</p>;
  const listed = games.filter(({ isNamed }) => isNamed || !props.isNamedOnly);
  if (listed.length === 0) return <p className="notice">{words.say('no_saves_yet')}</p>;
  const remove = (game: SavedGame): void =>
    desk.ask({
      question: words.say('ask_delete', { name: game.name }),
      yes: words.say('delete'),
      go: () => desk.attempt(game.remove),
    });
  return (
    <ul className="list">
      {listed.map((game) => (
        <li key={game.key}>
          <button type="button" className="save" disabled={game.trouble !== undefined} onClick={() => pick(game)}>
            <b dir={dirFor(game.name)}>{clip(game.name)}</b>
            <span className="details" dir={dirFor(game.trouble ?? game.place ?? '')}>
              {game.trouble ?? game.place}
            </span>
            <span className="details" dir={dirFor(timeText(game.time, words))}>
              {timeText(game.time, words)}
            </span>
          </button>
          <IconButton
            icon="download"
            label={words.say('download_named', { name: game.name })}
            press={() => download(story, { ...game, ending: 'json' })}
          />
          <IconButton icon="delete" label={words.say('delete_named', { name: game.name })} press={() => remove(game)} />
        </li>
      ))}
    </ul>
  );
}

function DeskPanel(props: PanelProps & { desk: Desk; title: string; children: ReactNode }): ReactNode {
  const { stage, desk, children } = props;
  const { doubt, trouble } = desk;
  return (
    <Panel {...props} key={doubt?.question}>
      {trouble !== '' && (
        <p className="warning" role="alert">
          {trouble}
        </p>
      )}
      {doubt ? (
        <Confirm doubt={doubt} words={stage.session.story.words} cancel={() => desk.ask(undefined)} />
      ) : (
        children
      )}
    </Panel>
  );
}

export function SavePanel(props: PanelProps): ReactNode {
  const { stage, close } = props;
  const { session } = stage;
  const { words } = session.story;
  const desk = useDesk();
  const [typed, setTyped] = useState(() => freeName(props));
  const name = oneLine(typed) || DEFAULT_NAME;
  const save = (as: string): void => {
    const go = (): void =>
      desk.attempt(() => {
        stage.act(() => session.save(as));
        close();
      });
    desk.attempt(() => {
      if (!session.saves?.existing(as)) go();
      else desk.ask({ question: words.say('ask_replace', { name: as }), yes: words.say('replace'), go });
    });
  };
  return (
    <DeskPanel {...props} desk={desk} title={words.say('save')}>
      <LineBox
        aria-label={words.say('save_name')}
        dir="auto"
        value={typed}
        onFocus={(event) => event.target.select()}
        button={words.say('save')}
        change={setTyped}
        send={() => save(name)}
      />
      <TextOut
        story={session.story}
        label={words.say('download')}
        file={() => ({ name, ending: 'json', text: session.saveText(name) })}
      />
      <SaveList {...props} desk={desk} pick={(game) => save(game.name)} isNamedOnly />
    </DeskPanel>
  );
}

export function LoadPanel(props: PanelProps): ReactNode {
  const { stage, close } = props;
  const { session } = stage;
  const { words } = session.story;
  const desk = useDesk();
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState<string>();
  const load = (work: () => void): void =>
    desk.attempt(() => {
      stage.act(work);
      close();
    });
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const text = await file.text().catch(() => '');
    // So that choosing the same file again is a change.
    input.value = '';
    load(() => session.loadFile(text, file.name));
  };
  return (
    <DeskPanel {...props} desk={desk} title={words.say('load')}>
      <SaveList {...props} desk={desk} pick={(game) => load(() => session.loadSaved(game))} />
      <div className="options row">
        <button type="button" onClick={() => picker.current?.click()}>
          {words.say('open_file')}
        </button>
        <button type="button" onClick={() => setPasted(pasted ?? '')}>
          {words.say('paste_save')}
        </button>
      </div>
      {pasted !== undefined && (
        <>
          <textarea
            ref={focusOn}
            rows={3}
            dir="ltr"
            spellCheck={false}
            aria-label={words.say('paste_save')}
            value={pasted}
            onChange={(event) => setPasted(event.target.value)}
          />
          <button
            type="button"
            className="primary"
            onClick={() => load(() => session.loadFile(unwrapped(pasted), words.say('pasted_save')))}
          >
            {words.say('load')}
          </button>
        </>
      )}
      <input type="file" hidden ref={picker} onChange={(event) => open(event.target)} />
    </DeskPanel>
  );
}
