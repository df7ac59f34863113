// What a proof does not cover: the lines that are unsupported, and the ways that the story's own runtime disputes.

import { type Problem, problemAt } from '../../base/problem.js';
import { describeLocation } from '../../base/source.js';
import { Playthrough } from '../../runtime/playthrough.js';
import type { CompiledStory, Gap } from '../../story/model.js';
import type { Script } from '../../walkthrough/script.js';
import type { Means } from '../portfolio/portfolio.js';
import { type Claim, type Claims, REFUTED_BY } from '../proof/claims.js';
import type { Finding } from '../proof/finding.js';
import type { Ledger } from '../proof/ledger.js';
import { Destination } from '../reach/destination.js';
import { wayTo } from '../reach/reach.js';

interface Verdicts {
  readonly claims: Claims;
  readonly exhaustive: boolean;
  readonly findings: readonly Finding[];
}

type Known = Pick<Ledger, 'story' | 'isReached' | 'isRuledOut'>;

const CLAIMS: readonly Claim[] = ['safe', 'finishable', 'reachable', 'winnable'];

function gapsPassed({ seed, opening, chance, steps }: Script, story: CompiledStory): Gap[] {
  if (story.gaps.length === 0) return [];
  const play = new Playthrough(story, seed, opening);
  play.isSilent = true;
  play.begin(chance);
  for (const step of steps) play.answer(step.answer.line, step.chance);
  return story.gaps.filter(({ node }) => node && play.world.numbers[node.slot]);
}

/** The gaps that play can come to or, where none is known to be reached, those that are not ruled out. */
export function passableGaps(story: CompiledStory, means: Means, known?: Known): Gap[] {
  const reached = story.gaps.filter(({ node }) => !node || known?.isReached[node.id]);
  const open = story.gaps.filter(({ node }) => node && !known?.isRuledOut[node.id]);
  if (reached.length > 0 || open.length === 0) return reached;
  const way = wayTo(
    new Destination(new Map(open.flatMap(({ node }) => (node ? [[node, undefined] as const] : [])))),
    story,
    means,
  );
  if (typeof way === 'string') return way === 'impossible' ? [] : open;
  const passed = gapsPassed(way.script, story);
  return passed.length > 0 ? passed : open;
}

const saying = (finding: Finding, more: string, changes?: Partial<Problem>): Finding => ({
  ...finding,
  problem: { ...finding.problem, message: `${finding.problem.message}\n${more}`, ...changes },
});

export function withCaveats<Result extends Verdicts>(result: Result, known: Known, means: Means): Result {
  const { story } = known;
  if (story.gaps.length === 0 && !story.secondOpinion) return result;
  const gaps = passableGaps(story, means, known);
  let isDisputed = false;
  const findings = result.findings.map((finding) => {
    const { problem, witness } = finding;
    const [passed] = witness ? gapsPassed(witness, story) : [];
    if (passed)
      return saying(
        finding,
        `The way there passes ${describeLocation(passed.at)}, which is unsupported and was not run.`,
      );
    if (gaps.length > 0 && REFUTED_BY.reachable.includes(problem.code))
      return saying(finding, 'That leaves out what the unsupported lines do.', { severity: 'warning' });
    // The other runtime has no limit on a loop, and may grow slower with each lap.
    if (problem.code === 'infinite-loop') return finding;
    const dispute =
      witness && story.secondOpinion?.(witness, problem.code === 'dead-end' || problem.code === 'runtime-error');
    if (!dispute) return finding;
    isDisputed = true;
    return saying(finding, `But ${dispute}, so Plankwalk misreads this story, and proves nothing of it.`, {
      code: 'unsupported',
      severity: 'warning',
    });
  });
  if (gaps.length === 0 && !isDisputed) return { ...result, findings };
  const stands = (claim: Claim): boolean =>
    findings.some(({ problem }) => problem.severity === 'error' && REFUTED_BY[claim].includes(problem.code));
  const claims = { ...result.claims };
  for (const claim of CLAIMS)
    if (claims[claim] && !(claims[claim] === 'refuted' && stands(claim))) claims[claim] = 'open';
  const warnings = gaps.map(({ at, message, node }) => ({
    problem: problemAt('unsupported', at, `${message}\nNothing is proved while play may come here.`, node?.scene?.name),
  }));
  return { ...result, claims, exhaustive: false, findings: [...findings, ...warnings] };
}
