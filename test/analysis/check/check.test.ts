import { describe, expect, test } from 'vitest';
import { check, compile, LOSE, playLines, WIN } from '../../support/stories.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const leave = { text: 'Leave', goto: 'end' };

describe('faults', () => {
  test('one on a single path in 65,536 is found, and its inputs show it in play', async () => {
    const forks = times(16, (n) => [
      `f${n}`,
      {
        choices: [
          { text: 'Left', do: 'code *= 2' },
          { text: 'Right', do: 'code = code * 2 + 1' },
        ],
        goto: n < 15 ? `f${n + 1}` : 'end',
      },
    ]);
    const story = {
      vars: { code: 0 },
      scenes: { ...Object.fromEntries(forks), end: { text: '${1 / (code - 43690)}', ...WIN } },
    };
    const { problems, exhaustive } = await check(story);
    expect([exhaustive, problems.length]).toEqual([true, 1]);
    expect(problems[0].path).toEqual(times(16, (n) => (n % 2 ? 'Left' : 'Right')));
    const { inputs, path: _path, ...problem } = problems[0];
    expect(playLines(await compile(story), inputs).question.problem).toEqual(problem);
  });

  test('a soft lock is reported once, at the choice that crossed, with what the way out needed', async () => {
    const scenes = {
      deck: {
        choices: [{ text: 'Toss the key', once: true, do: 'drop(key)' }, { text: 'Go below', goto: 'brig' }, leave],
      },
      brig: {
        choices: [
          { text: 'Pace', goto: 'cell' },
          { text: 'Unlock', if: 'has(key)', goto: 'end' },
        ],
      },
      cell: { invalid: 'end', choices: [{ text: 'Pace', goto: 'brig' }] },
      end: WIN,
    };
    const { problems } = await check({ items: { key: { name: 'a key', start: true } }, scenes });
    expect(problems).toMatchObject([{ code: 'soft-lock', scene: 'deck', inputs: ['1', '1'] }]);
    expect(problems[0].message).toMatch(/After "Go below".*in "brig".*the item "key"/s);
  });

  test('a loop that chance can leave is fine; one that it cannot is not', async () => {
    const story = (test) => ({ scenes: { a: { goto: [{ if: test, goto: 'end' }, 'a'] }, end: WIN } });
    expect((await check(story('chance(0.001)'))).codes).toEqual([]);
    expect((await check(story('roll(2, 6) == 13'))).codes).toEqual(['infinite-loop', 'unreachable-ending']);
  });

  test('a game with questions that leads only to itself is a soft lock; one without is a loop', async () => {
    expect((await check({ scenes: { a: { type: 'dice', goto: 'a' } } })).codes).toEqual(['soft-lock']);
    expect((await check({ scenes: { a: { type: 'first-down', goto: 'a' } } })).codes).toEqual(['infinite-loop']);
  });

  test('a path leads through a call that writes a flag twice, of which only the second counts', async () => {
    const scenes = {
      hall: { choices: [{ text: 'Wait', do: 'n = 2', call: 'aside', goto: [{ if: 'flag and n != 0', goto: 'end' }] }] },
      aside: { do: 'flag = n * 2 > 3', choices: [{ text: 'Go on', do: 'flag = false', return: true }] },
      end: WIN,
    };
    const { problems } = await check({ vars: { n: 0, flag: false }, scenes });
    expect(problems.find(({ code }) => code === 'dead-end').path).toEqual(['Wait', 'Go on']);
  });

  test('random text that can fail is drawn anew at each showing, in play as in the search', async () => {
    const say = { random: ['Fine.', '${1 / (n - 2)}'] };
    const hall = { choices: [{ ...leave, if: 'n > 1' }], otherwise: { do: 'n += 1', say } };
    const twice = { vars: { n: 0 }, scenes: { hall, end: WIN } };
    const story = await compile(twice);
    const shown = new Set(times(40, (seed) => playLines(story, [], { seed }).texts.join()));
    expect([...shown].sort()).toEqual(['-1', '-1,Fine.', 'Fine.', 'Fine.,Fine.']);
    expect((await check(twice)).problems[0].message).toContain('Division by zero in 1 / (n - 2).');
  });

  test('a bad option value is a runtime error', async () => {
    const scenes = {
      a: {
        choices: [
          { text: 'Drink', do: 'n -= 1', once: true },
          { text: 'Play', goto: 'b' },
        ],
      },
      b: { type: 'dice', with: { stake: 'n' }, goto: 'end' },
      end: WIN,
    };
    expect((await check({ vars: { n: 1 }, scenes })).problems).toMatchObject([
      { code: 'runtime-error', scene: 'b', path: ['Drink', 'Play'] },
    ]);
  });

  test('a path through a match to 100 is a shortest one, with its throws', async () => {
    const scenes = {
      a: { type: 'pigs', with: { rules: 'official' }, outcomes: { win: 'stuck', lose: 'end' } },
      stuck: { choices: [] },
      end: LOSE,
    };
    const { findings } = await check({ scenes });
    expect(findings.map(({ problem }) => [problem.code, problem.inputs])).toEqual([['dead-end', ['roll', 'roll']]]);
    expect(findings[0].witness.steps[0].chance).toHaveLength(3);
  });

  test('a choice shared by an alias is reported once, and only if it is dead everywhere', async () => {
    const source = (first) =>
      `title: T\nvars: {n: 0}\nscenes:\n  a: {choices: [&c {text: C, if: n == ${first}}, {text: On, goto: b}]}\n  b: {do: n = 1, choices: [*c, {text: On, goto: z}]}\n  z: {ending: win}\n`;
    expect((await check(source(0))).codes).toEqual([]);
    expect((await check(source(5))).codes).toEqual(['dead-choice']);
  });
});

