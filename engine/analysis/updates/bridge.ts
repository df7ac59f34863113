// One story whose plays are all those that begin in an earlier release, are saved, and go on in the present story.
// The ordinary provers then settle it. It may have plays that no save has, but never lacks one that a save has.
import { entryAt } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import { allOf, anyOf, equal, not } from '../../expr/compose.js';
import { Formula } from '../../expr/formula.js';
import { guardedBy } from '../../expr/risks.js';
import type { Slot } from '../../expr/scope.js';
import { Site } from '../../expr/site.js';
import { ownTemplate } from '../../expr/template.js';
import { type Expression, literal, valueIn } from '../../expr/tree.js';
import { optionCarriedBy } from '../../plugin/carries.js';
import { startOfFile } from '../../story/load.js';
import type { GraphBuilder } from '../../story/lower/graph.js';
import { SILENCE } from '../../story/lower/passages.js';
import type { CallNode, Choice, CompiledStory, GameNode, Node, Scene, Screen, WaitingNode } from '../../story/model.js';
import { addSlot } from '../../story/slots.js';
import { branchOn, byChance, Conversion } from './conversion.js';
import { Correspondence } from './correspondence.js';
import { GraphCopy, graphBeside, storyOf } from './graph-copy.js';
import { Relocation } from './relocation.js';

/** All of the earlier release's faults are said to lie here, so that they count as one, which is of no interest. */
export const EARLIER = startOfFile('(the earlier release)');
const OPENING = startOfFile('(the opening of a save)');

/** The endings that count as winning, in each release. */
export interface Wins {
  readonly earlier: readonly Scene[];
  readonly present: readonly Scene[];
}

/** Whether play waits at a question, rather than going on by its `otherwise`. */
export function isAsked(node: WaitingNode, relocation: Relocation, at: Location): Expression {
  const site = Site.of(at);
  const tests = (node.kind === 'menu' ? node.choices : []).map(({ once, slot, condition, locked }) => [
    ...(once ? [equal(valueIn(relocation.slot(slot)), literal(0), site)] : []),
    ...(condition ? [relocation.expression(condition.tree)] : []),
    ...(locked ? [not(relocation.expression(locked.condition.tree), site)] : []),
  ]);
  const isSure = node.kind !== 'menu' || tests.some(({ length }) => length === 0);
  return isSure
    ? literal(true)
    : anyOf(
        tests.map((all) => allOf(all, site)),
        site,
      );
}

const passesOption = ({ fixedOptions, computedOptions }: GameNode, option: string): boolean =>
  computedOptions.some(({ name }) => name === option) || option in JSON.parse(fixedOptions);

export class Bridge {
  readonly story: CompiledStory;
  readonly wins: readonly Scene[] | undefined;
  /** The bridge's own nodes, whose questions and chance are no part of either release. */
  readonly own = new Set<Node>();
  /** Play has crossed once it has run one of these. */
  readonly arrivals = new Set<Node>();
  /** Play has saved once it has run one of these. */
  readonly openings = new Set<Node>();
  /** The bridge into the earlier release from the one before it. It then stands for that release. */
  readonly inner: Bridge | undefined;
  /** For each question after the crossing, and each call that may be pending there, the present story's. */
  readonly originals = new Map<Node, Node>();
  private readonly graph: GraphBuilder;
  private readonly conversion: Conversion;
  private readonly relocation: Relocation;
  private readonly present: GraphCopy;
  private readonly hasCrossed: Slot;
  /** The player has gone on in the earlier release for good. That choice is how the provers see that it could be won. */
  private readonly stays: Slot;
  /** Ends the plays that no save has. It counts as a win, so that they doom nobody. */
  private readonly sink: Node;
  private readonly quit: Node;
  private readonly routines: readonly [reading: Node, migrating: Node];
  private readonly percent: number;

