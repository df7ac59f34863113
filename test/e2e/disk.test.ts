import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, linkSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CLI, workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';

const LONG = 'long '.repeat(300).trim();
const story = {
  vars: { note: LONG },
  scenes: { a: { choices: [{ text: LONG, goto: 'b' }] }, b: { choices: [{ text: '${note}', once: true }] } },
};

function contents(folder) {
  const names = readdirSync(folder, { recursive: true });
  return names.map((name) => [name, statSync(join(folder, name)).isFile() && readFileSync(join(folder, name), 'utf8')]);
}

/** Runs the command where no file may grow past one block. */
function cramped({ folder, env }, command, input = '') {
  const line = `ulimit -f 1; '${process.execPath}' '${CLI}' ${command}`;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', line], { cwd: folder, env, input, encoding: 'utf8' });
  return { status, said: stdout + stderr };
}

function started({ folder, env }, args, cwd = folder) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env });
  onTestFinished(() => child.kill('SIGKILL'));
  const said = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => said.push(text));
  child.stdin.on('error', () => {});
  return { child, says: (text) => vi.waitFor(() => expect(said.join('')).toContain(text), { timeout: 60_000 }) };
}

describe('a write that is cut short', () => {
  test.each([
    ['play .', ['/save f'], 0],
    ['play . --save s.json', [1], 0],
    ['play . --record r.test.yaml --replay r.test.yaml', [], 0],
    ['export . --out page.html', [], 2],
    ['map . --out map.svg', [], 2],
    ['check . --witness found', [], 2],
  ])('leaves the old file, and says so: %s %j', (command, lines, status) => {
    const space = workspace({ 'story.yaml': story });
    space.run('play . --record r.test.yaml', [1]);
    space.run(command, lines);
    const before = contents(space.folder);
    const result = cramped(space, command, lines.join('\n'));
    expect(result).toEqual({
      status,
      said: expect.stringMatching(/limit on file size\. The (?:old file is left|file was not made)/),
    });
    expect(result.said).not.toMatch(/Saved|Wrote|load previous/);
    // Trying to keep a game that is left may begin the folder of saves.
    const isNew = ([name]) => command.includes('--save') && name.startsWith('.data');
    expect(contents(space.folder).filter((file) => !isNew(file))).toEqual(before);
  });

  test('leaves nothing of a new story, so that it can be made again', () => {
    const space = workspace({ 'here/notes.txt': 'mine' });
    const before = contents(space.folder);
    for (const folder of ['here', 'deep/down'])
      expect(cramped(space, `new ${folder}`)).toEqual({ status: 2, said: expect.stringContaining('Nothing was made') });
    expect(contents(space.folder)).toEqual(before);
  });

  test('fails a command whose output is sent to a file', () => {
    expect(cramped(workspace(), 'schema > out.json')).toEqual({
      status: 2,
      said: expect.stringContaining('Cannot write the output'),
    });
  });
});

test('a read-only data folder is said to be so', () => {
  const { folder, path, env } = workspace({ 'story.yaml': story });
  // Root may write anywhere, so it plays as another user, from a copy which that user can read.
  cpSync(dirname(CLI), path('dist'), { recursive: true });
  cpSync('package.json', path('package.json'));
  chmodSync(folder, 0o755);
  mkdirSync(env.XDG_DATA_HOME, 0o555);
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  const options = { cwd: folder, env, input: '/save\n', encoding: 'utf8', ...user };
  expect(spawnSync(process.execPath, ['dist/cli.js', 'play', '.'], options).stdout).toContain('permission is denied');
});

test.each(['export . --out', 'map . --format dot --out', 'play . --save', 'play . --record'])(
  "%s refuses another name for one of the story's files",
  (command) => {
    const { run, path } = workspace({ 'story.yaml': { include: ['part.yaml'], scenes: { a: WIN } }, 'part.yaml': '' });
    linkSync(path('part.yaml'), path('Part.YAML.link'));
    expect(run(`${command} Part.YAML.link`)).toMatchObject({ status: 2, err: expect.stringContaining('part of the') });
  },
);

test('--save and --record cannot share a file', () => {
  expect(workspace().run('play pirate --save a --record ./a')).toMatchObject({ status: 2, out: '' });
});

test.each([
  ['SIGINT', 'map . --out map.dot'],
  ['SIGTERM', 'export . --out page.html'],
  ['SIGTERM', 'play . --save s.json'],
  ['SIGINT', 'check . --witness found'],
])('%s stops %s in the middle of its work', async (signal, command) => {
  const space = workspace({
    'story.yaml': { plugins: ['busy.mjs'], scenes: { a: WIN } },
    'busy.mjs': "import { writeSync } from 'node:fs'; writeSync(2, 'working'); for (;;);",
  });
  const { child, says } = started(space, [...command.split(' '), '--trust']);
  await says('working');
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
});

test.each([
  ['tale', '.'],
  ['.', 'tale'],
])('play %s --watch, from %s, reloads once the folder is made again', async (path, from) => {
  const tale = (text) => ({ scenes: { a: { text, choices: [{ text: 'Stay' }] } } });
  const space = workspace({ 'tale/story.yaml': tale('First') });
  const { says } = started(space, ['play', path, '--watch'], space.path(from));
  await says('First');
  rmSync(space.path('tale'), { recursive: true });
  await says('no such file');
  for (const text of ['Second', 'Third']) {
    space.write('tale/story.yaml', tale(text));
    await says(text);
  }
});
