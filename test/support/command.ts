import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { yamlOf } from './stories.js';

export const CLI = resolve('dist/cli.js');

/** A scratch folder with these files, in which the built command runs with a data folder of its own. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'plankwalk-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), Buffer.isBuffer(content) ? content : yamlOf(content));
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const env = { ...process.env, HOME: folder, XDG_DATA_HOME: path('.data'), LOCALAPPDATA: path('.data') };
  const run = (args, lines = []) => {
    const words = Array.isArray(args) ? args : args.split(' ').filter(Boolean);
    const input = lines.map((line) => `${line}\n`).join('');
    const result = spawnSync(process.execPath, [CLI, ...words], {
      cwd: folder,
      env,
      input,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    return { status: result.status, out: result.stdout, err: result.stderr };
  };
  return { folder, env, path, write, run, read: (name) => readFileSync(path(name), 'utf8') };
}
