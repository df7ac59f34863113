import { randomBytes } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import walkthroughSchema from '../../../schemas/walkthrough.schema.json' with { type: 'json' };
import { printable } from '../../base/wording.js';
import { readText, statOf } from '../../files/disk.js';
import { repositoryOf } from '../../files/repository.js';
import { type Content, writeText } from '../../files/write.js';
import { editorSchema } from '../../story/editor-schema.js';
import { type Host, type Status, UsageError } from '../host.js';
import { asArgument, assertNotFile, fillFolder } from '../output/new-folder.js';
import type { Force } from '../output/output-file.js';
import { packedForCi, versionIn } from '../own-package.js';
import { jsonText } from '../reports/json.js';

const WORKFLOW = '.github/workflows/story.yml';
const IGNORED = '.gitignore';
const PACKAGE = '.github/plankwalk.tar.gz';

const packageFolder = (host: Host): string => join(host.starter, '../..');

function starterFiles(folder: string, host: Host): Record<string, Content> {
  const starter = (name: string): string => readText(join(host.starter, name));
  // Its own id keeps this story's saves apart from every other that began as the starter, in a folder of any name.
  const id = `id: ${JSON.stringify(`${basename(resolve(folder))}-${randomBytes(4).toString('hex')}`)}`;
  return {
    'story.yaml': starter('story.yaml').replace(/^title: .*$/m, (title) => `${title}\n${id}`),
    'win.test.yaml': starter('win.test.yaml'),
    'story.schema.json': editorSchema(host.registry()),
    'walkthrough.schema.json': jsonText(walkthroughSchema),
    // An existing one is the author's own.
    ...(!lstatSync(join(folder, IGNORED), { throwIfNoEntry: false }) && { [IGNORED]: starter('gitignore') }),
    [WORKFLOW]: starter('workflow.yml'),
    [PACKAGE]: packedForCi(packageFolder(host)),
  };
}

export function create(folder: string, host: Host): Status {
  assertNotFile(folder);
  const files = Object.entries(starterFiles(folder, host)).map(([name, text]) => ({ name, text }));
  const made = fillFolder(folder, files);
  const name = asArgument(folder);
  const next = [`play ${name} --watch`, `check ${name}`, `test ${name}`, `export ${name} --out story.html`];
  const top = repositoryOf(folder);
  const isBuried = top !== undefined && top !== resolve(folder);
  const lines = [
    ...made,
    '',
    ...(isBuried
      ? [`GitHub runs workflows only from a repository's top folder, so move .github into ${top}.`, '']
      : []),
    'Edit story.yaml, then:',
    ...next.map((command) => `  plankwalk ${command}`),
    '',
    'To see problems and the proof as you type, add Plankwalk to VS Code, Neovim or Helix:',
    `  ${join(packageFolder(host), 'docs/editors.md')}`,
  ];
  process.stdout.write(printable(`${lines.join('\n')}\n`));
  return 0;
}

function assertOlder(tarball: string, host: Host): void {
  const version = versionIn(tarball);
  if (version !== undefined && version.localeCompare(host.version, 'en', { numeric: true }) <= 0) return;
  const fault =
    version === undefined
      ? 'is no copy of Plankwalk'
      : `holds Plankwalk ${version}, which is newer than this ${host.version}`;
  throw new UsageError(`${tarball} ${fault}, so it is left as it is. Add --force to replace it.`);
}

/** Makes a folder's CI run this release. */
export function upgrade(folder: string, { force }: Force, host: Host): Status {
  const [workflow, tarball] = [join(folder, WORKFLOW), join(folder, PACKAGE)];
  if (!statOf(workflow) && !statOf(tarball))
    throw new UsageError(`There is no ${tarball} to upgrade. Name the folder that holds .github.`);
  if (statOf(tarball)?.isFile() && !force) assertOlder(tarball, host);
  writeText(tarball, packedForCi(packageFolder(host)), { force });
  process.stdout.write(printable(`${tarball} now holds Plankwalk ${host.version}. Commit it.\n`));
  return 0;
}
