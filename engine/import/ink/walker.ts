// Follows the program from each place that play can come to. A place is lowered once for each context that it is
// reached in, since ink keeps things that the story format does not: threads, and choices that are not yet asked.
import { limits } from '../../base/limits.js';
import { entryAt } from '../../base/maps.js';
import type { Node } from '../flow/graph.js';
import { is, TRUE } from '../flow/terms.js';
import { type Context, Diverts, keyOf, type State } from './diverts.js';
import { Evaluator, type Shared } from './expressions.js';
import { NOTHING } from './functions.js';
import { Choice, Conditional, Divert, FlowBase, type ParsedObject, ReturnType, TunnelOnwards } from './inkjs.js';
import { type Frame, ownerKey, tempsOf } from './names.js';
import { type Offer, Offers } from './offers.js';
import type { Instruction, Program } from './program.js';
import { isAssignment, run } from './statements.js';
import { flowOf, isBlank, type Place, plainStatementsIn, TagText } from './tree.js';

const isHeading = ({ content }: FlowBase): boolean =>
  content.some((one) => one instanceof FlowBase) &&
  plainStatementsIn(content.filter((one) => !(one instanceof FlowBase))).every(isBlank);

const depthOf = ({ thread }: Context): number => (thread ? 1 + depthOf(thread.context) : 0);

export class Walker {
  private readonly offers: Offers;
  private readonly diverts: Diverts;
  private readonly labels = new Map<string, Node>();
  private readonly firstLabels = new Map<Place, Node>();
  private readonly lowered = new Set<number>();
  /** Places still to lower; the ways out of the one in hand; and those of them that wait to meet others. */
  private readonly queue: State[] = [];
  private readonly ready: State[] = [];
  private waiting: State[] = [];

  constructor(
    private readonly shared: Shared,
    private readonly program: Program,
  ) {
    this.offers = new Offers(shared);
    this.diverts = new Diverts(shared, {
      labelFor: (place, context, pending) => this.labelFor(place, context, pending),
      resume: (state) => this.waiting.push(state),
      stop: (state, isImplied) => this.stop(state, true, isImplied),
    });
  }

  private labelFor(place: Place, given: Context, pending: readonly Offer[] = []): Node {
    const { builder, counts } = this.shared;
    const next = this.program.starts.get(place) ?? 0;
    // A tunnel that can no longer be left makes no difference, and would have the rest of the story lowered again.
    const context = this.program.returning.has(next) ? given : { ...given, tunnel: undefined };
    const key = [next, keyOf(context), ...pending.map((offer) => offer.key)].join(' ');
    const known = this.labels.get(key);
    if (known) return known;
    const isCopy = this.firstLabels.has(place);
    if (isCopy && !(place instanceof Choice)) counts.markIrregular(place);
    const own = counts.labelOf(place);
    // A choice's name is its id, and names its body only if something diverts to that.
    const node = builder.label(
      place instanceof Choice && counts.isRegular(place) ? { ...own, names: [] } : isCopy ? { ...own } : own,
    );
    this.labels.set(key, node);
    if (!isCopy) this.firstLabels.set(place, node);
    (context.thread || pending.length > 0 ? this.ready : this.queue).push({
      next,
      context,
      pending,
      cursor: node,
      at: node.at,
      isArriving: true,
    });
    return node;
  }

  entryOf(frame: Frame, isCaptured: boolean): Node {
    return this.labelFor(frame.flow, { frame, isCaptured });
  }

  private evaluatorFor({ context: { frame, isCaptured }, pending }: State): Evaluator {
    return new Evaluator(this.shared, {
      frame,
      isCaptured,
      choiceCount: frame.flow.isFunction ? undefined : () => this.offers.count(pending),
    });
  }

  /** Whether only other plain choices stand between this instruction and the question. */
  private isLastBeforeQuestion({ next, context }: State): boolean {
    const { purity } = this.shared;
    for (let index = next; !context.thread; index++) {
      const one = entryAt(this.program.instructions, index);
      if (one.op === 'out' || (one.op === 'run' && one.object instanceof Divert && one.object.isDone)) return true;
      const acts =
        one.op === 'offer' &&
        [one.object.startContent, one.object.choiceOnlyContent, one.object.condition].some((part) =>
          purity.callsOut(part),
        );
      if (acts || !(one.op === 'offer' || (one.op === 'run' && isBlank(one.object)))) break;
    }
    return false;
  }

