import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

/** An editor on a folder, which talks to the built language server. It knows files by their names in the folder. */
export class Editor {
  texts = new Map();
  versions = new Map();
  published = new Map();
  statuses = [];
  questions = [];
  answer = 'No';
  listeners = new Set();

  constructor(folder, cli) {
    this.folder = folder;
    this.server = spawn(process.execPath, [cli, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'ignore'] });
    this.connection = createProtocolConnection(this.server.stdout, this.server.stdin);
    const on = (method, handle) =>
      this.connection[method.includes('publish') || method.includes('status') ? 'onNotification' : 'onRequest'](
        method,
        (params) => {
          const result = handle(params);
          for (const listener of this.listeners) listener();
          return result;
        },
      );
    on('textDocument/publishDiagnostics', (params) => this.published.set(this.nameOf(params.uri), params));
    on('plankwalk/status', ({ stories }) => this.statuses.push(stories[0]?.state));
    on('workspace/applyEdit', ({ edit }) => ({ applied: Boolean(this.apply(edit)) }));
    on('window/showMessageRequest', ({ message }) => this.questions.push(message) && { title: this.answer });
    this.connection.listen();
  }

  async start(initializationOptions = {}) {
    const params = { processId: null, rootUri: this.uriOf(''), capabilities: {}, initializationOptions };
    this.capabilities = (await this.connection.sendRequest('initialize', params)).capabilities;
    this.connection.sendNotification('initialized', {});
    return this;
  }

  async stop() {
    await this.connection.sendRequest('shutdown');
    await this.connection.sendNotification('exit');
    await once(this.server, 'exit');
    this.connection.dispose();
  }

  uriOf = (name) => pathToFileURL(join(this.folder, name)).href;
  nameOf = (uri) => relative(this.folder, fileURLToPath(uri)).replaceAll('\\', '/');
  textOf = (name) => this.texts.get(name) ?? readFileSync(join(this.folder, name), 'utf8');
  documentOf = (name) => TextDocument.create('', 'yaml', 0, this.textOf(name));
  marked = (name, range) => this.documentOf(name).getText(range);

  /** Opens a file, or changes all its text, without saving. */
  type(name, text = this.textOf(name), change = { text }) {
    const [uri, version] = [this.uriOf(name), (this.versions.get(name) ?? 0) + 1];
    if (this.texts.has(name))
      this.connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version },
        contentChanges: [change],
      });
    else
      this.connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri, version, languageId: 'yaml', text },
      });
    this.texts.set(name, text);
    this.versions.set(name, version);
  }

  close(name) {
    this.texts.delete(name);
    this.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.uriOf(name) } });
  }

  async closeAll() {
    for (const name of this.texts.keys()) this.close(name);
    // The answer to this waits until the closing has been reported on.
    const [start, textDocument] = [{ line: 0, character: 0 }, { uri: this.uriOf('') }];
    await this.connection.sendRequest('textDocument/codeAction', { textDocument, range: { start, end: start } });
    Object.assign(this, { versions: new Map(), published: new Map(), statuses: [], questions: [], answer: 'No' });
  }

  apply({ changes }) {
    return Object.entries(changes).map(([uri, edits]) =>
      this.type(this.nameOf(uri), TextDocument.applyEdits(this.documentOf(this.nameOf(uri)), edits)),
    );
  }

  /** Resolves to what `find` gives, once a message from the server makes that true. */
  until(find) {
    return new Promise((resolve) => {
      const look = () => {
        const found = find();
        if (found && this.listeners.delete(look)) resolve(found);
      };
      this.listeners.add(look);
      look();
    });
  }

  /** The problems of a file's latest text, once they satisfy `isReady`. */
  problems(name, isReady = () => true) {
    return this.until(() => {
      const { version, diagnostics } = this.published.get(name) ?? {};
      return version === this.versions.get(name) && diagnostics && isReady(diagnostics) && diagnostics;
    });
  }

  /** `at` is a stretch of the file, with ‸ for the cursor. */
  ask(method, name, at, params = {}) {
    if (!this.texts.has(name)) this.type(name);
    const start = at ? this.textOf(name).indexOf(at.replace('‸', '')) : 0;
    if (start < 0) throw new Error(`${name} has no ${at}`);
    const position = at && this.documentOf(name).positionAt(start + at.indexOf('‸'));
    const textDocument = { uri: this.uriOf(name) };
    return this.connection.sendRequest(`textDocument/${method}`, { textDocument, position, ...params });
  }
}
