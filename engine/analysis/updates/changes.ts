// The notes: what a save of an earlier release would lose, or get wrong, though play goes on.
import { appendTo } from '../../base/maps.js';
import { cited } from '../../base/numbers.js';
import { type Problem, problemAt } from '../../base/problem.js';
import { describeLocation, type Location } from '../../base/source.js';
import { quoted } from '../../base/wording.js';
import { anyOf, equal, not } from '../../expr/compose.js';
import { orders } from '../../expr/operators.js';
import type { Slot } from '../../expr/scope.js';
import { Site } from '../../expr/site.js';
import { applied, constantOf, type Expression, literal, valueIn } from '../../expr/tree.js';
import type { Holder } from '../../saves/directory.js';
import { fitted } from '../../saves/fit.js';
import { wordsOf } from '../../saves/marks.js';
import { slotsWrittenBy } from '../../story/lower/migrations.js';
import { type CompiledStory, isWaiting, type Node } from '../../story/model.js';
import { isOnce } from '../../story/parts.js';
import { NOWHERE, placeOfItem } from '../../story/whereabouts.js';
import { describeSlot } from '../proof/slot-names.js';
import { branchOn, rewordedIn, valuesOf } from './conversion.js';
import type { Correspondence } from './correspondence.js';
import { GraphCopy, graphBeside, storyOf } from './graph-copy.js';
import { LooseFlow } from './loose-flow.js';
import { probe } from './probe.js';
import { effectFor } from './stranded.js';

/** A note, with what must be true of some save of the earlier release for it to be given. */
interface SaveNote {
  readonly at: Location;
  readonly message: string;
  /** Holds at some question. */
  readonly when?: Expression | undefined;
  /** Or else: one of these is run. */
  readonly where?: readonly Node[];
  readonly slot?: Slot;
}

const MOST_CHANGES = 100;

class SaveNotes {
  private readonly story: CompiledStory;
  private readonly name: string;
  private readonly site: Site;
  private readonly migrated: ReadonlySet<number>;

  constructor(private readonly pairs: Correspondence) {
    this.story = pairs.story;
    this.name = pairs.release.name;
    this.site = Site.of(pairs.story.start.at);
    this.migrated = slotsWrittenBy(pairs.migrations);
  }

  /** Where a thing of this name is declared now, or else where the story starts. */
  private placeOf({ kind, name }: Pick<Slot, 'kind' | 'name'>): Location {
    const { variables, scenes, items, start } = this.story;
    const declared =
      kind === 'visits'
        ? scenes.get(name)
        : kind === 'items'
          ? items.find(({ slot }) => slot.name === name)
          : variables.find((one) => one.name === name);
    return (declared ?? start).at;
  }

  private isSet(slot: Slot): Expression {
    const none = slot.type === 'text' ? NOWHERE : slot.type === 'number' ? 0 : false;
    return not(equal(valueIn(slot), literal(none), this.site), this.site);
  }

  places(): SaveNote[] {
    const { places, release } = this.pairs;
    const lost = new Map<string, Node[]>();
    for (const node of release.story.nodes)
      if ((isWaiting(node) || (node.kind === 'call' && node.place)) && !places.has(node))
        appendTo(lost, node.scene?.name ?? '', node);
    return [...lost].flatMap(([scene, where]) => {
      const name = this.story.renamed.get(scene) ?? scene;
      const advice =
        this.migrated.size > 0 && where.every(({ kind }) => kind === 'game')
          ? 'That is as it should be if a migration changes the purse of its minigame, which then begins again.'
          : 'Keep the question or the call that it waits at, with some of its wording or with an "id".';
      const message = `A game of ${this.name} that is saved in ${quoted(scene)} can lose its place, and go back to an earlier point.\n${advice}`;
      return this.story.scenes.has(name) || scene === ''
        ? { at: this.placeOf({ kind: 'visits', name }), message, where }
        : [];
    });
  }

