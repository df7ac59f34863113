import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

test('an internal error says how to get its stack, which names the source', () => {
  const { run, env, path } = workspace({
    'break.cjs': 'globalThis.TextDecoder = class { decode() { return null; } };',
  });
  env.NODE_OPTIONS = `--require ${JSON.stringify(path('break.cjs'))}`;
  expect(run('check dice')).toMatchObject({ status: 2, err: expect.stringMatching(/^.*\n.*PLANKWALK_STACK=1\.\n$/) });
  env.PLANKWALK_STACK = '1';
  expect(run('check dice').err).toMatch(/at .*engine.+\.ts:\d+/);
});
