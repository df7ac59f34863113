import { findTyped, typedNumber } from '../base/keyboards.js';
import { folded } from '../base/wording.js';
import { commandIn, lineFor } from '../runtime/commands.js';
import type { Question } from '../runtime/events.js';
import type { Playthrough } from '../runtime/playthrough.js';
import type { CompiledStory } from '../story/model.js';

export const isOver = ({ kind }: Question): boolean => kind === 'ended' || kind === 'fault';

/** The words above the answers. A bare `>` is only for plain text, which has nothing else to show where to type. */
export function promptOf(question: Question): string {
  if (question.kind === 'choices') return question.ask;
  return 'prompt' in question && question.prompt !== '>' ? question.prompt : '';
}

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

/** The line to send for what was typed and the option that is picked. A command stays one, though an option has its words. */
export function lineToSend(typed: string, picked: string | undefined, story: CompiledStory): string {
  return picked === undefined || commandIn(typed.trim(), story) ? typed : lineFor(picked, story);
}

/** Whether the story could take this line as an answer: it asks for any text, or offers these very words. */
export function couldAnswer({ question, world: { node } }: Playthrough, line: string): boolean {
  if (question.kind === 'input' && node.kind === 'input' && node.slot.type === 'text' && !node.slot.values) return true;
  const offered = question.kind === 'choices' ? question.choices.map(({ label }) => label) : optionsOf(question);
  return offered.some((answer) => folded(answer) === folded(line));
}