  constructor(
    readonly pairs: Correspondence,
    private readonly winning: Wins | undefined,
    /** It has the present story's new games too. */
    isInner = false,
  ) {
    const { story, release } = pairs;
    this.inner = release.before && new Bridge(new Correspondence(release.before, release.story), undefined, true);
    const old = this.inner?.story ?? release.story;
    const graph = graphBeside(story);
    this.graph = graph;
    this.conversion = new Conversion(pairs, graph, OPENING, old.slots);
    this.relocation = new Relocation((index) => entryAt(this.conversion.earlier, index), EARLIER);
    this.hasCrossed = addSlot(graph.parts.slots, 'vars', '(crossed)', false);
    this.stays = addSlot(graph.parts.slots, 'vars', '(stays)', false);
    this.percent = Math.min(20, 100 / Math.sqrt(release.story.nodes.length));
    const sink: Scene = { ...story.start, name: '(sink)', ending: 'win' };
    this.sink = graph.inScene(sink, () => this.ending());
    this.quit = graph.inScene({ ...sink, ending: 'neutral' }, () => this.ending());
    this.routines = this.owning(() => [this.conversion.reading(), this.conversion.migrating()] as const);
    this.present = new GraphCopy(story.nodes, graph, { before: (_question, copy) => this.excused(copy) }).link();
    for (const node of story.nodes) this.originals.set(this.present.of(node), node);
    const earlier = new GraphCopy(old.nodes, graph, {
      relocation: this.relocation,
      before: (question, copy) => this.owning(() => this.gate(question, copy)),
      after: (call, next) => this.owning(() => this.returning(call, next)),
    }).link();
    for (const node of old.nodes) {
      const image = node.kind === 'call' && this.imageOf(node);
      if (image) this.originals.set(earlier.of(node), image);
    }
    const begun = earlier.to(old.start.entry);
    const afresh = this.present.to(story.start.entry);
    const entry = isInner ? this.owning(() => branchOn(byChance(50, OPENING), OPENING, afresh, begun, graph)) : begun;
    this.wins = winning && [
      sink,
      ...winning.earlier.map((scene) => earlier.scene(scene)),
      ...winning.present.map((scene) => this.present.scene(scene)),
    ];
    const crossed = valueIn(this.hasCrossed);
    const site = Site.of(OPENING);
    const always = story.always.map((rule) => ({
      ...rule,
      condition: new Formula(anyOf([not(crossed, site), rule.condition.tree], site)),
    }));
    const screens = story.screens.flatMap(({ passage, ...screen }): Screen | [] => {
      const guarded = { condition: new Formula(crossed), yes: passage, no: SILENCE, showings: [] };
      return passage.risks
        ? { ...screen, passage: { kind: 'if', ...guarded, risks: guardedBy(crossed, [passage.risks]) } }
        : [];
    });
    const spellings = release.story.spellings;
    this.story = storyOf(graph, entry, {
      ...story,
      always,
      screens,
      spellings,
      mayDoom: [],
      mayRunShort: [],
    });
  }

  /** The place in the present story at which a save at an earlier question or call opens. */
  private imageOf(node: Node): WaitingNode | CallNode | undefined {
    const original = this.inner ? this.inner.originals.get(node) : node;
    return original && this.pairs.places.get(original);
  }

  private owning<T>(build: () => T): T {
    const { nodes } = this.graph;
    const first = nodes.length;
    const built = build();
    for (const node of nodes.slice(first)) this.own.add(node);
    return built;
  }

  private ending(): Node {
    const { graph } = this;
    const place = { part: graph.parts.root, at: 'ending' } as const;
    return graph.add({ kind: 'end', at: OPENING, place, recap: SILENCE, ending: graph.scene?.ending ?? 'neutral' });
  }

  /** Every move but the opening of the save is excused, since only that must keep the win within reach. */
  private excused(next: Node): Node {
    return this.graph.excusedIf(this.winning !== undefined, OPENING, next);
  }