  /** Once a thread's choice is taken no other thread is left, so its temporary variables can be the flow's own. */
  private bodyOf(choice: Choice, context: Context): Node {
    const { builder, names } = this.shared;
    const staysInTunnel = context.tunnel && this.program.returning.has(this.program.starts.get(choice) ?? 0);
    const frame = staysInTunnel ? context.frame : { ...context.frame, instance: '' };
    const start = builder.loose();
    builder.from(start, () => {
      if (frame.instance !== context.frame.instance) names.move(context.frame, frame);
      builder.jump(this.labelFor(choice, { ...context, frame, thread: undefined }));
    });
    return start;
  }

  private offer(choice: Choice, state: State): boolean {
    const { context, pending } = state;
    const maker = keyOf(context);
    if (pending.some((offer) => offer.choice === choice && offer.maker === maker)) {
      this.shared.builder.giveUpIf(TRUE, 'This choice is offered again, in a loop, before it is asked.');
      return false;
    }
    this.shared.builder.limit(pending.length + 1, limits.inkPendingChoices, 'choices at one question');
    const body = (): Node => this.bodyOf(choice, context);
    state.pending = [
      ...pending,
      this.offers.make(choice, this.evaluatorFor(state), maker, this.isLastBeforeQuestion(state), body),
    ];
    return true;
  }

  private stop(state: State, isDone: boolean, isImplied: boolean): void {
    const { builder, names } = this.shared;
    const { thread, frame } = state.context;
    if (frame.flow.isFunction) {
      builder.setAll(names.resultOf(frame.flow).assignments(NOTHING, true));
      builder.stop({ kind: 'return' });
    } else if (thread) this.waiting.push({ ...thread, pending: state.pending, cursor: builder.cursor });
    else this.offers.ask(state.pending, isDone, isImplied);
  }

  private fork({ object, arms, join }: Instruction & { op: 'fork' }, state: State): void {
    const { builder } = this.shared;
    const go = (next: number, cursor: Node): number => this.ready.push({ ...state, next, cursor, at: builder.at });
    for (const [index, ask] of this.evaluatorFor(state).tests(object).entries()) {
      const test = ask();
      const isLast = is(test, true) && (!(object instanceof Conditional) || object.branches[index]?.isElse);
      go(entryAt(arms, index), isLast ? builder.cursor : builder.branch(test, true));
      if (isLast) return;
    }
    go(join, builder.cursor);
  }

  /** False if play does not go on to the next instruction. */
  private statement(object: ParsedObject | TagText, state: State): boolean {
    const { builder, names } = this.shared;
    const [evaluator, { frame }] = [this.evaluatorFor(state), state.context];
    if (object instanceof Divert) return this.diverts.divert(object, state, evaluator);
    if (object instanceof TunnelOnwards) return this.diverts.onwards(object, state, evaluator);
    if (object instanceof ReturnType) {
      const value = object.returnedExpression ? evaluator.value(object.returnedExpression) : NOTHING;
      builder.setAll(names.resultOf(frame.flow).assignments(value, true));
      builder.stop({ kind: 'return' });
      return false;
    }
    if (isAssignment(object) && state.pending.some(({ maker }) => maker.startsWith(ownerKey(frame)))) {
      const name = 'variableName' in object ? object.variableName : (object.varIdentifier?.name ?? '');
      const isKept =
        tempsOf(frame.flow).includes(name) &&
        !frame.references.has(name) &&
        !('isDeclaration' in object && object.isDeclaration);
      if (isKept)
        builder.giveUpIf(TRUE, 'This changes a temporary variable, of which a choice above has kept the old value.');
    }
    run(object, evaluator);
    return true;
  }