  private dropped(holder: Holder): SaveNote | [] {
    const { kind, slot } = holder;
    if (holder.kind === 'counts') {
      const { part } = holder;
      if (part.kind !== 'choice' || !isOnce(part)) return [];
      const advice =
        'If it is still there, keep its label, its effects or its reply, or give it an "id" in a release before.';
      const message = `A save of ${this.name} forgets that the choice ${quoted(wordsOf(part.written.label))} was taken.\n${advice}`;
      return {
        at: this.pairs.parts.get(part.parent ?? part)?.counter
          ? this.placeOf(part.parent?.counter ?? slot)
          : this.story.start.at,
        message,
        when: this.isSet(slot),
      };
    }
    if (!('name' in holder)) return [];
    const what = {
      vars: 'the variable',
      members: 'the member',
      items: 'the item',
      achievements: 'the achievement',
      visits: 'its visits to, and any place in,',
    }[holder.kind];
    const advice = `If it has a new name, add under "renamed": ${holder.name}: NEW_NAME`;
    const message = `A save of ${this.name} loses ${what} ${quoted(holder.name)}, and the player is told.\n${advice}`;
    return { at: this.story.start.at, message, when: kind === 'vars' ? literal(true) : this.isSet(slot) };
  }

  losses(): SaveNote[] {
    const reworded = new Set(rewordedIn(this.pairs));
    const offeredAgain = [...this.pairs.parts].flatMap(([old, part]): SaveNote | [] => {
      if (
        old.kind !== 'choice' ||
        part?.kind !== 'choice' ||
        !old.counter ||
        !part.counter ||
        !reworded.has(part.counter)
      )
        return [];
      const what = `The "once" choice ${quoted(wordsOf(old.written.label))} is now ${quoted(wordsOf(part.written.label))}`;
      const advice =
        'Later saves know it by its effects and its reply too. Keep the label while players have the older kind, or give choices an "id" before you reword them.';
      const message = `${what}. A save of ${this.name} that Plankwalk 0.2 or earlier wrote is offered it again.\n${advice}`;
      return { at: part.written.label.snippet.at, message, when: this.isSet(old.counter) };
    });
    return [...this.pairs.dropped.flatMap((holder) => this.dropped(holder)), ...offeredAgain];
  }

  /** Holds where a value is not kept as it was. Undefined if all are. */
  private misfit(old: Slot, slot: Slot): Expression | undefined {
    const { site, pairs } = this;
    const [value, values] = [valueIn(old), valuesOf(old)];
    const isKept = (one: NonNullable<typeof values>[number]): boolean =>
      placeOfItem(fitted(slot, pairs.followed(old, one))) === placeOfItem(pairs.followed(old, one));
    const tests = values
      ? values.flatMap((one) => (isKept(one) ? [] : equal(value, literal(one), site)))
      : old.type !== slot.type
        ? [literal(true)]
        : [
            ...(slot.values
              ? [
                  not(
                    anyOf(
                      slot.values.map((one) => equal(value, literal(one), site)),
                      site,
                    ),
                    site,
                  ),
                ]
              : []),
            ...(old.min < slot.min ? [applied(orders['<'], [value, literal(slot.min)], site)] : []),
            ...(old.max > slot.max ? [applied(orders['>'], [value, literal(slot.max)], site)] : []),
          ];
    return tests.length > 0 ? anyOf(tests, site) : undefined;
  }

