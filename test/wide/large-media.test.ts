import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

test('160 MB of sound is exported, and exported again, in a heap of 64 MB; the page says that it is too large', () => {
  const { run, path, env } = workspace({
    'story.yaml': { scenes: { a: { text: { music: 'a.ogg' }, ending: 'win' } } },
    'a.ogg': '',
  });
  truncateSync(path('a.ogg'), 160 << 20);
  env.NODE_OPTIONS = '--max-old-space-size=64';
  const [first, second, zip] = ['a.html', 'a.html', 'a.zip'].map((out) => run(`export . --out ${out}`));
  expect([first.status, second.status, zip]).toEqual([0, 0, { status: 0, out: '', err: 'Wrote a.zip\n' }]);
  expect(second.err).toMatch(/itch.io takes no file of over 200 MB.*--out game.zip/);
});
