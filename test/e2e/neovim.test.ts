import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { LINE_ENDS } from '../lsp/story.js';
import { CLI, workspace } from '../support/command.js';
import { example } from '../support/docs.js';

test.each(LINE_ENDS)("with %s, Neovim edits a story by the manual's configuration", (_, files) => {
  const { folder, env, path, read, run } = workspace({
    ...files,
    'init.lua': example('docs/editors.md', 'neovim'),
    'bin/plankwalk': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`,
  });
  chmodSync(path('bin/plankwalk'), 0o755);
  const script = `lua vim.schedule(function() dofile(${JSON.stringify(resolve('test/e2e/neovim.lua'))}) end)`;
  const { error } = spawnSync('nvim', ['--headless', '-n', '-i', 'NONE', '-u', 'init.lua', '-c', script], {
    cwd: folder,
    env: { ...env, PATH: path('bin') + delimiter + env.PATH },
    timeout: 110_000,
  });
  expect(error, 'This test needs Neovim 0.11 or later on PATH.').toBeUndefined();
  expect(JSON.parse(read('seen.json'))).toEqual({
    marked: 'rcih',
    fixed: 'if: not rich',
    jumped: 'parts/sea.yaml deck:',
    colour: 'function',
    hover: expect.stringContaining('visits(scene)'),
    completed: 'choices: [{text: Land, goto: isle, if: 9 < gold}]',
    finding: expect.stringContaining('To get there: "🦜 Sail"'),
  });
  expect(read('tests/win.test.yaml')).toContain('ending: island');
  expect(run('check . --strict').status).toBe(0);
});
