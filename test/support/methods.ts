// Each way of proving, run by itself.
import { Finishing } from '../../engine/analysis/finishing/finishing.js';
import { loopsOf } from '../../engine/analysis/finishing/loops.js';
import { Ranking } from '../../engine/analysis/finishing/ranking.js';
import { linearModelOf } from '../../engine/analysis/linear/model.js';
import { passing } from '../../engine/analysis/linear/trees.js';
import { Portfolio } from '../../engine/analysis/portfolio/portfolio.js';
import { Ledger } from '../../engine/analysis/proof/ledger.js';
import { faultGoals } from '../../engine/analysis/symbolic/goals.js';

/** What each method says of a story. Whatever it leaves out, it has not shown. */
const METHODS = {
  'the facts': (context) => ({
    ruledOut: (node) => !context.facts.mayRun(node),
    ...(faultGoals(context).length === 0 && { safe: 'proved' }),
  }),

  'the sums and their balance': (context) => {
    const model = linearModelOf(context.facts);
    const mayHappen = model.mayHappen();
    return {
      ruledOut: (node) => !mayHappen(passing([node])),
      ...(faultGoals(context).every((goal) => !model.mayBreak(goal)) && { safe: 'proved' }),
    };
  },

  ranking: ({ facts }) => {
    const isLeft = (scale) => (loop) => new Ranking(loop, scale, linearModelOf(facts)).prove() !== undefined;
    return ['silence', 'questions'].every((scale) => loopsOf(facts, scale).every(isLeft(scale)))
      ? { finishable: 'proved' }
      : {};
  },

  'finishing loop by loop': (context, { scheduler }) => {
    const ledger = new Ledger(context.story, undefined);
    new Finishing(context, ledger, scheduler.add).begin();
    scheduler.run();
    return ledger.verdictOn('finishable') === 'open' ? {} : { finishable: ledger.verdictOn('finishable') };
  },
};

export const methodNames = Object.keys(METHODS);

export function shownBy(name, story, effort = 3_000_000) {
  const portfolio = new Portfolio(story, { effort }, () => undefined);
  const context = portfolio.analyse();
  const attempt = () => {
    const { ruledOut, ...claims } = METHODS[name](context, portfolio);
    return { claims, ruledOut: story.nodes.filter((node) => ruledOut?.(node)) };
  };
  return (context && portfolio.effort.within(effort, attempt)) ?? { claims: {}, ruledOut: [] };
}
