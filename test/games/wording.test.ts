import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { Playthrough } from '../../engine/runtime/playthrough.js';
import { openSave } from '../../engine/saves/open.js';
import { saveText } from '../../engine/saves/snapshot.js';
import { startOfFile } from '../../engine/story/load.js';
import { translate } from '../../engine/translation/translate.js';
import { gameRows } from '../../engine/ui/terminal/game-rows.js';
import { sceneTypes } from '../../games/index.js';
import { compile, problemsOf, textsOf, WIN } from '../support/stories.js';

const OPTIONS = {
  dice: { rounds: 3, coins: 2 },
  pigs: { target: 40 },
  blackjack: { deck: 'cards', name_cards: true },
  'first-down': {},
};

const STAKES = { coins: 5, max_stake: 2, opponent: 'Q' };
const NAMED = [
  { name: 'dice', options: { ...STAKES, rounds: 3 } },
  { name: 'pigs', options: { ...STAKES, target: 40, stake: 0 } },
  { name: 'blackjack', options: { ...STAKES, rounds: 3, double: true, deck: 'cards' } },
  { name: 'blackjack', options: { ...STAKES, rounds: 3, double: true } },
];

function storyOf(type, more = {}, options = OPTIONS[type]) {
  return { ...more, scenes: { table: { type, with: options, goto: 'end' }, end: WIN } };
}

async function begun(source, options = {}) {
  const game = new Playthrough(await compile(source, options), 1);
  game.begin();
  return game;
}

/** Everything read in some plays: lines, prompts, moves, complaints and views. */
async function linesRead(type, language, options, plays = 12) {
  const story = await compile(storyOf(type, { language }, options));
  const lines = [];
  for (let seed = 0; seed < plays; seed++) {
    const game = new Playthrough(story, seed);
    const output = game.begin();
    for (let turn = seed; game.question.kind === 'move'; turn++) {
      const { prompt, moves } = game.question;
      lines.push(prompt, ...moves);
      output.push(...game.answer('?').output, ...game.answer(moves[turn % moves.length]).output);
    }
    expect(game.question.kind).toBe('ended');
    const views = output.filter((entry) => entry.kind === 'view').slice(seed === 0 ? 0 : -1);
    const rows = views.flatMap(({ minigame }) => gameRows(minigame, undefined, 80).flat());
    lines.push(...textsOf(output), ...rows.map(({ text }) => stripVTControlCharacters(text)));
  }
  return lines;
}

const wordsIn = (lines) => lines.join(' ').match(/\p{L}{2,}/gu) ?? [];

test.each([...Object.entries(OPTIONS).map(([name, options]) => ({ name, options })), ...NAMED])(
  '$name has no English in French, with $options',
  async ({ name, options }) => {
    const { wording } = sceneTypes.find((type) => type.name === name);
    const english = new Set(wordsIn([...(await linesRead(name, 'en', options)), ...Object.keys(wording.en)]));
    const french = wordsIn(await linesRead(name, 'fr-CA', options));
    expect(french.length).toBeGreaterThan(100);
    // The last is a pig's snout.
    const inBoth = ['point', 'points', 'yard', 'yards', 'or', 'six', 'table', 'oo'];
    expect(french.filter((word) => english.has(word) && !inBoth.includes(word))).toEqual([]);
  },
);

test.each(NAMED)(
  '$name names its opponent in every language, and leaves nothing unfilled',
  async ({ name, options }) => {
    for (const language of ['en', 'fr', 'es', 'de', 'ja']) {
      const lines = await linesRead(name, language, { ...options, opponent: 'Zed' }, 3);
      expect(lines.join()).toContain('Zed');
      expect(lines.filter((line) => /[{}]|[a-z]_[a-z]|undefined|rival|dealer/i.test(line))).toEqual([]);
    }
  },
);

