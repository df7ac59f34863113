import { expect, test } from 'vitest';
import { Effort } from '../../engine/analysis/portfolio/effort.js';
import { Scheduler } from '../../engine/analysis/portfolio/scheduler.js';

test.each([
  ['lets the effort run out', (_effort, step) => step()],
  ['catches that itself', (effort, step) => effort.within(effort.left, step) ?? false],
])('a long step that begins afresh each turn gets done beside an endless task, if it %s', (_how, attempt) => {
  const effort = new Effort(1_000_000);
  const scheduler = new Scheduler(
    effort,
    100,
    () => 0,
    () => false,
  );
  let isDone = false;
  const work = (steps) => {
    for (let step = 0; step < steps; step++) effort.spend(10);
    isDone = true;
    return true;
  };
  const task = { lane: 'safe', subject: () => ({ what: 'work' }), isWanted: () => true };
  scheduler.add({ ...task, run: () => work(Number.POSITIVE_INFINITY) });
  scheduler.add({ ...task, run: () => attempt(effort, () => work(2000)) });
  scheduler.run(() => isDone);
  expect(isDone).toBe(true);
});
