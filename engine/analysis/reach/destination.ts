import { faultOf } from '../../base/problem.js';
import type { Formula } from '../../expr/formula.js';
import { readsOf } from '../../expr/reads.js';
import type { World } from '../../runtime/world.js';
import type { CompiledStory, Node } from '../../story/model.js';
import type { ExtraReads } from '../reduce/liveness.js';
import { ALL } from '../symbolic/diagram-store.js';
import type { Goal } from '../symbolic/pursuit.js';
import type { Workshop } from '../symbolic/workshop.js';

/** A scene's first node, or else the first of each choice with that id. Empty if there is neither. */
export function nodesNamed(name: string, story: CompiledStory): Node[] {
  const scene = story.scenes.get(name);
  if (scene) return [scene.entry];
  return story.nodes.flatMap((node) =>
    node.kind === 'menu' ? node.choices.flatMap(({ id, next }) => (id === name ? next : [])) : [],
  );
}

/** Where play should come, and what should hold there: after the arrival is counted, and before anything is done. */
export class Destination {
  private readonly nodes: ReadonlySet<Node>;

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

  readonly isMet = (world: World): boolean => {
    const { node, numbers } = world;
    if (!this.nodes.has(node) || (node.kind !== 'enter' && node.kind !== 'count')) return false;
    const count = numbers[node.slot] ?? 0;
    numbers[node.slot] = count + 1;
    try {
      return this.condition?.holds(world) ?? true;
    } catch (thrown) {
      faultOf(thrown);
      return false;
    } finally {
      numbers[node.slot] = count;
    }
  };

  asGoal({ points }: Workshop): Goal {
    const { condition } = this;
    return {
      points: [...this.nodes].flatMap((node) => points.of(node)),
      reads: condition ? readsOf(condition.tree) : [],
      statesAt(point, backward, mode) {
        if (!condition) return ALL;
        const { view } = backward;
        const holds = view.leaves.extentOf(view.evaluate(condition.tree), true);
        return backward.beforeCounting(point, mode === 'may' ? holds.may : holds.sure, mode);
      },
      isMet: ({ world }) => this.isMet(world),
    };
  }
}
