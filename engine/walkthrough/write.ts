import type { Script, ScriptStep } from './script.js';

/** A scalar that reads back as typed: bare where that is plainly safe, else as JSON, which is YAML too. */
function scalar(text: string): string {
  return /^[\p{L}\p{N}](?:[\p{L}\p{N}\p{M} ,.'!?()_-]*[^\s:#])?$/u.test(text) && !/\p{C}/u.test(text)
    ? text
    : JSON.stringify(text);
}

const flowList = (entries: readonly string[]): string =>
  `[${entries.map((entry) => (/^-?[\w.]+$/.test(entry) ? entry : JSON.stringify(entry))).join(', ')}]`;

function stepLines({ answer, chance }: ScriptStep): string[] {
  const move = answer.choice === undefined ? `answer: ${scalar(answer.line)}` : `choose: ${scalar(answer.choice)}`;
  return [`  - ${move}`, ...(chance.length > 0 ? [`    chance: ${flowList(chance)}`] : [])];
}

export interface Heading {
  readonly name?: string;
  readonly story: string;
  readonly ending?: string | undefined;
}

export function walkthroughText({ seed, opening, chance, steps }: Script, { name, story, ending }: Heading): string {
  const set = Object.entries(opening.set ?? {}).map(
    ([variable, value]) => `  ${scalar(variable)}: ${scalar(String(value))}`,
  );
  const lines = [
    name !== undefined && `name: ${scalar(name)}`,
    `story: ${/^[\w./-]+$/.test(story) ? story : scalar(story)}`,
    `seed: ${seed}`,
    opening.at !== undefined && `start: ${scalar(opening.at)}`,
    set.length > 0 && ['set:', ...set],
    chance.length > 0 && `chance: ${flowList(chance)}`,
    steps.length > 0 ? ['steps:', ...steps.flatMap(stepLines)] : 'steps: []',
    ending !== undefined && `ending: ${scalar(ending)}`,
  ];
  return `${lines.flat().filter(Boolean).join('\n')}\n`;
}
