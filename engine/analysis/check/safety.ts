import { remembered } from '../../base/maps.js';
import { allOf, guardOf, Objective, testing } from '../guided/objectives.js';
import type { Subject, Task } from '../portfolio/scheduler.js';
import type { Ledger } from '../proof/ledger.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { type FaultGoal, faultGoals } from '../symbolic/goals.js';
import { GoalSolver } from '../symbolic/refinement.js';

/** Settles `safe`: each place where the facts allow a fault is a goal, and so is each rule and screen. */
export class Safety {
  readonly open: Set<FaultGoal>;
  private readonly objectives = new Map<FaultGoal, Objective>();

  constructor(
    private readonly context: SymbolicContext,
    private readonly ledger: Ledger,
  ) {
    this.open = new Set(ledger.covered.has('safe') ? [] : faultGoals(context));
    if (this.open.size === 0) ledger.covered.add('safe');
  }

  ruleOut(goal: FaultGoal): void {
    this.open.delete(goal);
    if (this.open.size === 0) this.ledger.covered.add('safe');
  }

  /** Neither ruled out nor met. */
  private isInQuestion(goal: FaultGoal): boolean {
    return this.open.has(goal) && !this.ledger.covered.has('safe') && !this.ledger.hasFaultAt(goal.at);
  }

  get inQuestion(): FaultGoal[] {
    return [...this.open].filter((goal) => this.isInQuestion(goal));
  }

  /** For the guided search: to break a rule, or to leave a menu with no choice. */
  objectiveOf(goal: FaultGoal): Objective {
    return remembered(this.objectives, goal, () => {
      const nodes = [...new Set(goal.points.map(({ node }) => node))];
      const [node] = nodes;
      const emptying = node?.kind === 'menu' && !node.otherwise ? guardOf(node, node.choices.length) : allOf([]);
      const objective = new Objective(nodes, goal.rule ? testing(goal.rule.condition.tree, false) : emptying);
      this.context.player.watch(objective);
      return objective;
    });
  }

  get tasks(): Task[] {
    return [...this.open].map((goal): Task => {
      const solver = new GoalSolver(goal, this.context);
      const run = (): boolean => {
        const decision = solver.decide();
        const finding = typeof decision === 'string' ? undefined : goal.confirm(decision);
        if (finding) this.ledger.add(finding);
        if (decision === 'impossible') this.ruleOut(goal);
        return true;
      };
      const subject = (): Subject => ({
        what: goal.rule ? 'whether this rule always holds' : 'whether play can fail here',
        at: goal.at,
        scene: goal.rule ? undefined : goal.points[0]?.node.scene?.name,
        slots: solver.slots,
      });
      return { lane: 'safe', subject, isWanted: () => this.isInQuestion(goal), run };
    });
  }
}
