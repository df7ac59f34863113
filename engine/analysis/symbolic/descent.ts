import { entryAt } from '../../base/maps.js';
import { Fault } from '../../base/problem.js';
import { type Read, readsOfAll } from '../../expr/reads.js';
import type { Slot } from '../../expr/scope.js';
import type { Cell } from '../../runtime/world.js';
import type { Choice } from '../../story/model.js';
import type { Ways } from '../moves/mover.js';
import { steeringReads, valueReads } from '../reduce/reads.js';
import { allows, type Terms } from './backward.js';
import type { Basin } from './basin.js';
import type { Focus, View } from './view.js';
import type { Walker } from './walker.js';

/** A real game that followed a basin got stuck. With these slots in view, the basin would not have led it there. */
export type Lesson = Focus;

interface Errand {
  /** True once the walker is where it should be. It may give a lesson instead, for why it is not. */
  isDone(walker: Walker): boolean | Lesson;
  /** It is asked at every point, not only at the seeds. */
  readonly isDoneAnywhere?: boolean;
  readonly earlier?: ReadonlyMap<Slot, Cell>;
  /** The first step is an answer, from a state that need not be in the basin. */
  readonly answersFirst?: boolean;
}

const MOST_DEAD_ENDS = 300;
const ANY_ANSWER: Terms = { mode: 'may', answers: 'all' };

/** Of the slots read, those that are hidden; or if none is, those whose present value shares its cell with others. */
export function lessonFrom(reads: readonly Read[], { world }: Walker, view: View): Lesson {
  const slots = reads.map(({ slot }) => entryAt(world.story.slots, slot));
  const hidden = slots.filter((slot) => !view.focus.has(slot));
  const blurred = slots.filter(
    (slot) => view.focus.get(slot) === 'coarse' && !view.cellsOf(slot.index)?.isExact(world.cell(slot)),
  );
  return new Map(hidden.length > 0 ? hidden.map((slot) => [slot, 'coarse']) : blurred.map((slot) => [slot, 'fine']));
}

export function readsAt({ point: { node }, world }: Walker): Read[] {
  return [...(steeringReads(node, world.story) ?? []), ...valueReads(node)];
}

function readsOfChoice({ condition, locked, once, slot }: Choice): Read[] {
  const tests = [condition, locked?.condition].flatMap((test) => test?.tree ?? []);
  return [...readsOfAll(tests), ...(once ? [{ slot, use: 'any' } as const] : [])];
}

function lessonAt(walker: Walker, basin: Basin, own: number, { earlier }: Errand): Lesson {
  const { point, world } = walker;
  const { view } = basin.backward;
  const choices = point.node.kind === 'menu' ? point.node.choices : [];
  const tempting = choices.map((choice, index) => ({
    choice,
    distance: basin.distance(entryAt(point.onward, index), world, earlier),
  }));
  const lessons = tempting
    .filter(({ distance }) => distance < own)
    .sort((a, b) => a.distance - b.distance)
    .map(({ choice }) => lessonFrom(readsOfChoice(choice), walker, view));
  return lessons.find((lesson) => lesson.size > 0) ?? lessonFrom(readsAt(walker), walker, view);
}

const isCoarse = (lesson: Lesson): boolean => [...lesson.values()].includes('coarse');

function kindOfWay(ways: Ways, way: number): 'answer' | 'invalid' | undefined {
  if (ways.kind === 'choices') return way < ways.available.length ? 'answer' : 'invalid';
  return ways.kind === 'input' ? 'answer' : undefined;
}

/** The ways that lead nearer the seeds, the nearest last. */
function waysDown(walker: Walker, basin: Basin, own: number, terms: Terms, { earlier }: Errand): number[] {
  const found: (readonly [way: number, distance: number])[] = [];
  walker.lookAhead((way, after, ways) => {
    if (after instanceof Fault || !allows(terms, kindOfWay(ways, way))) return false;
    const distance = basin.distance(after, walker.world, earlier);
    if (distance < own) found.push([way, distance]);
    return false;
  });
  return found.sort((a, b) => b[1] - a[1] || b[0] - a[0]).map(([way]) => way);
}

/**
 * Plays on for real, always toward the basin's seeds, until the errand is done. If every way that it tries gets stuck,
 * it leaves the walker where it was and gives a lesson, which is empty if there is nothing to learn.
 */
export function descend(walker: Walker, basin: Basin, errand: Errand): true | Lesson {
  const base = walker.trail.length;
  const untried: number[][] = [];
  let lesson: Lesson = new Map();
  for (let deadEnds = 0; deadEnds < MOST_DEAD_ENDS; ) {
    const isForced = errand.answersFirst === true && untried.length === 0;
    const verdict =
      !isForced && (errand.isDoneAnywhere === true || basin.seeds.has(walker.point)) && errand.isDone(walker);
    if (verdict === true) return true;
    const own = isForced ? Number.POSITIVE_INFINITY : basin.distance(walker.point, walker.world, errand.earlier);
    const ways = basin.terms.isBarred?.(walker.point)
      ? []
      : waysDown(walker, basin, own, isForced ? ANY_ANSWER : basin.terms, errand);
    untried.push(ways);
    if (ways.length === 0) {
      deadEnds++;
      // Bringing a hidden slot into view is cheaper than telling more of a visible one's values apart.
      const learnt = isCoarse(lesson)
        ? lesson
        : verdict && verdict.size > 0
          ? verdict
          : lessonAt(walker, basin, own, errand);
      if (lesson.size === 0 || isCoarse(learnt)) lesson = learnt;
    }
    while (untried.at(-1)?.length === 0) untried.pop();
    const way = untried.at(-1)?.pop();
    if (way === undefined) break;
    walker.backTo(base + untried.length - 1);
    walker.go(way);
  }
  walker.backTo(base);
  return lesson;
}

/** False if the lesson was empty. */
export function learn(focus: Focus, lesson: Lesson): boolean {
  for (const [slot, precision] of lesson) focus.set(slot, precision);
  return lesson.size > 0;
}
