// Packs the VS Code extension, with the built command inside it, as plankwalk.vsix or as the file named.
import { execFileSync, execSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import manifest from '../editors/vscode/package.json' with { type: 'json' };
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
  await build({
    entryPoints: ['editors/vscode/map/map.ts', 'editors/vscode/map/map.css'],
    outdir: folder,
    bundle: true,
    minify: true,
  });
  appendFileSync(
    join(folder, 'dist/THIRD-PARTY-LICENSES.txt'),
    `\n\nIn the extension:\n\n${licencesOf(Object.keys(metafile.inputs))}`,
  );
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, version }, null, 2));
  writeFileSync(join(folder, '.vscodeignore'), '');
  const packagePath = resolve(process.argv[2] ?? 'plankwalk.vsix');
  // The packer has hundreds of packages, so it has a lock file of its own, and no other install waits for them.
  execSync('npm ci --ignore-scripts --no-audit --no-fund --prefix .', { cwd: 'editors/vscode', stdio: 'inherit' });
  const flags = ['--out', packagePath, '--no-dependencies', '--allow-missing-repository'];
  execFileSync(process.execPath, [resolve('editors/vscode/node_modules/@vscode/vsce/vsce'), 'package', ...flags], {
    cwd: folder,
    stdio: 'inherit',
  });
} finally {
  rmSync(folder, { recursive: true });
}
