// Packs the VS Code extension, with the built command inside it, as plankwalk.vsix or as the file named.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import manifest from '../editors/vscode/manifest.json' with { type: 'json' };
import { licencesOf } from './licences.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'plankwalk-vsix-'));
const isNeeded = (path: string): boolean => !/(?:^|[\\/])(?:types|tests|index\.ts)$/.test(path);

try {
  for (const name of ['dist', 'stories', 'LICENSE'])
    cpSync(name, join(folder, name), { recursive: true, filter: isNeeded });
  cpSync('editors/vscode/README.md', join(folder, 'README.md'));
  const { metafile } = await build({
    entryPoints: ['editors/vscode/extension.ts'],
    outfile: join(folder, manifest.main),
    bundle: true,
    minify: true,
    metafile: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    external: ['vscode'],
  });
  appendFileSync(join(folder, 'dist/THIRD-PARTY-LICENSES.txt'), `\n\nIn the extension:\n\n${licencesOf(metafile)}`);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, version }, null, 2));
  writeFileSync(join(folder, '.vscodeignore'), '');
  const packagePath = resolve(process.argv[2] ?? 'plankwalk.vsix');
  await createVSIX({ cwd: folder, packagePath, dependencies: false, allowMissingRepository: true });
} finally {
  rmSync(folder, { recursive: true });
}
