import { describe, expect, test } from 'vitest';
import { LOSE, play, WIN } from '../support/stories.js';

describe('exits', () => {
  test('a choice with no exit offers the choices again, with no new visit, do or text', async () => {
    const { texts, variables } = await play(
      {
        vars: { n: 0, v: { is: 'visits(a)' } },
        scenes: { a: { do: 'n += 1', text: 'Hall', choices: [{ text: 'Wait', say: 'Tick' }] } },
      },
      [1, 1],
    );
    expect(texts).toEqual(['Hall', 'Tick', 'Tick']);
    expect(variables).toEqual({ n: 1, v: 1 });
  });

  test("a follow-up takes the nearest enclosing exit, else the scene's", async () => {
    const choices = [
      { text: 'A', choices: [{ text: 'A1' }], goto: 'near' },
      { text: 'B', choices: [{ text: 'B1' }] },
    ];
    const story = { scenes: { a: { choices, goto: 'far' }, near: WIN, far: LOSE } };
    expect((await play(story, [1, 1])).question.scene).toBe('near');
    expect((await play(story, [2, 1])).question.scene).toBe('far');
  });

  test('repeat offers its follow-ups until none is left', async () => {
    const talk = {
      text: 'Talk',
      repeat: true,
      choices: [
        { text: 'X', once: true },
        { text: 'Y', once: true },
      ],
      goto: 'end',
    };
    const story = { scenes: { a: { choices: [talk] }, end: WIN } };
    expect((await play(story, [1, 1])).labels).toEqual(['Y']);
    expect((await play(story, [1, 1, 1])).question.scene).toBe('end');
  });

  test('a call returns to the goto beside it, or to the choices', async () => {
    const choices = [
      { text: 'Stay', call: 'aside' },
      { text: 'Go', call: 'aside', goto: 'end' },
    ];
    const { texts } = await play(
      { scenes: { a: { text: 'A', choices }, aside: { text: 'Aside', return: true }, end: WIN } },
      [1, 2],
    );
    expect(texts).toEqual(['A', 'Aside', 'Aside', 'You win.']);
  });

  test('calls nest 100 deep and no more', async () => {
    const nested = (depth) => ({
      vars: { n: 0 },
      scenes: { a: { goto: [{ if: `n < ${depth}`, do: 'n += 1', call: 'a', goto: 'end' }, 'end'] }, end: WIN },
    });
    expect((await play(nested(100))).question.kind).toBe('ended');
    expect((await play(nested(101))).question.problem).toMatchObject({ code: 'runtime-error', scene: 'a' });
  });

  test('each_turn runs after do and say, and its goto forgets pending calls', async () => {
    const story = {
      vars: { clock: 0 },
      each_turn: [
        { do: 'clock += 1', say: 'Tock ${clock}' },
        { if: 'clock == 2', goto: 'out' },
      ],
      scenes: {
        a: { call: 'b', goto: 'end' },
        b: { choices: [{ text: 'Wait', say: 'Tick' }] },
        out: { return: true },
        end: WIN,
      },
    };
    const { texts, question } = await play(story, [1, 1]);
    expect(texts).toEqual(['Tick', 'Tock 1', 'Tick', 'Tock 2']);
    expect(question.problem.message).toContain('no caller');
  });

  test('otherwise is taken when every choice is hidden or locked', async () => {
    const choices = [
      { text: 'A', if: 'false' },
      { text: 'B', locked: { if: 'true', text: 'no' } },
    ];
    expect((await play({ scenes: { a: { choices, otherwise: 'end' }, end: WIN } })).question.scene).toBe('end');
    expect((await play({ scenes: { a: { choices } } })).question.problem.code).toBe('dead-end');
  });

  test('a loop with no question stops, with little shown', async () => {
    const { question, texts } = await play({
      scenes: { a: { goto: 'b' }, b: { text: 'Again', goto: 'c' }, c: { goto: 'b' } },
    });
    expect(question.problem).toMatchObject({ code: 'infinite-loop', scene: 'b' });
    expect(texts.length).toBeLessThan(20);
  });
});

