import { appendTo, entryAt } from '../../base/maps.js';
import { Fault } from '../../base/problem.js';
import { type Location, locationKey } from '../../base/source.js';
import { type Read, readsOf } from '../../expr/reads.js';
import { ruleFault } from '../../runtime/step.js';
import type { World } from '../../runtime/world.js';
import { isWaiting, type Node, type Rule, type Screen } from '../../story/model.js';
import { FAILS } from '../facts/outcomes.js';
import type { Point } from '../graph/points.js';
import { screenFault } from '../moves/breaches.js';
import { type Finding, witnessed } from '../proof/finding.js';
import { confirm, goesOnPast, stopsWith } from '../proof/witness.js';
import type { SymbolicContext } from './context.js';
import { ALL, NONE } from './diagram-store.js';
import { Evaluation } from './evaluation.js';
import type { Extent } from './leaves.js';
import type { Goal } from './refinement.js';
import type { Simulator } from './simulator.js';
import { suspectsIn } from './suspects.js';

export interface FaultGoal extends Goal {
  readonly kind: 'node' | 'rule' | 'screen';
  readonly at: Location;
  /** Set for a rule, which is tried at each of the goal's points. */
  readonly rule?: Rule | undefined;
  /** Plays the simulator's game for real. Undefined if it does not show the fault. */
  confirm(simulator: Simulator): Finding | undefined;
}

export function running(nodes: readonly Node[], { points }: SymbolicContext): Goal {
  return { points: nodes.flatMap((node) => points.of(node)), statesAt: () => ALL, isMet: () => true };
}

function failing(points: readonly Point[], { story, facts }: SymbolicContext): FaultGoal {
  let met: { way: number; fault: Fault } | undefined;
  return {
    kind: 'node',
    at: entryAt(points, 0).node.at,
    points,
    statesAt(point, preimage, mode) {
      if (facts.mayFailAt(point)) return mode === 'may' || point.onward.length === 0 ? ALL : NONE;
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
  readonly at: Location;
  readonly rule?: Rule;
  readonly reads: readonly Read[];
  isBrokenIn(here: Evaluation): Extent;
  breachAt(world: World): Fault | undefined;
}

const keeping = (rule: Rule): Duty => ({
  reads: readsOf(rule.condition.tree),
  at: rule.at,
  rule,
  isBrokenIn: (here) => here.leaves.extentOf(here.evaluate(rule.condition.tree), false),
  breachAt: (world) => (rule.condition.holds(world) ? undefined : ruleFault(rule)),
});

const showing = (screen: Screen): Duty => ({
  reads: screen.passage.risks ?? [],
  at: screen.at,
  isBrokenIn: (here) => here.leaves.extentOf(here.tell(screen.passage), FAILS),
  breachAt: (world) => screenFault(screen, world),
});

function breaking({ at, rule, reads, isBrokenIn, breachAt }: Duty, { story, points }: SymbolicContext): FaultGoal {
  return {
    kind: rule ? 'rule' : 'screen',
    at,
    rule,
    points: points.all.filter(({ node }) => isWaiting(node)),
    reads,
    statesAt(point, preimage, mode) {
      const { abstraction } = preimage;
      const certainty = mode === 'may' ? 'may' : 'sure';
      const broken = isBrokenIn(new Evaluation(abstraction, point))[certainty];
      return broken === NONE ? NONE : abstraction.diagrams.and(broken, preimage.transferAt(point).waits[certainty]);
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

/** A goal for each rule and screen, and for each place in the source where play may fail as far as the facts tell. */
export function faultGoals(context: SymbolicContext): FaultGoal[] {
  const byPlace = new Map<string, Point[]>();
  for (const point of suspectsIn(context)) appendTo(byPlace, `${point.node.kind} ${locationKey(point.node.at)}`, point);
  return [
    ...[...byPlace.values()].map((points) => failing(points, context)),
    ...[
      ...context.story.always.map(keeping),
      ...context.story.screens.filter(({ passage }) => passage.risks).map(showing),
    ].map((duty) => breaking(duty, context)),
  ];
}
