import type { Location } from '../base/source.js';
import { type Condition, logical, NO_FACTS } from '../expr/expression.js';
import {
  type BranchNode,
  type CallNode,
  type Node,
  type NodeBase,
  type Passage,
  type Place,
  placeKey,
  type WaitingNode,
} from './model.js';
import { NO_TEXT } from './passages.js';
import type { Symbols } from './symbols.js';

type Placed = Omit<NodeBase, 'at'>;
type Unplaced<N = Node> = N extends Node ? Omit<N, keyof Placed> : never;

const ALWAYS: Condition = logical(NO_FACTS, () => true);

/** The commonest kinds of node all take this one shape, which keeps `step` and the search on V8's fast path. */
function blankNode(id: number, scene: Placed['scene'], guard: Placed['guard']): Placed {
  const none = undefined;
  const fields = {
    id,
    scene,
    guard,
    kind: none,
    at: none,
    next: none,
    slot: none,
    passage: none,
    value: none,
    shift: none,
  };
  return fields;
}

/** Collects a story's nodes as they are compiled. */
export class GraphBuilder {
  readonly nodes: Node[] = [];
  readonly places = new Map<string, WaitingNode | CallNode>();
  /** Stands in for a link not yet made, and for one that a reported problem left out. */
  readonly nowhere: Node;
  /** The entry of `each_turn`, if the story has any. */
  eachTurn: Node | undefined;
  private guard: BranchNode | undefined;

  constructor(
    readonly symbols: Symbols,
    start: Location,
  ) {
    this.nowhere = this.add({ kind: 'no-route', at: start });
  }

  add<Fields extends Unplaced>(fields: Fields): Fields & Placed {
    const node = Object.assign(blankNode(this.nodes.length, this.symbols.scene, this.guard), fields);
    this.nodes.push(node);
    return node;
  }

  place(at: string): Place {
    const scene = this.symbols.scene?.name ?? '';
    const prefix = `${scene}\n`;
    return { scene, at: this.symbols.unique(prefix + at).slice(prefix.length) };
  }

  register<N extends WaitingNode | CallNode>(node: N): N {
    if (node.place) this.places.set(placeKey(node.place), node);
    return node;
  }

  say(passage: Passage, at: Location, next: Node): Node {
    if (passage === NO_TEXT) return next;
    return passage.showings.reduce<Node>(
      (after, slot) => this.add({ kind: 'count', at, slot, next: after }),
      this.add({ kind: 'say', at, passage, next }),
    );
  }

  branch(condition: Condition | undefined, at: Location, rejoins: boolean): BranchNode {
    return this.add({
      kind: 'branch',
      at,
      condition: condition ?? ALWAYS,
      rejoins,
      yes: this.nowhere,
      no: this.nowhere,
    });
  }

  /** Builds the sides of a branch. Where they rejoin, their nodes record it as their guard. */
  within(branch: BranchNode, build: () => void): BranchNode {
    const outer = this.guard;
    if (branch.rejoins) this.guard = branch;
    build();
    this.guard = outer;
    return branch;
  }
}
