import { answerIn } from '../../runtime/commands.js';
import type { Walkthrough } from '../../walkthrough/read.js';
import { runWalkthrough } from '../../walkthrough/run.js';
import { scriptOf } from '../../walkthrough/script.js';
import type { GuidedPlayer } from './player.js';

/** Plays each walkthrough that begins as a real game does, as far as it goes. Other games can then begin from its turns. */
export function followWalkthroughs(walkthroughs: readonly Walkthrough[], player: GuidedPlayer): void {
  const { story } = player;
  for (const walkthrough of walkthroughs) {
    if (walkthrough.opening.at !== undefined || walkthrough.opening.set) continue;
    const { play } = runWalkthrough(walkthrough, story, 'replay');
    const script = play && scriptOf(play);
    if (!script) continue;
    const lines = script.steps.map(({ answer, chance }) => ({
      line: answerIn(answer.line, story),
      chance: [...chance],
    }));
    player.follow([{ line: '', chance: [...script.chance] }, ...lines], script.seed);
  }
}
