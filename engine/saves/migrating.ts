import { faultOf } from '../base/problem.js';
import { typeOfValue, type Value } from '../base/values.js';
import type { Slot } from '../expr/scope.js';
import { Dice } from '../runtime/dice.js';
import type { Output } from '../runtime/events.js';
import { step } from '../runtime/step.js';
import { cellOf, cellValue, World } from '../runtime/world.js';
import { slotsWrittenBy } from '../story/lower/migrations.js';
import type { Migration } from '../story/model.js';
import type { Holder } from './directory.js';
import { fitted } from './fit.js';
import type { Following } from './following.js';

/** A stored point, once the migrations have run on it. */
export interface Migrated {
  /** What the point holds besides what the one before it held, before bounds apply. */
  readonly values: ReadonlyMap<Holder, Value>;
  readonly told: readonly Output[];
  /** Those that met a fault. Each has been left out whole. */
  readonly failed: readonly Migration[];
}

/** A variable keeps a value that is out of its bounds, for the migrations to read. */
export const asSaved = (slot: Slot, value: Value): Value =>
  slot.kind === 'vars' && typeOfValue(value) === slot.type ? value : fitted(slot, value);

/** What it says, or undefined if it meets a fault. */
function run({ entry }: Migration, world: World): Output[] | undefined {
  const told: Output[] = [];
  world.output = told;
  world.shown = 0;
  try {
    for (world.node = entry; world.node.kind !== 'return'; ) step(world);
    return told;
  } catch (thrown) {
    faultOf(thrown);
    world.rollBack();
    return undefined;
  }
}

/** The save's points, newest first. `rooms` has the present room at each. */
export function migrated(following: Following, rooms: readonly string[]): Migrated[] {
  const { story, save, directory, pending } = following;
  const written = [...slotsWrittenBy(pending)].flatMap((index) => directory.holders[index] ?? []);
  const world = pending.length > 0 ? new World(story, Dice.fromSeed(0), save.seed) : undefined;
  return [save.now, ...save.earlier].map((point, age) => {
    const values = new Map(following.valuesAt(point).flatMap(({ holder, value }) => (holder ? [[holder, value]] : [])));
    if (!world) return { values, told: [], failed: [] };
    for (const [{ slot }, value] of values) world.put(slot.index, cellOf(asSaved(slot, value)));
    if (story.room) world.put(story.room.index, rooms[age] ?? '');
    const before = written.map(({ slot }) => [slot.index, world.cell(slot)] as const);
    const results = pending.map((migration) => {
      const told = run(migration, world);
      world.keep();
      return { migration, told };
    });
    for (const holder of written) values.set(holder, cellValue(holder.slot, world.cell(holder.slot)));
    for (const [slot, cell] of before) world.put(slot, cell);
    return {
      values,
      told: results.flatMap(({ told }) => told ?? []),
      failed: results.flatMap(({ migration, told }) => (told ? [] : migration)),
    };
  });
}