  private step(instruction: Instruction, state: State): boolean {
    const { builder, counts } = this.shared;
    switch (instruction.op) {
      case 'run':
        return this.statement(instruction.object, state);
      case 'offer':
        return this.offer(instruction.object, state);
      case 'skip':
        state.next = instruction.to;
        return true;
      case 'place':
        if (!state.isArriving) builder.jump(this.labelFor(instruction.object, state.context, state.pending));
        else if (!(instruction.object instanceof FlowBase)) counts.count(instruction.object);
        return Boolean(state.isArriving);
      case 'fall': {
        const { object, to } = instruction;
        const frame = to instanceof FlowBase ? { flow: to, instance: '', references: new Map() } : state.context.frame;
        counts.jump(object, to);
        builder.jump(this.labelFor(to, { ...state.context, frame }, state.pending));
        return false;
      }
      case 'fork':
        this.fork(instruction, state);
        return false;
      case 'join':
        this.waiting.push({ ...state, cursor: builder.cursor, at: builder.at });
        return false;
      case 'out':
        this.stop(state, instruction.isDone, true);
        return false;
    }
  }

  private follow(state: State): void {
    const { builder, compiled } = this.shared;
    [builder.cursor, builder.at, builder.frame] = [state.cursor, state.at, ownerKey(state.context.frame)];
    for (let goesOn = true; goesOn; state.isArriving = false) {
      const instruction = entryAt(this.program.instructions, state.next);
      this.lowered.add(state.next++);
      const object =
        instruction.op === 'run' || instruction.op === 'offer' || instruction.op === 'fork'
          ? instruction.object
          : undefined;
      if (object && !(object instanceof TagText) && !isBlank(object))
        builder.at = compiled.placeOf(object) ?? builder.at;
      goesOn = this.step(instruction, state);
    }
  }

  /** The ways that wait at the innermost, earliest place become one. No other way can still come there. */
  private meet(): State | undefined {
    const [first] = this.waiting.sort((a, b) => depthOf(b.context) - depthOf(a.context) || a.next - b.next);
    if (!first) return undefined;
    const meets = ({ next, context }: State): boolean => next === first.next && keyOf(context) === keyOf(first.context);
    const ways = this.waiting.filter(meets);
    this.waiting = this.waiting.filter((state) => !meets(state));
    const [pending, cursor] = [this.offers.merge(ways), this.shared.builder.loose(undefined, first.at)];
    for (const way of ways) way.cursor.to = [cursor];
    return { ...first, pending, cursor };
  }

  private drain(): void {
    for (const first of this.queue)
      for (let state: State | undefined = first; state; state = this.ready.pop() ?? this.meet()) this.follow(state);
    this.queue.length = 0;
  }

  /** Lowers the story, and then each stretch that nothing leads to, so that it is reported and kept by `import`. */
  walk(): void {
    const { builder, compiled, counts } = this.shared;
    const contextAt = (object: ParsedObject): Context => ({
      frame: { flow: flowOf(object), instance: '', references: new Map() },
      isCaptured: false,
    });
    builder.roots.push(this.labelFor(compiled.story, contextAt(compiled.story)));
    this.drain();
    for (const [next, instruction] of this.program.instructions.entries()) {
      const { op } = instruction;
      if (this.lowered.has(next) || !(op === 'run' || op === 'offer' || op === 'fork' || op === 'place')) continue;
      const { object } = instruction;
      if (object instanceof TagText || isBlank(object) || object instanceof Divert || object instanceof TunnelOnwards)
        continue;
      const [context, at] = [contextAt(object), compiled.placeOf(object)];
      const { flow } = context.frame;
      if (object === flow && flow.isFunction && !this.shared.isCalled(flow) && at)
        builder.notes.push({ at, kind: 'remark', message: 'A function that nothing calls is left out.' });
      // A knot that is only a heading for its stitches has nothing of its own to be missed.
      if (object === flow && isHeading(flow)) continue;
      if (flow.isFunction || !at || (op === 'place' && !instruction.object.name)) continue;
      const root =
        op === 'place' ? this.labelFor(instruction.object, context) : builder.label({ names: [], at, isScene: false });
      if (op !== 'place') this.queue.push({ next, context, pending: [], cursor: root, at });
      builder.roots.push(root);
      this.drain();
    }
    for (const [place, node] of this.firstLabels)
      if (counts.visited.has(place) && !builder.roots.includes(node)) builder.roots.push(node);
  }
}
