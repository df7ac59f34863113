import React, { type ReactNode } from 'react';
import { screenEvents } from '../../../runtime/screens.js';
import { achievementTally } from '../../../session/achievements.js';
import { sceneTitle, screenTitle } from '../../../session/labels.js';
import { transcriptOf } from '../../../session/transcript.js';
import { endingNames, type Screen } from '../../../story/model.js';
import { dirFor } from '../direction.js';
import { EntryView } from '../entry-view.js';
import { Icon } from '../icon.js';
import { Confirm, Panel, type PanelProps } from './panel.js';
import { TextOut } from './text-out.js';

function Note({ text }: { text: string }): ReactNode {
  return (
    text !== '' && (
      <p className="notice" dir={dirFor(text)}>
        {text}
      </p>
    )
  );
}

export function ScreenPanel({ screen, ...props }: PanelProps & { screen: Screen }): ReactNode {
  const { stage } = props;
  const { world } = stage.session.play;
  const events = screenEvents(screen, world).filter(({ kind }) => kind !== 'title');
  const views = events.map((entry) => React.createElement(EntryView, { entry, stage }));
  return (
    <Panel {...props} title={screenTitle(screen, world)}>
      {React.createElement('div', { className: 'screen' }, ...views)}
    </Panel>
  );
}

export function AchievementsPanel(props: PanelProps): ReactNode {
  const { session } = props.stage;
  const { words } = session.story;
  const { heading, listed, hidden } = achievementTally(session);
  return (
    <Panel {...props} title={words.say('achievements')}>
      <Note text={heading} />
      <ul className="list feats">
        {listed.map(({ id, title, text, isEarned }) => (
          <li key={id} data-earned={isEarned}>
            <span role="img" aria-label={words.say(isEarned ? 'earned' : 'not_earned')}>
              <Icon name="achievements" />
            </span>
            <div>
              <b dir={dirFor(title)}>{title}</b>
              <Note text={text} />
            </div>
          </li>
        ))}
      </ul>
      <Note text={hidden} />
    </Panel>
  );
}

export function InventoryPanel(props: PanelProps): ReactNode {
  const { words } = props.stage.session.story;
  const { shown = [], items = [] } = props.stage.scenery.status ?? {};
  return (
    <Panel {...props} title={words.say('inventory')}>
      {shown.length > 0 && (
        <dl className="list">
          {shown.map(({ label, value }) => (
            <div key={label}>
              <dt dir={dirFor(label)}>{label}</dt>
              <dd dir={dirFor(value)}>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {items.length === 0 ? <Note text={words.say('empty_handed')} /> : <Lines lines={items} />}
    </Panel>
  );
}

function Lines({ lines }: { lines: readonly string[] }): ReactNode {
  const entries = lines.map((line) => React.createElement('li', null, <span dir={dirFor(line)}>{line}</span>));
  return React.createElement('ul', { className: 'list' }, ...entries);
}

/** Those not yet found are only counted. */
export function EndingsPanel(props: PanelProps): ReactNode {
  const { story, finds } = props.stage.session;
  const found = finds.endings() ?? [];
  return (
    <Panel {...props} title={story.words.say('endings')}>
      <Note text={story.words.say('endings_found', { found: found.length, total: endingNames(story).length })} />
      {found.length > 0 && <Lines lines={found.map((scene) => sceneTitle(story, scene))} />}
    </Panel>
  );
}

export function TranscriptPanel(props: PanelProps): ReactNode {
  const { story, play } = props.stage.session;
  const name = story.words.say('transcript');
  const text = transcriptOf(play);
  return (
    <Panel {...props} title={name}>
      <TextOut
        story={story}
        label={story.words.say('download_transcript')}
        file={() => ({ name, ending: 'txt', text })}
      />
      <p className="transcript" dir={dirFor(text)}>
        {text}
      </p>
    </Panel>
  );
}

/** Asks before the game in hand is left for another. */
function LeavingPanel({ action, ...props }: PanelProps & { action: 'restart' | 'replay' }): ReactNode {
  const { stage, back, close } = props;
  const { words } = stage.session.story;
  const go = (): void => {
    close();
    stage.act(() => stage.session[action]());
  };
  const doubt = { question: words.say(`ask_${action}`), yes: words.say(action), go };
  return (
    <Panel {...props} title={words.say(action)}>
      <Confirm doubt={doubt} words={words} cancel={back ?? close} />
    </Panel>
  );
}

export const RestartPanel = (props: PanelProps): ReactNode => <LeavingPanel action="restart" {...props} />;
export const ReplayPanel = (props: PanelProps): ReactNode => <LeavingPanel action="replay" {...props} />;
