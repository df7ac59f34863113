import { cpSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalogue } from '../../stories/index.js';
import { workspace } from '../support/command.js';
import { LOSE, WIN } from '../support/stories.js';

const NASTY = '100%, <b>&"a": {0}\\';
const unlucky = {
  vars: { n: 0 },
  scenes: {
    a: {
      choices: [
        { text: NASTY, do: 'n = roll(2, 6)', goto: [{ if: 'n < 12', goto: 'end' }] },
        { text: 'Quit', goto: 'end' },
      ],
    },
    end: WIN,
  },
};

describe('check', () => {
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
});

describe('test', () => {
  const story = {
    vars: { n: 0, name: '' },
    scenes: {
      a: {
        text: 'Hall',
        choices: [
          { text: 'Roll: now', id: 'roll', do: 'n = roll(1, 6)', say: 'Got ${n}' },
          { text: 'Sign', goto: 'sign' },
          { text: 'Die', goto: 'bad' },
        ],
      },
      sign: { input: { into: 'name' }, goto: 'good' },
      good: WIN,
      bad: LOSE,
    },
  };

  test('a recording passes, without its undone moves, and a replay hands over', () => {
    const { run, read } = workspace({ 'story.yaml': story });
    const played = run('play . --record t/a.test.yaml', [1, 2, '/undo', 1, 2, '# "Jo": *x']);
    expect(parse(read('t/a.test.yaml'))).toMatchObject({
      steps: [{ choose: 'roll' }, { choose: 'roll' }, { choose: 'Sign' }, { answer: '# "Jo": *x' }],
      ending: 'good',
    });
    expect(run('test . --coverage')).toMatchObject({
      status: 0,
      out: expect.stringMatching(/3 of 4 scenes, 2 of 3 choices.*never entered "bad".*never taken "Die"/s),
    });
    expect(run('play . --replay t/a.test.yaml').out.match(/Got \d/g)).toEqual(played.out.match(/Got \d/g));
  });

  test.each([
    ['- Sing', 'Did you mean "Sign"?'],
    ['- {choose: roll, chance: [7]}', 'from 1 to 6'],
    ['- {choose: roll, chance: [1, 2]}', 'never drawn'],
    ['- {choose: roll, chance: [4], expect: n == 5}', 'n is 4'],
    ['- {expect: m == 5}', 'no variable "m"'],
    ['- {see: Kitchen}', 'not shown'],
    ['- {not_see: Hall}', 'was shown'],
    ['- {at: sign}', 'is in "a"'],
    ['- {answer: 9}', 'refused'],
    ['ending: win', 'still waiting'],
  ])('%s fails at its line, with the transcript', (line, message) => {
    const { run } = workspace({ 'story.yaml': story, 'a.test.yaml': `steps:\n- see: Hall\n${line}\n` });
    const { status, out } = run('test story.yaml');
    expect(status).toBe(1);
    expect(out).toMatch(/\| Hall.*a.test.yaml:3:\d+: failed/s);
    expect(out).toContain(message);
  });
});

test('odds prints the JSON of the contract, and bars', () => {
  const { run } = workspace({ 'story.yaml': unlucky });
  expect(JSON.parse(run('odds . --format json').out)).toEqual({
    exact: true,
    endings: { end: { random: expect.closeTo(71 / 72, 12), best: 1 } },
  });
  expect(JSON.parse(run('odds . --format json --runs 50').out)).toMatchObject({ exact: false, runs: 50, moves: 50 });
  expect(run('odds .').out).toMatch(/end +98.6111% █+/);
});

test('map keeps text as text, and marks findings', () => {
  const { run } = workspace({ 'story.yaml': unlucky });
  expect(run('map .').out).toContain('-.->|"100#37;, #60;b#62;#38;#34;a#34;: #123;0#125;#92;"|');
  const svg = run('map . --format svg').out;
  expect(svg).toContain('100%, &lt;b&gt;&amp;&quot;a&quot;: {0}\\');
  expect(svg).toContain('⚠ dead&#45;end');
});

test('new makes a story that passes, whose schema accepts it, and overwrites nothing', () => {
  const { run, read, write } = workspace();
  expect(['new mine', 'check mine --strict', 'test mine'].map((command) => run(command).status)).toEqual([0, 0, 0]);
  const validate = new Ajv({ strict: false }).compile(JSON.parse(read('mine/story.schema.json')));
  const withDice = (options) => ({ title: 'T', scenes: { a: { type: 'dice', with: options } } });
  expect(
    [parse(read('mine/story.yaml')), withDice({ rounds: 'n + 1' }), withDice({ round: 1 })].map((data) =>
      validate(data),
    ),
  ).toEqual([true, true, false]);
  write('mine/story.yaml', 'my work');
  expect([run('new mine').status, read('mine/story.yaml')]).toEqual([2, 'my work']);
});

test.each(['story', 'walkthrough', 'save'])('every key of the %s schema is described', (kind) => {
  const undescribed = (schema) =>
    Object.entries(schema ?? {}).flatMap(([key, inner]) => {
      if (key === 'allOf' || typeof inner !== 'object') return [];
      return [
        ...(key === 'properties' ? Object.keys(inner).filter((name) => !inner[name].description) : []),
        ...undescribed(inner),
      ];
    });
  expect(undescribed(JSON.parse(workspace().run(`schema --for ${kind}`).out))).toEqual([]);
});

describe('the bundled stories', () => {
  test('all have walkthroughs, which pass', () => {
    const { status, out } = workspace().run(['test', resolve('stories'), '--coverage']);
    expect(status, out).toBe(0);
    for (const { path } of catalogue) expect(out).toContain(`Coverage of ${resolve('stories', path)}`);
    expect(out).toMatch(/pirate.story.yaml: (\d+) of \1 scenes/);
  });

  test('have no errors, and the adventures are proved', () => {
    const { stories } = JSON.parse(workspace().run(['check', resolve('stories'), '--format', 'json']).out);
    const sampled = stories.filter(({ exhaustive }) => !exhaustive).map(({ file }) => /[\w-]+(?=\.yaml)/.exec(file)[0]);
    expect(sampled).toEqual(['dice-rounds', 'pigs', 'scrabble', 'whip']);
    expect(stories.flatMap(({ problems }) => problems).filter(({ code }) => code !== 'incomplete')).toEqual([]);
  });
});

test('format 1 opens unchanged, and its seed gives the same game', () => {
  const { run, read, folder } = workspace();
  cpSync('test/fixtures/format-1', folder, { recursive: true });
  const answers = read('answers.txt').trimEnd().split('\n');
  expect(run('play . --trust --seed 2026', answers).out).toBe(read('transcript.txt'));
  const resumed = run('play . --trust --load save.json', answers.slice(5));
  expect(resumed.out.slice(resumed.out.indexOf('Give me'))).toBe(
    read('transcript.txt').slice(-resumed.out.slice(resumed.out.indexOf('Give me')).length),
  );
  expect(resumed.out).not.toMatch(/no longer|is gone/);
  expect(['test . --trust', 'check . --trust --strict'].map((command) => run(command).status)).toEqual([0, 0]);
});
