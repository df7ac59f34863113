import { expect, test } from 'vitest';
import { Registry } from '../../engine/plugin/registry.js';
import { Playthrough } from '../../engine/runtime/playthrough.js';
import { parseStory } from '../../entries/library.js';
import { toss } from '../support/broken-game.js';
import { compile, problemsOf, WIN, yamlOf } from '../support/stories.js';

const storyOf = (gold, table, before = []) => ({
  vars: { gold, stake: { start: 3, show: 'Stake' } },
  scenes: {
    door: { do: before, goto: 'table' },
    table: { type: 'dice', into: { gold: 'coins' }, goto: 'inn', ...table },
    inn: { text: '${gold}', ...WIN },
  },
});

test.each([
  ['which is not given', 40, {}, []],
  ['which is not given', 0, {}, ['gold += 4']],
  ['which is not given', 0, { with: { stake: 'stake' } }, ['gold = roll(3, 6)']],
  ['not set from "gold"', 40, { with: { coins: 10 } }, []],
  ['not set from "gold"', 10, { with: { coins: '5 + 5' } }, ['gold -= 1']],
  ['only a part of it', 40, { with: { coins: 'min(gold, 10)' } }, []],
  ['write: gold: coins', 40, { with: { coins: 'gold' }, into: { gold: 'net' } }, []],
])('a purse that would be lost is a warning: %s', async (message, gold, table, before) => {
  expect(await problemsOf(storyOf(gold, table, before))).toMatchObject([
    { code: 'misread', severity: 'warning', scene: 'table', message: expect.stringContaining(message) },
  ]);
});

test.each([
  ['a purse that is passed in', 40, { with: { coins: 'gold' } }, []],
  ['a purse less a fee', 40, { with: { coins: 'gold - 1' } }, []],
  ['a purse passed in by way of another variable', 40, { with: { coins: 'stake' } }, ['stake = gold']],
  ['a limit that the purse never passes', { start: 4, max: 10 }, { with: { coins: 'min(gold, 10)' } }, []],
  ['a variable that holds only the winnings', 0, {}, []],
  ['the same, cleared first', 0, {}, ['gold = 0']],
  ['chips that start as the option does', 10, { with: { coins: 10 } }, []],
  ['another result, with no purse', 40, { into: { gold: 'net' } }, []],
])('%s is no problem', async (_what, gold, table, before) => {
  expect(await problemsOf(storyOf(gold, table, before))).toEqual([]);
});

const duel = {
  ...toss,
  schema: { type: 'object', properties: { vigour: { type: 'number', default: 10 } } },
  results: { health: 'number' },
  carries: { health: 'vigour' },
};

test("a plug-in's result can carry on from an option of another name", async () => {
  const story = storyOf(40, { type: 'toss', into: { gold: 'health' } });
  expect(await problemsOf(story, { plugin: { sceneTypes: [duel] } })).toMatchObject([
    { message: expect.stringContaining('under "with": vigour: gold') },
  ]);
});

test.each([
  [{ helth: 'vigour' }, 'Did you mean "health"?'],
  [{ health: 'vigor' }, 'Did you mean "vigour"?'],
  [['health'], 'is ignored'],
])('carries: %j is a warning', async (carries, advice) => {
  expect(await new Registry().add({ sceneTypes: [{ ...duel, carries }] })).toEqual([expect.stringContaining(advice)]);
});

test('a game saved before the story passed in its purse leaves the purse alone', async () => {
  const [before, mended] = await Promise.all(
    [{}, { with: { coins: 'gold' } }].map((table) => parseStory(yamlOf(storyOf(40, table)))),
  );
  const game = mended.resume(before.play({ seed: 1 }).save());
  game.answer('4');
  expect([game.scene, game.variables.gold]).toEqual(['inn', 40]);
});

test('the status line shows the purse as it stands at the table, and the variable waits for the end', async () => {
  const story = storyOf({ start: 4, max: 5, show: 'Gold' }, { with: { rounds: 3, coins: 'gold' } });
  const game = new Playthrough(
    await compile({ ...story, vars: { ...story.vars, stake: { is: 'gold * 2', show: 'Twice' } } }),
    1,
  );
  const shown = () => game.status().shown.map(({ value }) => value);
  game.begin();
  game.answer('4', ['4', '4', '1']);
  expect([shown(), game.variables().get('gold')]).toEqual([['6', '12'], 4]);
  game.undo();
  expect(shown()).toEqual(['4', '8']);
});
