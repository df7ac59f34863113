import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { workspace } from '../support/command.js';
import { example } from '../support/docs.js';
import { WIN } from '../support/stories.js';

const WORKFLOW = '.github/workflows/story.yml';
const CLOAK = resolve('stories/cloak');
const COMMIT = 'git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Test';

/** A shell like a fresh runner's, except that npm is offline, with an empty cache. */
function shellIn({ env, path }) {
  const fresh = {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !/^(?:npm_|git_)/i.test(name))),
    npm_config_offline: 'true',
    npm_config_cache: path('cache'),
    npm_config_prefix: path('global'),
    PATH: path('global/bin') + delimiter + env.PATH,
    GITHUB_ACTIONS: 'true',
  };
  return (folder, script) => {
    const { status, stdout, stderr } = spawnSync('bash', ['-ec', script], {
      cwd: path(folder),
      env: fresh,
      encoding: 'utf8',
    });
    return { status, log: stdout + stderr };
  };
}

function runWorkflow(space, sh) {
  expect(
    sh('.', `cd mine && git init -q && ${COMMIT} && cd .. && rm -rf clone global && git clone -q mine clone`).status,
  ).toBe(0);
  const { steps } = parse(space.read(`clone/${WORKFLOW}`)).jobs.check;
  return steps.flatMap(({ run }) => (run ? sh('clone', run) : []));
}

const PASSED = [
  { status: 0 },
  { status: 0, log: expect.stringContaining('Proved') },
  { status: 0, log: expect.stringContaining('1 passed') },
];

test('the workflow passes actionlint and a fresh clone with no registry, and fails a broken story', {
  timeout: 120_000,
}, () => {
  const space = workspace();
  const sh = shellIn(space);
  space.run('new mine');
  expect(runWorkflow(space, sh)).toMatchObject(PASSED);
  expect(sh('clone', 'actionlint')).toEqual({ status: 0, log: '' });

  expect(statSync(space.path('mine/.github/plankwalk.tar.gz')).size).toBeLessThan(900_000);
  expect(sh('clone', 'plankwalk export . --out story.html')).toEqual({
    status: 2,
    log: expect.stringContaining('install the whole package'),
  });
  // It has all that check and test may need: translations, and a plug-in's options.
  const plugin = { 'story.yaml': 'plugin', 'higher.mjs': 'higher.mjs' };
  for (const [name, tag] of Object.entries(plugin)) space.write(`sharp/${name}`, example('docs/plugins.md', tag));
  for (const command of ['check sharp --trust', `check ${CLOAK}`, `test ${CLOAK} --lang fr`])
    expect(sh('.', `plankwalk ${command}`).status, command).toBe(0);

  // The fare rises, and saves of the tagged release lack it.
  const story = (gold) => ({
    id: 'mine',
    vars: { gold },
    scenes: { quay: { choices: [{ text: 'Wait' }, { text: 'Sail', if: `gold >= ${gold}`, goto: 'sea' }] }, sea: WIN },
  });
  space.write('mine/story.yaml', story(5));
  expect(sh('mine', `${COMMIT} && git tag v1`).status).toBe(0);
  space.write('mine/story.yaml', story(10));
  expect(runWorkflow(space, sh)[1]).toMatchObject({ status: 1, log: expect.stringContaining('[stranded]') });

  space.write('mine/story.yaml', { scenes: { a: { goto: 'nowhere' } } });
  expect(runWorkflow(space, sh)[1]).toMatchObject({
    status: 1,
    log: expect.stringMatching(/^::error file=story.yaml,/),
  });
});
