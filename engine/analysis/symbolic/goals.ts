import { appendTo } from '../../base/maps.js';
import { Fault } from '../../base/problem.js';
import { locationKey } from '../../base/source.js';
import { type Read, readsOf } from '../../expr/reads.js';
import { ruleFault } from '../../runtime/step.js';
import type { World } from '../../runtime/world.js';
import { isWaiting, type Node, type Rule, type Screen } from '../../story/model.js';
import { FAILS } from '../facts/outcomes.js';
import type { Point } from '../graph/points.js';
import { screenFault } from '../moves/breaches.js';
import { type Finding, witnessed } from '../proof/finding.js';
import { confirm, goesOnPast, stopsWith } from '../proof/witness.js';
import { Abstraction } from './abstraction.js';
import type { SymbolicContext } from './context.js';
import { ALL, NONE } from './diagram-store.js';
import type { Extent } from './leaves.js';
import { Preimage } from './preimage.js';
import type { Goal } from './refinement.js';
import type { Simulator } from './simulator.js';

export interface FaultGoal extends Goal {
  /** Plays the simulator's game for real. Undefined if it does not show the fault. */
  confirm(simulator: Simulator): Finding | undefined;
}

export function running(nodes: readonly Node[], { points }: SymbolicContext): Goal {
  return { points: nodes.flatMap((node) => points.of(node)), statesAt: () => ALL, isMet: () => true };
}

function failing(points: readonly Point[], { story }: SymbolicContext): FaultGoal {
  let met: { way: number; fault: Fault } | undefined;
  return {
    points,
    statesAt(point, preimage, mode) {
      if (point.mayFail) return mode === 'may' || point.onward.length === 0 ? ALL : NONE;
      return preimage.transferAt(point).fails[mode === 'may' ? 'may' : 'sure'];
    },
    isMet: (simulator) =>
      simulator.lookAhead((way, fault) => {
        met = fault instanceof Fault ? { way, fault } : undefined;
        return met !== undefined;
      }),
    confirm(simulator) {
      if (!met) return undefined;
      const lines = simulator.lines(met.way);
      const played = lines && confirm(story, lines, stopsWith(met.fault.toProblem()));
      return played?.fault && witnessed(played.fault, played.script);
    },
  };
}

/** Something that is tried wherever play waits. */
interface Duty {
  readonly reads: readonly Read[];
  isBrokenIn(abstraction: Abstraction): Extent;
  breachAt(world: World): Fault | undefined;
}

const keeping = (rule: Rule): Duty => ({
  reads: readsOf(rule.condition.tree),
  isBrokenIn: (abstraction) => abstraction.leaves.extentOf(abstraction.evaluate(rule.condition.tree), false),
  breachAt: (world) => (rule.condition.holds(world) ? undefined : ruleFault(rule)),
});

const showing = (screen: Screen): Duty => ({
  reads: screen.passage.risks ?? [],
  isBrokenIn: (abstraction) => abstraction.leaves.extentOf(abstraction.tell(screen.passage), FAILS),
  breachAt: (world) => screenFault(screen, world),
});

function breaking({ reads, isBrokenIn, breachAt }: Duty, { story, points }: SymbolicContext): FaultGoal {
  return {
    points: points.all.filter(({ node }) => isWaiting(node)),
    reads,
    statesAt(point, preimage, mode) {
      const { abstraction } = preimage;
      const certainty = mode === 'may' ? 'may' : 'sure';
      return abstraction.diagrams.and(isBrokenIn(abstraction)[certainty], preimage.transferAt(point).waits[certainty]);
    },
    isMet({ mover, world }) {
      mover.survey();
      return mover.breaches.length > 0 && breachAt(world) !== undefined;
    },
    confirm(simulator) {
      const [breach, lines] = [breachAt(simulator.world), simulator.lines()];
      const played = breach && lines && confirm(story, lines, goesOnPast(breach));
      return played && witnessed(breach.toProblem(simulator.point.node.scene?.name), played.script);
    },
  };
}

/** A goal for each rule and screen, and for each place in the source where play could fail if its variables could hold anything. */
export function faultGoals(context: SymbolicContext): FaultGoal[] {
  const blind = new Preimage(new Abstraction(context, new Map()));
  const byPlace = new Map<string, Point[]>();
  for (const point of context.points.all) {
    const { node } = point;
    // Finding out whether a minigame can fail is costly, so that is left to a goal of its own.
    const isSuspect = point.mayFail || node.kind === 'game' || blind.transferAt(point).fails.may !== NONE;
    if (isSuspect) appendTo(byPlace, `${node.kind} ${locationKey(node.at)}`, point);
  }
  return [
    ...[...byPlace.values()].map((points) => failing(points, context)),
    ...[
      ...context.story.always.map(keeping),
      ...context.story.screens.filter(({ passage }) => passage.risks).map(showing),
    ].map((duty) => breaking(duty, context)),
  ];
}
