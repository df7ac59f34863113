import { describe, expect, test } from 'vitest';
import { allProblems, explore } from '../../engine/analysis/check/check.js';
import { choiceScriptSource, imported, inkSource, loaded } from '../support/foreign.js';
import { playLines } from '../support/stories.js';

const PROVED = { safe: 'proved', finishable: 'proved', reachable: 'proved' };
const OPEN = { safe: 'open', finishable: 'open', reachable: 'open' };
const lines = (text) => text.replaceAll(' / ', '\n');
const times = (length, make) => Array.from({ length }, (_, n) => make(n));
const ink = (text, files) => inkSource(lines(text), files);
const choiceScript = (text, files) => choiceScriptSource(lines(text), files);

/** Also holds the import to the same verdicts. */
async function checked(source) {
  const { story, problems } = await loaded(source);
  const explored = story && explore(story);
  if (story) expect(explore((await imported(source)).story).claims).toEqual(explored.claims);
  const all = allProblems(problems, explored);
  return {
    claims: explored?.claims,
    all,
    found: all.map(({ code, line }) => `${line} ${code}`),
    said: all.map(({ message }) => message).join('\n'),
  };
}

describe('a fault stands at its own line, in its own words', () => {
  test.each([
    [
      'a choice with nothing after it',
      ink('-> a / == a / + Stay -> a / + Go / + End -> END'),
      '4 runtime-error',
      'runs out of content',
    ],
    [
      'choices that are used up',
      ink('-> a / == a / Here. / * Once -> a / * End -> b / == b / + Back -> a / + Out -> END'),
      '4 dead-end',
      'runs out of content',
    ],
    ['a return with no tunnel', ink('+ Go -> a / + End -> END / == a / ->->'), '4 runtime-error', 'outside any tunnel'],
    ['division by zero', ink('VAR n = 0 / + Add / ~ n++ / + Keep / - {6/n}'), '5 runtime-error', 'divides by zero'],
    [
      'a function that gives nothing',
      ink('VAR n = 0 / + Add / ~ n++ / + Keep / - {f() + 1} / == function f / {n: / ~ return 1 / }'),
      '5 runtime-error',
      'forget to return',
    ],
    ['bad dice', ink('~ temp top = RANDOM(0, 2) / {RANDOM(1, top)}'), '2 runtime-error', 'RANDOM'],
    [
      'no selectable option',
      choiceScript(
        '*label a / *choice /   *hide_reuse #Once /     *goto a /   *disable_reuse #Try /     *temp d 0 /     *rand d 0 1 /     *if d = 0 /       *goto a /     *finish',
      ),
      '2 dead-end',
      'No selectable options',
    ],
    [
      'falling out of a choice',
      choiceScript('*choice /   #One /     Text. /   #Two /     *finish'),
      '4 runtime-error',
      'fall out of a *choice',
    ],
    [
      'falling into an else',
      choiceScript('*create d 0 / *rand d 0 1 / *if d = 0 /   One. / *else /   Two.'),
      '5 runtime-error',
      'fall in to an *else',
    ],
    [
      'fairmath past 100',
      choiceScript('*create s 90 / *fake_choice /   #Add /     *set s + 20 /   #Keep / *set s %+ 10'),
      '6 runtime-error',
      'Fairmath needs a value from 0 to 100',
    ],
    [
      'a temp that was skipped',
      choiceScript('*fake_choice /   #One /     *temp t 1 /   #Two / ${t}'),
      '5 runtime-error',
      'Non-existent variable "t"',
    ],
    [
      'a misspelt variable',
      choiceScript('*create gold 1 / *fake_choice /   #One /     ${gol} /   #Two /     ${gold}'),
      '4 runtime-error',
      'Did you mean "gold"?',
    ],
    [
      'a bad label',
      choiceScript('*fake_choice /   #One /     *goto nowhere /   #Two'),
      '3 runtime-error',
      'Bad label "nowhere"',
    ],
    [
      'a missing scene',
      choiceScript('*fake_choice /   #One /     *goto_scene gone /   #Two'),
      '3 runtime-error',
      'load the scene "gone"',
    ],
    [
      'a return with no gosub',
      choiceScript('*fake_choice /   #One /     *return /   #Two'),
      '3 runtime-error',
      'no *gosub',
    ],
    [
      'missing brackets',
      choiceScript('*fake_choice /   #One /     ${1 + 2 + 3} /   #Two'),
      '3 runtime-error',
      'Put brackets',
    ],
    [
      'an index past the end',
      choiceScript('*create_array a 2 0 / *create i 0 / *rand i 1 3 / ${a[i]}'),
      '4 runtime-error',
      'Non-existent variable',
    ],
  ])('%s', async (_name, source, place, words) => {
    const { claims, found, said } = await checked(source);
    expect([claims.safe, found]).toEqual(['refuted', [place]]);
    expect(said).toContain(words);
  });
});

