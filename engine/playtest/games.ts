import type { Snippet } from '../base/source.js';
import { Playthrough } from '../runtime/playthrough.js';
import { openSave } from '../saves/open.js';
import { readSave } from '../saves/read.js';
import { lineOf } from '../saves/replay.js';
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

function replayOf({ story, seed, opening, answers }: Playthrough): Playthrough {
  const replay = new Playthrough(story, seed, opening);
  replay.begin();
  for (const answer of answers) {
    const line = lineOf(answer, replay);
    if (line === undefined || !replay.answer(line).accepted) break;
  }
  return replay;
}

/** Throws a SaveError if the text is no save of this story. */
export function testedGame(text: string, story: CompiledStory): TestedGame {
  const { now, log } = readSave(text, story);
  const { play: opened } = openSave(text, story);
  const moves = now.moves ?? log?.answers.length ?? 0;
  const replay = opened.hasWholeHistory ? opened : replayOf(opened);
  const scene = sceneNamed(now.place.scene, story);
  return {
    opened,
    replay,
    isPartial: replay.answers.length < moves || replay.world.node !== opened.world.node,
    shown: paragraphsShown(replay),
    moves,
    stop: { name: scene?.name ?? now.place.scene, scene, isEnding: now.place.at === 'ending' },
  };
}

/** Whether one game is only the start of another. */
export const leadsInto = ({ opened: one }: TestedGame, { opened: other }: TestedGame): boolean =>
  one.seed === other.seed && one.answers.every((answer, index) => answer === other.answers[index]);
