import { commands, type ExtensionContext, Uri, window, workspace } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';
import {
  type About,
  type InitializationOptions,
  PLAY_FROM_HERE,
  SAVE,
  STATUS,
  type Status,
} from '../../engine/lsp/protocol.js';
import { plankwalk } from './command.js';
import { MapPanel } from './map-panel.js';
import { playFromHere } from './play.js';
import { StatusItem } from './status.js';

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const { command, args, env } = plankwalk(context, 'lsp', '--stdio');
  const server = new LanguageClient(
    'plankwalk',
    'Plankwalk',
    { command, args, options: { env: { ...process.env, ...env } } },
    {
      documentSelector: [
        { scheme: 'file', language: 'yaml' },
        { scheme: 'file', pattern: '**/*.po' },
      ],
      initializationOptions: (): InitializationOptions => ({ trusted: workspace.isTrusted, playFromHere: true }),
    },
  );
  client = server;
  const [status, map] = [new StatusItem(), new MapPanel(server, context.extensionUri)];
  context.subscriptions.push(
    status,
    map,
    server.onNotification(STATUS, ({ stories }: { stories: Status[] }) => {
      status.update(stories);
      map.update(stories);
    }),
    server.onNotification(SAVE, ({ uri }: About) => void workspace.save(Uri.parse(uri))),
    window.onDidChangeActiveTextEditor(() => status.update()),
    workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    commands.registerCommand('plankwalk.showMap', () => status.current && map.show(status.current)),
    commands.registerCommand(PLAY_FROM_HERE, (request) => playFromHere(context, server, request)),
  );
  await server.start();
}

export function deactivate(): Promise<void> | undefined {
  return client?.stop();
}