  private question(ways: readonly (readonly [label: string, next: Node, test?: Expression])[]): Node {
    const { graph } = this;
    const { root: part } = graph.parts;
    const slot = graph.parts.counter('(answered)').index;
    const choices = ways.map(
      ([label, next, test]): Choice => ({
        kind: 'choice',
        id: undefined,
        part,
        builtIn: 'never-mind',
        isShared: true,
        deck: undefined,
        at: OPENING,
        label: ownTemplate(label, OPENING),
        slot,
        once: false,
        condition: test && new Formula(test),
        locked: undefined,
        next,
      }),
    );
    return graph.add({
      kind: 'menu',
      at: OPENING,
      place: { part, at: 'choices' },
      recap: SILENCE,
      choices,
      otherwise: undefined,
      invalid: undefined,
    });
  }

  /** Before each earlier question, chance may offer to save. To quit is offered too, so that none of them is a trap. */
  private gate(question: WaitingNode, copy: Node): Node {
    const { graph, stays, winning, inner } = this;
    if (inner && !inner.originals.has(question)) return copy;
    const site = Site.of(EARLIER);
    const opening = this.opening(question);
    const maySave = allOf([winning && not(valueIn(stays), site), isAsked(question, this.relocation, EARLIER)], site);
    const offer = this.question([
      ...(opening ? [['Save', opening, maySave] as const] : []),
      ...(winning ? [['Stay', graph.assign(stays, literal(true), OPENING, this.excused(copy))] as const] : []),
      ['Quit', this.quit],
    ]);
    return this.excused(branchOn(byChance(this.percent, OPENING), OPENING, offer, copy, graph));
  }

  /** A save whose place is gone opens at an earlier point, which is a save too. So that needs no way of its own. */
  private opening(question: WaitingNode): Node | undefined {
    const { graph, present, conversion } = this;
    const image = this.imageOf(question);
    if (!image) return undefined;
    const place = question.kind === 'game' && image.kind === 'game' ? this.resumed(question, image) : present.of(image);
    const arrival = graph.assign(this.hasCrossed, literal(true), OPENING, this.excused(place));
    this.arrivals.add(arrival);
    const [reading, migrating] = this.routines;
    const migrated = graph.through(migrating, OPENING, this.question([['Open', arrival]]));
    const opening = graph.through(reading, OPENING, conversion.inRoomOf(image.scene?.name, migrated));
    this.openings.add(opening);
    return opening;
  }

  /** A minigame goes on under its earlier options. All its positions follow from its start, so that stands for them. */
  private resumed(old: GameNode, node: GameNode): Node {
    const { graph, present, relocation } = this;
    const { type } = node.registered;
    const into = node.into.filter(({ result }) => {
      const option = optionCarriedBy(type, result);
      return option === undefined || passesOption(old, option) || !passesOption(node, option);
    });
    const outcomes = new Map(type.outcomes.map((name) => [name, this.onward(node.outcomes.get(name))]));
    const computedOptions = old.computedOptions.map(({ name, value }) => ({
      name,
      at: EARLIER,
      value: relocation.formula(value),
    }));
    const { at, place, recap, registered } = node;
    const game = graph.inScene(present.of(node).scene, () =>
      graph.add({
        kind: 'game',
        at,
        place,
        recap,
        registered,
        fixedOptions: old.fixedOptions,
        computedOptions,
        into,
        outcomes,
      }),
    );
    this.originals.set(game, node);
    return game;
  }

  private onward(node: Node | undefined): Node {
    return node ? this.present.to(node) : this.sink;
  }

  /** A call that was pending when the game was saved comes back into the present story. */
  private returning(call: Node, next: Node): Node {
    const image = this.imageOf(call);
    const onward = this.onward(image?.kind === 'call' ? image.next : undefined);
    return branchOn(valueIn(this.hasCrossed), OPENING, onward, next, this.graph);
  }
}
