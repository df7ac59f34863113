import React, { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Entry } from '../../session/entry.js';
import { EntryView } from './entry-view.js';
import { IconButton } from './icon.js';
import { notePlace } from './reading-place.js';
import type { Laid, Stage } from './stage.js';
import { scroller, scrollToTop } from './viewport.js';

interface Props {
  readonly stage: Stage;
  /** Only a page for testers has it. */
  readonly noteOn: ((entry: Entry) => void) | undefined;
}

const NOTABLE: readonly string[] = ['title', 'text', 'speech', 'art', 'image'];

const isSameVoice = (one: Entry | undefined, next: Entry): boolean =>
  one?.kind === 'speech' && next.kind === 'speech' && one.speaker === next.speaker && one.name === next.name;

function Row({ laid: { entry, isUndone }, goesOn, stage, noteOn }: Props & { laid: Laid; goesOn: boolean }): ReactNode {
  const isNotable = noteOn && NOTABLE.includes(entry.kind);
  return (
    <div
      className={isNotable ? 'entry notable' : 'entry'}
      data-undone={isUndone || undefined}
      data-goes-on={goesOn || undefined}
    >
      <EntryView entry={entry} stage={stage} />
      {isNotable && (
        <IconButton icon="note" label={stage.session.story.words.say('note_on')} press={() => noteOn(entry)} />
      )}
    </div>
  );
}

const KeptRow = React.memo(Row);

/** Scrolls before the question's own effects run, so that they can tell whether it is in view. */
export function Log(props: Props): ReactNode {
  const { entries, firstNew } = props.stage.scenery;
  const start = useRef<HTMLDivElement>(null);
  const startId = firstNew === undefined ? undefined : entries.find(({ id }) => id >= firstNew)?.id;
  useLayoutEffect(() => {
    if (startId === undefined && entries.length > 0) scroller().scrollTo(0, 0);
    else if (start.current) scrollToTop(start.current.nextElementSibling ?? start.current);
    notePlace();
  }, [entries, startId]);
  return (
    <div role="log" aria-live="polite">
      {entries.map((laid, index) => (
        <React.Fragment key={laid.id}>
          {laid.id === startId && <div ref={start} data-latest />}
          <KeptRow laid={laid} goesOn={isSameVoice(entries[index - 1]?.entry, laid.entry)} {...props} />
        </React.Fragment>
      ))}
    </div>
  );
}
