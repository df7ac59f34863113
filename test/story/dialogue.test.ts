import { describe, expect, test } from 'vitest';
import { parseStory } from '../../entries/library.js';
import { check, odds, play, problemsOf, WIN, yamlOf } from '../support/stories.js';

const cast = { wren: 'Wren', ida: { name: '${if(met, "Mrs Roake", "The widow")}', colour: 'magenta' } };
const telling = (text, rest = {}) => ({ ...rest, scenes: { a: { text, choices: [{ text: 'Again', goto: 'a' }] } } });
const gameOf = async (story, options = {}) => (await parseStory(yamlOf(story))).play({ seed: 1, ...options });
const shown = async (text, rest = {}, moves = 0, seed = 1) =>
  (await play(telling(text, rest), Array(moves).fill(1), { seed })).texts;

describe('speakers', () => {
  const keys = { cast, flags: ['met'] };

  test('a line has its speaker, name and words', async () => {
    const { events } = await gameOf(telling([{ ida: 'How *prompt*.', tags: ['cold'] }], keys));
    expect(events).toEqual([
      {
        kind: 'speech',
        text: 'The widow: How prompt.',
        speaker: 'ida',
        name: 'The widow',
        line: 'How prompt.',
        colour: 'magenta',
        tags: ['cold'],
        spans: [{ text: 'How ' }, { text: 'prompt', emphasis: true }, { text: '.' }],
      },
    ]);
  });

  test('a line stands wherever a paragraph can, and holds any', async () => {
    const a = {
      text: { if: 'not met', wren: ['One.', { sequence: ['Two.'] }] },
      choices: [{ text: 'Bow', do: 'met = true', say: { ida: 'Indeed.' } }],
      then: [{ wren: 'Well?', choices: [{ text: 'Go' }] }],
      ...WIN,
    };
    const { texts } = await play({ ...keys, scenes: { a } }, ['Bow']);
    expect(texts).toEqual(['Wren: One.', 'Wren: Two.', 'Mrs Roake: Indeed.', 'Wren: Well?']);
  });

  test.each([
    [telling([{ Wren: 'Halt.' }], keys), 'Did you mean "wren"?'],
    [telling([{ Guard: 'Halt.' }]), 'add a line under "cast" at the top of the story: Guard: Guard'],
    [telling([{ ida: 'Halt.' }]), 'There is no speaker "ida"'],
    [telling([{ sequense: ['a', 'b'] }]), 'Did you mean "sequence"?'],
    [telling([{ speaker: 'ida', text: 'Halt.' }], keys), '- ida: Good evening.'],
    [telling([{ ida: 'One.', wren: 'Two.' }], keys), 'Give each a list entry of its own'],
    [telling('Hi.', { cast: { art: 'Art' } }), '"art" is a key of every paragraph'],
    [telling('Hi.', { characters: { ida: 'Ida' } }), 'Did you mean "cast"?'],
  ])('a wrong guess is shown the right way: %#', async (story, advice) => {
    expect((await problemsOf(story)).map(({ message }) => message)).toEqual([expect.stringContaining(advice)]);
  });
});

describe('text that varies', () => {
  test('inside a sentence', async () => {
    const text = '${capital(cycle("tick", "*tock*"))} ${sequence("once", "")} more.';
    expect(await shown(text, {}, 2)).toEqual(['Tick once more.', 'Tock more.', 'Tick more.']);
  });

  test('in a label, by the takings before', async () => {
    const story = {
      scenes: { a: { choices: [{ text: '${sequence("Knock", "Knock again")}', say: '${cycle("a", "b")}' }] } },
    };
    expect([(await play(story)).labels, (await play(story, [1])).labels]).toEqual([['Knock'], ['Knock again']]);
    expect((await play(story, [1, 1])).texts).toEqual(['a', 'b']);
  });

  test.each([[{ shuffle: ['a', 'b', 'c', 'd'] }], ['${shuffle("a", "b", "c", "d")}']])(
    '%j shows all before any again',
    async (text) => {
      const orders = new Set();
      for (let seed = 0; seed < 20; seed++) {
        const texts = await shown(text, {}, 11, seed);
        for (const start of [0, 4, 8]) expect(texts.slice(start, start + 4).sort()).toEqual(['a', 'b', 'c', 'd']);
        expect(texts.join('')).not.toMatch(/(.)\1/);
        orders.add(texts.slice(0, 4).join(''));
      }
      expect(orders.size).toBeGreaterThan(8);
    },
  );

  test("a story's own names come first", async () => {
    const own = { vars: { shuffle: 1 }, functions: { 'cycle(n)': 'n + 1' } };
    expect(await shown('${cycle(shuffle)}', own)).toEqual(['2']);
  });

  test.each([
    [{ vars: { w: '' }, scenes: { a: { do: 'w = cycle("a", "b")', text: '${w}', ...WIN } } }, 'for shown text only'],
    [telling({ if: 'cycle("a", "b") == "a"', text: 'Hi.' }), 'for shown text only'],
    [telling('Hi.', { screens: { s: { text: '${cycle("a", "b")}' } } }), 'Opening a screen changes nothing'],
  ])('can only be shown, and in play: %#', async (story, advice) => {
    expect((await problemsOf(story))[0].message).toContain(advice);
  });

  test('an entry that can fail is found', async () => {
    for (const text of [{ shuffle: ['a', '${1 / n}'] }, '${cycle("a", fixed(1 / n, 0))}'])
      expect((await check(telling(text, { vars: { n: 0 } }))).claims.safe).toBe('refuted');
  });
});

