// The language server, in a bundle of its own, so that no other command's start pays for it. Its threads run it too.
import { Writable } from 'node:stream';
import { isMainThread, parentPort, workerData } from 'node:worker_threads';
import { createConnection } from 'vscode-languageserver/node';
import type { Host } from '../engine/cli/host.js';
import { doJob } from '../engine/lsp/jobs.js';
import { startJob } from '../engine/lsp/lane.js';
import { serve } from '../engine/lsp/server.js';
import { bundledRegistry } from './bundled.js';

export function runServer(host: Host): void {
  // The protocol keeps the real output. What a plug-in prints goes to the editor's log.
  const write = process.stdout.write.bind(process.stdout);
  const output = new Writable({ write: (chunk, _encoding, done) => write(chunk, done) });
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const connection = createConnection(process.stdin, output);
  serve(connection, { ...host, registry: bundledRegistry }, (job) => startJob(new URL(import.meta.url), job));
}

if (!isMainThread) parentPort?.postMessage(await doJob(workerData, bundledRegistry()));
