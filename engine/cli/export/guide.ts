import { readText } from '../../files/disk.js';
import type { CompiledStory } from '../../story/model.js';
import { printProblems } from '../../ui/text/problem-text.js';
import { guideText, type Route } from '../../walkthrough/guide.js';
import { readWalkthrough } from '../../walkthrough/read.js';
import { runWalkthrough } from '../../walkthrough/run.js';
import { UsageError } from '../host.js';
import { printFailure } from '../reports/tests.js';

function routeAt(file: string, story: CompiledStory): Route | undefined {
  const { walkthrough, problems } = readWalkthrough(file, readText(file));
  if (!walkthrough) return void printProblems(problems);
  const { at, set = {} } = walkthrough.opening;
  if (at !== undefined || Object.keys(set).length > 0)
    throw new UsageError(
      `${file} has "start" or "set", so a player could not follow it. Give one that begins where they do.`,
    );
  const { play, failure, transcript } = runWalkthrough(walkthrough, story, 'test');
  if (play && !failure) return { name: walkthrough.name, play };
  printFailure({ failure, transcript });
  return undefined;
}

/** These walkthroughs as players read them. Undefined once the reason why one fails is printed. */
export function guideFrom(files: readonly string[], story: CompiledStory): string | undefined {
  const routes = files.flatMap((file) => routeAt(file, story) ?? []);
  return routes.length === files.length ? guideText(story, routes) : undefined;
}
