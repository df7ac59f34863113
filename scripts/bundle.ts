// Bundles the command, the library and the exported page's script into dist/.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Metafile } from 'esbuild';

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

/** The licences of the packages whose code is in the bundles. */
function licencesOf(...bundles: Metafile[]): string {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : ''}\n`;
  });
  return notices.join(`\n${'-'.repeat(72)}\n\n`);
}

rmSync('dist', { recursive: true, force: true });
const forNode = await build({
  ...shared,
  entryPoints: { cli: 'entries/cli.ts', index: 'entries/library.ts' },
  platform: 'node',
  target: 'node20',
  format: 'esm',
  splitting: true,
  loader: { '.css': 'text' },
  chunkNames: 'chunks/[name]-[hash]',
  external: ['react-devtools-core'],
  banner: { js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);" },
});
const forPage = await build({
  ...shared,
  entryPoints: ['entries/page.ts'],
  platform: 'browser',
  target: 'es2022',
  format: 'iife',
  legalComments: 'eof',
});
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licencesOf(forNode.metafile, forPage.metafile));
