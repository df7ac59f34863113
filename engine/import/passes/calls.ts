// Our calls have no variables of their own, and only so many can be pending. Both languages expect otherwise.
import { limits } from '../../base/limits.js';
import { remembered } from '../../base/maps.js';
import type { Builder } from '../flow/builder.js';
import {
  type Action,
  become,
  bodyOf,
  cellSetBy,
  erase,
  insertAfter,
  type Node,
  type NodeOf,
  nodeOf,
  onward,
  predecessors,
  reachable,
  termsOf,
} from '../flow/graph.js';
import { type Cell, cellsIn, compare, literal, ONE, sum, valueIn, ZERO } from '../flow/terms.js';

type Call = NodeOf<'call'>;

/** A recursion that has nothing to remember can go this many times as deep. */
const UNBURDENED = 3;

const callsAmong = (nodes: Iterable<Node>): Call[] => [...nodes].filter((node) => node.kind === 'call');

const jumpInstead = (call: Call): void => become(call, { kind: 'pass' }, [call.entry]);

export function isTailCall(call: Node): boolean {
  const after = reachable(call.to, (node) => (node.kind === 'pass' ? node.to : []));
  return [...after].some(({ kind }) => kind === 'return');
}

/** The nodes from which the present call can still return. */
function returning(nodes: ReadonlySet<Node>): Set<Node> {
  const before = predecessors(nodes, onward);
  const found = new Set([...nodes].filter(({ kind }) => kind === 'return'));
  for (const node of found)
    for (const earlier of before.get(node) ?? [])
      if (earlier.kind !== 'forget' && (earlier.kind !== 'call' || onward(earlier).every((next) => found.has(next))))
        found.add(earlier);
  return found;
}

/** The calls that can be made again while they are still pending. */
function recursive(nodes: ReadonlySet<Node>, canReturn: ReadonlySet<Node>): Call[] {
  const inner = new Map<Node, Node[]>();
  const within = (entry: Node): Node[] =>
    callsAmong(reachable([entry], (node) => node.to.filter((next) => canReturn.has(next))));
  const nested = (call: Node): Node[] =>
    call.kind === 'call' ? remembered(inner, call.entry, () => within(call.entry)) : [];
  return callsAmong(nodes).filter((call) => reachable(nested(call), nested).has(call));
}

function isLive(cell: Cell, after: readonly Node[], outlivesReturn: boolean): boolean {
  const reads = (node: Node): boolean =>
    (node.kind === 'return' && outlivesReturn) || termsOf(node).some((term) => cellsIn(term).includes(cell));
  return [...reachable(after, (node) => (cellSetBy(node) === cell ? [] : onward(node)))].some(reads);
}

const copy = (cell: Cell, from: Cell): Action => ({ kind: 'set', cell, value: valueIn(from) });
const twinOf = (cell: Cell, suffix: string): Cell => {
  const { names, at, type, start, set } = cell;
  return { names: [[set?.names[0], names[0], suffix].filter(Boolean).join('_')], at, type, start };
};

class CallLowering {
  private readonly stacks = new Map<Cell, { readonly push: Node; readonly pop: Node }>();
  private readonly written = new Map<Node, Set<Cell | undefined>>();

  constructor(private readonly builder: Builder) {}

  private get depth(): Cell {
    return this.builder.helper('call_depth', 0, { min: 0, max: limits.importedRecursion * UNBURDENED });
  }

  private routine(name: string, { at }: Cell, actions: readonly Action[]): Node {
    const entry = this.builder.label({ names: [name], at, isScene: true });
    insertAfter(entry, ...actions, { kind: 'return' });
    return entry;
  }

  private stackOf(cell: Cell): { push: Node; pop: Node } {
    return remembered(this.stacks, cell, () => {
      const levels = Array.from({ length: limits.importedRecursion }, (_, level) => twinOf(cell, String(level + 1)));
      const pairs = levels.map((level, index) => [level, levels[index - 1] ?? cell] as const);
      const [name = ''] = twinOf(cell, '').names;
      return {
        push: this.routine(`remember_${name}`, cell, pairs.map(([deeper, nearer]) => copy(deeper, nearer)).reverse()),
        pop: this.routine(
          `recall_${name}`,
          cell,
          pairs.map(([deeper, nearer]) => copy(nearer, deeper)),
        ),
      };
    });
  }

