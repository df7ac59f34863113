import { randomBytes } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import walkthroughSchema from '../../../schemas/walkthrough.schema.json' with { type: 'json' };
import { listed, printable } from '../../base/wording.js';
import { readText, statOf } from '../../files/disk.js';
import { writeAllNew } from '../../files/write.js';
import { editorSchema } from '../../story/editor-schema.js';
import { type Host, type Status, UsageError } from '../host.js';

const RECOMMENDATIONS = '.vscode/extensions.json';

function starterFiles(folder: string, host: Host): Record<string, string> {
  const starter = (name: string): string => readText(join(host.starter, name));
  // Its own id keeps this story's saves apart from every other that began as the starter, in a folder of any name.
  const id = `id: ${JSON.stringify(`${basename(resolve(folder))}-${randomBytes(4).toString('hex')}`)}`;
  return {
    'story.yaml': starter('story.yaml').replace(/^title: .*$/m, (title) => `${title}\n${id}`),
    'win.test.yaml': starter('win.test.yaml'),
    'story.schema.json': editorSchema(host.registry()),
    'walkthrough.schema.json': `${JSON.stringify(walkthroughSchema, null, 2)}\n`,
    '.github/workflows/story.yml': starter('workflow.yml').replace('VERSION', host.version),
    // A folder that has its own recommendations keeps them.
    ...(!statOf(join(folder, RECOMMENDATIONS)) && { [RECOMMENDATIONS]: starter('extensions.json') }),
  };
}

export function create(folder: string, host: Host): Status {
  if (statOf(folder)?.isDirectory() === false)
    throw new UsageError(`${folder} is a file. Name a folder for the story.`);
  const files = Object.entries(starterFiles(folder, host)).map(([name, text]) => ({ path: join(folder, name), text }));
  const present = files.map(({ path }) => path).filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (present.length > 0)
    throw new UsageError(`Nothing was written, since that would replace ${listed(present)}. Name another folder.`);
  writeAllNew(files);
  const name = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  const next = [`play ${name} --watch`, `check ${name}`, `test ${name}`, `export ${name} --out story.html`];
  const lines = [
    'Made:',
    ...files.map(({ path }) => `  ${path}`),
    '',
    'Edit story.yaml, then:',
    ...next.map((command) => `  plankwalk ${command}`),
    '',
    'To see problems and the proof as you type, add Plankwalk to VS Code, Neovim or Helix:',
    `  ${join(host.starter, '../../docs/editors.md')}`,
  ];
  process.stdout.write(printable(`${lines.join('\n')}\n`));
  return 0;
}
