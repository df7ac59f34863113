import { describe, expect, test } from 'vitest';
import { parseStory } from '../../entries/library.js';
import { compile, LOSE, playLines, problemsOf, WIN, yamlOf } from '../support/stories.js';

const noticesIn = (events) => events.filter(({ kind }) => kind === 'notice').map(({ text }) => text);

/** Plays the lines, saves, and opens the save after the edit. The library and a session must agree. */
async function edited(before, lines, after) {
  const old = (await parseStory(yamlOf(before))).play({ seed: 1 });
  for (const line of lines) expect(old.answer(line), line).toBe(true);
  const game = (await parseStory(yamlOf(after))).resume(old.save());
  const session = playLines(await compile(after), [], { resumed: old.save() });
  expect([noticesIn(session.entries).filter((text) => !text.includes('/replay')), session.question]).toEqual([
    noticesIn(game.events),
    game.question,
  ]);
  return { game, notices: noticesIn(game.events), labels: session.labels };
}

const menu = (...choices) => ({ vars: { day: 1, gold: 0 }, scenes: { a: { choices }, end: WIN } });
const wait = { text: 'Wait' };

describe('a once choice stays taken', () => {
  const coins = { text: 'Search', once: true, if: 'day == 1', do: 'day = 2', say: 'Five coins.' };
  const key = { text: 'Search', once: true, if: 'day == 2', say: 'The key!', goto: 'end' };

  test.each([
    ['another of its label moves before it', [key, coins, wait]],
    ['it is removed, and another of its label is left', [key, wait]],
    ['both are reworded and swapped', [{ ...key, text: 'Look' }, { ...coins, text: 'Look', say: 'Six.' }, wait]],
    ['both are swapped and given other rules', [{ ...key, if: 'day > 1' }, { ...coins, if: 'day < 9' }, wait]],
  ])('and no other, when %s', async (_edit, choices) => {
    const { game } = await edited(menu(coins, key, wait), ['Search'], menu(...choices));
    game.answer(1);
    expect(game.scene).toBe('end');
  });

  const knock = { text: 'Knock', once: true, do: 'gold += 1', say: 'A coin drops.' };

  test.each([
    ['reworded', knock, { ...knock, text: 'Rap' }],
    ['reworded all through', knock, { ...knock, text: 'Rap', say: 'Clink.' }],
    ['given other rules and prose', knock, { text: 'Knock', once: true, do: 'gold += 2' }],
    ['given an id', knock, { ...knock, id: 'knock' }],
    ['without its id', { ...knock, id: 'knock' }, knock],
    ['all new but for its id', { ...knock, id: 'knock' }, { text: 'Rap', id: 'knock', once: true }],
  ])('when it is %s', async (_edit, before, after) => {
    const { labels, notices } = await edited(menu(before, wait), [1], menu(wait, after));
    expect([labels, notices]).toEqual([['Wait'], []]);
  });

  test('when it moves to another scene with its id', async () => {
    const moved = menu({ text: 'On', goto: 'b' });
    moved.scenes.b = { choices: [{ ...knock, id: 'knock' }, wait] };
    const { game } = await edited(menu({ ...knock, id: 'knock' }, wait), [1], moved);
    game.answer('On');
    expect(game.question.choices.map(({ label }) => label)).toEqual(['Wait']);
  });

  test('unless nothing of it is left, and then the player is told', async () => {
    const { labels, notices } = await edited(menu(knock, wait), [1], menu({ text: 'Rap', once: true }, wait));
    expect([labels, notices]).toEqual([
      ['Rap', 'Wait'],
      ['The choice "Knock" is no longer in the story, so it was dropped.'],
    ]);
  });

  test('and its mark goes to no lookalike that was there before', async () => {
    const ring = { ...knock, text: 'Ring' };
    expect((await edited(menu(knock, ring, wait), [1], menu(ring, wait))).labels).toEqual(['Ring', 'Wait']);
  });
});

test('an ordinary choice can go without a word', async () => {
  const { notices } = await edited(menu({ text: 'Knock', do: 'gold += 1' }, wait), [1], menu(wait));
  expect(notices).toEqual([]);
});

