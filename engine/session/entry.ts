import { printable } from '../base/wording.js';
import type { Echo, Output, Question } from '../runtime/events.js';

/** Trouble with the machine rather than part of the story. */
interface Warning {
  readonly kind: 'warning';
  readonly text: string;
}

/** Says how to get back the game that was just left. A page shows a button instead. */
interface WayBack {
  readonly kind: 'way-back';
  readonly text: string;
}

/** One thing in a transcript. */
export type Entry = Output | Echo | Warning | WayBack;

export function echoOf(question: Question, text: string): Echo {
  return { kind: 'echo', prompt: 'prompt' in question ? question.prompt : '', text: printable(text) };
}

/** The prompt that an answer needs beside it to make sense; a choice or a command needs none. */
export function promptBefore({ prompt, text }: Echo, choicePrompt: string): string {
  return [choicePrompt, '', '>'].includes(prompt) || text.startsWith('/') ? '' : prompt;
}
