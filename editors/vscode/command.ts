import type { ExtensionContext } from 'vscode';

export interface Command {
  readonly command: string;
  readonly args: string[];
  readonly env: Record<string, string>;
}

/** Runs the copy of `plankwalk` inside the extension, on the editor's own Node. */
export function plankwalk(context: ExtensionContext, ...args: string[]): Command {
  const script = context.asAbsolutePath('dist/cli.js');
  return { command: process.execPath, args: [script, ...args], env: { ELECTRON_RUN_AS_NODE: '1' } };
}
