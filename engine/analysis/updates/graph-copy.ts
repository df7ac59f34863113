import { entryAt, remembered } from '../../base/maps.js';
import { ProblemList } from '../../base/problem.js';
import { GraphBuilder } from '../../story/lower/graph.js';
import { PartBuilder } from '../../story/lower/parts.js';
import { SILENCE } from '../../story/lower/passages.js';
import {
  type CallNode,
  type CompiledStory,
  isWaiting,
  type Node,
  type Scene,
  type WaitingNode,
} from '../../story/model.js';
import type { Relocation } from './relocation.js';

/** For a story of the provers' own making, which has this one's slots and may add more. */
export const graphBeside = ({ slots, start }: CompiledStory): GraphBuilder =>
  new GraphBuilder(new PartBuilder(slots), new ProblemList(), start.at);

/** Such a story, which begins at `entry`. */
export function storyOf(graph: GraphBuilder, entry: Node, like: CompiledStory): CompiledStory {
  const { at, part } = like.start;
  const visits = graph.parts.counter('(begun)').index;
  const start: Scene = { ...like.start, at, part, visits, ending: undefined, entry };
  start.entry = graph.inScene(start, () => graph.add({ kind: 'enter', at, slot: visits, next: entry }));
  return { ...like, start, nodes: graph.nodes, slots: graph.parts.slots };
}

interface Rewrites {
  readonly relocation?: Relocation;
  /** What a way to a question leads to instead. */
  before?(question: WaitingNode, copy: Node): Node;
  /** What a call comes back to instead. */
  after?(call: CallNode, next: Node): Node;
}

/** Copies nodes into another graph. */
export class GraphCopy {
  private readonly copies: Node[];
  private readonly scenes = new Map<Scene, Scene>();
  private readonly ways = new Map<Node, Node>();

  constructor(
    private readonly nodes: readonly Node[],
    private readonly graph: GraphBuilder,
    private readonly changes: Rewrites = {},
  ) {
    this.copies = nodes.map((node) => {
      if (this.isLeftOut(node)) return graph.nowhere;
      const scene = node.scene && this.scene(node.scene);
      const copy = { ...node, id: graph.nodes.length, scene, at: changes.relocation?.at ?? node.at };
      graph.nodes.push(copy);
      return copy;
    });
    for (const [scene, copy] of this.scenes) copy.entry = this.of(scene.entry);
  }

  private isLeftOut(node: Node): boolean {
    return this.changes.relocation !== undefined && node.kind === 'say' && !node.passage.risks;
  }

  scene(scene: Scene): Scene {
    return remembered(this.scenes, scene, () => ({ ...scene, at: this.changes.relocation?.at ?? scene.at }));
  }

  of({ id }: Node): Node {
    return entryAt(this.copies, id);
  }

  /** Where a way to a node leads in the copy. */
  readonly to = (node: Node): Node => {
    if (node.kind === 'say' && this.isLeftOut(node)) return this.to(node.next);
    if (!isWaiting(node)) return this.of(node);
    const copy = this.of(node);
    return remembered(this.ways, node, () =>
      this.graph.inScene(copy.scene, () => this.changes.before?.(node, copy) ?? copy),
    );
  };

  /** Comes second, since the changes may lead into other copies. */
  link(): this {
    const { relocation } = this.changes;
    for (const node of this.nodes.filter((one) => !this.isLeftOut(one))) {
      const guard = node.guard && this.of(node.guard);
      Object.assign(this.of(node), { guard }, this.linksOf(node, relocation ? relocated(node, relocation) : node));
    }
    return this;
  }

  private linksOf(original: Node, node: Node): object {
    const { to } = this;
    const { id: _id, scene: _scene, guard: _guard, at: _at, ...own } = node;
    switch (node.kind) {
      case 'branch':
        return { ...own, yes: to(node.yes), no: to(node.no) };
      case 'draw':
        return {
          ...own,
          cards: node.cards.map((card) => ({ ...card, next: to(card.next) })),
          otherwise: to(node.otherwise),
        };
      case 'menu': {
        const choices = node.choices.map((choice) => ({ ...choice, next: to(choice.next) }));
        return {
          ...own,
          choices,
          otherwise: node.otherwise && to(node.otherwise),
          invalid: node.invalid && to(node.invalid),
        };
      }
      case 'game':
        return { ...own, outcomes: new Map([...node.outcomes].map(([name, next]) => [name, to(next)])) };
      case 'call': {
        const next = to(node.next);
        const changed = original.kind === 'call' && original.place ? this.changes.after?.(original, next) : undefined;
        return { ...own, entry: to(node.entry), next: changed ?? next };
      }
      default:
        return 'next' in node && node.next ? { ...own, next: to(node.next) } : own;
    }
  }
}

function relocated(node: Node, moved: Relocation): Node {
  switch (node.kind) {
    case 'enter':
    case 'count':
      return { ...node, slot: moved.slot(node.slot).index };
    case 'assign':
      return { ...node, slot: moved.slot(node.slot.index), value: moved.formula(node.value) };
    case 'say':
      return { ...node, passage: moved.passage(node.passage) };
    case 'branch':
      return { ...node, condition: moved.formula(node.condition) };
    case 'draw':
      return { ...node, cards: node.cards.map((card) => ({ ...card, weight: moved.formula(card.weight) })) };
    case 'menu': {
      const choices = node.choices.map(({ at, slot, label, condition, locked, ...rest }) => ({
        ...rest,
        at: moved.at ?? at,
        slot: moved.slot(slot).index,
        label: moved.template(label),
        condition: condition && moved.formula(condition),
        locked: locked && {
          ...locked,
          condition: moved.formula(locked.condition),
          reason: locked.reason && moved.template(locked.reason),
        },
      }));
      return { ...node, recap: SILENCE, ask: undefined, choices };
    }
    case 'input': {
      const [min, max] = [node.min, node.max].map((bound) => bound && moved.formula(bound));
      const prompt = node.prompt && moved.template(node.prompt);
      return { ...node, recap: SILENCE, slot: moved.slot(node.slot.index), min, max, prompt };
    }
    case 'game': {
      const computedOptions = node.computedOptions.map(({ name, at, value }) => ({
        name,
        at: moved.at ?? at,
        value: moved.formula(value),
      }));
      const into = node.into.map(({ slot, result }) => ({ slot: moved.slot(slot.index), result }));
      return { ...node, recap: SILENCE, computedOptions, into };
    }
    case 'end':
      return { ...node, recap: SILENCE };
    case 'call':
    case 'return':
    case 'forget-calls':
    case 'may-doom':
    case 'no-route':
      return node;
  }
}
