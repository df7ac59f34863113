import type { Snippet } from '../base/source.js';
import type { Playthrough } from '../runtime/playthrough.js';
import { openSave } from '../saves/open.js';
import { readSave } from '../saves/read.js';
import { replayedAsFarAsItFits } from '../saves/replay.js';
import type { CompiledStory, Scene } from '../story/model.js';
import { paragraphsShown } from '../walkthrough/coverage.js';

/** A tester's game, in the story as it is now. */
export interface TestedGame {
  /** Its counts of visits and choices are the tester's own. */
  readonly opened: Playthrough;
  /** The tester's answers given again, for as long as the story takes them. */
  readonly replay: Playthrough;
  /** The story has changed so that the answers no longer lead to where the tester was. */
  readonly isPartial: boolean;
  readonly shown: readonly Snippet[];
  readonly moves: number;
  /** Where it stopped: by its present name, and with no `scene` if that has left the story. */
  readonly stop: { readonly name: string; readonly scene: Scene | undefined; readonly isEnding: boolean };
}

export const sceneNamed = (name: string, { scenes, renamed }: CompiledStory): Scene | undefined =>
  scenes.get(name) ?? scenes.get(renamed.get(name) ?? name);

/** Throws a SaveError if the text is no save of this story. */
export function testedGame(text: string, story: CompiledStory): TestedGame {
  const { now, log } = readSave(text, story);
  const { play: opened, answers } = openSave(text, story);
  const moves = now.moves ?? log?.answers.length ?? 0;
  const isWhole = opened.hasWholeHistory && opened.answers.length === moves;
  const { seed, opening } = opened;
  const replay = (!isWhole && replayedAsFarAsItFits(story, { seed, opening, answers })) || opened;
  const scene = sceneNamed(now.place.scene, story);
  return {
    // A game whose place is gone has gone back, and its replay may well get further.
    opened: replay.answers.length > opened.answers.length ? replay : opened,
    replay,
    isPartial: replay.answers.length < moves || replay.world.scene !== scene,
    shown: paragraphsShown(replay),
    moves,
    stop: { name: scene?.name ?? now.place.scene, scene, isEnding: now.place.at === 'ending' },
  };
}

/** Whether one game is only the start of another. */
export const leadsInto = ({ opened: one }: TestedGame, { opened: other }: TestedGame): boolean =>
  one.seed === other.seed && one.answers.every((answer, index) => answer === other.answers[index]);
