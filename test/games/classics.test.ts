import { describe, expect, test } from 'vitest';
import { Enumerator } from '../../engine/analysis/moves/enumerator.js';
import { Playthrough } from '../../engine/runtime/playthrough.js';
import { rules as dice } from '../../games/dice/rules.js';
import { rules as firstDown } from '../../games/first-down/rules.js';
import { rules as pigs } from '../../games/pigs/rules.js';
import { scoreOf, throwPigs } from '../../games/pigs/scoring.js';
import { catalogue } from '../../stories/index.js';
import { bundled, playLines, textsOf } from '../support/stories.js';

/** Each move is a line, then the chance results forced on it; `opening` forces those before the first. */
async function shown(name, moves, { opening = [], set = {} } = {}) {
  const game = new Playthrough(await bundled(name), 1, { set });
  const lines = textsOf(game.begin(opening.map(String)));
  for (const [line, ...chance] of moves.map((move) => [move].flat().map(String))) {
    lines.push(game.question.prompt, ...textsOf(game.answer(line, chance).output));
  }
  return Object.assign(
    lines.flatMap((line) => line.split('\n')),
    { game },
  );
}

function distribution(draw) {
  const chance = new Enumerator();
  const odds = {};
  chance.reset();
  do {
    const value = draw(chance);
    odds[value] = (odds[value] ?? 0) + chance.probability;
  } while (chance.next());
  return odds;
}

test.each(catalogue.filter(({ group }) => group !== 'Adventures'))(
  '$name opens with its rules, shows no banner, and keeps saves only if it is long',
  async ({ name }) => {
    const story = await bundled(name);
    const { saves, words } = story;
    expect(playLines(story).entries[0]).toMatchObject({ kind: 'text', text: expect.stringMatching(/^.{60,240}$/) });
    expect([saves, words.say('win'), words.say('lose'), words.say('neutral')]).toEqual([
      ['dice-rounds', 'pigs-match'].includes(name),
      '',
      '',
      '',
    ]);
  },
);

describe('pirate', () => {
  const play = async (...lines) => playLines(await bundled('pirate'), lines);

  test('opens with a torch and a parrot', async () => {
    expect((await play()).labels).toEqual([/torch/i, /leave/i, /parrot/i].map((label) => expect.stringMatching(label)));
    expect((await play(3)).labels).toEqual(
      [/torch/i, /cracker/i, /leave/i].map((label) => expect.stringMatching(label)),
    );
    expect((await play(3, 1)).text).toMatch(/captain.*plank.*You lose\.\n$/is);
  });

  test('punishes a wrong number in the opening only', async () => {
    for (const lines of [[19], [3, 19]])
      expect((await play(...lines)).text).toMatch(/19 is not a valid choice\..*You lose\./s);
    expect((await play(2, 19)).question.kind).toBe('choices');
  });
});

describe('dice', () => {
  test.each([
    [1, 'You lost a gold coin.'],
    [3, 'You won a gold coin.'],
    [4, 'You won two gold coins.'],
  ])('calling %i', async (guess, line) => {
    expect((await shown('dice', [[guess, 4, 3, 4]])).slice(1)).toEqual([
      'Give me a number from 1 to 6:',
      'You rolled: 4, 3, 4',
      line,
    ]);
  });

  test('three matches', async () => {
    expect(await shown('dice', [7, [2, 2, 2, 2]])).toContain('You won three gold coins.');
  });

  test('of 216 rolls, 125, 75, 15 and 1 have 0, 1, 2 and 3 matches', () => {
    const odds = distribution((chance) => dice.step(dice.start(), '5', { rounds: 1, stake: 1 }, chance).state.net);
    expect([-1, 1, 2, 3].map((net) => Math.round(odds[net] * 216))).toEqual([125, 75, 15, 1]);
  });

  test('rounds go on until they or the coins run out', async () => {
    const rounds = await shown('dice-rounds', [1, 10, [4, 4, 3, 4]]);
    const coins = await shown('dice-rounds', [9, 1, [1, 4, 3, 4]]);
    expect(rounds).toContain('You have a total of 12 gold coins.');
    expect([rounds.game.isOver, coins.game.isOver]).toEqual([true, true]);
  });

  test.each([
    [3, 0, 'no coins to bet'],
    [0, 5, 'no rounds'],
  ])('%i rounds with %i coins end with the reason', async (rounds, coins, reason) => {
    expect((await shown('dice-rounds', [rounds, coins])).at(-1)).toContain(reason);
  });
});

