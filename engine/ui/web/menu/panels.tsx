import React, { type ReactNode } from 'react';
import { endingNames } from '../../../story/model.js';
import { sceneTitle } from '../../places.js';
import { Confirm, Panel, type PanelProps } from './panel.js';

export function InventoryPanel(props: PanelProps): ReactNode {
  const { words } = props.stage.session.story;
  const { shown = [], items = [] } = props.stage.scenery.status ?? {};
  return (
    <Panel {...props} title={words.say('inventory')}>
      {shown.length > 0 && (
        <dl className="list">
          {shown.map(({ label, value }) => (
            <div key={label} dir="auto">
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {items.length === 0 ? <p className="notice">{words.say('empty_handed')}</p> : <Lines lines={items} />}
    </Panel>
  );
}

function Lines({ lines }: { lines: readonly string[] }): ReactNode {
  const entries = lines.map((line) => React.createElement('li', { dir: 'auto' }, line));
  return React.createElement('ul', { className: 'list' }, ...entries);
}

/** Those not yet found are only counted. */
export function EndingsPanel(props: PanelProps): ReactNode {
  const { story, keeper } = props.stage.session;
  const found = keeper.endingsFound() ?? [];
  return (
    <Panel {...props} title={story.words.say('endings')}>
      <p className="notice">
        {story.words.say('endings_found', { found: found.length, total: endingNames(story).length })}
      </p>
      {found.length > 0 && <Lines lines={found.map((scene) => sceneTitle(story, scene))} />}
    </Panel>
  );
}

export function RestartPanel(props: PanelProps): ReactNode {
  const { stage, back, close } = props;
  const { words } = stage.session.story;
  const go = (): void => {
    close();
    stage.act(() => stage.session.restart());
  };
  const doubt = { question: words.say('ask_restart'), yes: words.say('restart'), go };
  return (
    <Panel {...props} title={words.say('restart')}>
      <Confirm doubt={doubt} words={words} cancel={back ?? close} />
    </Panel>
  );
}
