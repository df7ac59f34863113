import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadStory } from '../../entries/library.js';
import { catalogue } from '../../stories/index.js';
import { workspace } from '../support/command.js';

describe('the bundled stories', () => {
  test('all have walkthroughs, which pass', () => {
    const { status, out } = workspace().run(['test', resolve('stories'), '--coverage']);
    expect(status, out).toBe(0);
    for (const { path } of catalogue) expect(out).toContain(`Coverage of ${resolve('stories', path)}`);
    for (const name of ['pirate', 'bees', 'low-water', 'interpreter']) {
      expect(out).toMatch(new RegExp(`${name}.story.yaml: (\\d+) of \\1 scenes`));
    }
  });
});

// Release 0.2.0 wrote these saves, when pirate's games had no bets, and only dice had a purse. Each began with 4
// gold. The match is won, for its prize of 5; the hand is lost, with no bet on it.
test.each([
  ['dice', '1', 3],
  ['pigs', 'roll', 9],
  ['blackjack', 'stick', 4],
])("a save from the released pirate's %s plays on under the rules that it began with", async (name, move, gold) => {
  const save = readFileSync(`test/fixtures/bundled/0.2.0/pirate/saves/in-${name}.json`, 'utf8');
  const [now, then] = await Promise.all(
    ['stories/pirate', 'test/fixtures/bundled/0.2.0/pirate'].map(async (path) => (await loadStory(path)).resume(save)),
  );
  expect(now.events.filter(({ kind }) => kind === 'notice')).toEqual([]);
  const lines = ({ events }) => events.filter(({ kind }) => kind === 'game');
  while (then.scene === name) {
    expect(now.question).toEqual(then.question);
    for (const game of [now, then]) game.answer(move);
    expect(lines(now)).toEqual(lines(then));
  }
  expect([now.scene, now.variables.gold]).toEqual([then.scene, gold]);
});
