import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { explore } from '../../engine/analysis/check/check.js';
import { limits } from '../../engine/base/limits.js';
import { problemCodes } from '../../engine/base/problem.js';
import { unpainted } from '../../engine/ui/text/paint.js';
import { problemText } from '../../engine/ui/text/problem-text.js';
import * as library from '../../entries/library.js';
import { workspace } from '../support/command.js';
import { blocksOf, example, pages } from '../support/docs.js';
import { load } from '../support/stories.js';

const stories = pages
  .flatMap(blocksOf)
  .map((block, index, all) => ({
    ...block,
    title: block.code.split('\n')[0],
    after: all.slice(index + 1).find(({ language, tag }) => language === 'yaml' || tag === 'output'),
  }))
  .filter(({ language, tag }) => language === 'yaml' && tag === '');

test.each(stories)('$page, $title: check prints what the page says, or nothing', async ({ code, after }) => {
  const { story, problems } = await load(code);
  const all = [...problems, ...(story ? explore(story).findings.map(({ problem }) => problem) : [])];
  expect(all.map((problem) => `${problemText(problem, unpainted)}\n`).join('\n')).toBe(
    after?.tag === 'output' ? after.code : '',
  );
});

test('every problem code has an example of itself', () => {
  const sections = readFileSync('docs/problems.md', 'utf8').split('\n### ').slice(1);
  expect(sections.map((section) => section.split('\n')[0])).toEqual(Object.keys(problemCodes));
  for (const section of sections) expect(section).toContain(`[${section.split('\n')[0]}]`);
});

test('the walkthrough passes, the workflow is the one that new writes, and the plug-in story is proved', () => {
  const { run, read } = workspace({
    'a.test.yaml': example('docs/checking.md', 'walkthrough'),
    'sharp/story.yaml': example('docs/plugins.md', 'plugin'),
    'sharp/higher.mjs': example('docs/plugins.md', 'higher.mjs'),
  });
  expect([run('test a.test.yaml').status, run('check sharp --trust --strict').status, run('new mine').status]).toEqual([
    0, 0, 0,
  ]);
  expect(read('mine/.github/workflows/story.yml')).toBe(example('docs/checking.md', 'workflow'));
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target) || !anchor) return !existsSync(target);
    const headings = readFileSync(target, 'utf8').match(/(?<=^#+ ).*/gm);
    return !headings.some(
      (heading) =>
        heading
          .toLowerCase()
          .replaceAll(' ', '-')
          .replace(/[^\w-]/g, '') === anchor,
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the limits and the exports are the documented ones', () => {
  const { storyBytes, workWithoutQuestion: _effort, ...counts } = limits;
  const stated = [`${storyBytes / 2 ** 20} MB`, ...Object.values(counts).map((count) => count.toLocaleString('en'))];
  for (const figure of stated) expect(readFileSync('docs/limits.md', 'utf8')).toContain(figure);
  expect(Object.keys(library).sort()).toEqual([
    'StoryError',
    'checkSceneType',
    'defineFunction',
    'defineSceneType',
    'loadStory',
    'parseStory',
  ]);
});
