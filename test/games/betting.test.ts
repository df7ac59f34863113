import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { Playthrough } from '../../engine/runtime/playthrough.js';
import { gameRows } from '../../engine/ui/terminal/game-rows.js';
import { check, compile, LOSE, odds, problemsOf, textsOf, WIN } from '../support/stories.js';

function storyOf(type, options, { gold = 5, onward = {} } = {}) {
  const outcomes = { win: 'won', lose: 'lost', draw: 'drawn' };
  const table = { type, with: { coins: 'gold', ...options }, into: { gold: 'coins' }, outcomes, ...onward };
  return {
    vars: { gold: { start: gold, min: 0, max: 99, show: 'Gold' } },
    scenes: { table, won: WIN, lost: LOSE, drawn: { ending: 'neutral' } },
  };
}

/** Each move is a line, then the chance results forced on it. */
async function played(story, moves, opening = []) {
  const game = new Playthrough(await compile(story), 1);
  const output = game.begin(opening.map(String));
  for (const [line, ...chance] of moves.map((move) => [move].flat().map(String)))
    output.push(...game.answer(line, chance).output);
  const { minigame } = output.findLast(({ kind }) => kind === 'view');
  const view = (frame = undefined, width = 80) =>
    gameRows(minigame, frame, width).map((row) => stripVTControlCharacters(row.map(({ text }) => text).join('')));
  const lines = textsOf(output.filter(({ kind }) => kind !== 'ending'));
  return { ...game.question, lines, view, gold: game.variables().get('gold'), status: game.status().shown[0].value };
}

const MISS = [1, 2, 3, 4];
const PIG_OUT = [false, 'leftside', 'rightside'];
const JOWLERS = [false, 'jowler', 'jowler'];

describe('dice', () => {
  const story = storyOf('dice', { rounds: 3, max_stake: 3 });

  test('the player chooses each bet that the purse allows, and may leave once a round is played', async () => {
    expect(await played(story, [])).toMatchObject({ prompt: 'Your bet (1-3):', moves: ['1', '2', '3'] });
    expect(await played(story, [3, MISS])).toMatchObject({ moves: ['1', '2', 'leave'], status: '2' });
    expect(await played(story, [2, [4, 4, 3, 4], 'leave'])).toMatchObject({ scene: 'won', gold: 9 });
    expect(await played(story, [3, MISS, 2, MISS])).toMatchObject({ scene: 'lost', gold: 0 });
  });

  test.each(['0', '4', '1.5', 'leave'])('a first bet of %s is refused', async (bet) => {
    expect((await played(story, [bet])).lines).toEqual(['Please bet a whole number of coins (1-3).']);
  });

  test('the stake can be bet even where max_stake is below it', async () => {
    expect((await played(storyOf('dice', { stake: 2, max_stake: 1 }), [])).moves).toEqual(['2']);
  });

  test('the view names the round that is asked about, and hides a throw in the air', async () => {
    const { view, status } = await played(storyOf('dice', { rounds: 3 }), [[4, 4, 3, 2]]);
    expect([view().join(), status]).toEqual([expect.stringMatching(/Round 2 of 3.*Purse 6/), '6']);
    expect(view(0).join()).toMatch(/Round 1 of 3.*Purse 5/);
  });

  test('best play raises the bet after a loss, and leaves after a win', async () => {
    const { exact, won } = await odds(storyOf('dice', { rounds: 2, max_stake: 2 }));
    expect([exact, won.best]).toEqual([true, expect.closeTo(91 / 216 + (125 / 216) * (91 / 216), 9)]);
  });

  test('an opponent is named', async () => {
    const { lines } = await played(storyOf('dice', { rounds: 2, opponent: 'the bosun' }), [[4, 4, 3, 4], MISS]);
    expect(lines).toEqual([
      'You call 4, and the bosun throws 4, 3 and 4.',
      'The bosun pays you two gold coins.',
      'You have a total of 7 gold coins.',
      'You call 1, and the bosun throws 2, 3 and 4.',
      'The bosun takes your gold coin.',
      'You have a total of 6 gold coins.',
    ]);
  });
});

