import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice } from '../../engine/runtime/dice.js';
import { parseStory } from '../../entries/library.js';
import { asBefore, EDITS } from '../support/edits.js';
import { fuzzRuns, randomStory } from '../support/random-story.js';
import { compile, playLines, yamlOf } from '../support/stories.js';

/** Which entry a `random` paragraph shows hangs on the names and labels around it, so those become cycles. */
const steady = (story) => JSON.parse(JSON.stringify(story).replaceAll('"random":', '"cycle":'));

const sorted = ({ extra: _added, ...table }) =>
  Object.entries(table)
    .map(([name, value]) => asBefore(`${name} ${value}`))
    .sort();

const inLibrary = (game) => ({
  answer: (line) => game.answer(line) && game.events,
  undo: () => game.undo(),
  state: () => game,
});

const inSession = (session) => ({
  answer: (line) => {
    const moves = session.play.history.length;
    const entries = session.submit(line);
    return session.play.history.length > moves && entries;
  },
  undo: () => session.canUndo && session.submit('/undo') && true,
  state: ({ question, play } = session) => ({
    question,
    scene: play.world.scene.name,
    variables: Object.fromEntries(play.variables()),
    items: play.heldItems(),
  }),
});

function linesOf({ choices, moves, options }) {
  const labels = choices?.flatMap(({ number, label }) => (number ? label : []));
  return (labels ?? moves ?? options ?? ['1']).toSorted((a, b) => (asBefore(a) < asBefore(b) ? -1 : 1));
}

/** All that a player meets in some moves, and then in undoing the whole game. */
function journalOf(player, seed, moves, { undoes = true } = {}) {
  const whim = Dice.fromSeed(seed);
  const journal = [];
  const note = () => {
    const { question, scene, variables, items } = player.state();
    journal.push([
      question.kind,
      asBefore(`${scene} ${linesOf(question)}`),
      sorted(variables),
      items.map(asBefore).sort(),
    ]);
  };
  note();
  for (let move = 0; move < moves && 'prompt' in player.state().question; move++) {
    const lines = linesOf(player.state().question);
    const shown = player.answer(lines[whim.between(0, lines.length - 1)]) || [];
    // A room lists its things in the order in which they are declared.
    const told = shown.filter(({ kind, text }) => ['text', 'game'].includes(kind) && !text.startsWith('You can see'));
    journal.push(told.map(({ text }) => asBefore(text)));
    note();
  }
  while (undoes && player.undo()) note();
  return journal;
}

test('after harmless edits, a saved game goes on as it would have, in the library and in a session', async () => {
  // A choice whose words and contents have both changed is rightly taken for a new one.
  const isKnowable = (names) => !(names.includes('rewording') && names.includes('adding'));
  const edits = fc.shuffledSubarray(Object.keys(EDITS), { minLength: 1 }).filter(isKnowable);
  let compared = 0;
  const property = fc.asyncProperty(fc.nat(100_000), fc.nat(8), edits, async (seed, moves, names) => {
    const source = steady({ ...randomStory(seed), language: 'en' });
    const game = (await parseStory(yamlOf(source))).play({ seed });
    journalOf(inLibrary(game), seed, moves, { undoes: false });
    fc.pre(game.question.kind !== 'fault');
    const save = game.save();
    const after = names.reduce((story, name) => EDITS[name](story), source);
    const resumed = (await parseStory(yamlOf(after))).resume(save);
    const { session, entries } = playLines(await compile(after), [], { resumed: save });
    expect([...resumed.events, ...entries].filter(({ kind }) => kind === 'notice')).toEqual([]);
    const expected = journalOf(inLibrary(game), 1, 8);
    expect(journalOf(inLibrary(resumed), 1, 8)).toEqual(expected);
    expect(journalOf(inSession(session), 1, 8)).toEqual(expected);
    compared += expected.length;
  });
  await fc.assert(property, { seed: 20, numRuns: fuzzRuns(40) });
  expect(compared).toBeGreaterThan(200);
});
