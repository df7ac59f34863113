import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { limits } from '../../engine/base/limits.js';
import { problemCodes } from '../../engine/base/problem.js';
import * as library from '../../entries/library.js';
import { workspace } from '../support/command.js';
import { blocksOf, example, pages } from '../support/docs.js';
import { reportOn } from '../support/stories.js';

const isStory = ({ language, tag }) => language === 'yaml' && tag === '';

test('the pages have stories to check', () => {
  expect(pages.flatMap(blocksOf).filter(isStory).length).toBeGreaterThan(Object.keys(problemCodes).length);
});

// `vitest run test/docs -u` writes what check prints now into the pages' output blocks.
test.each(pages)('check prints what %s says of each story, or nothing', async (page) => {
  let text = readFileSync(page, 'utf8');
  const blocks = blocksOf(page);
  // Last first, so that a new output moves no block that is still to come.
  for (const story of blocks.filter(isStory).reverse()) {
    const after = blocks.find(
      ({ start, language, tag }) => start > story.start && (language === 'yaml' || tag === 'output'),
    );
    const printed = await reportOn(story.code);
    if (after?.tag === 'output')
      text = text.slice(0, after.start) + printed + text.slice(after.start + after.code.length);
    expect(printed !== '', `${story.code}\n${printed}`).toBe(after?.tag === 'output');
  }
  await expect(text).toMatchFileSnapshot(resolve(page));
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

test('each limit stands in its own row of the manual', () => {
  const rows = {
    storyBytes: "A story's files together",
    embeddedBytes: "A page's pictures",
    yamlTokens: 'YAML tokens',
    listEntries: 'List entries',
    yamlDepth: 'YAML nesting',
    aliasedValues: 'What aliases add',
    aliasedCharacters: 'What aliases add',
    expressionDepth: 'An expression',
    expressionSize: 'An expression',
    textLength: 'A text made during play',
    textPerMove: 'Text shown between',
    dicePerRoll: 'Dice in one roll',
    movesWithoutQuestion: 'Scenes entered',
    callDepth: 'Pending calls',
  };
  const { workWithoutQuestion: _effort, ...stated } = {
    ...limits,
    storyBytes: limits.storyBytes / 2 ** 20,
    embeddedBytes: limits.embeddedBytes / 2 ** 20,
  };
  const lines = readFileSync('docs/limits.md', 'utf8').split('\n');
  for (const [name, limit] of Object.entries(stated)) {
    const row = lines.find((line) => line.startsWith(`| ${rows[name]}`));
    expect(row?.match(/\d+(?:,\d+)*/g) ?? [], name).toContain(limit.toLocaleString('en'));
  }
});

test('the exports are the documented ones', () => {
  expect(Object.keys(library).sort()).toEqual([
    'StoryError',
    'checkSceneType',
    'defineFunction',
    'defineSceneType',
    'loadStory',
    'parseStory',
  ]);
});