describe('there is no false alarm for', () => {
  test.each([
    [
      'a tunnel that is left for good, again and again',
      ink('- (top) / + Go -> away -> / + End -> END / - -> top / == away / + Back ->-> / + Leave -> top'),
    ],
    [
      'a subroutine that is left for good',
      choiceScript(
        '*label top / *choice /   #Go /     *gosub away /     *goto top /   #End /     *finish / *label away / *choice /   #Back /     *return /   #Leave /     *goto top',
      ),
    ],
    [
      'recursion that ends in time',
      ink('{f(4)} / == function f(n) / {n < 1: / ~ return 0 / } / ~ return n + f(n - 1)'),
    ],
    [
      'recursion by chance, as a last step',
      ink('{f()} / == function f / {RANDOM(1, 2) == 1: / ~ return 1 / } / ~ return f()'),
    ],
    ['choices that nothing exhausts', ink('* One -> a / * Two -> a / == a / Bye. / -> END')],
  ])('%s', async (_name, source) => {
    expect(await checked(source)).toMatchObject({ claims: PROVED, found: [] });
  });
});

test('a choice is dead only if no copy of it is reached', async () => {
  const { story } = await loaded(ink('<- a(1) / <- a(0) / + End -> END / == a(n) / + {n} Go -> END'));
  expect(explore(story).claims).toEqual(PROVED);
});

describe('what nothing leads to is reported', () => {
  test.each([
    ['lines after a divert', ink('-> a / == a / One. / -> END / Lost. / -> END'), ['5 unreachable-scene']],
    ['a knot', ink('-> END / == a / + Go -> a'), ['2 unreachable-scene']],
    ['a choice', ink('VAR lit = false / + {lit} Read / + Go / - -> END'), ['2 dead-choice']],
    [
      'lines after a tunnel that never returns',
      ink('-> a -> / Lost. / -> END / == a / + Go -> END'),
      ['2 unreachable-scene'],
    ],
    ['lines after a *goto', choiceScript('*goto a / Lost. / *label a / Found.'), ['2 unreachable-scene']],
  ])('%s', async (_name, source, places) => {
    expect(await checked(source)).toMatchObject({ claims: { ...PROVED, reachable: 'refuted' }, found: places });
  });

  test('and so is a loop that cannot be left', async () => {
    expect((await checked(ink('+ Out -> END / + In -> a / == a / + Wait -> a'))).found).toEqual(['2 soft-lock']);
  });
});

