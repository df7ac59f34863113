import { choiceIn } from './truth.js';

const REFUTED_BY = {
  safe: ['dead-end', 'runtime-error', 'broken-rule', 'plugin'],
  finishable: ['soft-lock', 'infinite-loop'],
  reachable: ['unreachable-scene', 'unreachable-ending', 'dead-choice', 'unreachable-achievement'],
  winnable: ['unwinnable'],
};

const refuting = ({ problems }, claim) => problems.filter(({ code }) => REFUTED_BY[claim].includes(code));

function* falsehoods(truth, result) {
  // Text has an oracle of its own, in test/analysis/check/dead-text.test.ts.
  const isOnlyText =
    refuting(result, 'reachable').length === 0 && result.problems.some(({ code }) => code === 'dead-text');
  for (const [claim, verdict] of Object.entries(result.claims)) {
    if (claim === 'reachable' && isOnlyText) continue;
    if (verdict !== 'open' && verdict !== (truth.claims[claim] ?? verdict)) yield `${claim} is wrongly ${verdict}`;
    if ((verdict === 'refuted') !== refuting(result, claim).length > 0)
      yield `${claim} is ${verdict}, unlike its findings`;
  }
  for (const problem of refuting(result, 'reachable')) {
    if (problem.code === 'unreachable-achievement') {
      if (truth.isEarned(/"(\w+)"/.exec(problem.message)[1])) yield `${truth.placeOf(problem)} is earned`;
      continue;
    }
    const choice = problem.code === 'dead-choice' && choiceIn(truth.lines[problem.line - 1]);
    // The choices of a prologue have no numbers to be known by.
    if (problem.code === 'dead-choice' && !choice) continue;
    const scenes = problem.message.includes('the start of') ? truth.started : truth.entered;
    const isReached = choice ? truth.offered.has(choice) : scenes.has(problem.scene);
    if (isReached) yield `${truth.placeOf(problem)} is reached`;
    if (!choice && truth.guide.endings.includes(problem.scene) !== (problem.code === 'unreachable-ending'))
      yield `${truth.placeOf(problem)} has the wrong code`;
  }
  if (!truth.isComplete) return;
  for (const problem of ['safe', 'finishable', 'winnable'].flatMap((claim) => refuting(result, claim)))
    if (!problem.inputs || !truth.leadsTo(problem))
      yield `${truth.placeOf(problem)} does not follow [${problem.inputs}]`;
}

function* omissions(truth, result) {
  const coded = (code) => result.problems.filter((problem) => problem.code === code);
  const fewestAnswers = (problems) => Math.min(...problems.map(({ inputs }) => inputs?.length));
  for (const [place, answers] of truth.faults) {
    const found = result.problems.filter((problem) => truth.placeOf(problem) === place);
    if (found.length === 0) yield `${place} is missed`;
    else if (fewestAnswers(found) > answers) yield `${place} needs only ${answers} answers`;
  }
  if (truth.canLoop && coded('infinite-loop').length === 0) yield 'an endless loop is missed';
  if (!truth.isComplete) return;
  if (truth.locked.size > 0 && coded('soft-lock').length === 0) yield 'a soft lock is missed';
  const unreached = refuting(result, 'reachable').filter(({ code }) => code !== 'dead-choice');
  for (const name of truth.unreached)
    if (!unreached.some(({ scene }) => scene === name)) yield `unreachable ${name} is missed`;
  const dead = coded('dead-choice').map(({ line }) => choiceIn(truth.lines[line - 1]));
  for (const choice of truth.dead) if (!dead.includes(choice)) yield `dead ${choice} is missed`;
}

/**
 * Where a result of `check` departs from the truth. No method may say what is false. One that `findsAll` must also,
 * when it is exhaustive, report every finding, and each fault by a shortest path.
 */
export const disagreements = (truth, result, { findsAll }) => [
  ...falsehoods(truth, result),
  ...(findsAll && result.exhaustive ? omissions(truth, result) : []),
];
