import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { example } from '../support/docs.js';
import { terminal } from './tmux.js';

const PATIENCE = 600_000;

function sh(cwd, command, args, input = '') {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?:package|lifecycle|config_(?:local_)?prefix)/.test(name)),
  );
  return execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
}

/** The working tree as a git repository, so that packing builds from source and leaves this checkout's dist alone. */
function repository({ path }) {
  for (const file of sh('.', 'git', ['ls-files', '-co', '--exclude-standard']).trim().split('\n'))
    cpSync(file, path(`source/${file}`));
  for (const args of ['init -q', 'add -A', '-c user.name=Test -c user.email=test@example.com commit -qm Test'])
    sh(path('source'), 'git', args.split(' '));
  return `git+file://${path('source')}`;
}

test('packed, and installed with no script and no git, it plays the bundled stories and the plug-in tutorial', {
  timeout: PATIENCE,
}, async () => {
  const plugin = example('docs/plugins.md', 'higher.mjs');
  expect(plugin.split('\n').length).toBeLessThan(60);
  const space = workspace({ 'sharp/higher.mjs': plugin, 'sharp/story.yaml': example('docs/plugins.md', 'plugin') });
  const { folder, path } = space;
  sh(folder, 'npm', ['pack', '--allow-git=all', repository(space)]);
  sh(folder, 'npm', [
    'install',
    '--global',
    '--ignore-scripts',
    `--git=${path('no-such-program')}`,
    '--prefix',
    path('global'),
    `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`,
  ]);
  const command = path('global/bin/plankwalk');
  const run = (line, input) => sh(path('sharp'), command, line.split(' '), input);

  expect(run('play pirate', '3\n1\n')).toContain('You lose.');
  expect(run('check . --trust --strict')).toMatch(/finishable +proved/);
  expect(JSON.parse(run('odds . --trust --format json')).endings.paid.best).toBeCloseTo(26 / 81, 9);
  expect(run('map . --trust --format svg')).toContain('game: higher');
  run('new ../mine');
  expect(run('test ../mine')).toContain('1 passed');

  const shell = terminal(space, { cli: realpathSync(command) });
  shell.type('plankwalk play sharp --trust --seed 1\r');
  await shell.shows(/│ 5 │ +☆☆.*Higher or lower than 5\?/s);
  shell.type('h\r');
  await shell.shows(/The card is \d/);
});

test('installed from a git URL, it gives the library and its types', { timeout: PATIENCE }, () => {
  const scripts = ['library.mjs', 'conformance.mjs'];
  const space = workspace({
    ...Object.fromEntries(scripts.map((name) => [`app/${name}`, example('docs/library.md', name)])),
    'app/higher.mjs': example('docs/plugins.md', 'higher.mjs'),
    'app/story.yaml': example('docs/plugins.md', 'plugin'),
    'app/package.json': '{"type": "module"}',
    'app/typed.ts': `import { defineFunction, parseStory } from 'plankwalk';
const twice = defineFunction({ name: 'twice', parameters: ['number'], returns: 'number', call: (n) => n * 2 });
const { question } = (await parseStory('', { plugins: [{ functions: [twice] }] })).play();
// @ts-expect-error only some questions have choices
question.choices;
`,
  });
  const app = space.path('app');
  sh(app, 'npm', ['install', '--allow-git=all', repository(space)]);
  for (const name of scripts) {
    const promised = example('docs/library.md', name).match(/(?<=; \/\/ ).*/g);
    expect(sh(app, process.execPath, [name]).trim().split('\n')).toEqual(promised);
  }
  expect(
    sh(
      app,
      resolve('node_modules/.bin/tsc'),
      '--noEmit --strict --module nodenext --target es2022 typed.ts'.split(' '),
    ),
  ).toBe('');
  expect(sh(app, 'npx', ['--no', 'plankwalk', 'play', 'translate'], 'rum\n')).toContain('rrrum');
});
