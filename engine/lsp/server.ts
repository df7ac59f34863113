import {
  type Connection,
  DidChangeWatchedFilesNotification,
  type InitializeParams,
  type ServerCapabilities,
  TextDocumentSyncKind,
  TextDocuments,
  WatchKind,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { isRecord } from '../base/json.js';
import { LEGEND } from './answers/colours.js';
import { quickFixes } from './diagnostics.js';
import type { Job } from './jobs.js';
import type { Running } from './lane.js';
import { answerOwnRequests } from './own-requests.js';
import { RenameRecorder } from './rename/recorder.js';
import { Reporter } from './reporter.js';
import { answerRequests } from './requests.js';
import { type Host, Stories } from './stories.js';
import { pathOf } from './texts.js';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: ['{', '('] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  semanticTokensProvider: { legend: LEGEND, full: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** Follows the editor's open files and folders, and the disk. */
function follow(connection: Connection, stories: Stories, reporter: Reporter, version: string): void {
  const documents = new TextDocuments(TextDocument);
  const pathsOf = (folders: readonly { uri: string }[]): string[] => folders.flatMap(({ uri }) => pathOf(uri) ?? []);
  let client: InitializeParams['capabilities']['workspace'];

  connection.onInitialize(({ initializationOptions, workspaceFolders, rootUri, capabilities }) => {
    const options = isRecord(initializationOptions) ? initializationOptions : {};
    stories.isTrusted = options.trusted === true;
    stories.folders = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    client = capabilities.workspace;
    const { rename, codeAction } = capabilities.textDocument ?? {};
    return {
      serverInfo: { name: 'plankwalk', version },
      capabilities: {
        ...CAPABILITIES,
        // The protocol allows these options only to a client that says it knows them.
        renameProvider: rename?.prepareSupport ? { prepareProvider: true } : true,
        codeActionProvider: codeAction?.codeActionLiteralSupport ? { codeActionKinds: ['quickfix'] } : true,
        ...(options.playFromHere === true && { codeLensProvider: {} }),
      },
    };
  });
  connection.onInitialized(() => {
    const watchers = [
      { globPattern: '**/*.{yaml,yml,po,js,mjs}' },
      // Of pictures and sounds, it matters only whether they are there.
      { globPattern: '**/*', kind: WatchKind.Create | WatchKind.Delete },
    ];
    if (client?.didChangeWatchedFiles?.dynamicRegistration)
      connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {});
    if (!client?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      stories.folders = [...stories.folders.filter((path) => !pathsOf(removed).includes(path)), ...pathsOf(added)];
      reporter.schedule();
    });
  });

  documents.onDidChangeContent(({ document: edited }) => {
    const path = pathOf(edited.uri);
    if (path !== undefined)
      stories.texts.edit({ uri: edited.uri, path, text: edited.getText(), version: edited.version });
    reporter.schedule();
  });
  documents.onDidClose(({ document: { uri } }) => {
    stories.texts.close(uri);
    stories.finder.forget(pathOf(uri) ?? '');
    reporter.schedule();
  });
  documents.onDidSave(() => reporter.schedule());
  connection.onDidChangeWatchedFiles(() => reporter.schedule());
  documents.listen(connection);
}

/** `start` runs a job in another thread. */
export function serve(connection: Connection, host: Host, start: (job: Job) => Running): void {
  const stories = new Stories(host);
  const { texts } = stories;
  const recorder = new RenameRecorder(connection, stories);
  // A client that cannot ask the question or make the edit is no reason to stop serving it.
  const reporter = new Reporter(connection, stories, start, (draft) => recorder.notice(draft).catch(() => {}));
  follow(connection, stories, reporter, host.version);
  answerRequests(connection, stories, recorder);

  connection.onCodeAction(async ({ textDocument: { uri }, range }) => {
    const problems = await reporter.problemsIn(uri);
    return quickFixes(problems, uri, texts.open.find((file) => file.uri === uri)?.text ?? '', range);
  });

  answerOwnRequests(connection, stories, reporter, start);
  connection.listen();
}
