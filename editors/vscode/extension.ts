import { commands, type ExtensionContext, window, workspace } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';
import { type InitializationOptions, PLAY_FROM_HERE, STATUS, type Status } from '../../engine/lsp/protocol.js';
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
      documentSelector: [{ scheme: 'file', language: 'yaml' }],
      initializationOptions: (): InitializationOptions => ({ trusted: workspace.isTrusted, playFromHere: true }),
    },
  );
  client = server;
  const [status, map] = [new StatusItem(), new MapPanel(server)];
  context.subscriptions.push(
    status,
    map,
    server.onNotification(STATUS, ({ stories }: { stories: Status[] }) => {
      status.update(stories);
      map.update(stories);
    }),
    window.onDidChangeActiveTextEditor(() => status.update()),
    workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    commands.registerCommand('plankwalk.showMap', () => status.current && map.show(status.current)),
    commands.registerCommand(PLAY_FROM_HERE, (request) => playFromHere(context, request)),
  );
  await server.start();
}

export function deactivate(): Promise<void> | undefined {
  return client?.stop();
}
