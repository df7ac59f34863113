import type { Exploration } from '../../analysis/check/check.js';
import type { Claims, Verdict } from '../../analysis/proof/claims.js';
import { published, type WitnessedProblem } from '../../analysis/proof/finding.js';
import { hasErrors } from '../../base/problem.js';
import { counted, oneLine, printable } from '../../base/wording.js';
import type { Paint } from '../../ui/text/paint.js';
import { problemText } from '../../ui/text/problem-text.js';
import { tally } from '../../ui/text/problem-wording.js';
import { jsonText } from './json.js';

export interface StoryReport {
  readonly translations?: { readonly lines: readonly string[]; readonly progress: readonly object[] } | undefined;
  readonly file: string;
  /** Undefined when only the files were checked. */
  readonly explored: Exploration | undefined;
  readonly problems: readonly WitnessedProblem[];
}

const IN_WORDS: Readonly<Record<keyof Claims, Readonly<Record<Verdict, string>>>> = {
  safe: {
    proved: 'no play meets a dead end, a fault or a broken rule',
    refuted: 'some play meets a fault',
    open: 'no fault was found, but none is ruled out',
  },
  finishable: {
    proved: 'an ending, good or bad, can always be reached',
    refuted: 'some play can never end',
    open: 'no trap was found, but none is ruled out',
  },
  reachable: {
    proved: 'every ending, scene, choice and text can be reached',
    refuted: 'some part of the story is never reached',
    open: 'some parts were neither reached nor ruled out',
  },
  winnable: {
    proved: 'only endings, and moves marked may_doom, can lose the win',
    refuted: 'some move loses the win, and play goes on',
    open: 'no move was found to lose the win, but none is ruled out',
  },
  saves: {
    proved: 'no game that was begun and saved in a given release is stranded',
    refuted: 'some saved game meets a fault or a trap, or loses the win',
    open: 'no stranded save was found, but none is ruled out',
  },
};

const SIGNS = { proved: ['green', '✓'], refuted: ['red', '✗'], open: ['yellow', '?'] } as const;

function headline({ claims, exhaustive, assumptions, states, hasSeenEveryState }: Exploration): string {
  const how = hasSeenEveryState ? ` by an exhaustive search of ${counted(states, 'state')}` : '';
  if (!exhaustive) return 'The proof is incomplete:';
  return `${Object.values(claims).includes('refuted') ? 'Settled' : 'Proved'}${how}${assumptions.length > 0 ? ", taking a plug-in's word" : ''}:`;
}

function verdict({ explored, problems }: StoryReport, paint: Paint): string {
  if (!explored)
    return hasErrors(problems)
      ? 'Mend the errors, and play will be checked.'
      : 'Only the files were checked, not play.';
  const rows = (['safe', 'finishable', 'reachable', 'winnable', 'saves'] as const).flatMap((claim) => {
    const result = explored.claims[claim];
    if (!result && claim === 'saves') return [];
    if (!result)
      return paint('dim', `  - ${claim.padEnd(10)}  not checked: --winnable looks for moves that lose the win`);
    const [colour, sign] = SIGNS[result];
    // A fault is a way out of the story too, so while there may be one, no ending is promised.
    const isHedged = claim === 'finishable' && result === 'proved' && explored.claims.safe !== 'proved';
    return `  ${paint(colour, sign)} ${claim.padEnd(10)}  ${result}: ${isHedged ? 'no play is trapped, though a fault may stop it' : IN_WORDS[claim][result]}`;
  });
  const trusted = explored.assumptions.map(
    (what) => `  ${paint('yellow', '!')} ${'assumed'.padEnd(10)}  ${printable(what)}`,
  );
  return [headline(explored), ...rows, ...trusted].join('\n');
}

function summary(report: StoryReport, paint: Paint): string {
  const { file, problems } = report;
  const translated = (report.translations?.lines ?? []).map((line) => `  ${line}\n`);
  const sign = hasErrors(problems)
    ? paint('red', '✗')
    : problems.some(({ severity }) => severity === 'warning')
      ? paint('yellow', '!')
      : paint('green', '✓');
  return `${sign} ${printable(oneLine(file))}: ${problems.length > 0 ? tally(problems) : 'no problems'}. ${verdict(report, paint)}\n${translated.join('')}`;
}

export function prettyReport(report: StoryReport, paint: Paint): string {
  return report.problems.map((problem) => `${problemText(problem, paint)}\n\n`).join('') + summary(report, paint);
}

export function jsonReport(reports: readonly StoryReport[]): string {
  const stories = reports.map(({ file, explored, problems, translations }) => ({
    file,
    claims: explored?.claims ?? { safe: 'open', finishable: 'open', reachable: 'open' },
    exhaustive: explored?.exhaustive ?? false,
    assumptions: explored?.assumptions ?? [],
    states: explored?.states ?? 0,
    translations: translations?.progress,
    problems: problems.map(published).map(({ excerpt: _excerpt, ...fields }) => fields),
  }));
  return jsonText({ stories });
}
