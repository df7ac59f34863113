import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import {
  type CancellationToken,
  commands,
  type ExtensionContext,
  ProcessExecution,
  ProgressLocation,
  Task,
  TaskScope,
  tasks,
  Uri,
  window,
  workspace,
} from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { OBSTACLE, type PlayFromHere } from '../../engine/lsp/protocol.js';
import { type Command, plankwalk } from './command.js';

const ANYWAY = 'Start there with the opening values';
const WHY_NOT: Readonly<Record<string, string>> = {
  impossible: 'No play reaches',
  open: 'The search ran out of budget before it found a way to',
};

/** The `result` that `reach` prints, or else its complaint. */
function reach({ command, args, env }: Command, token: CancellationToken): Promise<{ result?: string; said: string }> {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, ...env }, maxBuffer: 1 << 28 };
    const child = execFile(command, args, options, (error, out, said) =>
      resolve({ result: /"result":\s*"(\w+)"/.exec(out)?.[1], said: said || error?.message || '' }),
    );
    token.onCancellationRequested(() => child.kill());
  });
}

/** The game is played from the disk. */
async function saveStory(story: string): Promise<boolean> {
  const folder = Uri.file(dirname(story)).fsPath + sep;
  const unsaved = workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && uri.fsPath.startsWith(folder));
  const own = unsaved.filter(({ languageId }) => languageId === 'yaml');
  return (await Promise.all(own.map((file) => file.save()))).every(Boolean);
}

/** A task, since a terminal of its own would close on the story's last words. */
async function runInTerminal(name: string, { command, args, env }: Command, folder: string): Promise<void> {
  for (const running of tasks.taskExecutions) if (running.task.source === 'Plankwalk') running.terminate();
  const execution = new ProcessExecution(command, args, { env, cwd: folder });
  const task = new Task({ type: 'plankwalk', started: Date.now() }, TaskScope.Workspace, name, 'Plankwalk', execution);
  task.presentationOptions = { echo: false, focus: true, clear: true };
  await tasks.executeTask(task);
}

/** Says why not, if it is not. A game that is running must not be ended for one that cannot begin. */
async function isPlayable(server: LanguageClient, story: string): Promise<boolean> {
  const obstacle = await server.sendRequest<string | null>(OBSTACLE, { uri: Uri.file(story).toString() });
  if (obstacle === null) return true;
  void window
    .showErrorMessage(obstacle, 'Show Problems')
    .then((answer) => answer && commands.executeCommand('workbench.actions.view.problems'));
  return false;
}

export async function playFromHere(
  context: ExtensionContext,
  server: LanguageClient,
  { story, scene, trust }: PlayFromHere,
): Promise<void> {
  if (!workspace.isTrusted) return void window.showWarningMessage('Trust this workspace to play in its terminal.');
  if (!(await isPlayable(server, story)) || !(await saveStory(story))) return;
  const folder = mkdtempSync(join(tmpdir(), 'plankwalk-'));
  context.subscriptions.push({ dispose: () => rmSync(folder, { recursive: true, force: true }) });
  const way = join(folder, 'way.test.yaml');
  const flags = trust ? ['--trust'] : [];
  // A notification would make a link of brackets in a story's text, so names are shown without them.
  const shown = `"${scene.replace(/[[\]]/g, '')}"`;
  const found = await window.withProgress(
    { location: ProgressLocation.Notification, title: `Finding a way to ${shown}`, cancellable: true },
    async (_progress, token) => {
      const command = plankwalk(context, 'reach', '--out', way, '--format', 'json', ...flags, '--', story, scene);
      const outcome = await reach(command, token);
      return token.isCancellationRequested ? undefined : outcome;
    },
  );
  if (!found) return;
  const isReached = found.result === 'reached';
  if (!isReached) {
    const whyNot = WHY_NOT[found.result ?? ''];
    const detail = found.said.slice(0, 1000);
    const answer = await (whyNot
      ? window.showWarningMessage(`${whyNot} ${shown}.`, ANYWAY)
      : window.showErrorMessage(`The search for a way to ${shown} failed.`, { modal: true, detail }, ANYWAY));
    if (answer !== ANYWAY || !(await isPlayable(server, story))) return;
  }
  const opening = isReached ? ['--replay', way] : ['--at', scene];
  await runInTerminal(
    `Play from ${scene}`,
    plankwalk(context, 'play', story, '--watch', ...opening, ...flags),
    dirname(story),
  );
}
