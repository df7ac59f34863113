import type { ProblemList } from '../../base/problem.js';
import type { Location } from '../../base/source.js';
import { Formula } from '../../expr/formula.js';
import type { Slot } from '../../expr/scope.js';
import { ownTemplate } from '../../expr/template.js';
import { type Expression, literal } from '../../expr/tree.js';
import type { BranchNode, Gap, Node, NodeBase, Passage, Scene } from '../model.js';
import type { Condition, Effect, Remark, Text } from '../tree.js';
import type { PartBuilder } from './parts.js';
import { passageOf, SILENCE } from './passages.js';

type Placed = Omit<NodeBase, 'at'>;
type Unplaced<N = Node> = N extends Node ? Omit<N, keyof Placed> : never;

const ALWAYS = new Formula(literal(true));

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
  };
  return fields;
}

/** Collects a story's nodes as its tree is lowered. */
export class GraphBuilder {
  readonly nodes: Node[] = [];
  readonly gaps: Gap[] = [];
  readonly scenes = new Map<string, Scene>();
  /** The test that a way to a beat comes to first, where the beat has an "if". */
  readonly gates = new Map<string, BranchNode>();
  /** The scene being lowered. */
  scene: Scene | undefined;
  /** What coming to that scene does first, even by one of its beats: a room becomes the present one. */
  arriving: (next: Node) => Node = (next) => next;
  /** Stands in for a link not yet made, and for one that a reported problem left out. */
  readonly nowhere: Node;
  /** The entry of `each_turn`, if the story has any. */
  eachTurn: Node | undefined;
  eachRoom: Node | undefined;
  private guard: BranchNode | undefined;

  constructor(
    readonly parts: PartBuilder,
    private readonly problems: ProblemList,
    start: Location,
  ) {
    this.nowhere = this.add({ kind: 'no-route', at: start, message: 'This leads nowhere.' });
  }

  add<Fields extends Unplaced>(fields: Fields): Fields & Placed {
    const node = Object.assign(blankNode(this.nodes.length, this.scene, this.guard), fields);
    this.nodes.push(node);
    return node;
  }

  /** Builds nodes that lie in a scene. */
  inScene<T>(scene: Scene | undefined, build: () => T): T {
    const outer = this.scene;
    this.scene = scene;
    const built = build();
    this.scene = outer;
    return built;
  }

  wayInto(scene: string): Node {
    return this.gates.get(scene) ?? this.scenes.get(scene)?.entry ?? this.nowhere;
  }

  /** Reports a missing exit, unless the part that lacks it is damaged and may have lost it. */
  noExit(at: Location, isDamaged: boolean, message: string): Node {
    if (!isDamaged) this.problems.add('no-exit', at, message, this.scene?.name);
    return this.nowhere;
  }

  /** Runs `each_turn` or `each_room`, if the story has it, on the way to `next`. */
  through(routine: Node | undefined, at: Location, next: Node): Node {
    return routine ? this.add({ kind: 'call', at, place: undefined, entry: routine, next }) : next;
  }

  assign(slot: Slot, value: Expression, at: Location, next: Node): Node {
    return this.add({ kind: 'assign', at, slot, value: new Formula(value), next });
  }

  /** A node by which `check` can tell that play has been here. */
  gap(remark: Remark, isTold: boolean, onward: Node): Node {
    const template = ownTemplate(`[${remark.message}]`, remark.at);
    const next = isTold ? this.say({ ...SILENCE, kind: 'paragraph', template }, remark.at, onward) : onward;
    const slot = this.parts.counter(`(unsupported ${this.gaps.length + 1})`).index;
    const node = this.add({ kind: 'count', at: remark.at, slot, next });
    this.gaps.push({ ...remark, node });
    return node;
  }

  excusedIf(mayDoom: boolean, at: Location, next: Node): Node {
    return mayDoom ? this.add({ kind: 'may-doom', at, next }) : next;
  }

  passage(text: Text, counter: Slot): Passage {
    return passageOf(text, counter, this.parts);
  }

  /** The nodes for a `do`, leading on to `next`. */
  effects(effects: readonly Effect[], counter: Slot, next: Node): Node {
    return effects.reduceRight<Node>((after, effect) => {
      const { at } = effect;
      if (effect.kind === 'assign')
        return this.add({ kind: 'assign', at, slot: effect.target.slot, value: effect.value, next: after });
      const branch = this.branch(effect.condition, at, true);
      return this.within(branch, () => {
        branch.yes = this.effects(effect.effects, counter, this.say(this.passage(effect.say, counter), at, after));
        branch.no = this.effects(effect.otherwise, counter, after);
      });
    }, next);
  }

  say(passage: Passage, at: Location, next: Node): Node {
    if (passage === SILENCE) return next;
    return passage.showings.reduce<Node>(
      (after, slot) => this.add({ kind: 'count', at, slot, next: after }),
      this.add({ kind: 'say', at, passage, next }),
    );
  }

  branch(condition: Condition | undefined, at: Location, rejoins: boolean): BranchNode {
    return this.add({
      kind: 'branch',
      at: condition?.at ?? at,
      condition: condition?.formula ?? ALWAYS,
      source: condition?.source ?? '',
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
