import { entryAt } from '../../base/maps.js';
import { faultOf } from '../../base/problem.js';
import type { Formula } from '../../expr/formula.js';
import { readsOf } from '../../expr/reads.js';
import { constantOf } from '../../expr/tree.js';
import { cellOf, type World } from '../../runtime/world.js';
import type { CompiledStory, Node, Scene } from '../../story/model.js';
import type { Script } from '../../walkthrough/script.js';
import type { Guard } from '../guided/objectives.js';
import { allOf, testing } from '../guided/objectives.js';
import { retrace } from '../proof/retrace.js';
import { writesOf } from '../reduce/flow.js';
import type { ExtraReads } from '../reduce/tracer.js';
import type { SymbolicContext } from '../symbolic/context.js';
import { ALL } from '../symbolic/diagram-store.js';
import { Evaluation } from '../symbolic/evaluation.js';
import type { Goal } from '../symbolic/refinement.js';

/** The node that completes an arrival: the one that counts the visit, or in a room, the one that puts the player there. */
function arrivalIn({ entry }: Scene, { room }: CompiledStory): Node {
  let node = entry.kind === 'enter' ? entry.next : entry;
  while (node.kind === 'say' || node.kind === 'may-doom') node = node.next;
  return node.kind === 'assign' && node.slot === room && node.scene === entry.scene ? node : entry;
}

/** Where a scene is arrived at, or else the first of each choice with that id. Empty if there is neither. */
export function nodesNamed(name: string, story: CompiledStory): Node[] {
  const scene = story.scenes.get(name);
  if (scene) return [arrivalIn(scene, story)];
  return story.nodes.flatMap((node) =>
    node.kind === 'menu' ? node.choices.flatMap(({ id, next }) => (id === name ? next : [])) : [],
  );
}

/** Where play should come, and what should hold there: after the arrival is counted, and before anything is done. */
export class Destination {
  readonly nodes: ReadonlySet<Node>;

  constructor(
    nodes: readonly Node[],
    private readonly condition: Formula | undefined,
  ) {
    this.nodes = new Set(nodes);
  }

  readonly reads: ExtraReads = (node) => {
    if (!this.nodes.has(node)) return undefined;
    return this.condition ? readsOf(this.condition.tree) : [];
  };

  /** Reads the world with its node's write made. */
  private onArrival<T>(world: World, read: () => T): T {
    const { node } = world;
    const slot = entryAt(world.story.slots, entryAt(writesOf(node), 0));
    const before = world.cell(slot);
    world.put(slot.index, node.kind === 'assign' ? cellOf(constantOf(node.value.tree) ?? before) : Number(before) + 1);
    try {
      return read();
    } finally {
      world.put(slot.index, before);
    }
  }

  readonly isMet = (world: World): boolean => {
    try {
      return this.nodes.has(world.node) && this.onArrival(world, () => this.condition?.holds(world) ?? true);
    } catch (thrown) {
      faultOf(thrown);
      return false;
    }
  };

  /** For the guided search. */
  get guard(): Guard {
    const { slots, distance } = this.condition ? testing(this.condition.tree, true) : allOf([]);
    return {
      slots,
      distance: (world) =>
        this.nodes.has(world.node) ? this.onArrival(world, () => distance(world)) : distance(world),
    };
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
    const { condition } = this;
    return {
      points: [...this.nodes].flatMap((node) => points.of(node)),
      reads: condition ? readsOf(condition.tree) : [],
      statesAt(point, preimage, mode) {
        if (!condition) return ALL;
        const arrived = new Evaluation(preimage.abstraction, entryAt(point.onward, 0));
        const holds = arrived.leaves.extentOf(arrived.evaluate(condition.tree), true);
        return preimage.beforeWriting(point, mode === 'may' ? holds.may : holds.sure, mode);
      },
      isMet: ({ world }) => this.isMet(world),
    };
  }
}
