import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadStory } from '../../entries/library.js';
import { workspace } from '../support/command.js';

const INK = `// The toll is two coins.
VAR gold = 3
INCLUDE parts/city.ink
-> gate
=== gate ===
The guard eyes your {gold} coins.
* (bribed) {gold >= 2} [Bribe him]
  ~ gold -= 2
  He nods, <>
* [Wait] // He is bored.
- and looks away. -> city
`;
const CITY = '=== city ===\nYou are in{gate.bribed:, and poorer}.\n-> END\n';
const STARTUP =
  '*title Gate\n*create nerve 50\nHalt.\n*fake_choice\n\t#Stare\n\t\t*set nerve %+ 20\n\t#Blink\n*goto_scene City\n';
const FILES = {
  'gate.ink': INK,
  'parts/city.ink': CITY,
  'game/scenes/startup.txt': STARTUP,
  'game/scenes/city.txt': 'You are in.\n',
  'game/scenes/choicescript_stats.txt':
    '*temp word "calm"\n*if nerve > 55\n  *set word "bold"\nYou are ${word}.\n*stat_chart\n  percent nerve Nerve\n',
};

test.each([
  ['check gate.ink game', '✓ game/scenes/startup.txt'],
  ['reach gate.ink bribed', 'Bribe him'],
  ['odds gate.ink', 'city'],
  ['map game', 'city'],
  ['words gate.ink --prose', 'parts/city.ink:2: You are in'],
])('%s', (line, shown) => {
  expect(workspace(FILES).run(line)).toMatchObject({ status: 0, err: '', out: expect.stringContaining(shown) });
});

test('a game is recorded, tested, saved and loaded', () => {
  const { run } = workspace(FILES);
  expect(run('play gate.ink --record won.test.yaml', ['/save one', '1']).out).toContain('He nods, and looks away.');
  expect(run('test gate.ink').status).toBe(0);
  expect(run('play gate.ink --new', ['/load one', '1']).out).toContain('You are in, and poorer.');
});

test('the stats screen shows what its lines work out', () => {
  const { out } = workspace(FILES).run('play game', ['/stats', '1', '/stats']);
  expect(out).toMatch(/You are calm\.\s+Nerve 50%/);
});

test('a byte-order mark and CRLF make no difference', () => {
  const saved = Object.entries(FILES).map(([name, text]) => [name, `\ufeff${text.replaceAll('\n', '\r\n')}`]);
  for (const line of ['play gate.ink', 'play game'])
    expect(workspace(Object.fromEntries(saved)).run(line, ['1'])).toEqual(workspace(FILES).run(line, ['1']));
});

test('searching a folder finds only YAML, and the library loads both', async () => {
  const { run, path } = workspace(FILES);
  expect(run('check .').status).toBe(2);
  for (const name of ['gate.ink', 'game']) expect((await loadStory(path(name))).check().claims.safe).toBe('proved');
});

test('nothing outside the folder is read', () => {
  const { run, path } = workspace({
    'secret.ink': 'Secret.',
    'secret.txt': 'Secret.',
    'in/up.ink': 'INCLUDE ../secret.ink',
    'in/link.ink': 'INCLUDE alias.ink',
    'in/startup.txt': '*goto_scene ../secret',
  });
  symlinkSync(path('secret.ink'), path('in/alias.ink'));
  for (const story of ['in/up.ink', 'in/link.ink', 'in'])
    expect(run(`check ${story}`)).toMatchObject({
      status: 1,
      out: expect.stringMatching(/:1:1: error.*outside the story's folder/s),
    });
});

test('play says that a line is not run, and reach then rules nothing out', () => {
  const { run } = workspace({
    'startup.txt':
      '*create won false\n*script stats.won = true\n*if won\n  *goto prize\n*finish\n*label prize\nGold.\n',
  });
  expect(run('play .').err).toContain('startup.txt:2: *script is not run');
  expect(JSON.parse(run('reach . prize --format json').out)).toMatchObject({ result: 'open' });
});

test('export leaves the source alone, and carries the story as YAML', () => {
  const { run, read } = workspace(FILES);
  expect([run('export gate.ink --out gate.html').status, run('export gate.ink --out gate.html').status]).toEqual([
    0, 0,
  ]);
  expect(read('gate.ink')).toBe(INK);
  expect(read('gate.html')).toContain('The guard eyes your ${gold} coins.');
});

test('import writes a file for each file, with names and comments', async () => {
  const { run, read } = workspace(FILES);
  expect(run('import gate.ink out').status).toBe(0);
  await expect(`${read('out/story.yaml')}---\n${read('out/city.yaml')}`).toMatchFileSnapshot('gate.out');
  expect(run('check out --strict').status).toBe(0);
});

test('import overwrites nothing, and writes nothing of a broken story', () => {
  const { run, read, path } = workspace({ ...FILES, 'out/city.yaml': 'mine', 'bad.ink': '-> nowhere' });
  expect([
    run('import gate.ink out').status,
    run('import bad.ink new').status,
    run('import out/city.yaml new').status,
  ]).toEqual([2, 1, 2]);
  expect([read('out/city.yaml'), existsSync(path('out/story.yaml')), existsSync(path('new'))]).toEqual([
    'mine',
    false,
    false,
  ]);
});

test('import lists what needs a look', () => {
  const { out } = workspace({ 'startup.txt': '*image map.png\n*script go()\n*goto nowhere\n' }).run('import . out');
  for (const words of ['*image is left out', '*script is not run', 'Bad label', 'startup.txt:3'])
    expect(out).toContain(words);
});

test('--since reads a release in its own language, from a revision, a file or a page', () => {
  const { run, path, write } = workspace({ ...FILES, 'old/gate.ink': INK, 'old/parts/city.ink': CITY });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.org', ...args], { cwd: path('.') });
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'Release'],
  ])
    git(...args);
  run('export gate.ink --out gate.html');
  const saves = (line) => JSON.parse(run(`check ${line} --format json`).out).stories[0].claims.saves;
  write('parts/city.ink', CITY.replace('You are in', 'You are inside'));
  for (const line of [
    'gate.ink --since HEAD',
    'gate.ink --since old/gate.ink',
    'gate.ink --since gate.html',
    'game --since HEAD',
  ])
    expect(saves(line), line).toBe('proved');
  write('game/scenes/city.txt', '*script go()\nYou are in.\n');
  expect(saves('game --since HEAD')).toBe('open');
  git('commit', '-qam', 'Script');
  write('game/scenes/city.txt', 'You are in.\n');
  expect(saves('game --since HEAD')).toBe('open');
});
