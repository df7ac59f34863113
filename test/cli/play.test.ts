import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { CLI, workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';

const galley = {
  id: '../../escape',
  vars: { gold: { start: 0, max: 9, show: 'Gold' } },
  items: { ladle: 'a dented ladle' },
  scenes: {
    galley: {
      text: `A ${'long '.repeat(30)}line.`,
      choices: [
        { text: 'Pocket the ladle', once: true, do: 'give(ladle)' },
        { text: 'Join the game', locked: { if: 'gold == 0', text: 'your purse is empty' }, goto: 'table' },
        { text: 'Slip ashore', goto: 'shore' },
      ],
    },
    table: { type: 'dice', with: { rounds: 3 }, goto: 'galley' },
    shore: WIN,
  },
};

describe('plain mode', () => {
  test('reads as the screen would, unwrapped, and leaves no autosave', () => {
    const { run, path } = workspace({ 'story.yaml': galley });
    const menu = [
      'What do you want to do?',
      '  (1)  Pocket the ladle',
      '  (-)  Join the game (your purse is empty)',
      '  (2)  Slip ashore',
    ];
    const out = [
      galley.scenes.galley.text,
      '',
      ...menu,
      'Type the number of your action: slip ASHORE',
      '',
      'You win.',
      '',
    ].join('\n');
    expect(run('play .', ['slip ASHORE\r'])).toEqual({ status: 0, out, err: '' });
    expect(existsSync(path('.data'))).toBe(false);
  });

  test('takes commands at any prompt, and ends with its input', () => {
    const { run } = workspace({ 'story.yaml': galley });
    const { status, out } = run('play . --set gold=2 --at table', [
      '/help',
      1,
      1,
      1,
      1,
      '/items',
      '/undo',
      '/ITEMS',
      '/restart',
      '/look',
    ]);
    expect(status).toBe(0);
    expect(out).toMatch(/\/undo {2}take.*carrying: a dented ladle.*Gold: 2.*undone.*carrying nothing.*Starting again/s);
  });

  test('a fault names its scene and line, and leaves the last save', () => {
    const { run, read } = workspace({
      'story.yaml': 'title: T\nscenes:\n  a: {choices: [{text: Go, goto: b}]}\n  b:\n    return: true\n',
    });
    const { status, err } = run('play . --save s.json', [1]);
    expect([status, JSON.parse(read('s.json')).now.place.scene]).toEqual([1, 'a']);
    expect(err).toMatch(/story.yaml:5:5: error \[runtime-error\].*in scene "b"/s);
  });

  test('a story with errors does not start', () => {
    const { run } = workspace({ 'story.yaml': { scenes: { a: { text: 'Hello', goto: 'nowhere' } } } });
    expect(run('play .')).toMatchObject({ status: 1, out: '', err: expect.stringContaining('[unknown-name]') });
  });
});

test.each([
  ['play pirat', 'Did you mean "pirate"?'],
  ['play story.yml', 'Did you mean "story.yaml"?'],
  ['play . --sed 1', '--seed'],
  ['play . --seed x', 'whole number'],
  ['play . --set glod=1', 'Its variables are gold'],
  ['play . --set gold=10', 'at most 9'],
  ['play blackjack --set deck=tarot', 'numbers, cards'],
  ['play . --at tabel', '"table"'],
  ['play . --load missing.json', 'no such file'],
  ['play . --load story.yaml', 'damaged'],
  ['play . --save story.yaml', 'left as it is'],
  ['play . --record story.yaml', 'left as it is'],
  ['export . --out story.yaml', 'left as it is'],
  ['odds . --set nope=1', 'no variable'],
  ['check . --format xml', 'sarif'],
  ['plya .', 'play'],
])('%s is wrong usage', (command, hint) => {
  const { run, read } = workspace({ 'story.yaml': galley });
  const before = read('story.yaml');
  expect(run(command)).toMatchObject({ status: 2, out: '', err: expect.stringContaining(hint) });
  expect(read('story.yaml')).toBe(before);
});

test('with no terminal and no arguments, it prints the help', () => {
  expect(workspace().run('')).toMatchObject({ status: 0, out: expect.stringContaining('Usage: plankwalk') });
});

describe('saves on disk', () => {
  test('a game saved inside a minigame goes on as it would have', () => {
    const { run } = workspace({ 'story.yaml': galley });
    const rolls = ({ out }) => out.match(/You rolled.*/g);
    const whole = rolls(run('play . --seed 5 --set gold=1', [2, 1, 1, 1]));
    run('play . --seed 5 --set gold=1 --save s.json', [2, 1]);
    expect(rolls(run('play . --load s.json', [1, 1]))).toEqual(whole);
  });

  test.each(['--save', '--record'])('%s leaves the game that its file holds until a move is made', (flag) => {
    const { run, read } = workspace({ 'story.yaml': galley });
    run(`play . --seed 5 --set gold=1 ${flag} kept`, [2, 1]);
    const kept = read('kept');
    run(`play . ${flag} kept`, ['/look', '/quit']);
    expect(read('kept')).toBe(kept);
    run(`play . ${flag} kept`, [1]);
    expect(read('kept')).not.toBe(kept);
  });

  test('--save keeps a game that was not loaded among those left', () => {
    const { run, read } = workspace({ 'story.yaml': galley });
    expect(run('play . --save s.json', [2]).err).toBe('');
    expect(run('play . --save s.json --load ./s.json').err).toBe('');
    expect(run('play . --save s.json').err).toContain('add --load s.json');
    const original = read('s.json');
    run('play . --save s.json', [1]);
    run('play . --save again.json', ['/load previous']);
    expect([read('s.json') === original, read('again.json')]).toEqual([false, original]);
  });

  test('no id or slot name leads outside the save folder', () => {
    const { run, folder } = workspace({ 'story.yaml': galley });
    run('play .', [1, '/save ../../../x', '/save /etc/y']);
    const saves = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.json'));
    expect(saves).toEqual([0, 1].map(() => expect.stringMatching(/plankwalk\/saves\/[^/]+\/slot-[^/]+\.json$/)));
    expect(run('play .', ['/load ../../../x', '/items']).out).toContain('a dented ladle');
  });

  test('a save that cannot be written warns once, and play goes on', () => {
    const { run } = workspace({ 'story.yaml': galley });
    const { status, out, err } = run('play . --save story.yaml/s.json', [1, 1]);
    expect([status, out.includes('You win.'), err.match(/Cannot write/g).length]).toEqual([0, true, 1]);
  });

  test('two games killed while they write one file leave a save that loads', async () => {
    const { run, folder, path, read } = workspace({ 'story.yaml': { scenes: { a: { choices: [{ text: 'On' }] } } } });
    const games = [0, 1].map(() =>
      spawn(process.execPath, [CLI, 'play', '.', '--save', 's.json'], {
        cwd: folder,
        stdio: ['pipe', 'ignore', 'inherit'],
      }),
    );
    for (const game of games) game.stdin.on('error', () => {}).write('1\n'.repeat(20_000));
    await vi.waitUntil(() => existsSync(path('s.json')), { timeout: 60_000 });
    await vi.waitUntil(() => JSON.parse(read('s.json')).log.answers.length > 200, { timeout: 60_000, interval: 1 });
    await Promise.all(games.map((game) => game.kill('SIGKILL') && once(game, 'exit')));
    expect(run('play . --load s.json')).toMatchObject({ status: 0, err: '' });
  });
});

describe('files', () => {
  test.each(['../outside.yaml', 'link.yaml'])('an include cannot reach %s', (include) => {
    const { run, path } = workspace({
      'outside.yaml': 'secret: 1',
      'in/story.yaml': { include: [include], scenes: { a: WIN } },
    });
    symlinkSync(path('outside.yaml'), path('in/link.yaml'));
    const { status, out } = run('check in/story.yaml');
    expect([status, out.includes('outside the story'), out.includes('secret')]).toEqual([1, true, false]);
  });

  test.each(['utf16le', 'latin1'])('a story saved as %s is refused by name', (encoding) => {
    const { run } = workspace({
      'a.yaml': Buffer.from(`${encoding === 'latin1' ? '' : '\ufeff'}title: Café\n`, encoding),
    });
    expect(run('check .')).toMatchObject({ status: 1, out: expect.stringContaining('UTF-8') });
  });

  test('no command imports a plug-in without --trust', () => {
    const { run, path } = workspace({
      'story.yaml': { plugins: ['p.mjs'], scenes: { a: { text: '${two()}', ...WIN } } },
      'a.test.yaml': 'steps: []\n',
      'p.mjs': `import fs from 'node:fs'; fs.writeFileSync('ran', ''); export default { functions: [{ name: 'two', parameters: [], returns: 'number', call: () => 2 }] };`,
    });
    for (const command of ['play .', 'check .', 'test .', 'odds .', 'map .', 'schema .', 'export . --out a.html']) {
      const { status, out, err } = run(command);
      expect([status, (out + err).match(/error \[.*?\]|--trust/g)], command).toEqual([
        1,
        ['error [plugin]', '--trust'],
      ]);
    }
    expect(existsSync(path('ran'))).toBe(false);
    expect(run('play . --trust').out).toMatch(/^2\n/);
    expect(run('export . --trust --out a.html')).toMatchObject({
      status: 1,
      err: expect.stringContaining('imports "node:fs"'),
    });
  });
});
