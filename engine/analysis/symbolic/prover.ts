import type { GuidedPlayer } from '../guided/player.js';
import { FINISHING, winning } from '../proof/aim.js';
import type { Claim } from '../proof/claims.js';
import type { Ledger } from '../proof/ledger.js';
import { nodesInQuestion, standingOf, type Target } from '../proof/targets.js';
import type { Precision } from './abstraction.js';
import type { SymbolicContext } from './context.js';
import { DoomSearch } from './dooms.js';
import { type FaultGoal, faultGoals, running } from './goals.js';
import { ruleOutLoops } from './loops.js';
import { decide } from './refinement.js';
import type { Simulator } from './simulator.js';

/** One thing to settle. It is over when it returns, and is run again, with more effort, if it runs out. */
type Task = () => void;

const FIRST_ALLOWANCE = 1_000_000;
const FIRST_ALLOWANCE_A_POINT = 300;
const GROWTH = 6;

/** Proves by working backward over sets of states. Every task gets a little effort before any gets a lot. */
export class SymbolicProver {
  private faultsLeft = 0;
  private tasks: Task[] | undefined;

  constructor(
    private readonly context: SymbolicContext,
    private readonly ledger: Ledger,
    private readonly player: GuidedPlayer,
  ) {}

  /** Works for so much effort at most. It can be run again, and keeps what it has learnt. */
  run(allowed: number): void {
    const { effort, points } = this.context;
    this.tasks ??= this.allTasks();
    const end = effort.spent + Math.min(allowed, effort.left);
    for (
      let allowance = FIRST_ALLOWANCE + FIRST_ALLOWANCE_A_POINT * points.all.length;
      this.tasks.length > 0 && effort.spent < end;
      allowance *= GROWTH
    ) {
      const share: number = this.tasks.length === 1 ? allowed : allowance;
      const isOver = (task: Task): boolean =>
        effort.spent < end && effort.within(Math.min(share, end - effort.spent), () => task() ?? true) === true;
      this.tasks = this.tasks.filter((task) => !isOver(task));
    }
  }

  private allTasks(): Task[] {
    const { ledger } = this;
    const { effort } = this.context;
    const isWanted = (claim: Claim): boolean => !ledger.covered.has(claim);
    const faults = isWanted('safe') ? effort.within(effort.left, () => this.faultTasks()) : [];
    return [
      ...(faults ?? []),
      ...(isWanted('finishable') ? [this.finishingTask()] : []),
      // The way to a late scene passes many earlier ones.
      ...ledger.openTargets
        .toSorted((a, b) => this.rankOf(a) - this.rankOf(b))
        .map((target) => this.targetTask(target)),
      ...(isWanted('winnable') ? this.winningTasks() : []),
    ];
  }

  private rankOf({ nodes }: Target): number {
    return nodes
      .flatMap((node) => this.context.points.of(node))
      .reduce((least, { rank }) => Math.min(least, rank), Number.MAX_SAFE_INTEGER);
  }

  private follow(simulator: Simulator): void {
    const { isReached } = this.ledger;
    isReached[simulator.point.node.id] = 1;
    for (let length = simulator.trail.length; length >= 0; length--) {
      simulator.backTo(length);
      isReached[simulator.point.node.id] = 1;
      // The last menu may be one that play stops at with a fault, in a rule.
      if (simulator.point.node.kind === 'menu' && simulator.mover.survey().kind !== 'fault')
        this.player.lookAround(simulator.world);
    }
  }

  private faultTasks(): Task[] {
    const goals = faultGoals(this.context);
    this.faultsLeft = goals.length;
    if (goals.length === 0) this.ledger.covered.add('safe');
    return goals.map((goal) => this.faultTask(goal));
  }

  private faultTask(goal: FaultGoal): Task {
    const precision: Precision = new Map();
    return () => {
      const result = decide(goal, precision, this.context);
      const finding = typeof result === 'string' ? undefined : goal.confirm(result);
      if (finding) this.ledger.add(finding);
      if (result === 'impossible' && --this.faultsLeft === 0) this.ledger.covered.add('safe');
    };
  }

  private targetTask(target: Target): Task {
    const { ledger, context } = this;
    const precision: Precision = new Map();
    return () => {
      while (standingOf(target, ledger) === 'open') {
        const nodes = nodesInQuestion(target, ledger);
        const result = decide(running(nodes, context), precision, context);
        if (result === 'open') return;
        if (result === 'impossible') for (const { id } of nodes) ledger.isRuledOut[id] = 1;
        else this.follow(result);
      }
    };
  }

  private finishingTask(): Task {
    const { ledger, context } = this;
    const loopFocus: Precision = new Map();
    const softLocks = new DoomSearch(FINISHING, new Map(), context, ledger);
    let hasNoLoop = false;
    return () => {
      // What leads only into an endless loop is no soft lock, so those are looked for only where there is no loop.
      hasNoLoop ||= ruleOutLoops(loopFocus, context, ledger);
      if (hasNoLoop && softLocks.run()) ledger.covered.add('finishable');
    };
  }

  private winningTasks(): Task[] {
    const { ledger, context } = this;
    const search = ledger.wins && new DoomSearch(winning(ledger, ledger.wins), new Map(), context, ledger);
    if (!search) return [];
    return [
      () => {
        if (search.run()) ledger.covered.add('winnable');
      },
    ];
  }
}
