// Lays the parsed story out as one list of instructions, in which weaves and conditionals are jumps.
import { appendTo } from '../../base/maps.js';
import {
  Choice,
  Conditional,
  type Container,
  Divert,
  DivertTarget,
  FlowBase,
  Gather,
  type InkObject,
  type ParsedObject,
  Sequence,
  type Story,
  Text,
  TunnelOnwards,
  Weave,
} from './inkjs.js';
import type { Purity } from './purity.js';
import { armsOf, descendants, isPlace, type Place, statementsIn, type TagText } from './tree.js';

export type Instruction =
  | { readonly op: 'run'; readonly object: ParsedObject | TagText }
  | { readonly op: 'place'; readonly object: Place }
  | { readonly op: 'offer'; readonly object: Choice }
  /** Play goes to one of the arms, or if none is taken, to the `join`. */
  | { readonly op: 'fork'; readonly object: Conditional | Sequence; readonly arms: number[]; join: number }
  | { readonly op: 'join'; readonly object: ParsedObject }
  | { readonly op: 'skip'; to: number }
  /** A loose end that a gather picks up, or a knot that starts with its first stitch. */
  | { readonly op: 'fall'; readonly object: ParsedObject; readonly to: Place }
  /** There is no more content here. At the end of the story's opening, that is as good as `-> DONE`. */
  | { readonly op: 'out'; readonly isDone: boolean };

/** Content that runs in order: that of a weave itself, of a gather or of a choice. */
interface Section {
  readonly owner?: Gather | Choice;
  readonly entries: (ParsedObject | TagText | Section)[];
}

export class Program {
  readonly instructions: Instruction[] = [];
  readonly starts = new Map<Place, number>();
  readonly returning = new Set<number>();
  private readonly places = new Map<InkObject | null, Place>();
  private readonly gatherOf = new Map<Place | undefined, Place | undefined>();
  /** Sections that are reached only by a jump. */
  private readonly apart: Section[] = [];

  constructor(
    story: Story,
    private readonly purity: Purity,
  ) {
    const all = descendants(story);
    for (const place of all.filter(isPlace)) if (place !== story) this.places.set(place.containerForCounting, place);
    for (const weave of all.filter((one) => one instanceof Weave))
      for (const { divert, targetRuntimeObj } of weave.gatherPointsToResolve)
        this.gatherOf.set(this.places.get(divert.parent), this.places.get(targetRuntimeObj));
    this.flow(story, true);
    this.findReturning(all);
  }

  /** ink counts a gather as seen when play jumps to a gather that is the first thing in it. */
  gathersOpenedBy(place: Place): Place[] {
    const opened: Place[] = [];
    const parentOf = (inner: InkObject | null): Container | undefined => {
      const outer = this.places.get(inner?.parent ?? null)?.containerForCounting;
      return outer?.content[0] === inner ? outer : undefined;
    };
    for (let outer = parentOf(place.containerForCounting); outer; outer = parentOf(outer)) {
      const owner = this.places.get(outer);
      if (owner && !(owner instanceof FlowBase)) opened.push(owner);
    }
    return opened;
  }

  /** Where play can go from an instruction, without entering a tunnel. `unknown` is where a variable can lead. */
  private successors(
    one: Instruction,
    index: number,
    unknown: readonly number[],
    onwards: readonly number[],
  ): readonly number[] {
    const start = (place: Place): number => this.starts.get(place) ?? 0;
    if (one.op === 'out' || one.op === 'skip' || one.op === 'fall')
      return one.op === 'out' ? [] : [one.op === 'skip' ? one.to : start(one.to)];
    if (one.op === 'fork' || one.op === 'offer')
      return one.op === 'fork' ? [...one.arms, one.join] : [start(one.object), index + 1];
    const { object } = one;
    if (!(object instanceof Divert) || object.isEmpty) return [index + 1];
    if (object.isTunnel) return [index + 1, ...onwards];
    const targets =
      object.isEnd || object.isDone ? [] : isPlace(object.targetContent) ? [start(object.targetContent)] : unknown;
    return object.isThread ? [...targets, index + 1] : targets;
  }

