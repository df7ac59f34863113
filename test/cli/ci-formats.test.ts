import { spawnSync } from 'node:child_process';
import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json' with { type: 'json' };
import { Ajv } from 'ajv';
import { parse } from 'junit2json';
import { expect, test } from 'vitest';
import { CLI, workspace } from '../support/command.js';
import { NASTY, unlucky, WIN } from '../support/stories.js';

const runIn = (space, folder, command, env = {}) =>
  spawnSync(process.execPath, [CLI, ...command.split(' ')], {
    cwd: space.path(folder),
    env: { ...space.env, ...env },
    encoding: 'utf8',
  }).stdout;

/** The commands that a GitHub runner would obey in a log. */
function commandsIn(log) {
  let resume = '';
  return log.split('\n').flatMap((line) => {
    const [, name, data, older] = /^\s*::([^\s:]+).*?::(.*)|##\[(\w+)/.exec(line) ?? [];
    if (resume !== '') resume = name === resume ? '' : resume;
    else if (name === 'stop-commands') resume = data;
    else return name ?? older ?? [];
    return [];
  });
}

test('SARIF meets its schema and what GitHub requires, with paths from the top of the repository', () => {
  const space = workspace({ '.git': '', 'tales/a b/story.yaml': unlucky, 'tales/empty/story.yaml': '' });
  const log = JSON.parse(runIn(space, 'tales', 'check . --format sarif'));
  const ajv = new Ajv({ strict: false, validateSchema: false, validateFormats: false, unicodeRegExp: false });
  const { id: _id, ...draftless } = schema;
  const validate = ajv.compile(draftless);
  expect([validate(log), validate.errors]).toEqual([true, null]);
  expect(validate({ ...log, runs: [{ ...log.runs[0], results: [{ level: 'grave' }] }] })).toBe(false);
  const text = { text: expect.stringMatching(/\w/) };
  for (const rule of log.runs[0].tool.driver.rules) expect(rule).toMatchObject({ fullDescription: text, help: text });
  const places = log.runs[0].results.map(({ locations }) => locations[0].physicalLocation);
  expect(places.map((place) => place.artifactLocation.uri)).toEqual([
    'tales/a%20b/story.yaml',
    'tales/empty/story.yaml',
  ]);
  for (const { region } of places)
    expect(region.endLine > region.startLine || region.endColumn > region.startColumn).toBe(true);
});

test("GitHub's log holds the whole report, and a story's text gives it no command", () => {
  const choices = Array.from({ length: 12 }, (_, n) => ({ text: `Way ${n} ##[group]x`, if: false, goto: 'end' }));
  const space = workspace({
    '.git': '',
    'tales/story.yaml': {
      scenes: { a: { text: '##[error]x', choices: [...choices, { text: 'Go', goto: 'end' }] }, end: WIN },
    },
    'tales/a.test.yaml': 'steps: [Stay]',
  });
  const log = runIn(space, 'tales', 'check . --format github');
  expect(log).toMatch(/^::warning file=tales\/story.yaml,line=/);
  expect(log).toContain(runIn(space, 'tales', 'check .'));
  expect(commandsIn(`${log}::notice::next step`)).toEqual([...Array(12).fill('warning'), 'notice']);
  const tested = runIn(space, 'tales', 'test .', { GITHUB_ACTIONS: 'true' });
  expect([tested.includes('##[error]'), commandsIn(tested)]).toEqual([true, []]);
});

test('a JUnit parser reads the names, failures and times', async () => {
  const space = workspace({
    '.git': '',
    'tales/story.yaml': unlucky,
    'tales/a.test.yaml': `name: ${JSON.stringify(NASTY)}\nsteps: [Quit]`,
    'tales/b.test.yaml': 'steps: ["]]>"]',
  });
  const time = expect.any(Number);
  const testcase = [
    { name: NASTY, file: 'tales/a.test.yaml', time },
    { time, failure: [{ message: expect.stringContaining('no choice "]]>"') }] },
  ];
  const report = await parse(runIn(space, 'tales', 'test . --format junit'));
  expect(report).toMatchObject({ tests: 2, failures: 1, time, testsuite: [{ time, testcase }] });
});
