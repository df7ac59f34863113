import { resolve } from 'node:path';
import { transform } from 'esbuild';
import { type BuildOptions, build, type OutputChunk, type Plugin } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };

/** Rolldown's own minifier keeps each `/\p{L}/u` a literal, whose tables V8 builds as it reads the file, used or not. */
const minifier: Plugin = {
  name: 'minifier',
  renderChunk: (code) =>
    transform(code, {
      minify: true,
      sourcemap: true,
      legalComments: 'none',
      supported: { 'regexp-unicode-property-escapes': false, 'regexp-set-notation': false },
    }),
};

const inNode = {
  platform: 'node',
  external: ['react-devtools-core'],
  moduleTypes: { '.css': 'text' },
  output: { sourcemap: true, sourcemapExcludeSources: true, chunkFileNames: 'chunks/[name]-[hash].js' },
} as const satisfies BuildOptions;

const TARGETS = {
  node: inNode,
  command: {
    ...inNode,
    // Given `fetch`, Ink's layout engine would load Node's whole HTTP client to read a data: URL.
    transform: { define: { fetch: 'undefined' } },
    // Each file costs a start more than a millisecond. So a command and all that it imports is one, for the two that matter.
    output: {
      ...inNode.output,
      codeSplitting: {
        groups: [
          { name: 'core', test: /entries.command/ },
          { name: 'check', test: /commands.check/ },
        ],
      },
    },
  },
  browser: { platform: 'browser', output: { format: 'iife' } },
} satisfies Record<string, BuildOptions>;

export async function bundle(input: Record<string, string>, target: keyof typeof TARGETS): Promise<OutputChunk[]> {
  const options: BuildOptions = TARGETS[target];
  const define = { 'process.env.NODE_ENV': '"production"', PLANKWALK_VERSION: JSON.stringify(manifest.version) };
  const { output } = await build({
    ...options,
    input,
    plugins: [minifier],
    checks: { bundlerTimings: false },
    // The Node build of yaml reads an environment variable for every token, which is a fifth of its time.
    resolve: { alias: { yaml: resolve('node_modules/yaml/browser/index.js') } },
    transform: { target: 'es2022', define: { ...define, ...options.transform?.define } },
    output: { dir: 'dist', minify: false, ...options.output },
  });
  return output.filter((file) => file.type === 'chunk');
}
