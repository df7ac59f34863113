import { basename } from 'node:path';
import { CancellationTokenSource, Uri, ViewColumn, type WebviewPanel, window } from 'vscode';
import type { LanguageClient, Location } from 'vscode-languageclient/node';
import { type About, MAP, type MapResult, SCENE, type Status } from '../../engine/lsp/protocol.js';
import type { FromMap, ToMap } from './map/messages.js';
import { mapPage } from './map-page.js';

/** One story's map. It is drawn again whenever a proof of that story ends. */
export class MapPanel {
  private panel: WebviewPanel | undefined;
  private shown: Status | undefined;
  private drawing: CancellationTokenSource | undefined;
  private column: ViewColumn | undefined;

  /** `folder` holds the page's script and style sheet. */
  constructor(
    private readonly client: LanguageClient,
    private readonly folder: Uri,
  ) {}

  show(story: Status): void {
    this.shown = story;
    this.column = window.activeTextEditor?.viewColumn;
    const where = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    if (this.panel) this.panel.reveal(undefined, true);
    else {
      this.panel = window.createWebviewPanel('plankwalk.map', 'Map', where, {
        enableScripts: true,
        retainContextWhenHidden: true,
        localResourceRoots: [],
      });
      this.panel.onDidDispose(() => {
        this.panel = undefined;
        this.drawing?.cancel();
      });
      this.panel.webview.onDidReceiveMessage((message: FromMap) => this.hear(message));
    }
    this.panel.webview.html = mapPage(this.folder.fsPath);
  }

  update(stories: readonly Status[]): void {
    const before = this.shown;
    const now = stories.find(({ story }) => story === before?.story);
    if (!now) return;
    this.shown = now;
    this.list(now);
    if (now.state === 'proving') this.drawing?.cancel();
    else if (now.state !== before?.state) void this.draw(now);
  }

  private async hear(message: FromMap): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    switch (message.kind) {
      case 'ready':
        this.list(shown);
        return this.draw(shown);
      case 'problem':
        return this.goTo(message.location);
      case 'scene': {
        const found = await this.client.sendRequest<Location | null>(SCENE, { ...about(shown), scene: message.name });
        return found ? this.goTo(found) : this.tell({ kind: 'note', text: `There is no scene "${message.name}" now.` });
      }
    }
  }

  private tell(message: ToMap): void {
    void this.panel?.webview.postMessage(message);
  }

  private list({ state, problems }: Status): void {
    const placed = problems.map((problem) => {
      const { uri, range } = problem.location;
      return { ...problem, place: `${basename(Uri.parse(uri).fsPath)}:${range.start.line + 1}` };
    });
    this.tell(state === 'proving' ? { kind: 'proving' } : { kind: 'problems', problems: placed });
  }

  private async draw(story: Status): Promise<void> {
    if (!this.panel) return;
    this.drawing?.cancel();
    this.drawing = new CancellationTokenSource();
    const { token } = this.drawing;
    const result = await this.client
      .sendRequest<MapResult>(MAP, about(story), token)
      .catch((): MapResult => ({ failure: 'The map could not be drawn.' }));
    if (token.isCancellationRequested) return;
    if ('failure' in result) return this.tell({ kind: 'note', text: result.failure });
    this.panel.title = `Map: ${result.title}`;
    this.tell({ kind: 'drawing', ...result });
  }

  private async goTo(location: Location): Promise<void> {
    const { uri, range } = this.client.protocol2CodeConverter.asLocation(location);
    await window.showTextDocument(uri, { viewColumn: this.column, selection: range });
  }

  dispose(): void {
    this.panel?.dispose();
  }
}

const about = ({ story }: Status): About => ({ uri: Uri.file(story).toString() });