describe('pigs', () => {
  test('a line for each roll', async () => {
    const lines = await shown('pigs', [[2, 'trotter', 'leftside', 'bacon', 'jowler']]);
    expect(lines.slice(1, 4)).toEqual([
      'How many rolls?',
      'roll: (trotter, leftside) -- score: 6',
      'roll: (bacon, jowler) -- score: 0',
    ]);
  });

  test.each([
    ['leftside rightside', 0, 0],
    ['rightside rightside', 1, 1],
    ['razorback razorback', 20, 20],
    ['trotter trotter', 20, 20],
    ['snouter snouter', 40, 40],
    ['jowler jowler', 60, 60],
    ['bacon bacon', 0, 0],
    ['snouter jowler', 25, 25],
    ['rightside razorback', 6, 5],
  ])('%s scores %i, or officially %i', (faces, simple, official) => {
    expect([scoreOf(faces.split(' '), 'simple'), scoreOf(faces.split(' '), 'official')]).toEqual([simple, official]);
  });

  test('faces fall evenly, or as Kern measured', () => {
    expect(Object.values(distribution((chance) => throwPigs('simple', chance)[0]))).toEqual(
      Array(7).fill(expect.closeTo(1 / 7, 12)),
    );
    const { bacon, ...faces } = distribution((chance) => throwPigs('official', chance)[1]);
    expect(bacon).toBeCloseTo(23 / 6000, 12);
    const counts = Object.entries(faces).map(([face, share]) => [face, Math.round((share / (1 - bacon)) * 11_954)]);
    expect(Object.fromEntries(counts)).toEqual({
      leftside: 4180,
      rightside: 3607,
      razorback: 2674,
      trotter: 1057,
      snouter: 363,
      jowler: 73,
    });
  });

  test("opposite sides lose the turn's points, and bacon the whole score", async () => {
    const banked = [
      ['roll', false, 'trotter', 'trotter'],
      ['bank', false, 'snouter', 'snouter'],
      ['roll', false, 'snouter', 'leftside'],
    ];
    expect(await shown('pigs-match', [...banked, ['roll', false, 'leftside', 'rightside']])).toContain(
      'Scores: you 20, rival 40',
    );
    expect(await shown('pigs-match', [...banked, ['roll', true]])).toContain('Scores: you 0, rival 40');
  });

  test('the match is to 100', () => {
    const at = (you) => pigs.turn({ ...pigs.start({}), you }, { rules: 'official' }).kind;
    expect([at(99), at(100)]).toEqual(['ask', 'over']);
  });
});

describe('blackjack', () => {
  test('a hand that sticks', async () => {
    const lines = await shown('blackjack', ['twist', ['HIT', 3], 'stick'], { opening: [4, 10] });
    expect(lines.slice(1).filter((line) => line !== 'Hit or stick?')).toEqual([
      'First card = 4',
      'Second card = 10',
      'Total so far = 14',
      'Please enter hit or stick...',
      'Next card = 3',
      'Total so far = 17',
      'Player sticks with 17',
    ]);
  });

  test('over 21 loses, two elevens too; at 21 the player is still asked', async () => {
    expect((await shown('blackjack', [['hit', 9]], { opening: [4, 10] })).at(-1)).toBe('You lose... :( (total=23)');
    expect((await shown('blackjack', [], { opening: [11, 11] })).at(-1)).toBe('You lose... :( (total=22)');
    expect((await shown('blackjack', [], { opening: [11, 10] })).game.question.kind).toBe('move');
  });

  test.each([
    [3, 'won'],
    [4, 'lost'],
  ])('the dealer draws while under 16, and wins a tie (last card %i)', async (card, ending) => {
    const lines = await shown('blackjack-dealer', [['stick', 3, card]], { opening: [10, 10, 7] });
    expect(lines[1]).toBe('Dealer shows 10...');
    expect(lines.filter((line) => line.startsWith('Dealer has'))).toEqual(['Dealer has 13', `Dealer has ${13 + card}`]);
    expect(lines.game.question.scene).toBe(ending);
  });

  test("the dealer's cards are named, pictures included", async () => {
    const lines = await shown('blackjack-dealer', [['stick', 2, 10]], { opening: [5, 10, 7], set: { deck: 'cards' } });
    expect(lines.join('\n')).toMatch(/Dealer draws 2\nDealer has 7\nDealer draws [JQK]\nDealer has 17/);
  });

  test('with cards, an ace is 11 unless that would bust, and a card is dealt once', async () => {
    const lines = await shown(
      'blackjack',
      [
        ['hit', 10],
        ['hit', 1],
        ['hit', 1],
        ['hit', 1],
      ],
      { opening: [1, 1], set: { deck: 'cards' } },
    );
    expect(lines.filter((line) => line.startsWith('Total')).slice(0, 4)).toEqual(
      [12, 12, 13, 14].map((total) => `Total so far = ${total}`),
    );
    expect(lines.game.forcedChance.complaint).toContain('not possible');
  });
});