test.each([
  ['He sits', 'and waits.', true, 'He sits and waits.'],
  ['He sits', ' and waits.', true, 'He sits and waits.'],
  ['she says', ', gently.', true, 'she says, gently.'],
  ['twenty', '-one', true, 'twenty-one'],
  ['Wait—', 'no.', true, 'Wait—no.'],
  ['彼は座って', '待つ。', true, '彼は座って待つ。'],
  ['un', 'done', 'tight', 'undone'],
])('%j joins %j', async (first, text, join, whole) => {
  expect(await shown([first, { text, join }])).toEqual([whole]);
});

test('a paragraph is carried on across beats and scenes, but not across a question, a title or another voice', async () => {
  const on = (text) => ({ text, join: true });
  const scenes = {
    a: { text: 'One', then: [{ if: false, ...on('no') }, on('two')], goto: 'b' },
    b: {
      text: [on('three.'), { wren: 'Four' }, on('five.'), { ida: 'Six.', join: true }],
      choices: [{ text: 'Go', say: on('Seven.'), goto: 'c' }],
    },
    c: { title: 'End', text: on('Eight.'), ...WIN },
  };
  expect((await play({ cast, flags: ['met'], scenes }, ['Go'])).texts).toEqual([
    'One two three.',
    'Wren: Four five.',
    'The widow: Six.',
    'Seven.',
    'End',
    'Eight.',
    'You win.',
  ]);
});

test('each shows a paragraph for every member held, or its else', async () => {
  const vars = (start) => ({ vars: { clues: { members: { a: 'A boot.', b: 'A glove.', c: 'A key.' }, start } } });
  const text = { each: 'clues', else: 'Nothing.' };
  expect([await shown(text, vars(['c', 'a'])), await shown(text, vars([]))]).toEqual([
    ['A boot.', 'A key.'],
    ['Nothing.'],
  ]);
});

test('a page break, a heading and tags come through the library', async () => {
  const choices = [{ text: 'Go', tags: ['bold'], ask: '', choices: [{ text: 'On' }] }];
  const game = await gameOf({
    scenes: { a: { text: ['A.', { page: true }, 'B.', { page: 'Next morning' }], ask: 'Well?', choices } },
  });
  expect(game.events.filter(({ kind }) => kind === 'page').map(({ label }) => label)).toEqual([
    undefined,
    'Next morning',
  ]);
  expect(game.question).toMatchObject({ ask: 'Well?', choices: [{ tags: ['bold'] }] });
  game.answer(1);
  expect(game.question.ask).toBe('');
});

test("a value's text is shown, and its name is what is stored, tested and saved", async () => {
  const vars = { mood: { start: 'calm', values: { calm: 'at ease', cross: 'in a temper' }, show: 'Mood' } };
  const a = { text: '${capital(mood)}, ${if(mood == "cross", "!", ".")}', input: { into: 'mood' }, goto: 'a' };
  const { texts, question, variables, session } = await play({ vars, scenes: { a } }, ['In a temper']);
  expect([texts, question.options, variables.mood]).toEqual([
    ['At ease, .', 'In a temper, !'],
    ['at ease', 'in a temper'],
    'cross',
  ]);
  expect([session.play.status().shown[0].value, session.play.answers]).toEqual(['in a temper', ['cross']]);
});

describe('a deck that shuffles', () => {
  const card = (name, keys = {}) => [name, { card: { deck: 'road', ...keys }, text: name, goto: 'dawn' }];
  const road = (...cards) => ({
    decks: { road: { shuffle: true } },
    scenes: { dawn: { choices: [{ text: 'On', draw: 'road' }] }, ...Object.fromEntries(cards) },
  });

  test('draws every eligible card before any again, through a save', async () => {
    const story = await parseStory(
      yamlOf(
        road(card('a', { weight: 50 }), card('b'), card('c'), card('d', { if: false }), card('e', { priority: -1 })),
      ),
    );
    for (let seed = 0; seed < 10; seed++) {
      let game = story.play({ seed });
      const drawn = Array.from({ length: 6 }, () => {
        const { log: _log, ...save } = JSON.parse(game.save());
        game = story.resume(JSON.stringify(save));
        game.answer(1);
        return game.events[0].text;
      });
      expect([drawn.slice(0, 3).sort().join(''), drawn.slice(3).sort().join('')]).toEqual(['abc', 'abc']);
    }
  });

  test('is known to check and odds', async () => {
    const story = road(card('a'), card('b'));
    const dawn = {
      goto: [
        { if: 'visits(a) == 2 and visits(b) == 0', goto: 'twice' },
        { if: 'visits(dawn) > 2', goto: 'end' },
        { draw: 'road' },
      ],
    };
    story.scenes = { ...story.scenes, dawn, twice: { ending: 'lose' }, end: WIN };
    expect((await check(story)).codes).toEqual(['unreachable-ending']);
    expect((await odds(story)).end.random).toBe(1);
  });
});

test('the player is told when the light goes, and sees the room again when it is back', async () => {
  const choices = [
    { text: 'Switch', do: 'lit = not lit' },
    { text: 'Wait' },
    { text: 'Blink', do: 'lit = not lit', look: true },
  ];
  const story = {
    vars: { lit: true },
    items: { ring: { name: 'the ring', at: 'crypt' } },
    scenes: { crypt: { room: true, dark: 'not lit', text: 'Cold.', choices } },
  };
  const [room, dark] = [['Cold.', 'You can see the ring.'], 'It is too dark to see.'];
  expect((await play(story, ['Switch', 'Wait', 'Switch', 'Blink'])).texts).toEqual([
    ...room,
    dark,
    ...room,
    'Cold.',
    dark,
  ]);
});
