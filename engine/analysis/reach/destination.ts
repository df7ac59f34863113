import { entryAt } from '../../base/maps.js';
import { faultOf } from '../../base/problem.js';
import type { Location } from '../../base/source.js';
import { readsOf, readsOfAll } from '../../expr/reads.js';
import { Site } from '../../expr/site.js';
import { constantOf, type Expression, logic } from '../../expr/tree.js';
import { movesAt } from '../../runtime/moves.js';
import { cellOf, type World } from '../../runtime/world.js';
import { fullName } from '../../story/full-name.js';
import { type CompiledStory, isWaiting, lateEndsOf, type Node, type Scene, writtenChoices } from '../../story/model.js';
import type { Script } from '../../walkthrough/script.js';
import { allOf, formulaOf, type Guard, testing } from '../guided/objectives.js';
import { asks } from '../moves/mover.js';
import { retrace } from '../proof/retrace.js';
import { type Sites, stretchesOf } from '../proof/texts.js';
import { writesOf } from '../reduce/flow.js';
import type { ExtraReads } from '../reduce/tracer.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { ALL, NONE } from '../symbolic/diagram-store.js';
import { Evaluation } from '../symbolic/evaluation.js';
import type { Goal } from '../symbolic/refinement.js';

/**
 * The node that completes an arrival: the one that counts the visit, or in a room, the one that puts the player there.
 * An ending that comes late is reached only at its end.
 */
function arrivalIn(scene: Scene, story: CompiledStory): Node {
  const [{ entry }, { room }] = [scene, story];
  const end = lateEndsOf(story).get(scene);
  if (end) return end;
  let node = entry.kind === 'enter' ? entry.next : entry;
  while (node.kind === 'say' || node.kind === 'may-doom') node = node.next;
  return node.kind === 'assign' && node.slot === room && node.scene === entry.scene ? node : entry;
}

/** Where a scene is arrived at, or else the first of each choice with that id. Empty if there is neither. */
export function nodesNamed(typed: string, story: CompiledStory): Node[] {
  const choices = story.nodes.flatMap((node) => (node.kind === 'menu' ? node.choices : []));
  const name = fullName(typed, [...story.scenes.keys(), ...choices.flatMap(({ id }) => id ?? [])]);
  const scene = story.scenes.get(name);
  return scene ? [arrivalIn(scene, story)] : choices.flatMap(({ id, next }) => (id === name ? next : []));
}

/** At each of some nodes, with the same condition. */
export const sitesAt = (nodes: readonly Node[], condition?: Expression): Sites =>
  new Map(nodes.map((node) => [node, condition]));

/** The text, choice or scene that is written on a line. Empty if there is none. */
export function sitesOnLine(isOnLine: (at: Location) => boolean, story: CompiledStory): Sites {
  const stretch = stretchesOf(story, true).find(({ paragraphs }) => paragraphs.some(({ at }) => isOnLine(at)));
  const choices = writtenChoices(story).filter(({ choice }) => isOnLine(choice.at));
  const scene = [...story.scenes.values()].find(({ at }) => isOnLine(at));

  return (
    stretch?.sites ??
    sitesAt(choices.length > 0 ? choices.map(({ choice }) => choice.next) : scene ? [arrivalIn(scene, story)] : [])
  );
}

/** Where play should come, and what should hold there: after the arrival is counted, and before anything is done. */
export class Destination {
  constructor(readonly sites: Sites) {}

  get nodes(): Node[] {
    return [...this.sites.keys()];
  }

  /** With another condition besides. */
  when(condition: Expression): Destination {
    const both = ([node, own]: [Node, Expression | undefined]) =>
      [node, own ? logic('and', own, condition, Site.of(node.at)) : condition] as const;
    return new Destination(new Map([...this.sites].map(both)));
  }

  readonly reads: ExtraReads = (node) => {
    const test = this.sites.get(node);
    return test ? readsOf(test) : this.sites.has(node) ? [] : undefined;
  };

  /** Reads the world with its node's write made. */
  private onArrival<T>(world: World, read: () => T): T {
    const { node } = world;
    const [written] = isWaiting(node) ? [] : writesOf(node);
    if (written === undefined) return read();
    const slot = entryAt(world.story.slots, written);
    const before = world.cell(slot);
    world.put(slot.index, node.kind === 'assign' ? cellOf(constantOf(node.value.tree) ?? before) : Number(before) + 1);
    try {
      return read();
    } finally {
      world.put(slot.index, before);
    }
  }

  /** A prover that takes a minigame whole says whether play waits there. */
  readonly isMet = (world: World, isAsked?: boolean): boolean => {
    const { node } = world;
    if (!this.sites.has(node)) return false;
    const test = this.sites.get(node);
    try {
      if (test && !this.onArrival(world, () => formulaOf(test).holds(world))) return false;
      return !isWaiting(node) || node.kind === 'end' || (isAsked ?? movesAt(world).kind !== 'none');
    } catch (thrown) {
      faultOf(thrown);
      return false;
    }
  };

  /** For the guided search. Away from its nodes, it goes by the first of them. */
  get guard(): Guard {
    const guards = new Map(
      [...new Set(this.sites.values())].map((test) => [test, test ? testing(test, true) : allOf([])]),
    );
    const [first = allOf([])] = guards.values();
    const distance = (world: World): number => {
      const guard = this.sites.has(world.node) ? guards.get(this.sites.get(world.node)) : undefined;
      if (!guard) return first.distance(world);
      return (
        this.onArrival(world, () => guard.distance(world)) || (isWaiting(world.node) ? Number(!this.isMet(world)) : 0)
      );
    };
    return { slots: [...guards.values()].flatMap(({ slots }) => slots), distance };
  }

  /** Whether a game that has been played for real comes here. A fault may stop it before, or after. */
  isMetIn(script: Script, story: CompiledStory): boolean {
    const { world, passed } = retrace(story, script);
    if (this.isMet(world)) return true;
    try {
      for (const _ of passed) if (this.isMet(world)) return true;
    } catch (thrown) {
      faultOf(thrown);
    }
    return false;
  }

  asGoal({ points }: SymbolicContext): Goal {
    const { sites } = this;
    return {
      points: this.nodes.flatMap((node) => points.of(node)),
      reads: readsOfAll([...new Set(sites.values())].flatMap((test) => test ?? [])),
      statesAt(point, preimage, mode) {
        const { node } = point;
        const { leaves, diagrams } = preimage.abstraction;
        const certainty = mode === 'may' ? 'may' : 'sure';
        const test = sites.get(node);
        const isWrite = !isWaiting(node) && writesOf(node).length > 0;
        const here = new Evaluation(preimage.abstraction, isWrite ? entryAt(point.onward, 0) : point);
        const holds = test ? leaves.extentOf(here.evaluate(test), true)[certainty] : ALL;
        if (isWrite) return preimage.beforeWriting(point, holds, mode);
        return isWaiting(node) && holds !== NONE
          ? diagrams.and(holds, preimage.transferAt(point).waits[certainty])
          : holds;
      },
      isMet: ({ world, mover }) => this.isMet(world, isWaiting(world.node) && asks(mover.survey())),
    };
  }
}
