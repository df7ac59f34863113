import { following } from '../../analysis/check/incomplete.js';
import type { Account } from '../../analysis/portfolio/scheduler.js';
import { rangeOf } from '../../base/source.js';
import { counted, grouped, printable } from '../../base/wording.js';

const MOST_ROWS = 12;

function rowOf(account: Account): string {
  const { what, at, lane, isOpen } = account;
  const where = at ? `${at.file.name}:${rangeOf(at).line}: ` : '';

  return `${lane.padEnd(10)}  ${where}${what}${following(account)}${isOpen && at ? ' (not settled)' : ''}`;
}

/** What a proof spent its effort on, the most first. */
export function profileReport(accounts: readonly Account[]): string {
  const total = accounts.reduce((sum, { effort }) => sum + effort, 0);
  if (total === 0) return 'The first search settled everything.\n';
  const share = (effort: number): string => `${Math.round((100 * effort) / total)}%`.padStart(5);
  const rest = accounts.slice(MOST_ROWS);
  const lines = [
    `The proof took ${grouped(Math.round(total))} steps:`,
    ...accounts.slice(0, MOST_ROWS).map((account) => `${share(account.effort)}  ${rowOf(account)}`),
    ...(rest.length > 0
      ? [`${share(rest.reduce((sum, { effort }) => sum + effort, 0))}  ${counted(rest.length, 'smaller question')}`]
      : []),
  ];
  return `${printable(lines.join('\n'))}\n`;
}
