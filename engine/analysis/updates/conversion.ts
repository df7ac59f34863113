// What opening a save does to its values, as nodes that the provers can follow.

import { entryAt } from '../../base/maps.js';
import type { Location } from '../../base/source.js';
import type { Value } from '../../base/values.js';
import { chanceFunctions } from '../../expr/chance-functions.js';
import { equal } from '../../expr/compose.js';
import { Formula } from '../../expr/formula.js';
import { readsOf } from '../../expr/reads.js';
import type { Slot } from '../../expr/scope.js';
import { Site } from '../../expr/site.js';
import { conditional, drawn, type Expression, literal, valueIn } from '../../expr/tree.js';
import { fitted } from '../../saves/fit.js';
import { asSaved } from '../../saves/migrating.js';
import type { GraphBuilder } from '../../story/lower/graph.js';
import { slotsWrittenBy } from '../../story/lower/migrations.js';
import type { Node } from '../../story/model.js';
import { isOnce } from '../../story/parts.js';
import { addSlot, unbounded } from '../../story/slots.js';
import { NO_ROOM } from '../../story/whereabouts.js';
import { formulasAt } from '../reduce/formulas.js';
import type { Correspondence } from './correspondence.js';
import { GraphCopy } from './graph-copy.js';
import { Relocation } from './relocation.js';

export const isAlike = (a: Slot, b: Slot): boolean =>
  a.type === b.type &&
  a.start === b.start &&
  a.min === b.min &&
  a.max === b.max &&
  `${a.values?.toSorted()}` === `${b.values?.toSorted()}`;

/** The values of a slot, if they are few. */
export const valuesOf = (slot: Slot): readonly Value[] | undefined =>
  slot.type === 'boolean' ? [false, true] : slot.values;

export function branchOn(test: Expression, at: Location, yes: Node, no: Node, graph: GraphBuilder): Node {
  return Object.assign(graph.branch({ at, source: '', formula: new Formula(test) }, at, false), { yes, no });
}

export const byChance = (percent: number, at: Location): Expression =>
  drawn(chanceFunctions.chance, [literal(percent)], Site.of(at));

/** `fit` as an expression of one slot, to be stored in another. Storing a number holds it to its bounds by itself. */
function fitting(from: Slot, to: Slot, fit: (value: Value) => Value, at: Location): Expression {
  const values = valuesOf(from) ?? (from.type === to.type ? to.values : undefined);
  if (!values) return from.type === to.type ? valueIn(from) : literal(to.start);
  const cases = values.map((value) => ({
    test: equal(valueIn(from), literal(value), Site.of(at)),
    value: literal(fit(value)),
  }));
  return conditional(cases, literal(to.start));
}

/** The reworded choices whose counts a save of format 1 loses. */
export function rewordedIn({ parts }: Correspondence): Slot[] {
  return [...parts].flatMap(([old, part]) => {
    if (old.kind !== 'choice' || part?.kind !== 'choice' || !isOnce(part) || old.name !== undefined) return [];
    return old.written.label.snippet.text === part.written.label.snippet.text ? [] : (part.counter ?? []);
  });
}

/** A slot that opening leaves as it is serves both releases. Any other of the earlier one's gets one of its own. */
export class Conversion {
  /** The slot for each of the earlier release's. */
  readonly earlier: readonly Slot[];
  /** Holds a value from when it is read until the migrations have run. */
  private readonly unfitted = new Map<Slot, Slot>();
  private readonly sources = new Map<Slot, Slot>();

  constructor(
    private readonly pairs: Correspondence,
    private readonly graph: GraphBuilder,
    private readonly at: Location,
    /** The earlier release's, and any that the provers have added to it. */
    slots: readonly Slot[],
  ) {
    const { story, migrations } = pairs;
    const written = slotsWrittenBy(migrations);
    const formulas = migrations.flatMap(({ nodes }) => nodes.flatMap(formulasAt));
    const read = new Set(formulas.flatMap(({ tree }) => readsOf(tree).map(({ slot }) => slot)));
    const beside = (slot: Slot, sign: string): Slot =>
      addSlot(graph.parts.slots, slot.kind, `(${sign}) ${slot.name}`, slot.start, slot);
    this.earlier = slots.map((old) => {
      const image = pairs.slots.get(old);
      if (image && isAlike(old, image) && !written.has(image.index)) return image;
      if (image) this.sources.set(image, old);
      return beside(old, 'earlier');
    });
    for (const slot of story.slots)
      if (written.has(slot.index) || (read.has(slot.index) && this.sources.has(slot) && slot !== story.room))
        this.unfitted.set(slot, beside(unbounded(slot), 'saved'));
  }

  /** Whether a save may name no room that the story has. Opening then goes by where its earlier points were. */
  private get mayLackRoom(): boolean {
    const { story, release } = this.pairs;
    const old = release.story.room;
    const rooms = [...(old?.values ?? [])].map((name) => old && this.pairs.followed(old, name));
    return (
      story.room !== undefined &&
      (rooms.length !== story.room.values?.length || !story.room.values.every((name) => rooms.includes(name)))
    );
  }

  private inAnyRoom(room: Slot, next: Node): Node {
    const { graph, at } = this;
    const guess = (room.values ?? []).reduce(
      (no: Node, name) => branchOn(byChance(50, at), at, graph.assign(room, literal(name), at, next), no, graph),
      next,
    );
    return branchOn(equal(valueIn(room), literal(NO_ROOM), Site.of(at)), at, guess, next, graph);
  }

  /** The room that a save at a question in this scene is in, where it names none. */
  inRoomOf(scene: string | undefined, next: Node): Node {
    const { graph, at, pairs } = this;
    const { room } = pairs.story;
    if (!room || !this.mayLackRoom) return next;
    if (scene === undefined || !room.values?.includes(scene)) return this.inAnyRoom(room, next);
    return branchOn(
      equal(valueIn(room), literal(NO_ROOM), Site.of(at)),
      at,
      graph.assign(room, literal(scene), at, next),
      next,
      graph,
    );
  }

  /** A routine that reads a save's values into the story's slots. */
  reading(): Node {
    const { graph, pairs, at } = this;
    const done: Node = graph.add({ kind: 'return', at });
    const forgotten = pairs.release.savesLabels ? rewordedIn(pairs) : [];
    const last = forgotten.reduce<Node>(
      (next, slot) => branchOn(byChance(50, at), at, graph.assign(slot, literal(0), at, next), next, graph),
      done,
    );
    return [...this.sources].reduce((next, [slot, old]) => {
      const [from, held] = [entryAt(this.earlier, old.index), this.unfitted.get(slot)];
      const fit = (value: Value): Value => (held ? asSaved : fitted)(slot, pairs.followed(old, value));
      return graph.assign(held ?? slot, fitting(from, held ?? slot, fit, at), at, next);
    }, last);
  }

  /** A routine that runs the migrations, and fits what they leave. */
  migrating(): Node {
    const { graph, pairs, at, unfitted } = this;
    const slotAt = (index: number): Slot => entryAt(pairs.story.slots, index);
    const relocation = new Relocation((index) => unfitted.get(slotAt(index)) ?? slotAt(index));
    const last = [...unfitted].reduce(
      (next: Node, [slot, held]) =>
        graph.assign(
          slot,
          fitting(held, slot, (value) => fitted(slot, value), at),
          at,
          next,
        ),
      graph.add({ kind: 'return', at }),
    );
    return pairs.migrations.reduceRight(
      (next, { nodes, entry }) => graph.through(new GraphCopy(nodes, graph, { relocation }).link().to(entry), at, next),
      last,
    );
  }
}
