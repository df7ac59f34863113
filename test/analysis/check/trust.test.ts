import { describe, expect, test } from 'vitest';
import { prettyReport } from '../../../engine/cli/reports/check.js';
import { unpainted } from '../../../engine/ui/text/paint.js';
import { plugin } from '../../support/random/plugin.js';
import { check, compile, LOSE, playLines, WIN } from '../../support/stories.js';

describe.each(['search', 'symbolic'])('by the method %s', (method) => {
  test.each([
    ['word == "open sesame "', 'open sesame'],
    ['word == " yo" and trim(word) != "YO"', 'yo\u200b'],
    ['word != "ß" and lower(word) == "ß"', 'ẞ'],
    ['word != "ǆ" and word != "Ǆ" and lower(word) == "ǆ"', 'ǅ'],
    ['word != "ᾀ" and lower(word) == "ᾀ"', 'ᾈ'],
    ['word != "θ" and word != "Θ" and lower(word) == "θ"', 'ϴ'],
  ])('a dead end behind %s is found', async (condition, line) => {
    const door = { input: { into: 'word' }, goto: [{ if: `not (${condition})`, goto: 'home' }] };
    const story = { vars: { word: '' }, scenes: { door, home: WIN } };
    const { inputs } = (await check(story, { method })).problems.find(({ code }) => code === 'dead-end');
    expect(inputs).toEqual([line]);
    expect(playLines(await compile(story), inputs).question.problem.code).toBe('dead-end');
  });

  test.each([
    ['a beat', { then: [{ if: 'gold == 0', goto: 'lost' }] }],
    ['each choice', { then: [{ choices: [{ text: 'Go', goto: 'lost' }] }] }],
    ['a call', { call: 'lost' }],
  ])('an ending is not reached if %s leads away before it', async (_, body) => {
    const story = { vars: { gold: { start: 0, show: 'Gold' } }, scenes: { dawn: { ...body, ...WIN }, lost: LOSE } };
    const { claims, problems } = await check(story, { method });
    expect(claims.reachable).toBe('refuted');
    expect(problems).toMatchObject([{ code: 'unreachable-ending', message: expect.stringContaining('always leaves') }]);
  });

  test('an ending is reached by way of its beat, though its start is not', async () => {
    const dawn = { text: 'Dawn.', then: [{ id: 'last', text: 'Goodbye.' }], ...WIN };
    const never = { then: ['Never.'], ...LOSE };
    const { problems } = await check({ scenes: { night: { goto: 'last' }, dawn, never } }, { method });
    expect(problems).toMatchObject([
      { code: 'unreachable-scene', scene: 'dawn', message: expect.stringContaining('the start of') },
      { code: 'unreachable-ending', scene: 'never' },
    ]);
  });

  test('a refill counts before anything has written the number', async () => {
    const scenes = {
      shrine: {
        choices: [
          { text: 'Touch', once: true, do: 'cursed = true' },
          { text: 'Go on', goto: 'trap' },
        ],
      },
      trap: { do: 'hp -= if(cursed, 7, 2)', goto: [{ if: 'hp > 0', goto: 'out' }, 'dead'] },
      out: WIN,
      dead: LOSE,
    };
    const story = (max) => ({
      winnable: true,
      vars: { hp: { start: 5, min: 0, max, may_doom: 'shortage' }, cursed: false },
      scenes,
    });
    expect((await check(story(10), { method })).claims.winnable).toBe('proved');
    expect((await check(story(7), { method })).claims.winnable).toBe('refuted');
  });

  test.each([
    [200, 'proved'],
    [400, 'open'],
  ])('a loop that shows a long text %i times is %s', async (laps, verdict) => {
    const a = { do: 'n += 1', text: 'x'.repeat(100_000), goto: [{ if: `n >= ${laps}`, goto: 'end' }, 'a'] };
    const { claims } = await check(
      { vars: { n: { start: 0, min: 0, max: laps } }, scenes: { a, end: WIN } },
      { method },
    );
    expect(claims.finishable).toBe(verdict);
  });

  test('text that doubles by way of another variable is not proved safe', async () => {
    const choices = [
      { text: 'Echo', do: 'b = a + a; a = b' },
      { text: 'Leave', goto: 'end' },
    ];
    const { claims } = await check({ vars: { a: 'ho', b: '' }, scenes: { cave: { choices }, end: WIN } }, { method });
    expect(claims.safe).not.toBe('proved');
  });
});

describe("a verdict that takes a plug-in's word", () => {
  const [wheel] = plugin.sceneTypes;
  const ends = () => [{ kind: 'over', outcome: 'win', results: {} }];
  const promising = { ...plugin, sceneTypes: [{ ...wheel, ends }] };
  const checked = (a) =>
    check({ vars: { n: 1 }, scenes: { a: { ...a, goto: 'end' }, end: WIN } }, { plugin: promising });

  test('says so, and names each promise', async () => {
    const explored = await checked({ type: 'wheel', text: '${odd(n)}' });
    const report = prettyReport({ file: 'story.yaml', explored, problems: [] }, unpainted);
    expect(report).toMatch(
      /Proved .*taking a plug-in's word:.*assumed +ends\(\).*"wheel".*assumed +the function "odd"/s,
    );
  });

  test('says nothing of promises that the story does not use, or of the bundled games', async () => {
    expect((await checked({ type: 'dice', text: '${fussy(n)}' })).assumptions).toEqual([]);
  });
});
