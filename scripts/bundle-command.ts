// Bundles the command as one script with its bytecode, which entries/command-script.ts starts.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';

/** Built as files of their own: large libraries that few runs need, and the one use of `import()`. */
const PARTS: Readonly<Record<string, string>> = {
  ajv: 'ajv',
  graphviz: '@hpcc-js/wasm-graphviz',
  lexer: 'es-module-lexer',
  linebreak: 'linebreak',
  po: 'gettext-parser',
  inkjs: './engine/import/ink/inkjs.js',
  import: './engine/files/import.js',
};

/** What to require, if an import is of something outside the script. */
function outsideName(path: string): string | undefined {
  if (isBuiltin(path) || path === 'react-devtools-core') return path;
  const isPart = (name: string): boolean =>
    PARTS[name] === path || (PARTS[name]?.startsWith('.') === true && path.endsWith(`/${name}.js`));
  const part = Object.keys(PARTS).find(isPart);
  return part && `./parts/${part}.cjs`;
}

/** A script can have no `import` statement, so whatever is outside it is required, when it is first needed. */
const requireTheRest: Plugin = {
  name: 'require-the-rest',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /./ }, ({ path, namespace }) => {
      if (namespace === 'outside') return { path, external: true };
      const name = outsideName(path);
      return name === undefined ? undefined : { path: name, namespace: 'outside' };
    });
    onLoad({ filter: /./, namespace: 'outside' }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

/** esbuild escapes all but regular expressions, and one wide character doubles the script's size in memory. */
const inAscii = (script: string): string =>
  script.replace(/[\x80-\uffff]/g, (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}`);

export async function bundleCommand(shared: BuildOptions & { metafile: true }): Promise<Metafile[]> {
  const bundles = await Promise.all([
    build({ ...shared, entryPoints: ['entries/cli.ts'], format: 'esm' }),
    build({ ...shared, entryPoints: PARTS, format: 'cjs', outdir: 'dist/parts', outExtension: { '.js': '.cjs' } }),
    build({
      ...shared,
      entryPoints: ['entries/command.ts'],
      // The only format that allows Ink's top-level `await`.
      format: 'esm',
      plugins: [requireTheRest, ...(shared.plugins ?? [])],
      // Given `fetch`, Ink's layout engine would load Node's whole HTTP client to read a data: URL.
      define: { ...shared.define, 'import.meta.url': 'launcherUrl', fetch: 'undefined' },
      banner: { js: '(async function (require, launcherUrl) {"use strict";' },
      footer: { js: '})' },
    }),
  ]);
  writeFileSync('dist/command.js', inAscii(readFileSync('dist/command.js', 'utf8')));
  chmodSync('dist/cli.js', 0o755);
  const precompile = ['--import', 'tsx', 'scripts/precompile.ts'];
  execFileSync(process.execPath, [...precompile, 'play', 'pirate', '--new'], { input: '1\n1\n' });
  return bundles.map(({ metafile }) => metafile);
}
