import { canonical } from '../base/values.js';
import { COMMANDS } from '../story/commands.js';
import type { CompiledStory } from '../story/model.js';

export interface Command {
  /** In small letters, without its slash. */
  readonly name: string;
  readonly argument: string;
}

const TAKES_A_NAME = ['save', 'load'];

/** The commands that exist only because the story declares their subject. */
export function ownCommands({ screens, achievements }: CompiledStory): string[] {
  return [...screens.map(({ name }) => name.toLowerCase()), ...(achievements.length > 0 ? ['achievements'] : [])];
}

/** The slash command that a trimmed line gives in this story, if it gives one. */
export function commandIn(line: string, story: CompiledStory): Command | undefined {
  const [, typed = '', argument = ''] = /^\/(\S+)(?:\s+(.*))?$/s.exec(line) ?? [];
  const name = canonical(typed).toLowerCase();
  return (argument === '' ? [...COMMANDS, ...ownCommands(story)] : TAKES_A_NAME).includes(name)
    ? { name, argument }
    : undefined;
}

const looksLikeCommand = (line: string, story: CompiledStory): boolean =>
  line.startsWith('/') && commandIn(line.replace(/^\/+/, '/'), story) !== undefined;

/** The line that gives this answer: one that looks like a command takes one more slash. */
export function lineFor(answer: string, story: CompiledStory): string {
  return looksLikeCommand(answer, story) ? `/${answer}` : answer;
}

/** The reverse of `lineFor`. Any other line, such as `//etc`, is its own answer. */
export function answerIn(line: string, story: CompiledStory): string {
  return line.startsWith('//') && looksLikeCommand(line, story) ? line.slice(1) : line;
}
