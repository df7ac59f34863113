import { canonical } from '../base/values.js';
import { type CommandName, formOf, isCommandName } from '../story/commands.js';
import type { CompiledStory, Screen } from '../story/model.js';
import { screenNamed } from './screens.js';

export type Command = { readonly name: CommandName; readonly argument: string } | { readonly screen: Screen };

/** The slash command that a trimmed line gives in this story, if it gives one. */
export function commandIn(line: string, story: CompiledStory, { debugs = false } = {}): Command | undefined {
  const [, typed, argument = ''] = /^\/(\S+)(?:\s+(.*))?$/s.exec(line) ?? [];
  if (typed === undefined) return undefined;
  const [name, screen] = [canonical(typed).toLowerCase(), screenNamed(typed, story)];
  if (screen) return argument === '' ? { screen } : undefined;
  if (!isCommandName(name)) return undefined;
  const { takesArgument, needs } = formOf(name);
  const exists = needs === undefined || (needs === 'debugging' ? debugs : story.achievements.length > 0);
  return exists && (takesArgument || argument === '') ? { name, argument } : undefined;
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
