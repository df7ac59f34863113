import { expect, test } from 'vitest';
import { typedNumber } from '../../engine/base/keyboards.js';
import { check, compile, LOSE, play, replayWitness, WIN } from '../support/stories.js';

const door = (condition, { vars = {}, input = {}, open = WIN } = {}) => ({
  vars: { word: '', ...vars },
  scenes: {
    ask: { input: { into: 'word', ...input }, goto: [{ if: condition, goto: 'open' }, 'shut'] },
    open,
    shut: LOSE,
  },
});

test.each([
  [`lower(word) == "dragon's café"`, 'Dragon’s Cafe\u0301', "Dragon's Café"],
  ['word == "dragon’s"', "dragon's", 'dragon’s'],
  [`word == "l'eau"`, 'l´eau', "l'eau"],
  [`word == 'say "yes"!'`, 'say « yes » !', 'say "yes"!'],
  [`word == '"ja"'`, '„ja“', '"ja"'],
  [`word == '"はい"'`, '「はい」', '"はい"'],
  ['word == "a--b..."', 'a—b…', 'a--b...'],
  ['word == "1.5"', '\u200f١٫٥', '1.5'],
  ['word == "B52"', 'Ｂ５２', 'B52'],
  ['lower(word) == "straße"', 'STRASSE', 'STRAße'],
  ['lower(word) == "izmir"', 'İzmir', 'izmir'],
  ['lower(word) == "ılık"', 'ILIK', 'ıLıK'],
  ['lower(word) == "οδός"', 'ΟΔΟΣ', 'ΟΔός'],
  [`contains(lower(word), "king's")`, 'The King’s “men”', "The King's “men”"],
  ['word == secret', 'it’s', "it's"],
  ['says(word)', 'o’clock', "o'clock"],
])('%s is passed by %s', async (condition, typed, word) => {
  const story = { ...door(condition, { vars: { secret: "it's" } }), functions: { 'says(text)': `text == "o'clock"` } };
  expect(await play(story, [typed])).toMatchObject({ question: { scene: 'open' }, variables: { word } });
});

test.each([
  ['word == "open"', 'Open'],
  ['word == "café"', 'cafe'],
  ['lower(word) == "ilik"', 'ılık'],
  [`word == "dragon's"`, 'O’Brien “٣”'],
])('%s is not passed by %s, which stays as typed', async (condition, word) => {
  expect(await play(door(condition), [word])).toMatchObject({ question: { scene: 'shut' }, variables: { word } });
});

test('a story that tells two spellings apart still can', async () => {
  for (const word of ["it's", 'it’s'])
    expect((await play(door(`word == "it's" or word == "it’s"`), [word])).variables.word).toBe(word);
});

test('the checker tries an example as play would take it', async () => {
  const story = door(`lower(word) != "it's" and len(word) == 4`, {
    input: { examples: ['it’s'] },
    open: { goto: 'open' },
  });
  expect((await check(story)).codes).not.toContain('infinite-loop');
});

test('a fault behind a curly spelling is found, and its witness leads there', async () => {
  const story = door(`word == "it’s" and word != "it's"`, { open: { goto: 'open' } });
  const { witness } = (await check(story)).findings.find(({ problem }) => problem.code === 'infinite-loop');
  expect(replayWitness(await compile(story), witness).question.problem.code).toBe('infinite-loop');
});

test('every script that Intl knows gives its numbers', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem').filter((name) => name !== 'hanidec')) {
    const typed = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }).format(-1234567890.5);
    expect(typedNumber(typed), numberingSystem).toBe(-1234567890.5);
  }
});

test.each([
  ['1,5', 1.5, 1.5],
  ['0,125', 0.125, 0.125],
  ['１。５', 1.5, 1.5],
  ['1\u202f250,5', 1250.5, 1250.5],
  ['1’250', 1250, 1250],
  ['1,250', undefined, 1250],
  ['12,50,000', 1250000, 1250000],
  ['1.250', 1.25, 1.25],
  ['1,2,3', undefined, undefined],
  ['1 2', undefined, undefined],
])('%s is %s, or %s where it must be whole', (typed, anyhow, whole) => {
  expect([typedNumber(typed), typedNumber(typed, { whole: true })]).toEqual([anyhow, whole]);
});

test('numbers, labels, values and yes or no are taken from any keyboard', async () => {
  const menu = {
    choices: [
      { text: 'Stay', goto: 'a' },
      { text: 'Say "Straße"', goto: 'price' },
    ],
  };
  const story = {
    words: { yes: 'ναί', no: 'όχι' },
    vars: { price: 0, town: { start: 'Van', values: ['Van', 'Iğdır'] }, sure: true },
    scenes: {
      a: menu,
      price: { input: { into: 'price', whole: false }, goto: 'town' },
      town: { input: { into: 'town' }, goto: 'sure' },
      sure: { input: { into: 'sure' }, goto: 'end' },
      end: WIN,
    },
  };
  for (const choice of ['٢', '२', 'SAY „STRASSE“'])
    expect((await play(story, [choice, '۱٫۵', 'ığdır', 'ΟΧΙ'])).variables).toEqual({
      price: 1.5,
      town: 'Iğdır',
      sure: false,
    });
});

test('the way to a fault behind "invalid" is not taken for a label in other digits', async () => {
  const story = {
    scenes: { a: { choices: [{ text: '٢', goto: 'end' }], invalid: 'loop' }, loop: { goto: 'loop' }, end: WIN },
  };
  expect((await check(story)).problems).toMatchObject([{ code: 'infinite-loop', inputs: ['2'] }]);
});