describe('reductions keep these exhaustive and small', () => {
  const chapters = (exit, extra = {}) => ({
    vars: { ...Object.fromEntries(times(240, (n) => [`f${n}`, false])), ...extra },
    scenes: Object.fromEntries(
      times(60, (c) => {
        const flags = times(4, (n) => `f${c * 4 + n}`);
        const choices = flags.map((flag) => ({ text: flag, once: true, do: `${flag} = true`, call: 'aside' }));
        return [`c${c}`, { choices: [...choices, { text: 'On', if: flags.join(' and '), ...exit(c) }] }];
      }),
    ),
  });
  const rest = { aside: { text: 'Meanwhile.', return: true }, c60: WIN };

  test('60 chapters of once choices and flags, sharing a call and each_turn', async () => {
    const { vars, scenes } = chapters((c) => ({ goto: `c${c + 1}` }), { turns: 0 });
    const result = await check({
      vars,
      each_turn: [{ do: 'turns += 1' }, { if: 'turns % 7 == 0', say: 'A bell.' }],
      scenes: { ...scenes, ...rest },
    });
    expect(result).toMatchObject({ exhaustive: true, codes: [], states: 60 * 16 + 2 });
  });

  test('60 chapters that are each called', async () => {
    const { vars, scenes } = chapters(() => ({ return: true }));
    const spine = times(60, (c) => [`go${c}`, { call: `c${c}`, goto: c < 59 ? `go${c + 1}` : 'c60' }]);
    expect(await check({ vars, scenes: { ...Object.fromEntries(spine), ...scenes, ...rest } })).toMatchObject({
      exhaustive: true,
      codes: [],
      states: 60 * 16 + 2,
    });
  });

  test.each([
    ['mess += 1', 'mess < 2'],
    ['mess -= roll(1, 6)', 'mess > -20'],
    ['mess += 1', 'mess % 3 == 0'],
    ['mess += 1', 'visits(a) <= 3'],
  ])('a loop on %s, then %s', async (effect, test) => {
    const choices = [
      { text: 'Stumble', do: effect, goto: 'a' },
      { text: 'Read', goto: [{ if: test, goto: 'won' }, 'lost'] },
    ];
    const result = await check({
      vars: { mess: 0 },
      scenes: { a: { text: '${mess}', choices }, won: WIN, lost: LOSE },
    });
    expect(result).toMatchObject({ exhaustive: true, codes: [] });
    expect(result.states).toBeLessThan(100);
  });
});