  /** The instructions from which some way leads to a `->->`. */
  private findReturning(all: readonly ParsedObject[]): void {
    const startOf = (divert: Divert | null): number | [] =>
      isPlace(divert?.targetContent) ? (this.starts.get(divert.targetContent) ?? []) : [];
    const unknown = all.flatMap((one) => (one instanceof DivertTarget ? startOf(one.divert) : []));
    const onwards = all.flatMap((one) =>
      one instanceof TunnelOnwards && one.divertAfter
        ? one.divertAfter.targetContent
          ? startOf(one.divertAfter)
          : unknown
        : [],
    );
    const before = new Map<number, number[]>();
    for (const [index, one] of this.instructions.entries()) {
      if (one.op === 'run' && one.object instanceof TunnelOnwards) this.returning.add(index);
      else for (const next of this.successors(one, index, unknown, onwards)) appendTo(before, next, index);
    }
    for (const index of this.returning) for (const earlier of before.get(index) ?? []) this.returning.add(earlier);
  }

  private start(object: Place): void {
    this.starts.set(object, this.instructions.length);
    this.instructions.push({ op: 'place', object });
  }

  private flow(flow: FlowBase, isStory: boolean): void {
    const [first] = flow.content;
    this.start(flow);
    if (first instanceof FlowBase && !isStory && !first.hasParameters)
      this.instructions.push({ op: 'fall', object: flow, to: first });
    this.lay(statementsIn(flow.content.filter((one) => !(one instanceof FlowBase))));
    this.instructions.push({ op: 'out', isDone: isStory });
    for (const section of this.apart) {
      this.section(section);
      this.instructions.push({ op: 'out', isDone: false });
    }
    this.apart.length = 0;
    for (const inner of flow.content) if (inner instanceof FlowBase) this.flow(inner, false);
  }

  private weave(weave: Weave): void {
    const whole: Section = { entries: [] };
    let [current, receiver, hasChoices] = [whole, whole, false];
    for (const object of statementsIn(weave.content)) {
      if (object instanceof Gather) {
        const section = { owner: object, entries: [] };
        (hasChoices ? this.apart : current.entries).push(section);
        [current, receiver, hasChoices] = [section, section, false];
      } else if (object instanceof Choice) {
        current.entries.push(object);
        [receiver, hasChoices] = [
          { owner: object, entries: statementsIn([object.startContent, object.innerContent]) },
          true,
        ];
        this.apart.push(receiver);
      } else {
        receiver.entries.push(object);
        if (object instanceof Weave) receiver = current;
      }
    }
    this.lay(whole.entries);
  }

  private section({ owner, entries }: Section): void {
    if (owner) this.start(owner);
    this.lay(entries);
    const gather = this.gatherOf.get(owner);
    if (owner && gather) this.instructions.push({ op: 'fall', object: owner, to: gather });
  }

  private fork(object: Conditional | Sequence): void {
    const { instructions } = this;
    const fork: Instruction = { op: 'fork', object, arms: [], join: 0 };
    instructions.push(fork);
    const skips = armsOf(object).map((arm, index) => {
      const skip: Instruction = { op: 'skip', to: 0 };
      fork.arms.push(instructions.length);
      if (object instanceof Conditional && !object.branches[index]?.isInline)
        instructions.push({ op: 'run', object: new Text('\n') });
      this.lay(statementsIn(arm));
      instructions.push(skip);
      return skip;
    });
    fork.join = instructions.length;
    for (const skip of skips) skip.to = fork.join;
    instructions.push({ op: 'join', object });
  }

  private lay(entries: Section['entries']): void {
    const { purity } = this;
    for (const object of entries) {
      const isFork =
        object instanceof Sequence
          ? !purity.hasInlineArms(object)
          : object instanceof Conditional && !purity.isInline(object);
      if ('entries' in object) this.section(object);
      else if (object instanceof Weave) this.weave(object);
      else if (object instanceof Choice) this.instructions.push({ op: 'offer', object });
      else if (isFork && (object instanceof Sequence || object instanceof Conditional)) this.fork(object);
      else this.instructions.push({ op: 'run', object });
    }
  }
}
