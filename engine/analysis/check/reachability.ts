import type { Node } from '../../story/model.js';
import type { Portfolio } from '../portfolio/portfolio.js';
import type { Subject, Task } from '../portfolio/scheduler.js';
import type { Ledger } from '../proof/ledger.js';
import { nodesInQuestion, placeOfTarget, standingOf, type Target } from '../proof/targets.js';
import type { Precision } from '../symbolic/abstraction.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { running } from '../symbolic/goals.js';
import { GoalSolver } from '../symbolic/refinement.js';

const TEXT_HANDICAP = 4;

/** Settles `reachable`, with a goal for each target that play has not come to. */
export class Reachability {
  constructor(
    private readonly portfolio: Portfolio,
    private readonly context: SymbolicContext,
    private readonly ledger: Ledger,
  ) {
    const { facts, points, story } = context;
    const mayRun = new Uint8Array(story.nodes.length);
    for (const point of points.all) if (facts.stateAt(point)) mayRun[point.node.id] = 1;
    for (const { id } of story.nodes) if (!mayRun[id]) ledger.isRuledOut[id] = 1;
  }

  /** What lies only beyond the nodes goes with them. */
  ruleOut(nodes: readonly Node[]): void {
    const { facts } = this.context;
    const lost = facts.exclude(nodes).map(({ node }) => node);
    for (const { id } of [...nodes, ...lost.filter((node) => !facts.mayRun(node))]) this.ledger.isRuledOut[id] = 1;
  }

  get tasks(): Task[] {
    return this.inOrder(
      this.ledger.openTargets.filter(({ kind }) => kind !== 'text'),
      (target) => this.taskFor(target),
    );
  }

  /** What is nearest to the start comes first and gets most, since it often settles what lies beyond it. */
  inOrder<Kind extends Target>(targets: readonly Kind[], taskFor: (target: Kind) => Task): Task[] {
    const { points } = this.context;
    const rankOf = ({ nodes }: Target): number =>
      nodes.flatMap((node) => points.of(node)).reduce((most, { rank }) => Math.max(most, rank), 0);
    const sorted = targets.map((target) => ({ target, rank: rankOf(target) })).sort((a, b) => b.rank - a.rank);
    let open = sorted.map(({ target }): Task => {
      const handicap = (): number => {
        open = open.filter(({ isWanted }) => isWanted());
        return (target.kind === 'text' ? TEXT_HANDICAP : 1) * (1 + Math.max(0, open.indexOf(task))) ** 2;
      };
      const task: Task = { ...taskFor(target), handicap };
      return task;
    });
    return open;
  }

  private taskFor(target: Target): Task {
    const { ledger, context, portfolio } = this;
    const precision: Precision = new Map();
    let attempt: { readonly nodes: readonly Node[]; readonly solver: GoalSolver } | undefined;
    const run = (): boolean => {
      const nodes = nodesInQuestion(target, ledger);
      if (attempt?.nodes[0] !== nodes[0] || !attempt)
        attempt = { nodes, solver: new GoalSolver(running(nodes, context), context, precision) };
      const decision = attempt.solver.decide();
      if (decision === 'open') return true;
      if (decision === 'impossible') this.ruleOut(attempt.nodes);
      else {
        ledger.isReached[decision.point.node.id] = 1;
        const lines = decision.lines();
        if (lines) portfolio.follow(lines);
      }
      attempt = undefined;
      return false;
    };
    const subject = (): Subject => ({
      what: 'whether play comes here',
      ...placeOfTarget(target),
      slots: [...precision.keys()],
    });
    return { lane: 'reachable', subject, isWanted: () => standingOf(target, ledger) === 'open', run };
  }
}