describe('inputs', () => {
  const asking = (start, test, input = {}) => ({
    vars: { v: start, copy: start },
    scenes: {
      a: { input: { into: 'v', ...input }, goto: 'b' },
      b: { do: 'copy = v', goto: [{ if: test, goto: 'won' }, 'lost'] },
      won: WIN,
      lost: LOSE,
    },
  });

  test.each([
    ['', 'lower(trim(copy)) == "open sesame"', {}],
    ['', 'lower(v) == "yo" and v != "yo" and v != "YO"', {}],
    [0, 'v == 1234567', {}],
    [0, 'v * v == 998001', { min: 0, max: 999 }],
    [false, 'v', {}],
  ])('%j tested by %s is searched in full', async (start, test, input) => {
    expect(await check(asking(start, test, input))).toMatchObject({ exhaustive: true, codes: [] });
  });

  test.each([
    ['', 'len(v) == 77', {}],
    [0, 'v * v == 250000', { min: 0, max: 1000 }],
  ])('%j tested by %s is only sampled by the search', async (start, test, input) => {
    const result = await check(asking(start, test, input), { method: 'search' });
    expect(result).toMatchObject({ exhaustive: false, codes: ['undecided', 'incomplete'] });
    expect(result.problems[1].message).toContain('"v"');
  });
});

describe('past the budget', () => {
  const choices = [
    { text: 'Earn', do: 'gold += 1' },
    { text: 'Spend', do: 'gold -= 1' },
    { ...leave, if: 'gold == 1000000' },
  ];

  test('it names the variable, and claims nothing that it has not shown', async () => {
    const result = await check(
      { vars: { gold: 0 }, scenes: { a: { choices }, end: WIN, orphan: { goto: 'a' } } },
      { maxStates: 500, method: 'search' },
    );
    expect(result).toMatchObject({ exhaustive: false, states: 500 });
    expect(result.codes).toEqual(['unreachable-scene', 'undecided', 'undecided', 'incomplete']);
    expect(result.problems.at(-1).message).toMatch(/multiply with "gold"/);
  });

  test('the other provers find a fault beyond it', async () => {
    const story = {
      vars: { n: 0 },
      scenes: { a: { choices: [{ text: 'On', do: 'n += 1', say: '${1 / (n - 900)}' }] } },
    };
    const { problems } = await check(story, { maxStates: 50 });
    expect(problems[0]).toMatchObject({ code: 'runtime-error', inputs: { length: 900 } });
  });

  test('a draw too wide to try in full is no proof', async () => {
    const story = {
      vars: { n: 0 },
      scenes: {
        a: { do: 'n = random(1, 1000000000)', goto: [{ if: 'n == 77', goto: 'rare' }, 'end'] },
        rare: WIN,
        end: LOSE,
      },
    };
    const searched = await check(story, { method: 'search' });
    expect(searched).toMatchObject({ exhaustive: false, codes: ['undecided', 'incomplete'] });
    expect((await check(story)).claims).toEqual({ safe: 'proved', finishable: 'proved', reachable: 'open' });
  });
});

