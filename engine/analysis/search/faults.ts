import { type Problem, problemAt } from '../../base/problem.js';
import { locationKey } from '../../base/source.js';
import { quoted } from '../../base/wording.js';
import { Dice } from '../../runtime/dice.js';
import { loopFault, ruleFault, sceneOfFault } from '../../runtime/step.js';
import type { Node } from '../../story/model.js';
import { type Finding, problemKey, witnessed } from '../proof/finding.js';
import { confirm, linesAlong, pathThrough, type Replay } from '../proof/witness.js';
import { ASKS, IS_FAULT, type Search } from './search.js';
import { ShortestPaths } from './shortest-paths.js';
import { findTraps, type Traps } from './traps.js';

// Past these, a fault is still reported, but without the way to it.
const LONGEST_PATH = 400_000;
const MOST_HOPS_IN_ALL = 3_000_000;
const MOST_REMEASURES = 20;
const MOST_LOOPS_TRIED = 300;

/** Turns the states in which play goes wrong into findings, each with a shortest way there. */
export class FaultFinder {
  private readonly traps: Traps;
  private allPaths: ShortestPaths | undefined;
  private hopsLeft = MOST_HOPS_IN_ALL;
  private remeasuresLeft = MOST_REMEASURES;

  constructor(private readonly search: Search) {
    this.traps = findTraps(search);
  }

  findAll(): Finding[] {
    return [...this.faults(), ...this.loops(), ...this.breaches(), ...this.softLocks()];
  }

  private get paths(): ShortestPaths {
    this.allPaths ??= new ShortestPaths(this.search);
    return this.allPaths;
  }

  private *statesWhere(test: (state: number) => boolean): Generator<number> {
    for (let state = 0; state < this.search.size; state++) if (test(state)) yield state;
  }

  /** The nearest of the states at each place in the source, nearest first. */
  private nearestByPlace(states: Iterable<number>, paths: ShortestPaths): number[] {
    const byNode = new Map<Node, number>();
    for (const state of states) {
      const { node } = this.search.codec.layoutAt(state);
      const best = paths.nearest([byNode.get(node) ?? state, state]);
      if (best !== undefined) byNode.set(node, best);
    }
    const byPlace = new Map<string, number>();
    for (const [node, state] of [...byNode].sort(([, a], [, b]) => (paths.answers[a] ?? 0) - (paths.answers[b] ?? 0))) {
      if (!byPlace.has(locationKey(node.at))) byPlace.set(locationKey(node.at), state);
    }
    return [...byPlace.values()];
  }

  /** A minigame's paths are found only once a route uses them, and may prove longer than was assumed. */
  private wayTo(
    goal: () => number | undefined,
    paths: ShortestPaths,
    isRight: (replayed: Replay) => boolean,
    toQuestion = false,
  ): Replay | undefined {
    const { search } = this;
    for (;;) {
      const state = goal();
      const hops = state === undefined ? undefined : paths.hopsTo(state, Math.min(LONGEST_PATH, this.hopsLeft));
      if (state === undefined || !hops) return undefined;
      this.hopsLeft -= hops.length;
      const answers = hops.reduce((sum, hop) => {
        const summary = search.summaries.get(hop.state);
        return sum + (summary ? (pathThrough(summary, hop.move)?.answers ?? 0) : search.traitsOf(hop.state) & ASKS);
      }, 0);
      if (answers > (paths.answers[state] ?? 0) && this.remeasuresLeft-- > 0) {
        paths.measure();
        continue;
      }
      const lines = linesAlong(hops, search, { toQuestion });
      return lines && confirm(search.story, lines, isRight);
    }
  }

  private stoppedAs(expected: Problem, state: number): Finding {
    const replayed = this.wayTo(
      () => state,
      this.paths,
      ({ fault }) => !!fault && problemKey(fault) === problemKey(expected),
    );
    return witnessed(replayed?.fault ?? expected, replayed?.script);
  }

  private faults(): Finding[] {
    const { search } = this;
    return [...this.statesWhere((state) => search.traitsOf(state) === IS_FAULT)].flatMap((state) => {
      const { fault, node } = search.codec.layoutAt(state);
      return fault ? [this.stoppedAs(fault.toProblem(node.scene?.name), state)] : [];
    });
  }

  private loops(): Finding[] {
    const { codec, mover } = this.search;
    const { world } = mover;
    const { canStop } = this.traps;
    if (!canStop.includes(0)) return [];
    const findings = new Map<string, Finding>();
    const doomed = this.nearestByPlace(
      this.statesWhere((state) => !canStop[state]),
      this.paths,
    );
    for (const state of doomed.slice(0, MOST_LOOPS_TRIED)) {
      codec.decode(state, world);
      world.chance = Dice.fromSeed(0);
      const fault = loopFault(world);
      const problem = fault.toProblem(sceneOfFault(fault, world));
      world.rollBack();
      if (!findings.has(problemKey(problem))) findings.set(problemKey(problem), this.stoppedAs(problem, state));
    }
    world.chance = mover.chance;
    return [...findings.values()];
  }

  private breaches(): Finding[] {
    return [...this.search.breaches].map(([rule, list]) => {
      const nearest = (): number | undefined => this.paths.nearest(list.data.subarray(0, list.length));
      const replayed = this.wayTo(nearest, this.paths, ({ fault }) => !fault, true);
      const { node } = this.search.codec.layoutAt(nearest() ?? 0);
      return witnessed(ruleFault(rule).toProblem(node.scene?.name), replayed?.script);
    });
  }

  private softLocks(): Finding[] {
    const { search } = this;
    const { canLeave } = this.traps;
    if (!canLeave.includes(0)) return [];
    const isLocked = (state: number): boolean => !canLeave[state] && (search.traitsOf(state) & ASKS) !== 0;
    // Only the first question of a trap is reported, so no path goes on through one.
    const paths = new ShortestPaths(search, (state, target) => !isLocked(state) || canLeave[target] === 1);
    return this.nearestByPlace(this.statesWhere(isLocked), paths).map((state) => {
      const { node } = search.codec.layoutAt(state);
      const replayed = this.wayTo(
        () => state,
        paths,
        ({ fault }) => !fault,
        true,
      );
      const message = `From here the player is still asked, but can never reach an ending.\n${pointOfNoReturn(replayed)}`;
      return witnessed(problemAt('soft-lock', node.at, message, node.scene?.name), replayed?.script);
    });
  }
}

function pointOfNoReturn(replayed: Replay | undefined): string {
  const last = replayed?.script.steps.at(-1);
  if (!last) return `${replayed ? 'That is so from the first question on. ' : ''}Add a way out of here.`;
  const luck = last.chance.length > 0 ? ', with the chance results that follow it' : '';
  const choice = `${quoted(last.answer.label)} in ${quoted(replayed?.lastAskedIn ?? '')}${luck}`;
  return `The point of no return is ${choice}. Guard that choice, or add a way out.`;
}
