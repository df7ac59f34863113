import { CancellationTokenSource, Uri, ViewColumn, type WebviewPanel, window } from 'vscode';
import type { LanguageClient, Location } from 'vscode-languageclient/node';
import { MAP, type MapResult, type Status } from '../../engine/lsp/protocol.js';
import { mapPage } from './map-page.js';

/** One story's map. It is drawn again whenever a proof of that story ends. */
export class MapPanel {
  private panel: WebviewPanel | undefined;
  private shown: Status | undefined;
  private scenes = new Map<string, Location>();
  private drawing: CancellationTokenSource | undefined;
  private column: ViewColumn | undefined;

  constructor(private readonly client: LanguageClient) {}

  show(story: Status): void {
    this.shown = story;
    this.column = window.activeTextEditor?.viewColumn;
    const where = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    if (this.panel) this.panel.reveal(undefined, true);
    else {
      this.panel = window.createWebviewPanel('plankwalk.map', 'Map', where, {
        enableScripts: true,
        localResourceRoots: [],
      });
      this.panel.onDidDispose(() => {
        this.panel = undefined;
        this.drawing?.cancel();
      });
      // The page asks for its drawing whenever it loads, as it does after being hidden.
      this.panel.webview.onDidReceiveMessage(({ id }: { id?: string }) => (id ? this.goTo(id) : this.draw()));
    }
    this.panel.webview.html = mapPage();
  }

  update(stories: readonly Status[]): void {
    const before = this.shown;
    const now = stories.find(({ story }) => story === before?.story);
    if (!now) return;
    this.shown = now;
    if (now.state === 'proving') this.drawing?.cancel();
    else if (now.state !== before?.state) void this.draw();
  }

  private async draw(): Promise<void> {
    if (!this.panel || !this.shown) return;
    this.drawing?.cancel();
    this.drawing = new CancellationTokenSource();
    const { token } = this.drawing;
    const result = await this.client
      .sendRequest<MapResult>(MAP, { uri: Uri.file(this.shown.story).toString() }, token)
      .catch((): MapResult => ({ failure: 'The map could not be drawn.' }));
    if (token.isCancellationRequested) return;
    if ('svg' in result) {
      this.scenes = new Map(Object.entries(result.scenes));
      this.panel.title = `Map: ${result.title}`;
    }
    await this.panel.webview.postMessage({ ...result, ids: [...this.scenes.keys()] });
  }

  private async goTo(id: string): Promise<void> {
    const scene = this.scenes.get(id);
    if (!scene) return;
    const { uri, range } = this.client.protocol2CodeConverter.asLocation(scene);
    await window.showTextDocument(uri, { viewColumn: this.column, selection: range });
  }

  dispose(): void {
    this.panel?.dispose();
  }
}
