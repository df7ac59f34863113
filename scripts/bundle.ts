// Bundles the command, the library, the language server and the exported page's script into dist/.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { bundle } from './bundler.js';
import { filesForCi } from './ci-copy.js';
import { licencesOf } from './licences.js';

rmSync('dist', { recursive: true, force: true });
const [command, ...others] = await Promise.all([
  bundle({ cli: 'entries/cli.ts' }, 'command'),
  bundle({ index: 'entries/library.ts', 'lsp/server': 'entries/lsp.ts' }, 'node'),
  bundle({ page: 'entries/page.ts' }, 'browser'),
]);
chmodSync('dist/cli.js', 0o755);
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  licencesOf([command, ...others].flat().flatMap(({ moduleIds }) => moduleIds)),
);
writeFileSync('dist/files-for-ci.json', JSON.stringify(filesForCi(command)));
