// The fixtures were recorded with the library of release 0.1.0. They are never recorded again.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadStory } from '../../entries/library.js';
import { journalOf } from '../support/journal.js';

const read = (name) => readFileSync(`test/fixtures/release-0.1.0/${name}`, 'utf8');
const answersIn = (journal) => journal.slice(1).map((line) => /^> (.*?) ¦/.exec(line)[1]);
/** Answers give the same game only in the same story, and the bundled pirate has been edited since. */
const asReleased = (story) => loadStory(story === 'stories/pirate' ? 'test/fixtures/bundled/0.2.0/pirate' : story);
const { games, saves, checks } = JSON.parse(read('recorded.json'));

test.each(games)('seed $seed of $story gives the same game', async ({ story, seed, withText, journal }) => {
  const game = (await asReleased(story)).play({ seed });
  expect(journalOf(game, answersIn(journal), withText)).toEqual(journal);
});

test.each(checks)('check finds the same in $story', async ({ story, findings }) => {
  const { exhaustive, problems } = (await loadStory(story)).check();
  expect(exhaustive).toBe(true);
  expect(problems.map(({ code, line }) => `${code} at line ${line}`)).toEqual(expect.arrayContaining(findings));
});

describe.each(saves)('$file', ({ story, file, journal }) => {
  const { log, ...unlogged } = JSON.parse(read(file));

  test.each([
    ['as it was written', read(file)],
    ['from its state alone', JSON.stringify(unlogged)],
  ])('opens %s, with no notice, and goes on as it did', async (_how, save) => {
    const game = (await loadStory(story)).resume(save);
    expect(game.events.filter(({ kind }) => kind === 'notice')).toEqual([]);
    expect(journalOf(game, answersIn(journal), false)).toEqual(journal);
  });

  test('can be undone to the start', async () => {
    const loaded = await asReleased(story);
    const game = loaded.resume(read(file));
    let undone = 0;
    while (game.undo()) undone++;
    expect(undone).toBe(log.answers.split('\n').length - 1);
    expect(journalOf(game, [], false)).toEqual(journalOf(loaded.play({ seed: unlogged.seed }), [], false));
  });

  test('holds the state that the same answers give today', async () => {
    const game = (await asReleased(story)).play({ seed: unlogged.seed });
    for (const answer of log.answers.split('\n').slice(0, -1)) game.answer(answer);
    const stateOf = (one) => {
      const { now, parts } = JSON.parse(one.save());
      const counts = Object.entries(now.counts).map(([index, count]) => `${parts[index].marks} ${count}`);
      return [now.place.scene, now.dice, now.game?.state, now.vars, now.items, now.visits, counts];
    };
    expect(stateOf(game)).toEqual(stateOf((await asReleased(story)).resume(JSON.stringify(unlogged))));
    expect(stateOf(game).at(-1)).toHaveLength(Object.keys(unlogged.now.chosen).length);
  });
});
