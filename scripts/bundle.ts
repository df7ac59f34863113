// Bundles the command, the library, the language server and the exported page's script into dist/.
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { licencesOf } from './licences.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const shared = {
  bundle: true,
  minify: true,
  metafile: true,
  outdir: 'dist',
  legalComments: 'none',
  define: { 'process.env.NODE_ENV': '"production"', PLANKWALK_VERSION: JSON.stringify(version) },
  // The Node build of yaml reads an environment variable for every token, which is a fifth of its time.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
} as const satisfies BuildOptions;

const inNode = {
  ...shared,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  splitting: true,
  loader: { '.css': 'text' },
  chunkNames: 'chunks/[name]-[hash]',
  external: ['react-devtools-core'],
  banner: { js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);" },
} satisfies BuildOptions;

rmSync('dist', { recursive: true, force: true });
const forNode = await build({ ...inNode, entryPoints: { cli: 'entries/cli.ts', index: 'entries/library.ts' } });
// Built with the command, the server would cut the code that they share into more chunks, and slow every start.
const forEditors = await build({ ...inNode, entryPoints: { server: 'entries/lsp.ts' }, outdir: 'dist/lsp' });
const forPage = await build({
  ...shared,
  entryPoints: ['entries/page.ts'],
  platform: 'browser',
  target: 'es2022',
  format: 'iife',
  legalComments: 'eof',
});
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licencesOf(forNode.metafile, forEditors.metafile, forPage.metafile));
