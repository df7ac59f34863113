import React, { type ComponentType, type ReactNode, useRef, useState } from 'react';
import { spokenName } from '../../../base/wording.js';
import { formulasOf } from '../../../expr/template.js';
import { screenTitle } from '../../../session/labels.js';
import type { Words } from '../../../story/words.js';
import { REPEATABLE } from '../accidents.js';
import { Icon, type IconName } from '../icon.js';
import type { Languages } from '../languages.js';
import { SETTINGS, type Setting, type Settings } from '../settings.js';
import type { Stage } from '../stage.js';
import { LanguageSwitch } from './language-switch.js';
import { Dialog, Panel, type PanelProps } from './panel.js';
import {
  AchievementsPanel,
  EndingsPanel,
  InventoryPanel,
  ReplayPanel,
  RestartPanel,
  ScreenPanel,
  TranscriptPanel,
} from './panels.js';
import { LoadPanel, SavePanel } from './saves.js';

interface MenuEntry {
  /** Needed where entries share an icon. */
  readonly key?: string;
  readonly label: string;
  readonly icon: IconName;
  readonly Opens: ComponentType<PanelProps>;
  readonly isDisabled?: boolean;
}

/** Only what this story has. */
function entriesOf({ session, scenery, unread }: Stage): MenuEntry[] {
  const { story, play, saves, canSave } = session;
  const isAhead = unread !== undefined;
  const { words } = story;
  const hasThings = story.items.length > 0 || story.variables.some(({ show }) => show !== undefined);
  const entries: (MenuEntry | false | undefined)[] = [
    saves && { label: words.say('save'), icon: 'save', Opens: SavePanel, isDisabled: !canSave },
    saves && { label: words.say('load'), icon: 'load', Opens: LoadPanel },
    hasThings && {
      label: words.say('inventory'),
      icon: 'inventory',
      Opens: InventoryPanel,
      isDisabled: !scenery.status,
    },
    ...story.screens.map(
      (screen): MenuEntry => ({
        label:
          isAhead && formulasOf(screen.title?.parts ?? []).length > 0
            ? spokenName(screen.name)
            : screenTitle(screen, play.world),
        key: `/${screen.name}`,
        icon: 'screen',
        Opens: (props) => <ScreenPanel screen={screen} {...props} />,
        isDisabled: !canSave || isAhead,
      }),
    ),
    story.achievements.length > 0 && {
      label: words.say('achievements'),
      icon: 'achievements',
      Opens: AchievementsPanel,
      isDisabled: isAhead,
    },
    saves &&
      words.say('endings_found') !== '' && {
        label: words.say('endings'),
        icon: 'endings',
        Opens: EndingsPanel,
        isDisabled: isAhead,
      },
    {
      label: words.say('transcript'),
      icon: 'transcript',
      Opens: TranscriptPanel,
      isDisabled: session.isOffering || isAhead,
    },
    session.canReplay && { label: words.say('replay'), icon: 'replay', Opens: ReplayPanel },
    { label: words.say('restart'), icon: 'restart', Opens: RestartPanel },
  ];
  return entries.flatMap((entry) => entry || []);
}

function Switch({ setting, settings, words }: { setting: Setting; settings: Settings; words: Words }): ReactNode {
  const [chosen, setChosen] = useState(settings.get(setting.name));
  return (
    <fieldset className="setting">
      <legend>{words.say(setting.name)}</legend>
      <div className="options row">
        {setting.values.map((value) => (
          <button
            key={value}
            type="button"
            aria-pressed={value === chosen}
            onClick={() => {
              settings.set(setting.name, value);
              setChosen(value);
            }}
            {...REPEATABLE}
          >
            {words.say(value)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

interface MenuProps {
  readonly stage: Stage;
  readonly settings: Settings;
  readonly languages: Languages;
  closed(): void;
}

export function Menu({ stage, settings, languages, closed }: MenuProps): ReactNode {
  const { words } = stage.session.story;
  const dialog = useRef<HTMLDialogElement>(null);
  const [entry, setEntry] = useState<MenuEntry>();
  const close = (): void => dialog.current?.close();
  return (
    <Dialog dialog={dialog} closed={closed}>
      {entry ? (
        <entry.Opens stage={stage} close={close} back={() => setEntry(undefined)} />
      ) : (
        <Panel stage={stage} close={close} title={words.say('menu')}>
          <div className="entries">
            {entriesOf(stage).map((one) => (
              <button key={one.key ?? one.icon} type="button" disabled={one.isDisabled} onClick={() => setEntry(one)}>
                <Icon name={one.icon} />
                {one.label}
              </button>
            ))}
          </div>
          <LanguageSwitch stage={stage} languages={languages} />
          {SETTINGS.filter(({ isFor }) => isFor?.(stage.session.story) ?? true).map((setting) => (
            <Switch key={setting.name} setting={setting} settings={settings} words={words} />
          ))}
        </Panel>
      )}
    </Dialog>
  );
}
