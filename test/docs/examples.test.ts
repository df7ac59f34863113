import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { limits } from '../../engine/base/limits.js';
import { problemCodes } from '../../engine/base/problem.js';
import * as library from '../../entries/library.js';
import { workspace } from '../support/command.js';
import { blocksOf, example, pages } from '../support/docs.js';
import { reportOn } from '../support/stories.js';
import { printedBy } from './terminal.js';

const isStory = ({ language, tag }) => language === 'yaml' && tag === '';
const showsReport = ({ tag, code }) => tag === 'output' || code.startsWith('$ plankwalk check');

test('the pages have stories to check', () => {
  expect(pages.flatMap(blocksOf).filter(isStory).length).toBeGreaterThan(Object.keys(problemCodes).length);
});

/**
 * Follows a page from top to bottom in one folder, and gives the page as it should be.
 * - An untagged `yaml` block is story.yaml. It has no problems, unless an `output` block or a `check` follows to show them.
 * - A block tagged with a file's name is that file.
 * - A `diff` block is an edit of story.yaml.
 * - In a `console` block each `$ plankwalk` line is run. The tag has the player's answers, split by ` | `.
 */
async function followed(page) {
  const { folder, write, read } = workspace();
  const source = readFileSync(page, 'utf8');
  const blocks = blocksOf(page);
  let [text, copiedTo, report] = ['', 0, ''];
  for (const [index, block] of blocks.entries()) {
    const { language, tag, code, start } = block;
    let shown = tag === 'output' ? report : code;
    if (tag.includes('.') && language !== 'console') write(tag, code);
    if (isStory(block)) {
      write('story.yaml', code);
      report = await reportOn(code);
      const next = blocks.slice(index + 1).find((later) => isStory(later) || showsReport(later));
      if (!next || isStory(next)) expect(report, code).toBe('');
    }
    if (language === 'diff') {
      const side = (other) => code.replace(new RegExp(`^[${other}].*\\n`, 'gm'), '').replace(/^./gm, '');
      expect(read('story.yaml')).toContain(side('+'));
      write(
        'story.yaml',
        read('story.yaml').replace(side('+'), () => side('-')),
      );
    }
    if (language === 'console') {
      shown = '';
      for (const [line, args] of code.matchAll(/^\$ plankwalk (.*)\n/gm))
        shown += line + (await printedBy(args, { folder, answers: tag ? tag.split(' | ') : [] }));
    }
    text += source.slice(copiedTo, start) + shown;
    copiedTo = start + code.length;
  }
  return text + source.slice(copiedTo);
}

// `vitest run test/docs -u` writes what is printed now into the pages.
test.each(pages)('the examples of %s print what it shows', async (page) => {
  await expect(await followed(page)).toMatchFileSnapshot(resolve(page));
});

test('every problem code has an example of itself', () => {
  const sections = readFileSync('docs/problems.md', 'utf8').split('\n### ').slice(1);
  expect(sections.map((section) => section.split('\n')[0])).toEqual(Object.keys(problemCodes));
  for (const section of sections) expect(section).toContain(`[${section.split('\n')[0]}]`);
});

test('the tutorial starts from what new writes', () => {
  const page = readFileSync('docs/tutorial.md', 'utf8');
  for (const name of ['story.yaml', 'win.test.yaml'])
    expect(page).toContain(readFileSync(`templates/starter/${name}`, 'utf8').replace(/^#.*\n/, ''));
});

test('the workflow is the one that new writes, and the plug-in story is proved', () => {
  const { run, read } = workspace({
    'sharp/story.yaml': example('docs/plugins.md', 'plugin'),
    'sharp/higher.mjs': example('docs/plugins.md', 'higher.mjs'),
  });
  expect([run('check sharp --trust --strict').status, run('new mine').status]).toEqual([0, 0]);
  expect(read('mine/.github/workflows/story.yml')).toBe(example('docs/ci.md', 'workflow'));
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
    fileBytes: 'A PO file',
    embeddedBytes: "A page's pictures",
    zippedBytes: 'Those of a zip',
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
    importedSteps: 'Steps of an ink or ChoiceScript',
    importedRecursion: 'Recursion in ink or ChoiceScript',
    inkDepth: 'Braces within braces',
    inkIncludes: '`INCLUDE` lines',
    inkListItems: 'Items in one `LIST`',
    inkPendingChoices: 'Choices gathered',
    callDepth: 'Calls that have not yet returned',
  };
  const { workWithoutQuestion: _effort, ...stated } = {
    ...limits,
    storyBytes: limits.storyBytes / 2 ** 20,
    fileBytes: limits.fileBytes / 2 ** 20,
    zippedBytes: limits.zippedBytes / 2 ** 20,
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
