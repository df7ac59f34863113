import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readWalkthrough } from '../../engine/walkthrough/read.js';
import { randomStory } from '../support/random-story.js';
import { codesOf, load, play, problemsOf, WIN, yamlOf } from '../support/stories.js';

const inScene = (lines) =>
  `title: T\nvars:\n  d: {start: 0, show: D}\n  has_key: {start: true, show: K}\nscenes:\n  a:\n    ${lines}\n    ending: win\n`;

/** The story with the line that a problem suggests put in place of the one that it points to. */
function mended(source, { line, message }) {
  const lines = message.split('\n');
  return source
    .split('\n')
    .with(line - 1, lines[lines.findIndex((text) => text.endsWith('like this:')) + 1])
    .join('\n');
}

test.each([
  [`\`\`\`yaml\n${inScene('text: A')}\`\`\`\n`, 'Markdown code fence'],
  [inScene('text: A').replace('title: T', 'title:'), '"title" must be text, but is empty'],
  [inScene('text: A').replace('start: 0', 'start: 0, min: "0"'), 'without quotes'],
  [inScene('text: {if: d == 1, text: A}').replace('start: 0', 'start: "0"'), 'starts in quotes is text'],
])('%j has one problem, which names its cause', async (source, cause) => {
  expect((await problemsOf(source)).map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
});

describe('prose that fights YAML', () => {
  const PROSE = [
    ...[
      'Try locker #7 first',
      '#1 pirate',
      '*sigh*',
      '*sigh* he went',
      '**Bang**',
      '"Run," she says.',
      "'Tis late",
      '"Never closed',
    ],
    ...[
      'The sign says: keep out',
      'It reads:',
      '!Hola',
      '!! Danger',
      '&c. and so on',
      '@home',
      '`tick`',
      '%50 off',
      '[Laughs]',
      '[Aside] no',
    ],
    ...['{shrugs}', '{shrugs} no', '- yes', '? what', '> go', '| pipe', ', then', '] end', `"It's," he said: #2`],
  ];
  const cases = PROSE.flatMap((prose) => [
    [`text: ${prose}`, prose],
    [`text:\n      - First.\n      - ${prose}`, prose],
  ]).filter(([lines]) => !/- [-?] /.test(lines));

  test.each([...cases, ['text:\n      - Guard: halt there', 'Guard: halt there']])(
    '%j is refused, and its mended line says what was meant',
    async (lines, prose) => {
      const source = inScene(lines);
      const problems = await problemsOf(source);
      expect(codesOf(problems)).toEqual([/^[^"]*#\d/.test(prose) ? 'cut-text' : 'yaml']);
      expect(problems[0].line).toBe(6 + lines.split('\n').length);
      expect((await play(mended(source, problems[0]))).texts.at(-2)).toBe(prose.replaceAll('*', ''));
    },
  );

  test.each([
    ['text: {if: ! has_key, text: Locked}', 'yaml', 'if: not has_key, text'],
    ['text:\n      if: !has_key\n      text: Locked', 'yaml', 'if: not has_key'],
    ['text: {cycle: [A door bangs, then stops.]}', 'split-text', '["A door bangs, then stops."]'],
    ['text: {if: has_key, text: Hello, sailor}', 'cut-text', '"Hello, sailor"'],
    ['text: {if: has_key, text: Got ${d} now}', 'yaml', '"Got ${d} now"'],
    ['do: [d = random(1, 6)]', 'yaml', '["d = random(1, 6)"]'],
    ['text: "C:\\dir"', 'yaml', "'C:\\dir'"],
    ['text:Hello', 'yaml', 'text: Hello'],
    ['text:\u00a0Hello', 'yaml', 'text: Hello'],
    ['text: A\n\t\ttitle: B', 'yaml', '    title: B'],
    ['text: A\n\ttitle: B', 'yaml', '    title: B'],
    ['text: A\n  \u00a0\u00a0title: B', 'yaml', '    title: B'],
  ])('%j is %s', async (lines, code, suggested) => {
    const source = inScene(lines);
    const problems = await problemsOf(source);
    expect(codesOf(problems)).toEqual([code]);
    expect(problems[0].message).toContain(suggested);
    expect(await problemsOf(mended(source, problems[0]))).toEqual([]);
  });

  test.each([
    ['text: "Hi," she said, and then\n      she left.', '"Hi," she said, and then she left.'],
    ['text: It was late, and\n      she said: go home.', 'It was late, and she said: go home.'],
    ['text: The sign says: keep\n      out', 'The sign says: keep out'],
    ['text: "Never\n      closed', '"Never closed'],
    ['text:\n      - "Hi," she\n        said.', '"Hi," she said.'],
    ['text: >- "Hi," she said.', '"Hi," she said.'],
  ])('%j is shown as a block that says what was meant', async (lines, prose) => {
    const problems = await problemsOf(inScene(lines));
    expect(codesOf(problems)).toEqual(['yaml']);
    const before = inScene(lines)
      .split('\n')
      .slice(0, problems[0].line - 1);
    const block = problems[0].message.split('like this:\n')[1];
    expect((await play([...before, block, '    ending: win'].join('\n'))).texts[0]).toBe(prose);
  });

  test.each([
    'text: Fine # a comment',
    'text: C# and 5:30 and a*b',
    'text: {cycle: [tick, tock]}',
    'text: [One., Two.]',
    'text: |\n      \u3000Key: #1 *x\n      \tand a tab',
    'text: Fine\n    #title: commented out',
    'text: &greeting Hello\n    title: *greeting',
  ])('%j is left alone', async (lines) => {
    expect(await problemsOf(inScene(lines))).toEqual([]);
  });
});

describe('files as they are saved', () => {
  const clean = 'title: T\nscenes:\n  a:\n    text: |\n      One\n      two\n    ending: win\n';

  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a BOM', `\ufeff${clean}`],
    ['document marks', `%YAML 1.1\n---\n${clean}...\n`],
    ['a closing ---', `${clean}---\n`],
  ])('%s changes nothing', async (_form, source) => {
    expect((await play(source)).texts).toEqual(['One\ntwo', 'You win.']);
  });

  test('scalars count as typed, and scenes keep their written order', async () => {
    const source =
      'title: 1.10\nscenes:\n  9:\n    text: [1.10, True, null, ~, 0x1F]\n    goto: 007\n  7: {ending: lose}\n  007: {ending: win}\n';
    expect((await play(source)).texts).toEqual(['1.10', 'True', 'null', '~', '0x1F', 'You win.']);
  });

  test("any script serves for names, however its accents are typed, and so do JavaScript's own", async () => {
    const source =
      'title: T\nvars: {金貨: 2, cafe\u0301: 1, __proto__: 4}\nscenes:\n  constructor: {goto: конец}\n  конец:\n    text: ${金貨 + café + __proto__}\n    ending: win\n';
    expect((await play(source)).texts[0]).toBe('7');
  });

  test('a long section keeps its order, its anchors and the places of its slips', async () => {
    const rooms = Array.from(
      { length: 70 },
      (_, n) => `  r${n}:\n    # a room\n    text: ${n === 69 ? '*a3' : `&a${n} [R${n}, x]`}\n    goto: r${n + 1}\n\n`,
    );
    const source = `title: T\nscenes:\n${rooms.join('')}  r70: {ending: win}\n`;
    const expected = Array.from({ length: 70 }, (_, n) => [`R${n === 69 ? 3 : n}`, 'x']);
    expect((await play(source)).texts).toEqual([...expected.flat(), 'You win.']);
    const problems = await problemsOf(source.replace('&a25 [R25, x]', 'It says: no').replace('  r66:', '  r2:'));
    expect(problems.slice(0, 1)).toMatchObject([{ code: 'yaml', line: 130 }]);
    expect(problems).toContainEqual(expect.objectContaining({ code: 'duplicate', line: 333 }));
  });

  test('asterisks inside separate words stay', async () => {
    const text = ['d*mn it to h*ll, *sir*', 'un*believ*able', 'これは*大 事*です', '${"*"}a${"*"}'];
    expect((await play({ scenes: { a: { text, ...WIN } } })).texts.slice(0, 4)).toEqual([
      'd*mn it to h*ll, sir',
      'unbelievable',
      'これは大 事です',
      '*a*',
    ]);
  });

  test('one anchor may be used thousands of times, and merged', async () => {
    const rooms = Array.from({ length: 3000 }, (_, index) => `  r${index}: {<<: *room, choices: [*exits]}\n`);
    const source = `title: T\nscenes:\n  a: &room\n    text: Room\n    choices: &exits\n      - {text: Out, id: out, goto: r2999}\n${rooms.join('')}`;
    expect((await play(source, [1, 1])).texts).toEqual(['Room', 'Room', 'Room']);
  });
});

describe('problems', () => {
  test('of every kind come in one run, in order, each once', async () => {
    const source = [
      'title: T',
      'vars: {gold: 1, spare: 2}',
      'items: {ghost: a ghost}',
      'scenes:',
      '  a:',
      '    text: It says: no',
      '    choises:',
      '      - {text: Go, goto: hal, if: gold}',
      '  hall: {text: Nothing}',
      '  1: {type: dice, with: {rounds: -1}, goto: a}',
      '  "1": {ending: win}',
    ].join('\n');
    const problems = await problemsOf(source);
    expect(problems.map(({ line, code }) => `${line} ${code}`)).toEqual([
      '2 unused',
      '3 unused',
      '6 yaml',
      '7 schema',
      '8 unknown-name',
      '8 expression',
      '9 no-exit',
      '10 schema',
      '11 duplicate',
    ]);
    expect(problems.map(({ message }) => message).join()).toMatch(
      /"choices"\?.*"hall"\?.*story.yaml:10.*story.yaml:11/s,
    );
  });

  test.each([
    [{ choices: [{ text: 'A', goto: [{ if: 'true' }] }] }, 'no-exit'],
    [{ call: 'end' }, 'no-exit'],
    [{ type: 'dice', with: { rounds: 2 }, outcomes: { win: 'end', lose: 'end' } }, 'no-exit'],
    [{ type: 'pigs', with: { rolls: 2, target: 3 }, goto: 'end' }, 'schema'],
    [{ type: 'dise', goto: 'end' }, 'unknown-name'],
    [{ type: 'dice', into: { n: 'nett' }, goto: 'end' }, 'unknown-name'],
    [{ type: 'dice', with: { rounds: 'n > 1' }, goto: 'end' }, 'expression'],
    [{ do: 'twice = 1', ...WIN }, 'expression'],
    [{ choices: [{ text: 'A', if: 'chance(5)' }] }, 'expression'],
    [{ do: 'n = roll(100000, 6)', ...WIN }, 'limit'],
    [{ goto: 'end', ...WIN }, 'schema'],
    [{ input: { into: 'n' }, choices: [{ text: 'A' }] }, 'schema'],
    [{ choices: [{ goto: 'end' }] }, 'schema'],
    [
      {
        choices: [
          { text: 'A', id: 'x' },
          { text: 'B', id: 'x' },
        ],
      },
      'duplicate',
    ],
    [{ gotoo: 'end' }, 'schema'],
    [null, 'schema'],
  ])('the scene %j has just one: %s', async (scene, code) => {
    const vars = { n: 0, twice: { is: 'n * 2', show: 'Twice' } };
    expect(codesOf(await problemsOf({ vars, scenes: { first: { goto: 'a' }, a: scene, end: WIN } }))).toEqual([code]);
  });

  test('included files share one set of names', async () => {
    const files = {
      'b.yaml': 'vars: {n: 1}\nscenes:\n  b: {text: "${n}", ending: win}\n',
      'c.yaml': 'scenes:\n  a: {ending: win}\n',
    };
    expect((await play({ include: ['b.yaml'], scenes: { a: { goto: 'b' } } }, [], { files })).texts[0]).toBe('1');
    expect(await problemsOf({ include: ['c.yaml'], scenes: { a: WIN } }, { files })).toMatchObject([
      { code: 'duplicate', file: 'c.yaml' },
    ]);
    expect(codesOf(await problemsOf({ include: ['d.yaml'], scenes: { a: { goto: 'b' } } }))).toEqual(['unknown-name']);
  });
});

describe('limits', () => {
  test('list entries are counted', async () => {
    const problems = await problemsOf(inScene(`text: [${','.repeat(500_001)}]`));
    expect(problems).toMatchObject([{ code: 'limit', message: expect.stringContaining('500,000 list entries') }]);
  });

  test.each([
    ['  - see: Door #2\n', 'cut-text'],
    ['  - wrong: key\n', 'schema'],
  ])('a walkthrough of a thousand faulty steps like %j gives problems', (step, code) => {
    const { walkthrough, problems } = readWalkthrough('a.test.yaml', `steps:\n${step.repeat(1100)}`);
    expect([walkthrough, problems[0].code]).toEqual([undefined, code]);
  });

  const doubling = (first, next) =>
    Array.from({ length: 40 }, (_, index) => (index === 0 ? first : next(index))).join('\n');

  test.each([
    ['deep YAML', `title: T\nscenes: ${'['.repeat(100_000)}`],
    ['an alias inside itself', 'title: T\nscenes: &all\n  a: {choices: [*all]}\n'],
    [
      'an alias bomb',
      `title: T\nscenes:\n${doubling('  a0: {text: &t0 [x, x]}', (n) => `  a${n}: {text: &t${n} [*t${n - 1}, *t${n - 1}]}`)}`,
    ],
    [
      'a bomb of named expressions',
      `title: T\nscenes: {a: {text: "\${v39}", ending: win}}\nvars:\n${doubling('  v0: 1', (n) => `  v${n}: {is: v${n - 1} + v${n - 1}}`)}`,
    ],
    ['a huge file', `title: T\n#${'x'.repeat(17 * 1024 * 1024)}`],
  ])('%s is refused', async (_kind, source) => {
    expect(codesOf(await problemsOf(source))).toEqual(['limit']);
  });

  test('a circle of named expressions is an error', async () => {
    const problems = await problemsOf({ vars: { a: { is: 'b' }, b: { is: 'a' } }, scenes: { s: WIN } });
    expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('in terms of itself')]);
  });
});

