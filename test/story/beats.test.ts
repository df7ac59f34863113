import { describe, expect, test } from 'vitest';
import { parseStory } from '../../entries/library.js';
import { check, compile, odds, play, playLines, problemsOf, WIN, yamlOf } from '../support/stories.js';

const ask = (...labels) => ({ choices: labels.map((text) => ({ text })) });
const scene = (keys, rest = {}) => ({ ...rest, scenes: { a: keys, end: { text: 'End.', ...WIN }, ...rest.scenes } });
const messageOf = async (story) => (await problemsOf(story)).map(({ message }) => message).join('\n');

describe('beats run', () => {
  const ENDED = ['End.', 'You win.'];
  const SHOP = { scenes: { shop: { text: 'Shop.', return: true } } };

  test.each([
    ['in order, before the exit', { text: 'A.', then: ['B.', ['C.']], goto: 'end' }, [], ['A.', 'B.', 'C.', ...ENDED]],
    ['after the answer', { ...ask('Go'), then: ['B.'], goto: 'end' }, ['Go'], ['B.', ...ENDED]],
    ['not after an exit', { choices: [{ text: 'Go', goto: 'end' }], then: ['B.'] }, ['Go'], ENDED],
    ['no further than an exit', { then: [{ then: [{ goto: 'end' }, 'X.'] }, 'Y.'], goto: 'a' }, [], ENDED],
    ['before the choices come again', { ...ask('Go'), then: ['B.'] }, ['Go', 'Go'], ['B.', 'B.']],
    [
      'by their if and else',
      { then: [{ if: false, text: 'X.', else: ['B.'] }, 'C.'], ...WIN },
      [],
      ['B.', 'C.', 'You win.'],
    ],
    [
      'from the inside out',
      { choices: [{ text: 'Go', say: 'A.', ...ask('On'), then: ['B.'] }], then: ['C.'], goto: 'end' },
      ['Go', 'On'],
      ['A.', 'B.', 'C.', ...ENDED],
    ],
    [
      'after a route with no exit',
      { then: [{ goto: [{ if: false, goto: 'a' }, { say: 'A.' }] }, 'B.'], goto: 'end' },
      [],
      ['A.', 'B.', ...ENDED],
    ],
    [
      'after a call',
      { then: [{ call: 'shop', then: ['A.'] }, 'B.'], goto: 'end' },
      [],
      ['Shop.', 'A.', 'B.', ...ENDED],
    ],
    [
      "after a call by a beat's choice",
      { then: [{ choices: [{ text: 'Go', call: 'shop' }] }, 'B.'], goto: 'end' },
      ['Go'],
      ['Shop.', 'B.', ...ENDED],
    ],
    [
      'when a repeated question is used up',
      {
        then: [{ repeat: true, choices: ['X', 'Y'].map((text) => ({ text, once: true, say: `${text}.` })) }, 'B.'],
        goto: 'end',
      },
      ['Y', 'X'],
      ['Y.', 'X.', 'B.', ...ENDED],
    ],
    [
      'in an otherwise',
      { choices: [{ text: 'X', if: false }], otherwise: { then: ['B.'], goto: 'end' } },
      [],
      ['B.', ...ENDED],
    ],
  ])('%s', async (_how, keys, lines, texts) => {
    expect((await play(scene(keys, SHOP), lines)).texts).toEqual(texts);
  });

  test('with a typed answer, or a minigame, under a choice', async () => {
    const then = [
      { input: { into: 'qty', min: 1, max: 3 } },
      { do: 'gold -= qty' },
      { type: 'dice', with: { rounds: 1 } },
      'Left: ${gold}.',
    ];
    const story = scene(
      {
        choices: [
          { text: 'Buy', then },
          { text: 'Go', goto: 'end' },
        ],
      },
      { vars: { gold: 5, qty: 0 } },
    );
    const { session, texts } = await play(story, ['Buy', 2]);
    const later = session.question.kind === 'move' ? session.submit(session.question.moves[0]) : [];
    expect([...texts, ...later.map(({ text }) => text)]).toContain('Left: 3.');
    expect((await check(story)).claims).toMatchObject({ safe: 'proved', finishable: 'proved', reachable: 'proved' });
  });

  test('and count their own showings', async () => {
    const { texts } = await play(
      scene({ ...ask('Go'), then: [{ cycle: ['1', '2'] }, 'Now ${sequence("a", "b")}.'] }),
      [1, 1, 1],
    );
    expect(texts).toEqual(['1', 'Now a.', '2', 'Now b.', '1', 'Now b.']);
  });

  test('in a file with no scenes of its own', async () => {
    const story = await compile('title: T\ninclude: [b.yaml]', {
      files: { 'b.yaml': 'scenes: {a: {then: [Hi.], ending: win}}' },
    });
    expect(playLines(story).texts).toEqual(['Hi.', 'You win.']);
    expect(await messageOf('title: T')).toContain('needs "scenes"');
  });
});

test('a question is shown again with the beats of text that led to it', async () => {
  const story = scene({
    ...ask('Go'),
    text: 'A.',
    then: ['B.', { if: false, text: 'X.' }, { text: 'C.', ...ask('On') }],
  });
  expect((await play(story, ['Go', '/look'])).texts).toEqual(['A.', 'B.', 'C.', 'B.', 'C.']);
});

