import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { unlucky, WIN } from '../support/stories.js';

test('finds every story under a folder, but no part, walkthrough or other YAML', () => {
  const { run } = workspace({
    'a/story.yaml': { include: ['part.yaml'], scenes: { a: { goto: 'b' } } },
    'a/part.yaml': 'scenes:\n  b: {ending: win}\n',
    'a/x.test.yaml': 'steps: []\n',
    'b/other.yml': { vars: { spare: 1 }, scenes: { a: WIN } },
    'c/config.yaml': 'port: 1\n',
  });
  const { status, out } = run('check . --format json');
  expect(JSON.parse(out).stories.map(({ file, exhaustive }) => [file, exhaustive])).toEqual([
    ['a/story.yaml', true],
    ['b/other.yml', true],
  ]);
  expect([status, run('check . --strict').status, run('check c').status]).toEqual([0, 1, 2]);
  expect(JSON.parse(run('check a --static --format json').out).stories[0].exhaustive).toBe(false);
});

test('escapes each CI format as it asks', () => {
  const { run } = workspace({ 'a,b: c.yaml': unlucky });
  const [annotation] = run('check . --format github').out.split('\n');
  expect(annotation).toMatch(/^::error file=a%2Cb%3A c.yaml,line=\d+,col=\d+,title=dead-end::None.*%0A.*100%25, <b>/);
  const [result] = JSON.parse(run('check . --format sarif').out).runs[0].results;
  expect(result).toMatchObject({
    ruleId: 'dead-end',
    level: 'error',
    message: { text: expect.stringContaining('{{0}}') },
  });
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe('a%2Cb%3A%20c.yaml');
});

test('writes a witness that replays to the fault, chance included', () => {
  const { run, path } = workspace({ 'story.yaml': unlucky });
  run('check . --witness found');
  const [witness] = readdirSync(path('found'));
  expect(run(['play', '.', '--replay', `found/${witness}`])).toMatchObject({
    status: 1,
    err: expect.stringContaining('[dead-end]'),
  });
  expect(run('test found --format junit').out).toMatch(/failures="1".*<failure .*&lt;b&gt;&amp;&quot;a/s);
});
