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
  /** The first hundred, errors first. */
  readonly problems: readonly ListedProblem[];
}

export interface ListedProblem {
  readonly isError: boolean;
  readonly summary: string;
  readonly scene: string | undefined;
  readonly location: Location;
}

/** What the requests below are given: the URI of any of a story's files. */
export interface About {
  readonly uri: string;
}

/** A request, answered by why the story can be neither played nor drawn as it stands, or by null. */
export const OBSTACLE = 'plankwalk/obstacle';

/** A request, answered by a `MapResult`. */
export const MAP = 'plankwalk/map';

export type MapResult =
  | {
      readonly title: string;
      readonly svg: string;
      /** The name of each scene, by the title of its node. */
      readonly scenes: Readonly<Record<string, string>>;
    }
  | { readonly failure: string };

/** A request that also has a `scene`, answered by the `Location` where that is now declared, or by null. */
export const SCENE = 'plankwalk/scene';

/** A notification with the `uri` of a file that the server has edited, and that should be saved. */
export const SAVE = 'plankwalk/save';
