import type { StandIns, WitnessedProblem } from '../../analysis/proof/finding.js';
import type { Problem } from '../../base/problem.js';
import { counted, grouped, quoted } from '../../base/wording.js';

const [LONGEST_PATH_SHOWN, LAST_STEPS_SHOWN] = [20, 12];
const LONGEST_REPEAT = 4;

/** How often the `length` steps at `start` come in a row. */
function timesAt(steps: readonly string[], start: number, length: number): number {
  let end = start + length;
  while (end < steps.length && steps[end] === steps[end - length]) end++;
  return Math.floor((end - start) / length);
}

/** At each step, the repeat that covers most is folded; of equals, the shortest. */
function withRepeatsFolded(steps: readonly string[]): string[] {
  const parts: string[] = [];
  for (let start = 0; start < steps.length; ) {
    let best = { length: 1, times: 1 };
    for (let length = 1; length <= LONGEST_REPEAT; length++) {
      const times = timesAt(steps, start, length);
      if (times > 1 && times * length > best.times * best.length) best = { length, times };
    }
    const run = steps.slice(start, start + best.length).join(' → ');
    parts.push(best.times > 1 ? `${best.length > 1 ? `(${run})` : run} ×${grouped(best.times)}` : run);
    start += best.times * best.length;
  }
  return parts;
}

/** A path as the labels that a player would pick, with repeats folded. */
function pathText(labels: readonly string[], standIns: StandIns = {}, lead = 'To get there'): string {
  if (labels.length === 0) return 'It happens before any answer.';
  const steps = withRepeatsFolded(labels.map((label, index) => standIns[index] ?? quoted(label)));
  if (steps.length <= LONGEST_PATH_SHOWN) return `${lead}: ${steps.join(' → ')}`;
  const rest = `Those are the last of ${counted(labels.length, 'answer')}. "check --witness DIR" writes them all down.`;
  return `${lead}: … → ${steps.slice(-LAST_STEPS_SHOWN).join(' → ')}\n${rest}`;
}

/** The message with its path, for formats that have one field for both. */
export function fullMessage({ message, path, standIns, then }: WitnessedProblem): string {
  if (!path || !then) return path ? `${message}\n${pathText(path, standIns)}` : message;
  const before =
    path.length > 0 ? pathText(path, standIns, 'The save is made after') : 'The save is made at the first question.';
  return [message, before, ...(then.path.length > 0 ? [pathText(then.path, {}, 'Then, in this release')] : [])].join(
    '\n',
  );
}

export function tally(problems: readonly Problem[]): string {
  const count = (wanted: Problem['severity']): number => problems.filter(({ severity }) => severity === wanted).length;
  const notes = count('note') > 0 ? `, ${counted(count('note'), 'note')}` : '';
  return `${counted(count('error'), 'error')}, ${counted(count('warning'), 'warning')}${notes}`;
}