test('a move is shown and typed in the language, and saved by its own name', async () => {
  const game = await begun(storyOf('pigs', { language: 'fr' }));
  expect(game.question.moves).toEqual(['lancer', 'garder']);
  for (const typed of ['GARDER', 'bank'])
    expect(game.answer(typed).accepted).toEqual({ line: 'bank', label: 'garder' });
  game.undo();
  game.look();
  const { play, place: output } = openSave(saveText(game), await compile(storyOf('pigs', { language: 'ja' })));
  expect([play.answers, play.question.moves]).toEqual([['bank'], ['投げる', 'やめる']]);
  expect(textsOf(output).at(-1)).toMatch(/^得点/);
});

test.each([
  [{ 'pigs/move_roll': 'go' }, ['go', 'bank']],
  [{ 'pigs/move_roll': 'Bank', 'pigs/move_bank': 'roll' }, ['roll', 'bank']],
  [{ 'pigs/move_roll': 'go', 'pigs/move_bank': 'GO' }, ['roll', 'bank']],
  [{ 'pigs/move_roll': '', 'pigs/move_bank': '/quit' }, ['roll', 'bank']],
])('with the words %j the moves are %j', async (words, moves) => {
  expect((await begun(storyOf('pigs', { words }))).question.moves).toEqual(moves);
});

test("a count picks the plural form of the story's language", async () => {
  const words = { 'dice/won': '{count} монет', 'dice/won_few': '{count} монеты' };
  const game = await begun(storyOf('dice', { language: 'ru', words }));
  expect(textsOf(game.answer('1', ['1', '1', '2']).output)).toContain('2 монеты');
});

test.each([
  [{ 'dice/promt': 'x' }, 'Did you mean "dice/prompt"?'],
  [{ 'dise/prompt': 'x' }, 'Did you mean "dice/prompt"?'],
  [{ 'dice/prompt_few': 'x' }, 'No minigame has the phrase'],
  [{ 'dice/rolled': '{die}' }, 'It can use {dice}.'],
])('the slip in %j is reported', async (words, message) => {
  expect(await problemsOf(storyOf('dice', { words }))).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test("a translation has its language's moves, and may reword the games that the story plays", async () => {
  const story = await compile(storyOf('pigs', { words: { 'pigs/pot': 'Pot {points}' } }));
  const { phrases, originals } = translate(story, 'de', []);
  expect(phrases.filter(({ context }) => /dice\/|pigs\/pot/.test(context))).toEqual([]);
  const entry = (source, text) => ({
    ...[...phrases, ...originals].find((original) => original.source === source),
    text,
    at: startOfFile('de.po'),
  });
  const german = translate(story, 'de', [entry('roll', 'los'), entry('Pot {points}', 'Topf {points}')]);
  expect(german.problems).toEqual([]);
  const game = new Playthrough(german.story, 1);
  game.begin();
  expect(game.question.moves).toEqual(['los', 'sichern']);
  expect(textsOf(game.answer('los', ['trotter', 'trotter']).output)).toContain('Topf 20');
});

const coin = {
  name: 'coin',
  schema: { type: 'object' },
  outcomes: ['win', 'lose'],
  results: {},
  start: () => 0,
  turn: (tosses) => ({ kind: 'ask', prompt: 'toss', fills: { tosses }, moves: ['heads'] }),
  step: (tosses) => ({ state: tosses + 1, events: [1] }),
  narrate: (_event, say = () => 'its own default') => say('lands'),
};
const withCoin = (more) => ({ plugin: { sceneTypes: [{ ...coin, ...more }] } });

test("a plug-in's wording is used, and its first language fills the gaps", async () => {
  const wording = {
    en: { toss: 'Toss {tosses}', lands: 'It lands.' },
    de: { toss: 'Wurf {tosses}', move_heads: 'Köpfe' },
  };
  const game = await begun(storyOf('coin', { language: 'de' }), withCoin({ wording }));
  expect(textsOf(game.answer('kopfe').output)).toEqual(['It lands.']);
  expect(game.question).toEqual({ kind: 'move', prompt: 'Wurf 1', moves: ['Köpfe'] });
});

test.each([{}, { wording: ['its', 'own'] }])('a plug-in with %j is given no say', async (more) => {
  const game = await begun(storyOf('coin', { language: 'de' }), withCoin(more));
  expect([game.question.prompt, ...textsOf(game.answer('heads').output)]).toEqual(['toss', 'its own default']);
});
