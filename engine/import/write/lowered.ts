import type { ProblemList } from '../../base/problem.js';
import type { Location, SourceFile } from '../../base/source.js';
import type { StorySource } from '../../story/load.js';
import type { SecondOpinion } from '../../story/model.js';
import type { Builder } from '../flow/builder.js';
import type { Term } from '../flow/terms.js';
import type { Draft, Fields } from './draft.js';
import type { Item } from './structure.js';

export interface Comment {
  readonly at: Location;
  readonly text: string;
}

export interface Screen {
  readonly name: string;
  readonly title: string;
  readonly at: Location;
  readonly items: readonly Item[];
  readonly unsupported?: Draft;
}

/** What a front end makes of a story. */
export interface Lowered {
  readonly builder: Builder;
  /** The main file comes first. */
  readonly files: readonly SourceFile[];
  readonly heading: Fields;
  readonly achievements: readonly (readonly [id: string, draft: Draft])[];
  readonly screens: readonly Screen[];
  /** What must hold at every question. */
  readonly rules: readonly { readonly at: Location; readonly holds: Term }[];
  readonly comments: readonly Comment[];
  readonly secondOpinion?: SecondOpinion;
}

export interface FrontEnd {
  /**
   * Undefined, with problems, if the story cannot be read at all. One that `isPlayed` as it is, rather than imported,
   * is written for its saves to last and its problems to stand at their lines, and not to be read.
   */
  lower(source: StorySource, problems: ProblemList, isPlayed: boolean): Lowered | undefined;
}