describe('a beat with an id', () => {
  const story = scene(
    {
      choices: [{ text: 'Skip', goto: 'two' }, { text: 'Stay' }],
      then: ['1', { id: 'two', if: 'open', text: '2' }, '3: ${visits(two)}'],
    },
    { vars: { open: true } },
  );

  test('can be gone to, and play goes on through the later beats', async () => {
    const { texts, labels, session } = await play(story, ['Skip', 'Stay']);
    expect([texts, labels, session.play.world.scene.name]).toEqual([
      ['2', '3: 1', '1', '2', '3: 2'],
      ['Skip', 'Stay'],
      'a',
    ]);
  });

  test('is skipped while its if is false, and is not visited', async () => {
    expect((await play(story, ['Skip'], { opening: { set: { open: false } } })).texts).toEqual(['3: 0']);
  });

  test('can be started at', async () => {
    expect((await play(story, [], { opening: { at: 'two' } })).texts).toEqual(['2', '3: 1']);
  });

  test('makes its room the present one', async () => {
    const hall = { room: true, then: [{ id: 'late', text: '${in(hall)}' }], choices: [{ text: 'Out', goto: 'end' }] };
    expect((await play(scene({ goto: 'late' }, { scenes: { hall } }))).texts).toEqual(['true']);
  });

  test('is a loop like any other', async () => {
    const round = scene({ then: [{ id: 'top', if: 'n > 0' }, { goto: 'top' }] }, { vars: { n: 0 } });
    for (const method of ['search', 'symbolic'])
      expect((await check(round, { method })).claims.finishable).not.toBe('proved');
  });
});

test('each beat that ends the story is an ending of its own', async () => {
  const story = {
    winnable: true,
    scenes: {
      a: {
        then: [
          { if: 'chance(25)', ...WIN },
          { text: 'No.', ending: 'lose' },
        ],
      },
    },
  };
  const result = await odds(story);
  expect([result['a (win)'].random, result['a (lose)'].random]).toEqual([0.25, 0.75]);
  const never = { vars: { n: 0 }, scenes: { a: { then: [{ if: 'n > 0', ...WIN }], ending: 'lose' } } };
  expect((await check(never)).codes).toEqual(['unreachable-ending']);
});

test.each([
  [{ beats: ['Hi.'], goto: 'end' }, 'Did you mean "then"?'],
  [{ gather: ['Hi.'], goto: 'end' }, 'Did you mean "then"?'],
  [{ then: 'end' }, 'write "goto" instead'],
  [{ then: ['end'], goto: 'end' }, 'To go there, write: - goto: end'],
  [{ then: ['Hi.'] }, 'Add a "goto" for after its beats'],
  [{ then: [{ text: 'Hi.', chioces: [{ text: 'Go', goto: 'end' }] }], goto: 'end' }, 'Did you mean "choices"?'],
  [{ then: [{ id: 'end' }], goto: 'end' }, 'defined twice'],
  [{ choices: [{ text: 'Go', then: [{ id: 'x' }], goto: 'end' }] }, "Only a scene's own beat"],
  [{ then: [{ ask: 'Well?' }], goto: 'end' }, '"ask" works only beside "choices"'],
])('a wrong guess is shown the right way: %j', async (keys, advice) => {
  const problems = await problemsOf(scene(keys));
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining(advice)]);
});

describe('a save in a beat', () => {
  const question = (text, ...labels) => ({ text, ...ask(...labels) });
  const [A, B, C] = ['Is it wet?', 'Are you cold?', 'Shall we go?'].map((text) => question(text, 'Yes', 'No'));
  const of = (then, keys = {}) => parseStory(yamlOf(scene({ then, goto: 'end' }, keys)));

  async function resumed(before, after, keys) {
    const game = (await of(before)).play({ seed: 1 });
    game.answer(1);
    const { events } = (await of(after, keys)).resume(game.save());
    return events.map(({ kind, text }) => (kind === 'notice' ? '!' : text)).join(' ');
  }

  test.each([
    ['adding', [C, A, 'Well.', question('New?', 'Yes', 'No'), B]],
    ['removing', [B, C]],
    ['reordering', [B, C, A]],
    ['new choices', [A, question(B.text, 'Very'), C]],
    ['an id', [A, { id: 'cold', ...B }, C]],
  ])('stays there after %s', async (_edit, after) => {
    expect(await resumed([A, B, C], after)).toBe(B.text);
  });

  test.each([
    ['it is removed', [A, C]],
    ['another takes its place', [A, question('Shall we kill him?', 'Yes', 'No'), C]],
  ])('goes back, and says so, when %s', async (_edit, after) => {
    expect(await resumed([A, B, C], after)).toBe(`! ${A.text}`);
  });

  test('is known by its choices when it is reworded', async () => {
    const telling = (text) => question(text, 'Light the fire', 'Fetch a coat');
    expect(await resumed([A, telling('Cold?')], [A, telling('Chilly?')])).toBe('Chilly?');
  });

  test('is known by most of its choices, where it has no words of its own', async () => {
    expect(await resumed([A, 'Well?', ask('Stay', 'Go', 'Wiat')], [A, 'Well?', ask('Stay', 'Go', 'Wait', 'Run')])).toBe(
      'Well?',
    );
    expect(await resumed([A, 'Well?', ask('Stay', 'Go', 'Wait')], [A, 'Well?', ask('Fight', 'Wait')])).toMatch(/^!/);
  });

  test('is known from its twins by the words before it', async () => {
    const [one, two] = [
      ['One?', ask('Yes', 'No')],
      ['Two?', ask('Yes', 'No')],
    ];
    expect(await resumed([one, two], [two, one])).toBe('Two?');
    expect(await resumed([one, one, two], [one, one, two])).toBe('One?');
  });

  test('follows its id, whatever else changes', async () => {
    const after = [{ id: 'chill', ...question('Brr.', 'Shiver') }, A];
    expect(await resumed([A, { id: 'cold', ...B }], after, { renamed: { cold: 'chill' } })).toBe('Brr.');
  });
});
