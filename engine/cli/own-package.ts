import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createTar, parseTar } from 'nanotar';
import manifest from '../../package.json' with { type: 'json' };
import { statOf } from '../files/disk.js';

const { name, version, license, type, engines, bin, exports, files } = manifest;

function filesAt(home: string, entry: string): string[] {
  const [path = entry, ending = ''] = entry.split('/*');
  if (!statOf(join(home, path))?.isDirectory()) return [path];
  return readdirSync(join(home, path), { recursive: ending === '', encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${path}/${file.replaceAll(sep, '/')}`);
}

/**
 * The package at `home` as a tarball with no scripts and no dependencies, so that npm installs it with no registry.
 * The same files give the same bytes.
 */
export function packed(home: string): Uint8Array {
  const paths = ['LICENSE', 'README.md', ...files]
    .flatMap((entry) => filesAt(home, entry))
    // Bytecode suits this machine alone.
    .filter((path) => !path.endsWith('.bytecode') && statOf(join(home, path))?.isFile());
  const entries = [
    {
      name: 'package/package.json',
      data: JSON.stringify({ name, version, license, type, engines, bin, exports, files }),
    },
    ...paths.sort().map((path) => ({ name: `package/${path}`, data: readFileSync(join(home, path)) })),
  ];
  return gzipSync(createTar(entries, { attrs: { mode: '644', mtime: 0 } }));
}

/** The version of Plankwalk in a tarball. Undefined if it holds something else, or is damaged. */
export function versionIn(tarball: string): string | undefined {
  const bytes = readFileSync(tarball);
  try {
    const entry = parseTar(gunzipSync(bytes)).find((file) => file.name === 'package/package.json');
    const found = JSON.parse(entry?.text ?? '');
    return found.name === name && typeof found.version === 'string' ? found.version : undefined;
  } catch {
    return undefined;
  }
}