describe('first-down', () => {
  test('a drive that makes it, and one that does not', async () => {
    expect((await shown('first-down', [], { opening: [-2, 12] })).slice(1)).toEqual([
      'Down #1: -2 yards',
      '...12 yards to go',
      'Down #2: 12 yards',
      'First Down!',
    ]);
    expect((await shown('first-down', [], { opening: [-5, 15 - 1, 0, 0] })).at(-1)).toBe('Turnover on downs...');
  });

  test('one yard is not "1 yards"', async () => {
    const lines = await shown('first-down', [], { opening: [1, 8, 1] });
    expect(lines).toEqual(expect.arrayContaining(['Down #1: 1 yard', '...1 yard to go']));
  });

  test('realistic yards make short gains common and long ones rare', async () => {
    const odds = Object.entries(
      distribution((chance) => firstDown.step(firstDown.start(), null, { yards: 'realistic' }, chance).state.gained),
    );
    const share = (low, high) => odds.reduce((sum, [yards, p]) => sum + (yards >= low && yards <= high ? p : 0), 0);
    expect(share(0, 6)).toBeGreaterThan(0.5);
    expect(share(30, 99)).toBeCloseTo(0.01, 2);
    expect(await shown('first-down', [], { opening: [45], set: { realistic: 'true' } })).toContain('Down #1: 45 yards');
  });
});

describe('tools', () => {
  test.each([
    ['translate', 'rum or water', ['rrrum orrr waterrr']],
    ['translate', 'hello!', ['hello! arrrr']],
    ['translate', 'Red', ['Rrred']],
    ['five-letter', 'Land ho, me hearties!', ['Landh omehe artie s']],
    ['five-letter', `${'Жé1 '.repeat(14)}`, ['ЖéЖéЖ éЖéЖé ЖéЖéЖ éЖéЖé ЖéЖéЖ', 'éЖé']],
    [
      'scrabble',
      'Q!',
      [
        'letter: q (index: 16)',
        'score for letter: 10',
        'Characters other than a to z score nothing.',
        'total score = 10',
      ],
    ],
  ])('%s of %s', async (name, line, expected) => {
    expect((await shown(name, [line])).slice(2)).toEqual(expected);
  });

  test.each(['translate', 'scrabble', 'five-letter'])(
    '%s says when it has nothing to work on, and asks again',
    async (name) => {
      const lines = await shown(name, ['', '12 ?']);
      expect([lines.filter((line) => line.startsWith('There are no')).length, lines.game.isOver]).toEqual([2, false]);
    },
  );

  test('scrabble values', async () => {
    expect((await shown('scrabble', ['quartz'])).at(-1)).toBe('total score = 24');
    const scores = (await shown('scrabble', ['abcdefghijklmnopqrstuvwxyz'])).flatMap(
      (line) => /^score for letter: (\d+)/.exec(line)?.[1] ?? [],
    );
    expect(scores.join(' ')).toBe('1 3 3 2 1 4 2 4 1 8 5 1 3 1 1 3 10 1 1 1 1 4 4 8 4 10');
  });

  test('pwcheck asks until the line is empty', async () => {
    const verdicts = (lines) => lines.filter((line) => /^(True|False)$/.test(line)).join();
    const lines = await shown('pwcheck', ['abcdefg1', 'abcdef1', 'abcdefg', 'ABCDEFG1', '']);
    expect([verdicts(lines), lines.game.isOver]).toEqual(['True,False,False,False', true]);
    expect(
      verdicts(await shown('pwcheck', ['abcdefghij1', 'abcdefghij12'], { set: { letters: '10', digits: '2' } })),
    ).toBe('False,True');
  });

  test.each([
    ['PassWord1', ['False', 'It needs at least 7 small letters from a to z.']],
    ['plankwalk', ['False', 'It needs at least 1 digit from 0 to 9.']],
    ['?', ['False', 'It needs at least 7 small letters from a to z.', 'It needs at least 1 digit from 0 to 9.']],
    ['plankwalk1', ['True']],
  ])('pwcheck gives its verdict on %s, and then any reason', async (password, lines) => {
    expect((await shown('pwcheck', [password])).slice(2)).toEqual(lines);
  });

  test.each([0, -2])('whip refuses %i innings, and says what it will take', async (innings) => {
    const lines = await shown('whip', [1, 2, innings]);
    expect([lines.at(-1), lines.game.isOver]).toEqual(['Innings must be more than 0.', false]);
  });

  test.each([
    [[52, 190, 215], '1.13 (Above Average)'],
    [[1, 2, 0, -1, 2.5], '1.20 (Above Average)'],
    [[0, 1001, 1000], '1.00 (Great)'],
    ...Object.entries({
      100: 'Excellent',
      110: 'Great',
      125: 'Above Average',
      132: 'Average',
      140: 'Below Average',
      150: 'Poor',
      151: 'Awful',
    }).map(([hits, rating]) => [[0, hits, 100], `${(hits / 100).toFixed(2)} (${rating})`]),
  ])('whip of %j', async (lines, result) => {
    expect((await shown('whip', lines)).at(-1)).toBe(`WHIP = ${result}`);
  });
});