describe('whatever the search leaves out cannot hide a fault', () => {
  const wheel = {
    name: 'wheel',
    schema: { type: 'object' },
    outcomes: ['done'],
    results: { prize: 'text' },
    start: () => '',
    turn: (prize) =>
      prize
        ? { kind: 'over', outcome: 'done', results: { prize } }
        : { kind: 'ask', prompt: '?', moves: ['gold', 'goat'] },
    step: (_state, move) => ({ state: move, events: [] }),
    narrate: () => '',
  };
  const spin = (fair) => ({
    vars: { won: { start: 'nothing', values: ['nothing', 'gold'], show: 'Won' } },
    scenes: { fair: { type: 'wheel', goto: 'end', ...fair }, end: WIN },
  });

  test('a result that nothing reads, and that its variable refuses', async () => {
    const { problems } = await check(spin({ into: { won: 'prize' } }), { plugin: { sceneTypes: [wheel] } });
    expect(problems[0]).toMatchObject({ code: 'runtime-error', inputs: ['goat'] });
  });

  test('an event that cannot be told, on the way to a position already seen', async () => {
    const step = (_state, move) => ({ state: 'gold', events: [move] });
    let told = 0;
    // It passes the trial games, as a rare event would.
    const narrate = (move) => (move === 'goat' && told >= 30 ? move.fail() : String(told++));
    const { problems } = await check(spin(), { plugin: { sceneTypes: [{ ...wheel, step, narrate }] } });
    expect(problems[0]).toMatchObject({ code: 'plugin', message: expect.stringContaining('narrate()') });
  });

  test('"no", where the story gives both answers one word', async () => {
    const scenes = { a: { input: { into: 'sure' }, goto: [{ if: 'sure', goto: 'end' }] }, end: WIN };
    expect((await check({ words: { yes: 'ok', no: 'ok' }, vars: { sure: true }, scenes })).codes).toEqual(['dead-end']);
  });

  test.each([
    [1, 'x += 1000000000000001'],
    [9007199254740981, 'x += 1'],
  ])('a number from %i that %s takes past where odd numbers end', async (start, effect) => {
    const scenes = {
      a: { choices: [{ text: 'Go', do: effect, goto: 'b' }, leave] },
      b: { goto: [{ if: 'x % 2 == 0', do: effect, goto: 'c' }, 'c'] },
      c: { goto: [{ if: 'x % 2 == 1', goto: 'a' }] },
      end: WIN,
    };
    expect((await check({ vars: { x: start }, scenes }, { maxStates: 5000 })).codes).toContain('dead-end');
  });
});

describe.each(['search', 'symbolic'])('by the method %s', (method) => {
  const spending = (screen) => ({
    vars: { gold: { start: 9, min: 0, max: 9 } },
    screens: { stats: { text: screen } },
    scenes: { a: { choices: [{ text: 'Spend', do: 'gold -= 1' }, leave] }, end: WIN },
  });

  test('a screen is tried at every question', async () => {
    const { problems, claims } = await check(spending('${90 / gold} each'), { method });
    expect(claims).toEqual({ safe: 'refuted', finishable: 'proved', reachable: 'proved' });
    expect(problems).toMatchObject([{ code: 'runtime-error', message: expect.stringContaining('screen "stats"') }]);
    expect(problems[0].path.filter((label) => label === 'Spend').length).toBeGreaterThanOrEqual(9);
    const guarded = await check(spending({ if: 'gold > 0', text: '${90 / gold} each' }), { method });
    expect(guarded).toMatchObject({ exhaustive: true, codes: [] });
  });

  test('an achievement is reached only where its own step runs', async () => {
    const earning = (least) => ({
      vars: { n: { start: 0, min: 0, max: 5 } },
      achievements: { rich: { title: 'Rich', text: 'Save up.' } },
      scenes: {
        a: { choices: [{ text: 'Save', do: ['n += 1', { if: `n >= ${least}`, do: 'achieve(rich)' }] }, leave] },
        end: WIN,
      },
    });
    expect((await check(earning(5), { method })).codes).toEqual([]);
    expect((await check(earning(6), { method })).codes).toEqual(['unreachable-achievement']);
  });
});

test.each(['search', 'symbolic'])(
  'by %s, may_doom on a set excuses a move that changes several members',
  async (method) => {
    const story = (may_doom) => ({
      winnable: true,
      vars: { clues: { members: ['map', 'key'], start: ['map', 'key'], may_doom } },
      scenes: {
        a: {
          choices: [
            { text: 'Burn', do: 'remove(clues, map); remove(clues, key)' },
            { ...leave, if: 'count(clues) == 2' },
            { text: 'Quit', goto: 'home' },
          ],
        },
        end: WIN,
        home: LOSE,
      },
    });
    expect((await check(story(true), { method })).claims.winnable).toBe('proved');
    expect((await check(story(false), { method })).claims.winnable).toBe('refuted');
  },
);

