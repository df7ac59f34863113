import { type Connection, type Location, RequestType } from 'vscode-languageserver';
import { obstacleIn } from './diagnostics.js';
import type { Job } from './jobs.js';
import type { Running } from './lane.js';
import { rangeIn } from './positions.js';
import { type About, MAP, type MapResult, OBSTACLE, SCENE } from './protocol.js';
import type { Reporter } from './reporter.js';
import type { Draft, Stories } from './stories.js';
import { pathOf } from './texts.js';

const NO_STORY = 'This file is no part of a story.';

/** Answers the requests that protocol.ts adds. */
export function answerOwnRequests(
  connection: Connection,
  stories: Stories,
  reporter: Reporter,
  start: (job: Job) => Running,
): void {
  const draftOf = async ({ uri }: About): Promise<Draft | undefined> => {
    const path = pathOf(uri);
    return path === undefined ? undefined : (await stories.subjectAt(path))?.draft;
  };

  connection.onRequest(new RequestType<About, string | null, void>(OBSTACLE), async (about) => {
    const draft = await draftOf(about);
    if (!draft) return NO_STORY;
    return draft.loaded.story ? null : obstacleIn(draft.loaded.problems);
  });

  connection.onRequest(new RequestType<About, MapResult, void>(MAP), async (about, token) => {
    const draft = await draftOf(about);
    if (!draft) return { failure: NO_STORY };
    const running = start({ kind: 'map', snapshot: draft.snapshot, problems: reporter.findingsOf(draft) });
    token.onCancellationRequested(running.cancel);
    const { drawing, failure = '' } = await running.outcome;
    return drawing ?? { failure };
  });

  // From the outline, so that it holds while the story has errors and the map is an old one.
  connection.onRequest(new RequestType<About & { scene: string }, Location | null, void>(SCENE), async (about) => {
    const [found] = (await draftOf(about))?.names.declarations({ kind: 'scene', name: about.scene }) ?? [];
    return found ? { uri: stories.texts.uriOf(found.outline.file.name), range: rangeIn(found.outline, found) } : null;
  });
}
