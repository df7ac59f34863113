import stringWidth from 'string-width';
import type { Odds } from '../../analysis/odds/odds.js';
import { counted } from '../../base/wording.js';
import type { CompiledStory } from '../../story/model.js';
import type { Paint } from '../../ui/text/paint.js';

const BAR = 16;
const COLOURS = { win: 'green', lose: 'red', neutral: 'cyan' } as const;

function percent(share: number): string {
  if (share > 0 && share < 5e-7) return `${(100 * share).toExponential(1)}%`;
  return `${(100 * share).toFixed(4)}%`;
}

function bar(share: number): string {
  const eighths = share > 0 ? Math.max(1, Math.round(share * BAR * 8)) : 0;
  return ('█'.repeat(eighths >> 3) + (eighths % 8 ? '▏▎▍▌▋▊▉'.charAt((eighths % 8) - 1) : '')).padEnd(BAR);
}

function method({ exact, runs = 0, moves = 0, reason, abandoned }: Odds): string {
  if (exact) return 'Exact. Random: every available answer equally likely. Best: aiming for that ending.';
  const simulated = `Simulated${reason ? `, because ${reason}` : ''}: ${counted(runs, 'random play')}, ${counted(moves, 'answer')}. Margins are 95%.`;
  return abandoned
    ? `${simulated}\n${counted(abandoned, 'play')} went on too long, and counted as reaching no ending.`
    : simulated;
}

export function prettyOdds(odds: Odds, story: CompiledStory, paint: Paint): string {
  const width = Math.max('Ending'.length, ...[...odds.endings.keys()].map((name) => stringWidth(name)));
  const padded = (name: string): string => name + ' '.repeat(width - stringWidth(name));
  const rows = [...odds.endings].map(([name, { random, best, margin = 0 }]) => {
    const figure = (share: number): string =>
      `${percent(share).padStart(9)} ${paint(COLOURS[story.scenes.get(name)?.ending ?? 'neutral'], bar(share))}`;
    return `${padded(name)} ${figure(random)} ${best === undefined ? `± ${percent(margin)}` : figure(best)}`.trimEnd();
  });
  const heading = `${padded('Ending')} ${'Random'.padStart(9)} ${''.padEnd(BAR)} ${odds.exact ? 'Best'.padStart(9) : 'Margin'}`;
  const rest = 1 - [...odds.endings.values()].reduce((sum, { random }) => sum + random, 0);
  const unfinished = rest > 1e-9 ? [`Random play reaches no ending ${percent(rest)} of the time.`] : [];
  const hasZero = [...odds.endings.values()].some(({ best }) => best === 0);
  const zeros = hasZero ? ['An ending at 0% is unreachable, or reached only through "invalid".'] : [];
  return [paint('bold', heading), ...rows, '', ...unfinished, ...zeros, method(odds), ''].join('\n');
}

export function jsonOdds({ exact, endings, runs, moves, abandoned }: Odds): string {
  return `${JSON.stringify({ exact, endings: Object.fromEntries(endings), runs, moves, abandoned }, null, 2)}\n`;
}
