import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CITY, FILES, INK } from '../import/gate.js';
import { workspace } from '../support/command.js';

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

test('play says that a line is not run, and reach then rules nothing out', () => {
  const { run } = workspace({
    'startup.txt':
      '*create won false\n*script stats.won = true\n*if won\n  *goto prize\n*finish\n*label prize\nGold.\n',
  });
  expect(run('play .').err).toContain('startup.txt:2: *script is not run');
  expect(JSON.parse(run('reach . prize --format json').out)).toMatchObject({ result: 'open' });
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
