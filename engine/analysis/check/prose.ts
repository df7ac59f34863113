import { appendTo, lazily, oncePer } from '../../base/maps.js';
import type { Expression } from '../../expr/tree.js';
import type { Node } from '../../story/model.js';
import type { Facts } from '../facts/facts.js';
import { Objective } from '../guided/objectives.js';
import type { GuidedPlayer } from '../guided/player.js';
import type { Portfolio } from '../portfolio/portfolio.js';
import type { Subject, Task } from '../portfolio/scheduler.js';
import { Searching } from '../portfolio/searching.js';
import type { Ledger } from '../proof/ledger.js';
import { placeOfTarget, type TextTarget } from '../proof/targets.js';
import type { Stretch } from '../proof/texts.js';
import { Destination } from '../reach/destination.js';
import { analyseLiveness } from '../reduce/liveness.js';
import type { ExtraReads } from '../reduce/tracer.js';
import { overlongRun } from '../search/long-runs.js';
import { statesThatCanStop } from '../search/traps.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { GoalSolver } from '../symbolic/refinement.js';

/** Settles which texts can be shown. They are kept apart from the rest, so that what only they test costs no other claim anything. */
export class Prose {
  private readonly destinationOf = oncePer((stretch: Stretch) => new Destination(stretch.sites));
  private readonly objectives = new Map<Stretch, Objective>();

  constructor(private readonly ledger: Ledger) {}

  private openByNode(): Map<Node, Stretch[]> {
    const byNode = new Map<Node, Stretch[]>();
    for (const { stretch, nodes } of this.ledger.openTexts) for (const node of nodes) appendTo(byNode, node, stretch);
    return byNode;
  }

  /** Those reads, and what the texts that are now in question read. */
  readsBeside(others: ExtraReads, byNode = this.openByNode()): ExtraReads {
    return (node) => {
      const own = byNode.get(node)?.flatMap((stretch) => this.destinationOf(stretch).reads(node) ?? []);
      return own ? [...own, ...(others(node) ?? [])] : others(node);
    };
  }

  /** A search of its own, which keeps what the texts still in question read. */
  searching(portfolio: Portfolio): Searching {
    const { ledger } = this;
    const byNode = lazily(() => this.openByNode());
    const met = new Set<Stretch>();
    return new Searching(portfolio, {
      liveness: () =>
        analyseLiveness(
          ledger.story,
          this.readsBeside(() => undefined, byNode()),
        ),
      isWanted: () => ledger.openTexts.length > 0,
      onState: (_, world, isAsked) => {
        for (const stretch of byNode().get(world.node) ?? [])
          if (!met.has(stretch) && this.destinationOf(stretch).isMet(world, isAsked)) met.add(stretch);
      },
      onStage: (search) => {
        // The search goes on where play would stop at its limits.
        const isReal = overlongRun(search, statesThatCanStop(search)) === undefined;
        for (const { stretch } of ledger.openTexts)
          if (met.has(stretch) ? isReal : search.isExhaustive) ledger.isShown.set(stretch, met.has(stretch));
      },
    });
  }

  /** Rules out what the facts do. */
  consult(facts: Facts): void {
    const { evaluator } = facts.domain;
    const mayShow = ([node, test]: [Node, Expression | undefined]): boolean =>
      facts.points
        .of(node)
        .some((point) => (test ? evaluator.split(test, facts.stateAt(point))[0] : facts.stateAt(point)));
    for (const { stretch } of this.ledger.openTexts)
      if (![...stretch.sites].some(mayShow)) this.ledger.isShown.set(stretch, false);
  }

  /** Has the player say which texts its games show. */
  watch(player: GuidedPlayer): void {
    for (const { stretch, nodes } of this.ledger.openTexts) {
      const objective = new Objective(nodes, this.destinationOf(stretch).guard, () => {
        this.ledger.isShown.set(stretch, true);
        player.forget(objective);
        player.discoveries++;
      });
      this.objectives.set(stretch, objective);
      player.watch(objective);
    }
  }

  get openObjectives(): Objective[] {
    return this.ledger.openTexts.flatMap(({ stretch }) => this.objectives.get(stretch) ?? []);
  }

  taskFor(target: TextTarget, portfolio: Portfolio, context: SymbolicContext): Task {
    const { isShown } = this.ledger;
    const { stretch } = target;
    const solver = new GoalSolver(this.destinationOf(stretch).asGoal(context), context);
    const run = (): boolean => {
      const decision = solver.decide();
      if (decision !== 'open') isShown.set(stretch, decision !== 'impossible');
      const lines = typeof decision === 'string' ? undefined : decision.lines();
      if (lines) portfolio.follow(lines);
      return true;
    };
    const subject = (): Subject => ({
      what: 'whether this text is shown',
      ...placeOfTarget(target),
      slots: solver.slots,
    });
    return { lane: 'reachable', subject, isWanted: () => !isShown.has(stretch), run };
  }
}
