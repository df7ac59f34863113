import { expect, test } from 'vitest';
import { codesOf, LOSE, odds, play, problemsOf, WIN } from '../support/stories.js';

test("a call's values are all read before any is assigned", async () => {
  const { texts } = await play({
    vars: { a: 1, b: 2, foe: 'Rat', last: '' },
    scenes: {
      road: { call: 'fight', with: { a: 'b', b: 'a + 10', foe: 'Big *Wolf*', last: '${foe}' }, ...WIN },
      fight: { needs: ['a', 'b', 'foe', 'last'], text: '${a} ${b} ${foe} ${last}', return: true },
    },
  });
  expect(texts[0]).toBe('2 11 Big *Wolf* Rat');
});

test('a call beside an ending is played first, and may lead elsewhere', async () => {
  const story = {
    scenes: {
      a: { text: 'Done.', call: 'epilogue', ...WIN },
      epilogue: {
        choices: [
          { text: 'Back', return: true },
          { text: 'Astray', goto: 'bad' },
        ],
      },
      bad: LOSE,
    },
  };
  expect((await play(story)).labels).toEqual(['Back', 'Astray']);
  expect((await play(story, ['Back'])).question).toEqual({ kind: 'ended', scene: 'a', ending: 'win' });
  expect((await odds(story)).a.random).toBeCloseTo(0.5);
});

test('a route with no exit takes the nearest one that is written', async () => {
  const routes = [{ if: 'true', say: 'Yes.' }];
  const choices = [
    { text: 'Plain', goto: routes },
    { text: 'Nested', choices: [{ text: 'On', goto: routes }], goto: 'bad' },
  ];
  const story = (exit) => ({ scenes: { a: { choices, ...exit }, good: WIN, bad: LOSE } });
  expect((await play(story({ goto: 'good' }), ['Plain'])).question.scene).toBe('good');
  expect((await play(story({ goto: 'good' }), ['Nested', 'On'])).question.scene).toBe('bad');
  expect(codesOf(await problemsOf(story({})))).toEqual(['no-exit']);
});

const clock = { vars: { turns: 0, entries: 0 }, each_turn: [{ do: 'turns += 1', say: 'Tick.' }] };

test('a free choice takes no turn, but its follow-ups do', async () => {
  const story = { ...clock, scenes: { a: { choices: [{ text: 'Think', free: true, choices: [{ text: 'Act' }] }] } } };
  expect((await play(story, ['Think'])).variables.turns).toBe(0);
  expect((await play(story, ['Think', 'Act'])).variables.turns).toBe(1);
});

test.each([
  ['Stay', ['Tick.', 'Hall', '1 1 1']],
  ['Call', ['Tick.', 'Aside.', 'Hall', '1 1 1']],
  ['Leave', ['Tick.', 'Away.']],
])('look on "%s"', async (label, expected) => {
  const choices = [{ text: 'Stay' }, { text: 'Call', call: 'aside' }, { text: 'Leave', goto: 'away' }];
  const scenes = {
    a: {
      title: 'Hall',
      do: 'entries += 1',
      text: '${turns} ${entries} ${visits(a)}',
      choices: choices.map((choice) => ({ ...choice, look: true })),
    },
    aside: { text: 'Aside.', return: true },
    away: { text: 'Away.', choices: [{ text: 'Wait' }] },
  };
  expect((await play({ ...clock, scenes }, [label])).texts.slice(2)).toEqual(expected);
});