test('undo goes back to the start, though the choices have been reordered and reworded', async () => {
  const [beg, spend] = [1, -1].map((gain, index) => ({ text: `Choice ${index}`, do: `gold += ${gain}` }));
  const lines = Array.from({ length: 300 }, (_, move) => (move % 3 === 0 ? 2 : 1));
  const { game } = await edited(menu(beg, spend), lines, menu({ ...spend, text: 'Spend' }, beg));
  let undone = 0;
  while (game.undo()) undone++;
  expect([undone, game.variables.gold]).toEqual([300, 0]);
});

test.each(['gold>-1', '(gold > -1)', 'gold > -2'])(
  'a place in a route is kept when its test becomes %s',
  async (test) => {
    const story = (condition) =>
      menu({ text: 'Go', goto: [{ if: condition, choices: [{ text: 'Yes', goto: 'end' }] }, 'end'] });
    const { labels, notices } = await edited(story('gold > -1'), ['Go'], story(test));
    expect([labels, notices]).toEqual([['Yes'], []]);
  },
);

test('a step of each_turn keeps its count when a variable in its test is renamed', async () => {
  const story = (name, renamed = undefined) => ({
    renamed,
    vars: { [name]: 1 },
    each_turn: [{ if: `${name} > 0`, say: { sequence: ['First', 'Second', 'Third'] } }],
    scenes: { a: { choices: [wait] } },
  });
  const { game } = await edited(story('gold'), [1, 1], story('coins', { gold: 'coins' }));
  game.answer(1);
  expect(game.events[0].text).toBe('Third');
});

describe('a member and an achievement', () => {
  const story = (member, id, renamed = undefined) => ({
    renamed,
    vars: { clues: { members: { [member]: 'a note', glove: 'a glove' }, show: true } },
    achievements: { [id]: { title: 'Sleuth' } },
    scenes: { a: { choices: [{ text: 'Search', do: `add(clues, ${member}); achieve(${id})` }] } },
  });

  test.each([{ note: 'letter' }, { 'clues.note': 'clues.letter' }])('follow renamed: %j', async (line) => {
    const after = story('letter', 'found', { ...line, seen: 'found' });
    const { game, notices } = await edited(story('note', 'seen'), [1], after);
    expect([game.variables['clues.letter'], game.achievements, notices]).toEqual([true, ['found'], []]);
  });

  test('are told of, by what the player knew them as, where they do not', async () => {
    expect((await edited(story('note', 'seen'), [1], story('letter', 'found'))).notices).toEqual([
      'The entry "a note" is no longer in the story, so it was dropped.',
      'The achievement "Sleuth" is no longer in the story, so it was dropped.',
    ]);
  });

  test('cannot be renamed from a name that is still in use', async () => {
    const [problem] = await problemsOf(story('letter', 'found', { glove: 'letter' }));
    expect(problem.message).toContain('The member "glove" is still in the story.');
  });
});

test('a lost place is told once, by its title, with what going back has cost', async () => {
  const story = (stair) => ({
    vars: { gold: { start: 1, show: 'Gold' }, secret: 0 },
    items: { rope: 'a coil of rope' },
    scenes: {
      hall: { title: 'The Hall', choices: [{ text: 'Up', goto: stair }] },
      [stair]: {
        title: 'The Back Stair',
        do: 'give(rope); gold += 2; secret = 1',
        choices: [{ text: 'Jump', goto: 'x' }],
      },
      x: LOSE,
    },
  });
  expect((await edited(story('stair'), ['Up'], story('steps'))).notices).toEqual([
    'The story has changed, and your place in "The Back Stair" is gone. You are back at an earlier point, in "The Hall".',
    'You no longer have a coil of rope.',
    'Gold was 3, and is now 1.',
  ]);
});

test('a great many changes are counted', async () => {
  const vars = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`v${index}`, 1]));
  const { notices } = await edited({ ...menu(wait), vars }, [1], menu(wait));
  expect([notices.length, notices.at(-1)]).toEqual([13, 'There are 28 more changes.']);
});

test('no name in a save holds source text', async () => {
  const choice = { text: 'Zebra', goto: [{ if: 'gold == 0', choices: [{ text: 'Quagga', goto: 'end' }] }] };
  const game = (await parseStory(yamlOf(menu(choice)))).play();
  game.answer(1);
  expect(game.save()).not.toMatch(/Zebra|Quagga|==/);
});