describe('pigs', () => {
  const match = (options, more) => storyOf('pigs', { rules: 'official', target: 50, ...options }, more);

  test('the bet is won or lost with the match', async () => {
    expect(await played(match({ stake: 2 }), [['roll', ...JOWLERS]])).toMatchObject({ scene: 'won', gold: 7 });
    expect(await played(match({ max_stake: 4 }), [4, ['bank', ...JOWLERS]])).toMatchObject({ scene: 'lost', gold: 1 });
  });

  test('too light a purse plays no match, unless the stake is nothing', async () => {
    expect(await played(match({}, { gold: 0 }), [])).toMatchObject({ scene: 'drawn', gold: 0 });
    const free = match({ stake: 0, max_stake: 3 }, { gold: 0 });
    expect(await played(free, [0, ['roll', ...JOWLERS]])).toMatchObject({ scene: 'won', gold: 0 });
  });

  test.each([
    [5, 5],
    [12, 15],
    [undefined, 20],
    [35, 35],
  ])('with banks_at %s the rival banks %i', async (banks_at, points) => {
    const fives = Array.from({ length: points / 5 }, () => [false, 'trotter', 'leftside']).flat();
    expect((await played(match({ banks_at }), [['bank', ...fives]])).lines).toContain(`Your rival banks ${points}.`);
  });

  test('a bet leaves the odds of the match alone, and a timid rival is easier to beat', async () => {
    const best = async (options) => (await odds(match({ target: 8, ...options }))).won.best;
    const plain = await best({});
    expect(await best({ max_stake: 2 })).toBeCloseTo(plain, 9);
    expect(await best({ banks_at: 1 })).toBeGreaterThan(plain + 0.01);
  });

  test('throws alone take no stakes', async () => {
    const problems = await problemsOf(storyOf('pigs', { rolls: 2 }));
    expect(problems).toMatchObject([{ message: 'Give either "rolls" or "coins", not both.' }]);
  });

  test('an opponent is named', async () => {
    const { lines, view } = await played(match({ opponent: 'Mrs. Gammon', banks_at: 1 }), [
      ['roll', false, 'trotter', 'leftside'],
      ['bank', false, 'rightside', 'rightside'],
      ['roll', ...PIG_OUT, true],
    ]);
    expect(lines).toEqual([
      'You throw a trotter and a left side, for 5 points.',
      'That makes 5 this turn.',
      'You bank 5 points.',
      'You have 5, and Mrs. Gammon has 0.',
      'Mrs. Gammon throws a double right side, for 1 point.',
      'Mrs. Gammon banks 1 point.',
      'You have 5, and Mrs. Gammon has 1.',
      'You throw, and the pigs land on opposite sides.',
      'You score nothing this turn.',
      'You have 5, and Mrs. Gammon has 1.',
      'Mrs. Gammon throws, and the pigs touch. Bacon!',
      'Mrs. Gammon goes back to nothing.',
      'You have 5, and Mrs. Gammon has 0.',
    ]);
    expect(view().join()).toMatch(/Mrs. Gammon 0.*Mrs. Gammon lost it all/);
  });
});