  values(): SaveNote[] {
    return [...this.pairs.slots].flatMap(([old, slot]): SaveNote | [] => {
      if (this.migrated.has(slot.index) || slot === this.story.room) return [];
      const scale = slot.max / old.max;
      const isRescaled =
        old.type === 'number' &&
        Number.isFinite(scale) &&
        scale > 0 &&
        scale !== 1 &&
        old.start !== 0 &&
        slot.start === Number(old.start) * scale;
      const when = isRescaled ? literal(true) : this.misfit(old, slot);
      const range = ({ min, max }: Slot): string => `${cited(min)} to ${cited(max)}`;
      const what = isRescaled
        ? `${describeSlot(slot)} ran from ${range(old)} in ${this.name}, and now runs from ${range(slot)}. A save's value is cut to fit, not rescaled.`
        : `A save of ${this.name} can hold a value of ${describeSlot(slot)} that this story does not allow, and that is replaced.`;
      const effect = isRescaled
        ? `${slot.name} = round(${slot.name} ${scale < 1 ? `/ ${old.max / slot.max}` : `* ${scale}`})`
        : undefined;
      const advice = effect
        ? `Add under "migrations": ${slot.name}: ${effect}`
        : 'Give it the right value under "migrations".';
      return when ? { at: this.placeOf(slot), message: `${what}\n${advice}`, when, slot } : [];
    });
  }

  /** What is new in the story, and that new games may have changed at a question where it is yet to be read. */
  novelties(): SaveNote[] {
    const { story, pairs } = this;
    const carried = new Set(pairs.slots.values());
    const declared = [...story.slotsByName.vars.values(), ...story.slotsByName.items.values()];
    const fresh = declared.filter(
      (slot) => !carried.has(slot) && !this.migrated.has(slot.index) && !slot.name.startsWith('('),
    );
    const flow = fresh.length > 0 ? new LooseFlow(story) : undefined;
    return fresh.slice(0, MOST_CHANGES).flatMap((slot): SaveNote | [] => {
      const { writer, places } = flow?.changedAndLive(slot) ?? {};
      const where = [...pairs.places].flatMap(([old, node]) => (isWaiting(old) && places?.has(node) ? old : []));
      if (!writer || where.length === 0) return [];
      const wanted = writer.kind === 'assign' ? constantOf(writer.value.tree) : undefined;
      const effect = (wanted !== undefined && effectFor({ slot, wanted })) || `${slot.name} = …`;
      const what = `${describeSlot(slot)} is new. A save of ${this.name} has its start value, though a new game may have changed it by then, at ${describeLocation(writer.at)}, and it is read later.`;
      return {
        at: this.placeOf(slot),
        message: `${what.replace(/^the/, 'The')}\nUnder "migrations", say which saves should get: ${effect}`,
        where,
        slot,
      };
    });
  }
}

/** Leaves out each change that no save of the release can meet. */
function thoseMet(changes: readonly SaveNote[], old: CompiledStory): SaveNote[] {
  if (changes.every(({ when }) => when && constantOf(when) === true)) return [...changes];
  const graph = graphBeside(old);
  const { at } = old.start;
  let routine: Node = graph.add({ kind: 'return', at });
  const marks = changes.map(({ when }) => {
    const mark = when && graph.excusedIf(true, at, routine);
    if (mark) routine = branchOn(when, at, mark, routine, graph);
    return mark;
  });
  const copy = new GraphCopy(old.nodes, graph, {
    before: (_question, next) => graph.through(routine, at, next),
  }).link();
  const sets = changes.map(({ where = [] }, index) => [marks[index] ?? [], where.map((node) => copy.of(node))].flat());
  const isMet = probe(storyOf(graph, copy.to(old.start.entry), { ...old, always: [], screens: [] }), sets);
  return changes.filter((_, index) => isMet[index] !== false);
}

/** `told` are the slots that an error speaks of already. */
export function saveChanges(pairs: Correspondence, told: ReadonlySet<Slot>): Problem[] {
  const changes = new SaveNotes(pairs);
  const all = [...changes.places(), ...changes.losses(), ...changes.values(), ...changes.novelties()];
  const untold = all.filter(({ slot }) => !slot || !told.has(slot)).slice(0, MOST_CHANGES);
  return thoseMet(untold, pairs.release.story).map(({ at, message }) => problemAt('save-change', at, message));
}
