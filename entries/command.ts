import { fstatSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Status } from '../engine/cli/host.js';
import { runCommandLine } from '../engine/cli/program.js';
import { reasonOf } from '../engine/files/disk.js';
import { catalogue } from '../stories/index.js';
import { bundledRegistry } from './bundled.js';

/** Filled in by the build. */
declare const PLANKWALK_VERSION: string;

/** The build puts this code in dist/chunks. */
const inPackage = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

// A reader such as `head` may close the pipe before everything is written.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.stderr.write(`plankwalk: Cannot write the output: ${reasonOf(error)}.\n`);
  process.exit(error.code === 'EPIPE' ? process.exitCode : 2);
});

// Where the output is a file, Node ignores a short write, and a full disk would cut it off in silence.
if (fstatSync(process.stdout.fd).isFile()) {
  process.stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(process.stdout.fd, chunk);
      done();
    } catch (error) {
      done(new Error(reasonOf(error)));
    }
  };
}

// Node 20 optimises code so early that a short run spends a quarter of its processor time on it, and gains nothing.
// Later versions wait longer by themselves, and do not have this flag.
// It comes last, since Node's own modules are compiled afresh once any flag has changed.
if (process.versions.v8.startsWith('11.')) {
  const budget = process.argv[2] === 'play' ? 1_500_000 : 300_000;
  process.getBuiltinModule('node:v8').setFlagsFromString(`--interrupt-budget=${budget}`);
}

export const run = (): Promise<Status> =>
  runCommandLine(process.argv.slice(2), {
    version: PLANKWALK_VERSION,
    registry: bundledRegistry,
    stories: catalogue.map(({ name, group, path }) => ({ name, group, file: inPackage(`stories/${path}`) })),
    starter: inPackage('templates/starter'),
    pageScript: inPackage('dist/page.js'),
  });
