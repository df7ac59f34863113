// The slow work. Each job runs in a thread of its own, which is ended when nobody wants its result.

import { explore } from '../analysis/check/check.js';
import type { Problem } from '../base/problem.js';
import type { NamedStory } from '../files/find.js';
import { checkTranslations } from '../files/po/translations.js';
import { walkthroughsFor } from '../files/walkthroughs.js';
import { sceneId } from '../map/links.js';
import { mapOf } from '../map/scene-graph.js';
import { svgOf } from '../map/svg.js';
import type { Registry } from '../plugin/registry.js';
import type { TextFile } from '../story/load.js';
import type { CompiledStory } from '../story/model.js';
import { readWalkthrough } from '../walkthrough/read.js';
import { runWalkthrough } from '../walkthrough/run.js';
import { obstacleIn } from './diagnostics.js';
import { EditedFolder, editedWalkthroughs, type Snapshot } from './edited-folder.js';
import type { MapResult } from './protocol.js';

interface Proof {
  readonly kind: 'prove';
  /** The open files, for the walkthroughs among them, which may have changed since the story did. */
  readonly unsaved: Snapshot['unsaved'];
  readonly stories: readonly NamedStory[];
}

export type Job = { readonly snapshot: Snapshot } & (
  | Proof
  | { readonly kind: 'translate' }
  | { readonly kind: 'walk'; readonly walkthrough: TextFile }
  | { readonly kind: 'map'; readonly problems: readonly Problem[] }
);

export interface Outcome {
  readonly problems?: readonly Problem[];
  readonly exhaustive?: boolean;
  /** The walkthroughs that a proof read. Undefined if it had no need of any. */
  readonly followed?: readonly TextFile[] | undefined;
  readonly drawing?: MapResult;
  /** Why the job could not be done. */
  readonly failure?: string;
}

function prove(story: CompiledStory, job: Proof): Outcome {
  let followed: TextFile[] | undefined;
  const { findings, exhaustive } = explore(story, {
    walkthroughs: () => {
      followed = editedWalkthroughs(story.file, job.unsaved);
      return walkthroughsFor(story.file, job, followed);
    },
  });
  return { problems: findings.map(({ problem }) => problem), exhaustive, followed };
}

async function draw(story: CompiledStory, problems: readonly Problem[]): Promise<Outcome> {
  const svg = await svgOf(mapOf(story, problems), { isBare: true });
  if (svg === undefined)
    return { failure: 'This map has too many arrows to lay out here. Use plankwalk map --format dot.' };
  const scenes = Object.fromEntries([...story.scenes.values()].map(({ entry, name }) => [sceneId(entry), name]));
  return { drawing: { title: story.title, svg, scenes } };
}

function walk(story: CompiledStory, { name, text }: TextFile): Outcome {
  const { walkthrough } = readWalkthrough(name, text);
  const { problem, cause } = (walkthrough && runWalkthrough(walkthrough, story, 'test').failure) ?? {};
  const because = cause ? `\n${cause.message}` : '';
  return { problems: problem ? [{ ...problem, message: problem.message + because }] : [] };
}

export async function doJob(job: Job, registry: Registry): Promise<Outcome> {
  const folder = new EditedFolder(job.snapshot);
  const { story, problems } = await folder.load(registry);
  if (!story) return { failure: obstacleIn(problems) };
  switch (job.kind) {
    case 'prove':
      return prove(story, job);
    case 'translate':
      return { problems: checkTranslations(story, folder).problems };
    case 'walk':
      return walk(story, job.walkthrough);
    case 'map':
      return draw(story, job.problems);
  }
}