test('an answer in capitals that no literal has is tried, however many the story names', async () => {
  const named = ['abc', 'ABC', 'Abc', 'aBc', 'abC'].map((text) => `word == "${text}"`).join(' or ');
  const goto = [{ if: named, goto: 'end' }, { if: 'lower(word) == "abc"', goto: 'odd' }, 'end'];
  const story = { vars: { word: '' }, scenes: { a: { input: { into: 'word' }, goto }, odd: LOSE, end: WIN } };
  expect(await check(story, { method: 'search' })).toMatchObject({ exhaustive: true, codes: [] });
});

test('the choices of a menu that can never be shown are not called dead', async () => {
  const story = { vars: { n: 0 }, scenes: { a: { choices: [leave, { ...leave, text: '${1 / n}' }] }, end: WIN } };
  expect((await check(story)).codes).toEqual(['runtime-error', 'unreachable-ending']);
});

describe.each(['search', 'symbolic'])('by the method %s, a question that is never asked', (method) => {
  const never = { choices: [{ text: 'Never', choices: [{ text: 'Nor this', goto: 'end' }] }] };
  const checked = (a, more = {}) => check({ vars: { n: 0 }, scenes: { a, ...more, end: WIN } }, { method });

  test.each([
    ['behind a route that never holds', { goto: [{ if: 'n > 0', ...never }, 'end'] }],
    ['in an otherwise that is never needed', { choices: [leave], otherwise: never }],
    ['after a route with no if', { goto: [{ goto: 'end' }, never] }],
  ])('refutes reachable: %s', async (_where, scene) => {
    const { claims, problems, exhaustive } = await checked(scene);
    expect([claims.reachable, exhaustive]).toEqual(['refuted', true]);
    expect(problems).toContainEqual(
      expect.objectContaining({
        code: 'dead-choice',
        scene: 'a',
        message: expect.stringMatching(/"Never".*\nNo play comes/),
      }),
    );
  });

  test('refutes reachable when a fault keeps play from it', async () => {
    const { claims, codes } = await checked({ choices: [leave, { text: 'Break', do: 'n = 1 / n', ...never }] });
    expect([claims.reachable, codes]).toEqual(['refuted', ['runtime-error', 'dead-choice']]);
  });

  test('is not reported where what leads to it is', async () => {
    const goto = [{ if: 'n > 0', goto: 'b' }, { if: 'n < 0', ...never }, 'end'];
    const { problems } = await checked(
      {
        choices: [
          { text: 'Go', goto },
          { text: 'Dead', if: 'n > 0', choices: [leave] },
        ],
      },
      { b: { choices: [leave] } },
    );
    expect(problems.map(({ message }) => /"(\w+)"/.exec(message)[1]).sort()).toEqual(['Dead', 'Never', 'b']);
  });
});

test('nothing counts as reached by playing on from a question at which a rule cannot be worked out', async () => {
  const goto = [{ if: 'x == 77 and y == 77 and z == 77', choices: [{ text: 'Beyond', goto: 'secret' }] }, 'end'];
  const a = { do: 'x = random(1, 99); y = random(1, 99); z = random(1, 99)', goto };
  const story = { vars: { x: 0, y: 0, z: 0 }, always: ['1 / (z - 77) != 5'], scenes: { a, secret: WIN, end: WIN } };
  expect((await check(story, { method: 'symbolic', isQuick: true })).codes).toContain('unreachable-ending');
});

test.each([
  ['x', 'proved'],
  ['(x / 2)', 'open'],
  ['(x - 0.5)', 'refuted'],
])('a typed fraction is above zero, and dividing by %s is %s', async (divisor, verdict) => {
  const input = { into: 'x', whole: false, examples: ['0.5'] };
  const scenes = { a: { input, goto: [{ if: 'x <= 0', goto: 'a' }, 'b'] }, b: { text: `\${1 / ${divisor}}`, ...WIN } };
  expect((await check({ vars: { x: 1 }, scenes })).claims.safe).toBe(verdict);
});