describe('fuzzing gives a story or a problem, never a throw', () => {
  const runs = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };
  const bits = [
    ...'\n\t :-#*&!"\'[]{},|>?%@\\$();=\u0000\u00a0',
    '${',
    '\n  ',
    ': ',
    '- ',
    'null',
    '<<: ',
    '&a ',
    '*a',
    '---\n',
    'goto',
    'choices',
    '1e999',
    '__proto__',
  ];

  async function expectStoryOrProblem(source) {
    const { story, problems } = await load(source);
    expect(story === undefined).toBe(problems.some(({ severity }) => severity === 'error'));
    for (const { line, column, message } of problems)
      expect([line > 0, column > 0, /undefined|\[object/.test(message)]).toEqual([true, true, false]);
  }

  test('for stories with typing slips', async () => {
    const slip = fc.record({ at: fc.nat(), cut: fc.nat(6), text: fc.constantFrom('', ...bits) });
    const property = fc.asyncProperty(fc.nat(50), fc.array(slip, { minLength: 1, maxLength: 4 }), (seed, slips) => {
      const edit = (source, { at, cut, text }) =>
        source.slice(0, at % source.length) + text + source.slice((at % source.length) + cut);
      return expectStoryOrProblem(slips.reduce(edit, yamlOf(randomStory(seed))));
    });
    await fc.assert(property, runs);
  });

  test('for stories with a part of the wrong shape', async () => {
    const slotsOf = (value) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
        : [];
    const property = fc.asyncProperty(
      fc.nat(50),
      fc.nat(),
      fc.nat(),
      fc.option(fc.jsonValue({ maxDepth: 2 }), { freq: 2 }),
      (seed, to, from, junk) => {
        const story = randomStory(seed);
        const slots = slotsOf(story);
        const [[target, key], [source, sourceKey]] = [slots[to % slots.length], slots[from % slots.length]];
        target[key] = junk ?? structuredClone(source[sourceKey]);
        return expectStoryOrProblem(story);
      },
    );
    await fc.assert(property, runs);
  });

  test('for expressions', async () => {
    const tokens = fc.constantFrom(
      ...'n s 1 0 .5 "a" \' ( ) , + - * / % == < = += ; not and or if min len roll has give fixed slice true }'.split(
        ' ',
      ),
    );
    const property = fc.asyncProperty(fc.array(tokens, { maxLength: 10 }), (parts) => {
      const source = parts.join(' ');
      return expectStoryOrProblem({
        vars: { n: 1, s: 'a' },
        always: [source],
        scenes: { a: { do: [source, `n = ${source}`], text: `\${${source}}`, ...WIN } },
      });
    });
    await fc.assert(property, runs);
  });
});
