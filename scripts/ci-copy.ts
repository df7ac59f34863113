import type { OutputChunk } from 'rolldown';

/** The terminal player, the drawing of maps, and the commands that need a page, an editor or the whole package. */
const NOT_FOR_CI = /ui.terminal.run\.|graphviz|commands.(?:export|lsp|menu|new)\./;

/** The command's files in dist/ that the copy in an author's repository has. */
export function filesForCi(chunks: readonly OutputChunk[]): string[] {
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports, dynamicImports } of needed)
    for (const chunk of [...imports, ...dynamicImports].flatMap((name) => byName.get(name) ?? []))
      if (imports.includes(chunk.fileName) || !NOT_FOR_CI.test(chunk.facadeModuleId ?? '')) needed.add(chunk);
  return ['THIRD-PARTY-LICENSES.txt', ...[...needed].map(({ fileName }) => fileName)].sort();
}
