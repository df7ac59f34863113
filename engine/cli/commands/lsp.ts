import { pathToFileURL } from 'node:url';
import type { Host } from '../host.js';

/** The server is a bundle of its own, built beside the page's script. It runs until the editor ends it. */
export async function lsp(host: Host): Promise<void> {
  const server: { runServer(host: Host): void } = await import(
    new URL('lsp/server.js', pathToFileURL(host.pageScript)).href
  );
  server.runServer(host);
}
