// Diverts, tunnels and threads. A tunnel is a call, unless choices are pending: it is then followed in place, as a
// thread always is, since a choice that it offers must be asked together with those of others.
import type { Location } from '../../base/source.js';
import type { Node } from '../flow/graph.js';
import { EMPTY, equals, literal, TRUE, valueIn } from '../flow/terms.js';
import type { Evaluator, Shared } from './expressions.js';
import { pass } from './functions.js';
import type { Divert, TunnelOnwards } from './inkjs.js';
import { type Frame, frameKey, tempsOf } from './names.js';
import type { Offer } from './offers.js';
import { flowOf, isPlace, type Place, pathOf } from './tree.js';

/** Where play goes on, after a thread or a tunnel that is followed in place. */
interface Resumption {
  readonly next: number;
  readonly context: Context;
  readonly at: Location;
}

export interface Context {
  readonly frame: Frame;
  readonly isCaptured: boolean;
  readonly thread?: Resumption | undefined;
  readonly tunnel?: Resumption | undefined;
}

export interface State {
  /** The instruction to lower next. */
  next: number;
  readonly context: Context;
  pending: readonly Offer[];
  cursor: Node;
  readonly at: Location;
  /** It starts at a place's own label. */
  isArriving?: boolean;
}

const keys = new WeakMap<Context, string>();

export function keyOf(context: Context): string {
  const { frame, isCaptured, thread, tunnel } = context;
  const outer = (resumption: Resumption | undefined): string =>
    resumption ? `(${resumption.next} ${keyOf(resumption.context)})` : '-';
  const key = keys.get(context) ?? `${frameKey(frame)} ${isCaptured} ${outer(thread)} ${outer(tunnel)}`;
  keys.set(context, key);
  return key;
}

const DEEPEST = 12;
const nesting = ({ thread, tunnel }: Context): number =>
  Math.max(thread ? 1 + nesting(thread.context) : 0, tunnel ? 1 + nesting(tunnel.context) : 0);

interface Ways {
  labelFor(place: Place, context: Context, pending?: readonly Offer[]): Node;
  resume(state: State): void;
  stop(state: State, isImplied: boolean): void;
}

export class Diverts {
  constructor(
    private readonly shared: Shared,
    private readonly ways: Ways,
  ) {}

  private each(divert: Divert, evaluator: Evaluator, go: (place: Place) => void): void {
    const { targetContent } = divert;
    if (isPlace(targetContent)) go(targetContent);
    else
      this.shared.builder.oneOf(
        evaluator.places(evaluator.variable(divert.PathAsVariableName() ?? '', divert) ?? []),
        go,
      );
  }

  private jump(from: Divert | undefined, place: Place, context: Context, pending: readonly Offer[]): void {
    const { builder, counts } = this.shared;
    if (flowOf(place).isFunction) builder.giveUpIf(TRUE, 'This diverts to a function.');
    else {
      counts.jump(from?.targetContent ? from : undefined, place);
      builder.jump(this.ways.labelFor(place, context, pending));
    }
  }

  /** A flow that is entered inside a thread gets temporary variables of its own. */
  private instanceFor(place: Place, { thread, tunnel }: Context): string {
    const sites = (one: Resumption | undefined): number[] =>
      one ? [one.next, ...sites(one.context.thread), ...sites(one.context.tunnel)] : [];
    return tempsOf(flowOf(place)).length > 0 ? [...sites(thread), ...sites(tunnel)].join('.') : '';
  }

  private call(divert: Divert, place: Place, state: State, evaluator: Evaluator): void {
    const { builder, counts, targets } = this.shared;
    const { frame, opening, keeps } = pass(divert, place, evaluator, '', true);
    counts.jump(divert.targetContent ? divert : undefined, place);
    builder.add({ kind: 'call', entry: this.ways.labelFor(place, { frame, isCaptured: false }), opening, keeps });
    for (const path of builder.inferred.all('onwards')) {
      const [cell, target] = [builder.helper('onwards_to', '', { isTag: true }), targets.get(String(path))];
      if (!target) continue;
      builder.from(builder.branch(equals(valueIn(cell), path)), () => {
        builder.set(cell, EMPTY);
        this.jump(undefined, target, { ...state.context, frame: this.frameAt(target, state.context.frame) }, []);
      });
    }
  }

  private frameAt(place: Place, from: Frame): Frame {
    const flow = flowOf(place);
    return flow === from.flow && place !== flow ? from : { flow, instance: '', references: new Map() };
  }

  /** False if play does not go on to the next instruction. */
  divert(divert: Divert, state: State, evaluator: Evaluator): boolean {
    const { builder } = this.shared;
    const { context, pending, next } = state;
    if (divert.isEmpty) return true;
    if (divert.isTunnel && !context.thread && pending.length === 0 && !divert.isDone && !divert.isEnd) {
      this.each(divert, evaluator, (place) => this.call(divert, place, state, evaluator));
      return true;
    }
    const resumption = { next, context, at: builder.at };
    const inner = divert.isThread
      ? { ...context, thread: resumption }
      : divert.isTunnel
        ? { ...context, tunnel: { ...resumption, context: { ...context, thread: undefined } } }
        : context;
    if (divert.isEnd) builder.stop({ kind: 'end' });
    else if (divert.isDone) this.ways.stop(state, !divert.debugMetadata);
    else if (nesting(inner) > DEEPEST)
      builder.stop({
        kind: 'unsupported',
        message: `Threads, and tunnels inside them, nest more than ${DEEPEST} deep here.`,
      });
    else
      this.each(divert, evaluator, (place) => {
        const { frame } = pass(divert, place, evaluator, this.instanceFor(place, inner), divert.isTunnel);
        this.jump(divert, place, { ...inner, frame }, pending);
      });
    return false;
  }

  onwards({ divertAfter: after }: TunnelOnwards, state: State, evaluator: Evaluator): false {
    const { builder } = this.shared;
    const { context, pending } = state;
    const { tunnel, thread } = context;
    const back = tunnel && { ...tunnel.context, thread };
    const leave = (place: Place): void => {
      if (!after) return;
      const { frame } = pass(after, place, evaluator, back ? this.instanceFor(place, back) : '', false);
      if (frame.references.size > 0) builder.giveUpIf(TRUE, 'A "ref" cannot be passed on the way out of a tunnel.');
      else if (tunnel && back)
        this.jump(
          undefined,
          place,
          { ...back, frame: place === frame.flow ? frame : this.frameAt(place, back.frame) },
          pending,
        );
      else {
        builder.inferred.learn('onwards', pathOf(place));
        builder.set(builder.helper('onwards_to', '', { isTag: true }), literal(pathOf(place)));
        builder.stop({ kind: 'return' });
      }
    };
    if (!tunnel && (thread || pending.length > 0))
      builder.giveUpIf(TRUE, 'This leaves a tunnel while choices that it began are still to be asked.');
    else if (after && (after.isEnd || after.isDone))
      builder.giveUpIf(TRUE, 'Write "->->" and the ending on lines of their own.');
    else if (after && !after.isEmpty) this.each(after, evaluator, leave);
    else if (tunnel && back)
      this.ways.resume({ next: tunnel.next, context: back, pending, cursor: builder.cursor, at: tunnel.at });
    else builder.stop({ kind: 'return' });
    return false;
  }
}
