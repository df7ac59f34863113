// The slow work. Each job runs in a thread of its own, which is ended when nobody wants its result.
import { explore } from '../analysis/check/check.js';
import type { Problem } from '../base/problem.js';
import type { Range } from '../base/source.js';
import { rangeOf } from '../base/source.js';
import { mapOf } from '../map/scene-graph.js';
import { svgOf } from '../map/svg.js';
import type { Registry } from '../plugin/registry.js';
import { loadFrom, type TextFile } from '../story/load.js';
import type { CompiledStory } from '../story/model.js';
import { readWalkthrough } from '../walkthrough/read.js';
import { runWalkthrough } from '../walkthrough/run.js';
import { EditedFolder, type Snapshot } from './edited-folder.js';

export type Job = { readonly snapshot: Snapshot } & (
  | { readonly kind: 'prove' }
  | { readonly kind: 'walk'; readonly walkthrough: TextFile }
  | { readonly kind: 'map'; readonly problems: readonly Problem[] }
);

export interface Drawing {
  readonly title: string;
  readonly svg: string;
  /** Where each scene is declared, by the title of its node. */
  readonly scenes: readonly { readonly id: string; readonly file: string; readonly range: Range }[];
}

export interface Outcome {
  readonly problems?: readonly Problem[];
  readonly exhaustive?: boolean;
  readonly drawing?: Drawing;
  /** Why the job could not be done. */
  readonly failure?: string;
}

async function draw(story: CompiledStory, problems: readonly Problem[]): Promise<Outcome> {
  const svg = await svgOf(mapOf(story, problems));
  if (svg === undefined)
    return { failure: 'This map has too many arrows to lay out here. Use plankwalk map --format dot.' };
  const scenes = [...story.scenes.values()].map(({ entry, at }) => ({
    id: `s${entry.id}`,
    file: at.file.name,
    range: rangeOf(at),
  }));
  return { drawing: { title: story.title, svg, scenes } };
}

function walk(story: CompiledStory, { name, text }: TextFile): Outcome {
  const { walkthrough } = readWalkthrough(name, text);
  const { problem, cause } = (walkthrough && runWalkthrough(walkthrough, story, 'test').failure) ?? {};
  const because = cause ? `\n${cause.message}` : '';
  return { problems: problem ? [{ ...problem, message: problem.message + because }] : [] };
}

export async function doJob(job: Job, registry: Registry): Promise<Outcome> {
  const { story } = await loadFrom(new EditedFolder(job.snapshot), registry);
  if (!story) return { failure: 'The story has errors. Mend them first.' };
  switch (job.kind) {
    case 'prove': {
      const { findings, exhaustive } = explore(story);
      return { problems: findings.map(({ problem }) => problem), exhaustive };
    }
    case 'walk':
      return walk(story, job.walkthrough);
    case 'map':
      return draw(story, job.problems);
  }
}
