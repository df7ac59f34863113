import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createTar, parseTar } from 'nanotar';
import manifest from '../../package.json' with { type: 'json' };
import { readText } from '../files/disk.js';

const { name, version, license, type, engines, bin } = manifest;

/**
 * What CI needs of the package at `home`, as a tarball with no scripts and no dependencies, so that npm installs it with
 * no registry. The same files give the same bytes.
 */
export function packedForCi(home: string): Uint8Array {
  const built: string[] = JSON.parse(readText(join(home, 'dist/files-for-ci.json')));
  const paths = ['LICENSE', ...built.map((file) => `dist/${file}`)];
  const entries = [
    { name: 'package/package.json', data: JSON.stringify({ name, version, license, type, engines, bin }) },
    ...paths.map((path) => ({ name: `package/${path}`, data: readFileSync(join(home, path)) })),
  ];
  return gzipSync(createTar(entries, { attrs: { mode: '644', mtime: 0 } }), { level: 9 });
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