  /** The caller's own cells that the call would spoil. */
  private spoilt(call: Call, sharesFrame: ReadonlySet<Node>, canReturn: ReadonlySet<Node>): Cell[] {
    const { keeps, opening, entry } = call;
    if (!keeps || !opening) return [];
    const passing = reachable([opening], (node) => (node === call ? [] : node.to));
    const inside = remembered(this.written, entry, () => {
      const body = reachable([entry], (node) => onward(node).filter((next) => canReturn.has(next)));
      return new Set([...body].map(cellSetBy));
    });
    return [...new Set([...[...passing].map(cellSetBy), ...inside])]
      .filter((cell) => cell !== undefined)
      .filter((cell) => keeps(cell) && isLive(cell, call.to, sharesFrame.has(call)));
  }

  private protect(call: Call, cells: readonly Cell[], isRecursive: boolean): void {
    const { builder } = this;
    const { opening = call } = call;
    if (!isRecursive) {
      const spares = cells.map((cell) => [cell, twinOf(cell, 'kept')] as const);
      insertAfter(opening, ...spares.map(([cell, spare]) => copy(spare, cell)));
      insertAfter(call, ...spares.map(([cell, spare]) => copy(cell, spare)));
      return;
    }
    builder.at = call.at;
    const [depth, stacks] = [this.depth, cells.map((cell) => this.stackOf(cell))];
    const step = (sign: '+' | '-'): Action => ({ kind: 'set', cell: depth, value: sum(sign, valueIn(depth), ONE) });
    const most = limits.importedRecursion * (cells.length > 0 ? 1 : UNBURDENED);
    const { to } = opening;
    builder.from(opening, () => {
      const message = `This recursion goes more than ${most} calls deep, which Plankwalk cannot follow.`;
      builder.giveUpIf(compare('>=', valueIn(depth), literal(most)), message);
      builder.add(step('+'));
      for (const { push } of stacks) builder.add({ kind: 'call', entry: push });
      builder.cursor.to = to;
    });
    insertAfter(call, ...stacks.map(({ pop }): Action => ({ kind: 'call', entry: pop })), step('-'));
  }

  /** Where play leaves a call for good, the calls that were pending are dropped, or they would pile up. */
  private forget(nodes: ReadonlySet<Node>, canReturn: ReadonlySet<Node>, hasDepth: boolean): void {
    const calls = callsAmong(nodes);
    const inCall = reachable(
      calls.map(({ entry }) => entry),
      (node) => (canReturn.has(node) ? onward(node) : []),
    );
    const before = predecessors(nodes, onward);
    const leadsToCall = reachable(calls, (node) => before.get(node) ?? []);
    const matters = reachable(
      [...nodes].filter(({ kind }) => kind === 'return'),
      (node) => before.get(node) ?? [],
    );
    const stillInCall = reachable([...inCall], (node) => (node.kind === 'forget' ? [] : node.to));
    const resets: Action[] = hasDepth ? [{ kind: 'set', cell: this.depth, value: ZERO }] : [];
    for (const node of nodes) {
      if (node.kind === 'forget' && stillInCall.has(node) && matters.has(node)) insertAfter(node, ...resets);
      else if (node.kind === 'forget') erase(node);
      if (!inCall.has(node) || !canReturn.has(node)) continue;
      node.to = node.to.map((next) => {
        if (canReturn.has(next) || !leadsToCall.has(next)) return next;
        const forgetting = nodeOf({ kind: 'forget' }, node.at, next);
        insertAfter(forgetting, ...resets);
        return forgetting;
      });
    }
  }

  run(): void {
    const { roots } = this.builder;
    const [all, couldReturn] = [reachable(roots), returning(reachable(roots))];
    const openings = callsAmong(all).flatMap(({ opening }) => opening ?? []);
    for (const call of callsAmong(all)) if (!couldReturn.has(call.entry)) jumpInstead(call);
    for (const call of recursive(all, couldReturn).filter(isTailCall)) jumpInstead(call);
    const nodes = reachable(roots);
    const canReturn = returning(nodes);
    const [calls, cycles] = [callsAmong(nodes), new Set(recursive(nodes, canReturn))];
    const shared = new Set(calls.filter(({ keeps }) => !keeps).map(({ entry }) => entry));
    const sharesFrame = new Set([...shared].flatMap((entry) => [...bodyOf(entry)]));
    const spoilt = calls.map((call) => this.spoilt(call, sharesFrame, canReturn));
    this.forget(nodes, canReturn, cycles.size > 0);
    for (const [index, call] of calls.entries()) this.protect(call, spoilt[index] ?? [], cycles.has(call));
    for (const opening of openings) erase(opening);
  }
}

export const lowerCalls = (builder: Builder): void => new CallLowering(builder).run();
