import React, { type ReactNode } from 'react';
import { capitalised } from '../../../base/wording.js';
import { REPEATABLE } from '../accidents.js';
import type { Languages } from '../languages.js';
import type { Stage } from '../stage.js';

/** Each language is named in itself, so the switch needs no label that a lost reader could not read. */
const ownName = (tag: string): string => capitalised(new Intl.DisplayNames([tag], { type: 'language' }).of(tag) ?? tag);

export function LanguageSwitch({ stage, languages }: { stage: Stage; languages: Languages }): ReactNode {
  if (languages.tags.length === 1) return undefined;
  const { session } = stage;
  const choose = (tag: string): void => {
    if (tag === session.story.language) return;
    stage.catchUp();
    stage.act(() => session.speak(languages.choose(tag)));
  };
  return (
    <div className="setting">
      <div className="options row" style={{ flexWrap: 'wrap' }}>
        {languages.tags.map((tag) => (
          <button
            key={tag}
            type="button"
            lang={tag}
            aria-pressed={tag === session.story.language}
            onClick={() => choose(tag)}
            {...REPEATABLE}
          >
            {ownName(tag)}
          </button>
        ))}
      </div>
    </div>
  );
}
