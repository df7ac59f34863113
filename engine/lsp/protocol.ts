// What the server adds to the Language Server Protocol. The VS Code extension imports this too.
import type { Location } from 'vscode-languageserver';

export interface InitializationOptions {
  /** The user trusts the workspace's folders, so the stories inside them may run their plug-ins. */
  readonly trusted?: boolean;
  /** The client has the command `PLAY_FROM_HERE`, so each scene gets a code lens. */
  readonly playFromHere?: boolean;
}

export const PLAY_FROM_HERE = 'plankwalk.playFromHere';

export interface PlayFromHere {
  /** The path of the story's main file. */
  readonly story: string;
  readonly scene: string;
  readonly trust: boolean;
}

/** A notification, with a `Status` for each story that has a file open. */
export const STATUS = 'plankwalk/status';

export interface Status {
  readonly story: string;
  /** The URIs of its open files, walkthroughs included. */
  readonly files: readonly string[];
  /** `broken` does not load, `faulty` has a fault in play, and `open` was neither proved nor refuted. */
  readonly state: 'broken' | 'proving' | 'proved' | 'faulty' | 'open';
}

/** A request with `{uri}`, of any of a story's files, answered by a `MapResult`. */
export const MAP = 'plankwalk/map';

export type MapResult =
  | { readonly title: string; readonly svg: string; readonly scenes: Readonly<Record<string, Location>> }
  | { readonly failure: string };