describe('blackjack', () => {
  const table = (options, more) => storyOf('blackjack', options, more);

  test('hands follow one another until the rounds or the coins run out', async () => {
    const twice = [
      ['stick', 7, 10, 10, 8],
      ['stick', 9],
    ];
    expect(await played(table({ rounds: 2, stake: 2 }), twice, [10, 10, 10])).toMatchObject({
      scene: 'drawn',
      gold: 5,
    });
    expect(await played(table({ rounds: 9, stake: 3 }), [], [10, 11, 11])).toMatchObject({ scene: 'lost', gold: 2 });
  });

  test('doubling takes one card for twice the bet', async () => {
    const story = table({ double: true, stake: 2 });
    expect(await played(story, [['double', 9, 7]], [10, 5, 6])).toMatchObject({ scene: 'won', gold: 9 });
    expect(await played(story, [['double', 11]], [10, 5, 6])).toMatchObject({ scene: 'lost', gold: 1 });
  });

  test('doubling needs two cards, and the coins to cover it', async () => {
    const moves = async (options, more) => (await played(table(options), more, [10, 2, 3])).moves.join();
    expect(await moves({ double: true }, [])).toBe('hit,stick,double');
    expect(await moves({ double: true }, [['hit', 2]])).toBe('hit,stick');
    expect(await moves({ double: true, stake: 3 }, [])).toBe('hit,stick');
    expect(await moves({}, [])).toBe('hit,stick');
  });

  test('the odds of a hand, and of a doubled one, are exact', async () => {
    const mean = (of) => Array.from({ length: 11 }, (_, card) => of(card + 1)).reduce((a, b) => a + b) / 11;
    const beats = (player, dealer) =>
      dealer >= 16 ? Number(dealer > 21 || player > dealer) : mean((card) => beats(player, dealer + card));
    const standing = Array.from({ length: 22 }, (_, player) => mean((shown) => beats(player, shown)));
    const doubled = mean((a) => mean((b) => mean((c) => standing[a + b + c] ?? 0)));
    const onward = {
      outcomes: {},
      goto: [{ if: 'gold == 7', goto: 'drawn' }, { if: 'gold > 5', goto: 'won' }, 'lost'],
    };
    const { exact, won, drawn } = await odds(table({ double: true }, { onward }));
    expect([exact, won.best, drawn.best]).toEqual([true, expect.closeTo(0.437127, 6), expect.closeTo(doubled, 9)]);
  });

  test.each([
    [13, []],
    [14, ['unreachable-ending']],
  ])('check knows whether two doubled bets can make %i', async (gold, codes) => {
    const onward = {
      outcomes: {},
      goto: [{ if: `gold >= ${gold}`, goto: 'won' }, { if: 'gold == 5', goto: 'drawn' }, 'lost'],
    };
    const result = await check(table({ deck: 'cards', double: true, rounds: 2, max_stake: 2 }, { onward }));
    expect([result.exhaustive, result.codes]).toEqual([true, codes]);
  });

  test('an opponent is named, and so is each card that the view shows', async () => {
    const story = table({ opponent: 'Mr. Sallow', deck: 'cards', name_cards: true, max_stake: 2, rounds: 2 });
    const { lines, view } = await played(story, [
      [2, 9, 1, 4],
      ['hit', 4],
      ['stick', 10],
    ]);
    expect(lines).toEqual([
      'You bet two gold coins.',
      'This is hand 1 of 2.',
      'Mr. Sallow turns up the nine of clubs.',
      'You are dealt the ace of clubs.',
      'Then comes the four of hearts, which makes 15.',
      'You draw the four of spades, which makes 19.',
      'You stick on 19.',
      'Mr. Sallow draws the queen of diamonds, and has 19.',
      'It is a tie, so Mr. Sallow wins the hand.',
      'Mr. Sallow takes your two gold coins.',
      'You have a total of 3 gold coins.',
    ]);
    expect(view().map((row) => row.replace(/[│╭╮╰╯─\s]+/g, ' ').trim())).toEqual([
      'You 19 Mr. Sallow 19',
      '',
      'A 4 4 9 Q',
      '♣ ♥ ♠ ♣ ♦',
      '',
      'Round 2 of 2 Purse 3 Net -2',
    ]);
  });
});

test.each([
  ['dice', { rounds: 3 }, [2, MISS]],
  ['pigs', { rules: 'official' }, [2, ['roll', ...PIG_OUT, ...JOWLERS]]],
  [
    'blackjack',
    { rounds: 3, deck: 'cards' },
    [
      [2, 2, 2, 3],
      ['hit', 3],
      ['hit', 4],
      ['stick', 5, 5, 5],
    ],
  ],
])('%s, with all that it shows, leaves rows for its lines in a window of 40 by 12', async (type, options, moves) => {
  const { view } = await played(storyOf(type, { ...options, max_stake: 3, opponent: 'Mrs. Gammon' }), moves);
  expect(view(undefined, 40).length).toBeLessThanOrEqual(7);
  expect(view(undefined, 40).join()).toMatch(/Mrs. Gammon.*Purse/);
});
