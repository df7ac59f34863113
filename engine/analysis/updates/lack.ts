// What a stranded save lacks: the fewest values that, if it had them as new games do, would let it go on.
import { entryAt } from '../../base/maps.js';
import type { Value } from '../../base/values.js';
import type { Slot } from '../../expr/scope.js';
import { constantOf } from '../../expr/tree.js';
import { Dice } from '../../runtime/dice.js';
import { boundsOf } from '../../runtime/inputs.js';
import { Playthrough } from '../../runtime/playthrough.js';
import { cellOf, cellValue } from '../../runtime/world.js';
import { openSave } from '../../saves/open.js';
import { lineOf } from '../../saves/replay.js';
import type { AssignNode, CompiledStory, EndNode } from '../../story/model.js';
import { breachesAt } from '../moves/breaches.js';
import { predecessorsOf, reachableFrom } from '../reduce/flow.js';
import type { Correspondence } from './correspondence.js';
import type { RealCrossing } from './crossing.js';
import { canEnd } from './probe.js';
import { steeringSlots } from './same-rules.js';

const [GAMES_TRIED, MOST_CANDIDATES, MOST_PROBES] = [12, 24, 6];

export interface Lack {
  readonly slot: Slot;
  readonly had: Value;
  readonly wanted: Value;
  /** Where new games get it. */
  readonly writer: AssignNode | undefined;
}

/** A save that meets a fault has none. */
export type EndingTest = ((ending: EndNode) => boolean) | undefined;

function linesAt({ question, world }: Playthrough): readonly string[] {
  if (question.kind === 'choices') return question.choices.flatMap(({ number }) => (number ? String(number) : []));
  if (question.kind === 'move') return question.moves;
  if (question.kind !== 'input' || world.node.kind !== 'input') return [];
  const { min, max } = boundsOf(world.node, world);
  return question.options ?? [min, max, 0].filter(Number.isFinite).map(String);
}

function endsByLuck(play: Playthrough, goal: NonNullable<EndingTest>): boolean {
  const [dice, start] = [Dice.fromSeed(0), play.history.length];
  play.isSilent = true;
  for (let game = 0; game < GAMES_TRIED; game++) {
    for (let left = 50 + 2 * play.story.scenes.size; left > 0 && !play.isOver; left--) {
      const lines = linesAt(play);
      play.answer(lines[dice.between(0, Math.max(0, lines.length - 1))] ?? '');
    }
    const { node } = play.world;
    const isMet = node.kind === 'end' && goal(node);
    while (play.history.length > start) play.undo();
    play.look();
    if (isMet) return true;
  }
  return false;
}

/** The same answers in a new game, if they come to the same question. */
function newGameLike({ before, earlier }: RealCrossing, saved: Playthrough): Playthrough | undefined {
  const play = new Playthrough(saved.story, earlier.seed);
  play.begin(before[0]?.chance);
  for (const [index, answer] of saved.answers.entries()) {
    const line = lineOf(answer, play);
    if (line === undefined || !play.answer(line, before[index + 1]?.chance).accepted) return undefined;
  }
  return play.world.node === saved.world.node && play.question.kind !== 'fault' ? play : undefined;
}

export class LackFinder {
  private readonly story: CompiledStory;
  /** The save as it opens. */
  readonly saved: Playthrough;
  private readonly twin: Playthrough | undefined;

  constructor(
    private readonly pairs: Correspondence,
    private readonly played: RealCrossing,
    private readonly goal: EndingTest,
  ) {
    this.story = pairs.story;
    this.saved = openSave(played.save, pairs.story).play;
    this.twin = newGameLike(played, this.saved);
  }

  private get differing(): Slot[] {
    const { twin, saved, story } = this;
    const slots = [...steeringSlots(story)].map((index) => entryAt(story.slots, index));
    return twin ? slots.filter((slot) => twin.world.cell(slot) !== saved.world.cell(slot)) : [];
  }

  /** A new game that gives the same answers is in the very same state. */
  get isLikeNew(): boolean {
    return this.twin !== undefined && this.differing.length === 0;
  }

  /** First what the same answers give now, then whatever else an earlier step may give. What is new comes first. */
  private candidates(): Lack[] {
    const { story, saved, twin, pairs } = this;
    const { node, calls } = saved.world;
    const behind = reachableFrom(node, ({ id }) => entryAt(predecessorsOf(story), id));
    const writers = story.nodes.filter(
      (one): one is AssignNode => one.kind === 'assign' && (calls !== undefined || behind.has(one)),
    );
    const carried = new Set(pairs.slots.values());
    const lack = (slot: Slot, wanted: Value): Lack => {
      const own = writers.filter((writer) => writer.slot.index === slot.index);
      const isPassed = ({ scene }: AssignNode): boolean => !twin || !scene || twin.world.numbers[scene.visits] !== 0;
      const writer =
        own.find((one) => constantOf(one.value.tree) === wanted && isPassed(one)) ??
        (carried.has(slot) ? undefined : own.find(isPassed));
      return { slot, had: cellValue(slot, saved.world.cell(slot)), wanted, writer };
    };
    const replayed = twin ? this.differing.map((slot) => lack(slot, cellValue(slot, twin.world.cell(slot)))) : [];
    const given = writers.flatMap(({ slot, value }) => {
      const wanted = constantOf(value.tree);
      const isNew =
        !carried.has(slot) && steeringSlots(story).has(slot.index) && !replayed.some((one) => one.slot === slot);
      return isNew && wanted !== undefined && cellOf(wanted) !== saved.world.cell(slot) ? lack(slot, wanted) : [];
    });
    const isNew = ({ slot }: Lack): number => Number(!carried.has(slot));
    return [...replayed.sort((a, b) => isNew(b) - isNew(a)), ...given].slice(0, MOST_CANDIDATES);
  }

  private isCuredBy(lacks: readonly Lack[], isThorough: boolean): boolean {
    const { play } = openSave(this.played.save, this.story);
    for (const { slot, wanted } of lacks) play.world.put(slot.index, cellOf(wanted));
    play.look();
    const isSound = (): boolean => play.question.kind !== 'fault' && breachesAt(play.world).length === 0;
    for (const [index, { label, line }] of this.played.answers.entries()) {
      const typed = play.question.kind === 'choices' ? label : line;
      if (!isSound() || !play.answer(typed, this.played.after[index]?.chance).accepted) break;
    }
    if (!this.goal || !isSound()) return isSound();
    return isThorough ? canEnd(play.world, this.goal) : endsByLuck(play, this.goal);
  }

  /** Empty if no values that new games have would do. */
  lacks(): Lack[] {
    const candidates = this.candidates();
    for (const isThorough of this.goal ? [false, true] : [false]) {
      const single = candidates
        .slice(0, isThorough ? MOST_PROBES : undefined)
        .find((one) => this.isCuredBy([one], isThorough));
      if (single) return [single];
      const all = candidates.filter((one) => candidates.find(({ slot }) => slot === one.slot) === one);
      if (all.length < 2 || (isThorough && all.length > MOST_PROBES) || !this.isCuredBy(all, isThorough)) continue;
      return all.reduceRight((needed, one) => {
        const without = needed.filter((other) => other !== one);
        return this.isCuredBy(without, isThorough) ? without : needed;
      }, all);
    }
    return [];
  }
}