describe('nothing is proved past', () => {
  test.each([
    ['*script', choiceScript('One. / *script throw new Error("ran") / Two.'), 2],
    ['an EXTERNAL with no fallback', ink('EXTERNAL shake() / One. / ~ shake() / Two.'), 3],
    ['SEED_RANDOM', ink('~ SEED_RANDOM(1) / {RANDOM(1, 2)}'), 1],
    [
      'recursion with no bound',
      ink(
        '{f()} / == function f / {RANDOM(1, 2) == 1: / ~ return 1 / } / ~ temp x = RANDOM(0, 1) / ~ return MIN(1, x + f())',
      ),
      7,
    ],
    ['a temp before its declaration', ink('{x} / ~ temp x = 1'), 1],
    ['typed text that is used as a number', choiceScript('*create n "" / *input_text n / ${n + 1}'), 3],
  ])('%s', async (_name, source, line) => {
    expect(await checked(source)).toMatchObject({ claims: OPEN, found: [`${line} unsupported`] });
  });

  test('a stats screen that changes the game', async () => {
    const source = choiceScript('*create rich false / *if rich /   Rich.', {
      'choicescript_stats.txt': '*set rich true',
    });
    expect(await checked(source)).toMatchObject({
      claims: OPEN,
      found: ['3 dead-text', '1 unsupported'],
    });
  });

  test('but an unsupported line that no play comes to is only a warning', async () => {
    const { claims, found } = await checked(choiceScript('*create debug false / *if debug /   *script cheat() / One.'));
    expect([claims, found]).toEqual([PROVED, ['3 unsupported']]);
  });

  test('a fault whose way passes one says so', async () => {
    const { claims, said } = await checked(choiceScript('*script go() / *fake_choice /   #One /     *bug /   #Two'));
    expect(claims.safe).toBe('refuted');
    expect(said).toContain('The way there passes startup.txt:1');
  });

  test('a fault that inkjs does not meet is not reported as one', async () => {
    const { story } = await loaded(ink('-> a / == a / + Go / + End -> END'));
    const { secondOpinion } = (await loaded(ink('-> a / == a / + Go -> END / + End -> END'))).story;
    const { claims, findings } = explore({ ...story, secondOpinion });
    expect([claims, findings.map(({ problem }) => problem.code)]).toEqual([OPEN, ['unsupported']]);
  });
});

test('a stats screen that can fail is found out', async () => {
  const source = choiceScript('*create n 1 / *fake_choice /   #Spend /     *set n 0 /   #Keep', {
    'choicescript_stats.txt': 'Share ${round(6 / n)}',
  });
  expect((await checked(source)).all).toMatchObject([{ code: 'broken-rule', file: 'choicescript_stats.txt' }]);
});

describe('a broken file gets a located error', () => {
  test.each([
    [ink('One. / -> nowhere'), '2 syntax'],
    [ink('One. / {two'), '2 syntax'],
    [ink('One. / INCLUDE gone.ink'), '2 syntax'],
    [ink('INCLUDE a.ink', { 'a.ink': 'One.\nINCLUDE a.ink' }), '2 syntax'],
    [ink(`One. / ${'{a:'.repeat(40)}`), '2 limit'],
    [ink(`One. / LIST l = ${times(501, (n) => `i${n}`).join(', ')}`), '2 limit'],
    [
      ink(
        `{f0(RANDOM(1, 2))} / == function f40(x) / ~ return x / ${times(40, (n) => `== function f${n}(x) / ~ return f${n + 1}(x) + f${n + 1}(1)`).join(' / ')}`,
      ),
      '1 limit',
    ],
    [
      ink(
        `-> k0 / == k4 / + On -> END / ${times(4, (n) => `== k${n} / ${`<- k${n + 1} / `.repeat(6)}-> DONE`).join(' / ')}`,
      ),
      '3 limit',
    ],
    [choiceScript('*if true /   One. / *if true / \tTwo.'), '4 syntax'],
    [choiceScript('*label a / *label A'), '2 duplicate'],
    [choiceScript('*create a 1 / *create a 2'), '2 syntax'],
    [choiceScript('*create a (1 + 1)'), '1 syntax'],
  ])('%#', async (source, place) => {
    const { claims, found } = await checked(source);
    expect([claims, found[0]]).toEqual([undefined, place]);
  });
});

test('a knot that only heads its stitches is not missed when play goes straight to them', async () => {
  expect(
    await checked(ink('-> house.hall / == house / = hall / -> yard.well(1) / == yard / = well(n) / {n} -> END')),
  ).toMatchObject({
    claims: PROVED,
    found: [],
  });
});

test('an endless loop of glued words is reported, though inkjs would never finish it', async () => {
  const { found } = await checked(ink('* [Go] -> spin / * [Stop] -> END / == spin / word <> / -> spin'));
  expect(found).toEqual(['3 infinite-loop']);
});

test('a loop that glues thousands of words loses none, and breaks the paragraph', async () => {
  const { story } = await loaded(ink('VAR n = 0 / -> spin / == spin / ~ n++ / word <> / {n < 2500: -> spin} / -> END'));
  const paragraphs = playLines(story).entries.filter(({ kind }) => kind === 'text');
  expect(paragraphs.flatMap(({ text }) => text.match(/word/g))).toHaveLength(2500);
  expect(Math.max(...paragraphs.map(({ spans }) => spans.length))).toBeLessThan(1010);
});
