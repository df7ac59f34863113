import { commands, StatusBarAlignment, window } from 'vscode';
import type { Status } from '../../engine/lsp/protocol.js';

const LABELS: Readonly<Record<Status['state'], string>> = {
  broken: '$(error) Story has errors',
  proving: '$(sync~spin) Proving',
  proved: '$(pass) Proved',
  faulty: '$(error) Faults in play',
  open: '$(question) Not fully proved',
};

/** Says how the proof of the story in the active editor stands. */
export class StatusItem {
  current: Status | undefined;
  private stories: readonly Status[] = [];
  private readonly item = window.createStatusBarItem('plankwalk.proof', StatusBarAlignment.Left);

  constructor() {
    this.item.name = 'Plankwalk proof';
    this.item.command = 'workbench.actions.view.problems';
  }

  update(stories = this.stories): void {
    this.stories = stories;
    const uri = window.activeTextEditor?.document.uri.toString();
    this.current = stories.find(({ files }) => uri !== undefined && files.includes(uri));
    void commands.executeCommand('setContext', 'plankwalk.inStory', this.current !== undefined);
    if (this.current) {
      this.item.text = LABELS[this.current.state];
      this.item.show();
    } else this.item.hide();
  }

  dispose(): void {
    this.item.dispose();
  }
}
