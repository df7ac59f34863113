import { RandomPlayer } from '../analysis/moves/random-play.js';
import { analyseLiveness } from '../analysis/reduce/liveness.js';
import { entryAt } from '../base/maps.js';
import { plainText } from '../expr/template.js';
import { Dice } from '../runtime/dice.js';
import type { Output } from '../runtime/events.js';
import { Playthrough } from '../runtime/playthrough.js';
import type { CompiledStory } from '../story/model.js';
import { countWords } from './count.js';

export interface TypicalPlay {
  readonly plays: number;
  /** Of the plays that reached an ending; undefined if none did. Eight in ten lie between `low` and `high`. */
  readonly words: { readonly low: number; readonly median: number; readonly high: number } | undefined;
  readonly finished: number;
}

const PLAYS = 200;
const FEWEST_PLAYS = 10;
/** Past this many answers in all, no further play is begun. */
const ANSWERS = 50_000;

function wordsShown(output: readonly Output[]): number {
  return output.reduce((sum, event) => sum + ('spans' in event ? countWords(plainText(event.spans)) : 0), 0);
}

function wordsRead(story: CompiledStory, seed: number, lines: readonly string[]): number {
  const play = new Playthrough(story, seed);
  let words = wordsShown(play.begin());
  for (const line of lines) {
    const { question } = play;
    const { accepted, output } = play.answer(line);
    if (question.kind === 'choices') words += countWords(accepted?.label ?? '');
    else if (question.kind === 'input') words += countWords(question.prompt);
    words += wordsShown(output);
  }
  return words;
}

/** The words read in random plays: titles, text, prompts, and the labels of the choices taken. */
export function typicalPlay(story: CompiledStory, seed: number): TypicalPlay {
  const whim = Dice.fromSeed(seed);
  const player = new RandomPlayer(story, {}, analyseLiveness(story), whim);
  const mostAnswers = Math.max(2000, 20 * story.scenes.size);
  const counts: number[] = [];
  let [plays, answers] = [0, 0];
  for (; plays < PLAYS && (plays < FEWEST_PLAYS || answers < ANSWERS); plays++) {
    const [dice, lines]: [number, string[]] = [whim.between(0, 2 ** 32 - 1), []];
    const result = player.play(dice, mostAnswers, { onAnswer: (line) => lines.push(line) });
    answers += result.answers;
    if (result.ending !== undefined) counts.push(wordsRead(story, dice, lines));
  }
  counts.sort((a, b) => a - b);
  const at = (share: number): number => entryAt(counts, Math.floor(share * counts.length));
  const words = counts.length > 0 ? { low: at(0.1), median: at(0.5), high: at(0.9) } : undefined;
  return { plays, finished: counts.length, words };
}
