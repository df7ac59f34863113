import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { remembered } from '../../base/maps.js';
import { type Problem, problemAt } from '../../base/problem.js';
import { quoted } from '../../base/wording.js';
import { asOnDisk, readText, statOf } from '../../files/disk.js';
import { storyFileIn } from '../../files/story-folder.js';
import type { Playthrough } from '../../runtime/playthrough.js';
import type { CompiledStory } from '../../story/model.js';
import { paintFor } from '../../ui/text/paint.js';
import { coverageOf } from '../../walkthrough/coverage.js';
import { readWalkthrough, type Walkthrough } from '../../walkthrough/read.js';
import { runWalkthrough } from '../../walkthrough/run.js';
import { type Host, type Status, UsageError } from '../host.js';
import { asLogText } from '../reports/github.js';
import { junitTests } from '../reports/junit.js';
import { coverageText, hasPassed, prettyTests, type TestResult } from '../reports/tests.js';
import {
  findStory,
  isWalkthroughName,
  type OpenedStory,
  openStory,
  resolveStory,
  type Trust,
  yamlFilesUnder,
} from '../stories.js';

export interface TestOptions extends Trust {
  readonly format: string;
  readonly coverage?: boolean;
}

interface Test {
  readonly file: string;
  readonly walkthrough: Walkthrough | undefined;
  readonly storyFile: string | undefined;
  readonly problems: readonly Problem[];
}

/** The story that a walkthrough names; else the one named like it, or the nearest story.yaml at or above it. */
function storyOf(file: string, { story }: Walkthrough, host: Host): string | undefined {
  if (story) return findStory(isAbsolute(story.text) ? story.text : join(dirname(file), story.text), host, story.text);
  const namesake = file.replace(/\.test(\.ya?ml)$/i, '$1');
  if (namesake !== file && statOf(namesake)) return namesake;
  for (let folder = dirname(file); ; folder = join(folder, '..')) {
    const found = storyFileIn(folder);
    if (found || resolve(folder) === resolve(folder, '..')) return found;
  }
}

function readTest(file: string, host: Host): Test {
  const { walkthrough, problems } = readWalkthrough(file, readText(file));
  if (!walkthrough) return { file, walkthrough, storyFile: undefined, problems };
  const storyFile = storyOf(file, walkthrough, host);
  const { story, at } = walkthrough;
  const what = story ? `There is no story ${quoted(story.text)}.` : 'No story.yaml is in this folder or above it.';
  const missing = problemAt('unknown-name', story?.at ?? at, `${what}\nUnder "story", give its path from this file.`);
  return { file, walkthrough, storyFile, problems: storyFile ? [] : [missing] };
}

function testsAt(path: string, host: Host): Test[] {
  const under = (folder: string): Test[] =>
    yamlFilesUnder(folder)
      .filter(isWalkthroughName)
      .map((file) => readTest(file, host));
  const stats = statOf(path);
  if (stats?.isDirectory()) return under(path);
  if (stats && (isWalkthroughName(path) || /^steps:/m.test(readText(path)))) return [readTest(path, host)];
  const story = resolveStory(path, host);
  return under(dirname(story)).filter(({ storyFile }) => !storyFile || realpathSync(storyFile) === realpathSync(story));
}

export async function test(paths: readonly string[], options: TestOptions, host: Host): Promise<Status> {
  const tests = new Map(
    paths.flatMap((path) => testsAt(asOnDisk(path), host)).map((found) => [resolve(found.file), found]),
  );
  if (tests.size === 0)
    throw new UsageError(
      `No walkthrough (*.test.yaml) was found for ${paths.join(', ')}. Write one with play --record.`,
    );
  const stories = new Map<string, Promise<OpenedStory>>();
  const plays = new Map<CompiledStory, Playthrough[]>();
  const results: TestResult[] = [];
  for (const { file, walkthrough, storyFile, problems } of tests.values()) {
    const began = performance.now();
    const seconds = (): number => (performance.now() - began) / 1000;
    const opened = storyFile
      ? await remembered(stories, realpathSync(storyFile), () => openStory(storyFile, host, options))
      : undefined;
    const name = walkthrough?.name ?? file;
    if (!walkthrough || !opened?.story) {
      results.push({ file, name, problems: opened?.problems ?? problems, transcript: [], seconds: seconds() });
      continue;
    }
    const { play, failure, transcript } = runWalkthrough(walkthrough, opened.story, 'test');
    results.push({ file, name, problems: [], failure, transcript: failure ? transcript : [], seconds: seconds() });
    if (play) remembered(plays, opened.story, () => []).push(play);
  }
  const isJunit = options.format === 'junit';
  const logged = (text: string): string => (process.env.GITHUB_ACTIONS === 'true' ? asLogText(text) : text);
  process.stdout.write(isJunit ? junitTests(results) : logged(prettyTests(results, paintFor(process.stdout))));
  for (const [story, played] of options.coverage ? plays : []) {
    (isJunit ? process.stderr : process.stdout).write(logged(coverageText(coverageOf(story, played))));
  }
  return results.every(hasPassed) ? 0 : 1;
}
