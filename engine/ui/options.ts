import { findTyped, typedNumber } from '../base/keyboards.js';
import { folded } from '../base/wording.js';
import type { Question } from '../runtime/events.js';

/** What each option submits: a choice's number, a move, or one of an input's words. */
export function optionsOf(question: Question): readonly string[] {
  if (question.kind === 'choices')
    return question.choices.flatMap(({ number }) => (number === undefined ? [] : String(number)));
  if (question.kind === 'move') return question.moves;
  return question.kind === 'input' ? (question.options ?? []) : [];
}

/** The option that typing picks out: the one typed whole, else the only one that starts so. */
export function optionTyped(options: readonly string[], text: string): string | undefined {
  const typed = folded(text.slice(0, 200));
  const whole = findTyped(options, text.slice(0, 200).trim());
  if (whole !== undefined || typed === '' || typedNumber(typed) !== undefined) return whole;
  const starting = options.filter((option) => folded(option).startsWith(typed));
  return starting.length === 1 ? starting[0] : undefined;
}

/** Whether the story could take this line as an answer: it asks for any text, or offers these very words. */
export function couldAnswer(question: Question, line: string, { takesAnyText }: { takesAnyText: boolean }): boolean {
  const offered = question.kind === 'choices' ? question.choices.map(({ label }) => label) : optionsOf(question);
  return takesAnyText || offered.some((answer) => folded(answer) === folded(line));
}