describe('answers', () => {
  const menu = {
    scenes: {
      a: {
        invalid: 'bad',
        choices: [
          { text: 'Shut', locked: { if: 'true', text: 'rusted' } },
          { text: 'Open *the* Door', goto: 'good' },
          { text: '1984', goto: 'good' },
        ],
      },
      good: WIN,
      bad: LOSE,
    },
  };

  test.each(['1', ' 1 ', '１', 'open the door', 'OPEN *the* door', '1984'])('%s picks a choice', async (line) => {
    expect((await play(menu, [line])).question.scene).toBe('good');
  });

  test.each([
    ['xyzzy', 'xyzzy is not a valid choice.'],
    ['1.5', '1.5 is not'],
    ['', 'from 1 to 2'],
    ['shut', 'rusted'],
  ])('"%s" is explained and asked again', async (line, reply) => {
    const { texts, question } = await play(menu, [line]);
    expect(texts[0]).toContain(reply);
    expect(question.kind).toBe('choices');
  });

  test('a whole number that matches nothing takes invalid', async () => {
    expect((await play(menu, [19])).texts).toEqual(['19 is not a valid choice.', 'You lose.']);
  });

  const ask = (start, input = {}) => ({
    vars: { v: start },
    scenes: { a: { input: { into: 'v', ...input }, goto: 'end' }, end: WIN },
  });

  test.each([
    [0, { min: 1, max: '2 + 3' }, ['0', '6', '2.5', 'two', '', '0x2', ' 5 '], 5],
    [0, { whole: false }, ['1,500', '-1.5'], -1.5],
    [{ start: 0, min: 0, max: 3 }, {}, ['4', '3'], 3],
    [false, {}, ['maybe', 'Y'], true],
    [{ start: 'red', values: ['red', 'Blue'] }, {}, ['green', 'BLUE'], 'Blue'],
    ['x', {}, ['   '], ''],
    ['x', {}, ['/usr/bin'], '/usr/bin'],
  ])('an input into %j takes only its last line', async (start, input, lines, value) => {
    const { variables, texts } = await play(ask(start, input), lines);
    expect(variables.v).toBe(value);
    expect(texts).toHaveLength(lines.length);
  });
});

describe('state', () => {
  test('every assignment is clamped, and a choice counts before its do', async () => {
    const choice = {
      text: 'Go',
      id: 'go',
      do: ['n += 9; n -= 1', { if: 'chosen(go)', do: 'n *= 0.5', say: 'Halved', else: 'n = 0' }],
    };
    const { variables, texts } = await play(
      { vars: { n: { start: 0, max: 5 } }, scenes: { a: { choices: [choice] } } },
      [1],
    );
    expect([variables.n, texts]).toEqual([2, ['Halved']]);
  });

  test('a broken rule is told once, and play goes on', async () => {
    const { entries, question } = await play(
      { vars: { n: 0 }, always: 'n < 1', scenes: { a: { choices: [{ text: 'Up', do: 'n += 1' }] } } },
      [1, 1],
    );
    expect(entries.filter(({ kind }) => kind === 'broken-rule')).toHaveLength(1);
    expect(question.kind).toBe('choices');
  });

  test('text cannot grow without limit', async () => {
    const { question } = await play({ vars: { s: 'x' }, scenes: { a: { do: 's = s + s', goto: 'a' } } });
    expect(question.problem.message).toContain('1,000,000 characters');
  });
});

describe('text', () => {
  test('sequence sticks and cycle goes round', async () => {
    const choices = [{ text: 'Go', say: [{ sequence: ['a', 'b'] }, { cycle: ['x', 'y'] }] }];
    expect((await play({ scenes: { a: { choices } } }, [1, 1, 1])).texts.join('')).toBe('axbybx');
  });

  test('random text varies, and never changes the dice', async () => {
    const story = (say) => ({
      vars: { n: 0 },
      scenes: { a: { choices: [{ text: 'Go', do: 'n = n * 7 + roll(1, 6)', say }] } },
    });
    const lines = Array(12).fill(1);
    const [varied, bare] = [await play(story({ random: ['a', 'b', 'c'] }), lines), await play(story('a'), lines)];
    expect(new Set(varied.texts).size).toBe(3);
    expect(varied.variables).toEqual(bare.variables);
  });

  test("emphasis is the author's alone, and art is left as typed", async () => {
    const text = ['*a ${s}* **b** 2 * 3 * 4 $${s}', '', { art: ' *${s}* ' }];
    const { entries } = await play({ vars: { s: '**${x}**' }, scenes: { a: { text, ...WIN } } });
    expect(entries[0].text).toBe('a **${x}** b 2 * 3 * 4 ${s}');
    expect(entries[0].spans.filter((span) => span.bold)).toEqual([{ text: 'b', bold: true }]);
    expect(entries[1]).toEqual({ kind: 'art', text: ' *${s}* ' });
  });

  test('words replace the phrases of the engine', async () => {
    const { texts } = await play(
      { words: { invalid: '¿{answer}?', win: '' }, scenes: { a: { choices: [{ text: 'Sí', goto: 'b' }] }, b: WIN } },
      [9, 1],
    );
    expect(texts).toEqual(['¿9?']);
  });

  test('control characters never come out, whoever put them in', async () => {
    const story = {
      words: { prompt: '\u001b[1m', win: '\u009b2J' },
      vars: { s: '\u0007', t: '' },
      items: { key: { name: '\u001b]0;x', start: true } },
      scenes: {
        a: { title: '\u001b[2J', text: ['${s}\r', { art: '\u001bc' }], input: { prompt: '\b', into: 't' }, goto: 'b' },
        b: { text: '${t}', ...WIN },
      },
    };
    const { text } = await play(story, ['/items', 'a\u001b[31mb']);
    expect(text).toContain('a\ufffd[31mb');
    expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });
});
