import type { Problem } from '../../base/problem.js';
import { counted, grouped, quoted } from '../../base/wording.js';

const LONGEST_PATH_SHOWN = 40;

/** A path as the labels that a player would pick, with repeats folded. */
function pathText(labels: readonly string[]): string {
  if (labels.length === 0) return 'It happens before any answer.';
  const runs: { label: string; times: number }[] = [];
  for (const label of labels) {
    const last = runs.at(-1);
    if (last?.label === label) last.times++;
    else runs.push({ label, times: 1 });
  }
  const steps = runs.map(({ label, times }) => quoted(label) + (times > 1 ? ` ×${grouped(times)}` : ''));
  const hidden = steps.length - LONGEST_PATH_SHOWN;
  if (hidden > 1) steps.splice(LONGEST_PATH_SHOWN / 2, hidden, `… ${grouped(hidden)} more …`);
  return `To get there: ${steps.join(' → ')}`;
}

/** The message with its path, for formats that have one field for both. */
export function fullMessage({ message, path }: Problem): string {
  return path ? `${message}\n${pathText(path)}` : message;
}

export function tally(problems: readonly Problem[]): string {
  const errors = problems.filter((problem) => problem.severity === 'error').length;
  return `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
}
