import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { FILES } from '../lsp/story.js';
import { workspace } from '../support/command.js';
import { Editor } from '../support/editor.js';

test('the packed extension holds a server that proves and draws a story by itself', { timeout: 600_000 }, async () => {
  const { folder, path, read } = workspace(FILES);
  execFileSync('npx', ['tsx', 'scripts/vsix.ts', path('it.vsix')]);
  execFileSync('unzip', ['-q', 'it.vsix', '-d', '.unpacked'], { cwd: folder });
  const { main } = JSON.parse(read('.unpacked/extension/package.json'));
  expect(read(`.unpacked/extension/${main}`)).toContain('dist/cli.js');
  const editor = await new Editor(folder, path('.unpacked/extension/dist/cli.js')).start();
  try {
    editor.type('story.yaml');
    await editor.until(() => editor.statuses.includes('proved'));
    const { svg } = await editor.connection.sendRequest('plankwalk/map', { uri: editor.uriOf('story.yaml') });
    expect(svg).toContain('The Quay');
  } finally {
    await editor.stop();
  }
});
