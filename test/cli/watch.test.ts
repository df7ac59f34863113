import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { reloadsOf } from '../../engine/cli/play/watch.js';
import { openStory } from '../../engine/cli/stories.js';
import { bundledRegistry } from '../../entries/bundled.js';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';

test('a file that an editor replaces while it is being read is a problem, and watching goes on', async () => {
  const tale = (title) => ({ title, scenes: { a: WIN } });
  const { path, write } = workspace({ 'story.yaml': tale('First') });
  const host = { registry: bundledRegistry, stories: [] };
  const reloads = reloadsOf(await openStory(path('story.yaml'), host, {}), host, {});
  const heard = [];
  const spy = vi.spyOn(fs, 'realpathSync').mockImplementationOnce(() => fs.statSync(path('gone.yaml')));
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  onTestFinished(reloads(({ story, problems }) => heard.push(story?.title ?? problems[0].message)));
  write('story.yaml', tale('Second'));
  await expect.poll(() => heard[0], { timeout: 60_000 }).toContain('no such file');
  write('story.yaml', tale('Third'));
  await expect.poll(() => heard.at(-1), { timeout: 60_000 }).toBe('Third');
});
