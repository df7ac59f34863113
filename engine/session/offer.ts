import { findTyped, typedNumber } from '../base/keyboards.js';
import type { Question } from '../runtime/events.js';
import type { Words } from '../story/words.js';

const ANSWERS = [
  { word: 'resume', reply: 'yes', spellings: ['y', 'yes'] },
  { word: 'new_game', reply: 'no', spellings: ['n', 'no', 'new'] },
] as const;

/** Whether to go on from the autosave. */
export function offerQuestion(words: Words): Question {
  const choices = ANSWERS.map(({ word }, index) => {
    const label = words.say(word);
    return { label, spans: [{ text: label }], number: index + 1 };
  });
  return { kind: 'choices', ask: words.say('continue'), prompt: words.say('prompt'), choices };
}

export function answerToOffer(line: string, words: Words): 'resume' | 'new_game' | undefined {
  return ANSWERS.find(
    ({ word, reply, spellings }, index) =>
      typedNumber(line) === index + 1 ||
      findTyped([words.say(word), words.say(reply), ...spellings], line) !== undefined,
  )?.word;
}
