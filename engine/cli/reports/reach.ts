import type { ReachResult } from '../../analysis/reach/reach.js';
import { counted, oneLine, printable, quoted } from '../../base/wording.js';
import { jsonText } from './json.js';

function linesOf(way: ReachResult, goal: string): string[] {
  if (way === 'impossible') return [`No play reaches ${goal}.`];
  if (way === 'open')
    return [`No way was found to ${goal}, but none was ruled out. A larger --max-states may settle it.`];
  const { steps, chance, standIns } = way.script;
  const luck = (results: readonly string[]): string => (results.length > 0 ? `  (chance: ${results.join(', ')})` : '');
  const width = String(steps.length).length;
  return [
    `Reached ${goal} ${steps.length > 0 ? `in ${counted(steps.length, 'answer')}:` : 'before the first question.'}${luck(chance)}`,
    ...steps.map(
      (step, index) =>
        `${String(index + 1).padStart(width + 2)}. ${standIns?.[index] ?? oneLine(step.answer.label)}${luck(step.chance)}`,
    ),
    ...[...way.broken].map(({ source }) => `On the way, the rule ${quoted(oneLine(source))} does not hold.`),
    ...(way.fault ? [`Play then stops with a fault: ${way.fault.message.split('\n')[0]}`] : []),
  ];
}

export const prettyWay = (way: ReachResult, goal: string): string => `${printable(linesOf(way, goal).join('\n'))}\n`;

export function jsonWay(way: ReachResult): string {
  if (typeof way === 'string') return jsonText({ result: way, inputs: [], path: [] });
  const answers = way.script.steps.map(({ answer }) => answer);
  return jsonText({
    result: 'reached',
    inputs: answers.map(({ line }) => line),
    path: answers.map(({ label }) => label),
    brokenRules: way.broken.size > 0 ? [...way.broken].map(({ source }) => source) : undefined,
    fault: way.fault?.message,
  });
}
