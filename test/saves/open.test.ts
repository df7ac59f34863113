import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../engine/runtime/dice.js';
import { Playthrough } from '../../engine/runtime/playthrough.js';
import { openSave } from '../../engine/saves/open.js';
import { saveText, tableFor } from '../../engine/saves/snapshot.js';
import { fuzzRuns, randomStory } from '../support/random-story.js';
import { compile, load, play, playLines, textsOf, WIN } from '../support/stories.js';

function reopen(game, story) {
  const { play, news, place } = openSave(saveText(game), story);
  return { play, output: [...news, ...place] };
}

async function edited(before, lines, after) {
  const { play: game, output } = reopen((await play(before, lines)).session.play, await compile(after));
  const labels = game.question.choices?.map(({ label }) => label);
  return {
    game,
    labels,
    notices: textsOf(output.filter(({ kind }) => kind === 'notice')).join('\n'),
    variables: Object.fromEntries(game.variables()),
  };
}

const shop = (choices, rest = {}) => ({
  vars: { gold: 5, name: 'Jo' },
  scenes: { shop: { choices }, end: WIN },
  ...rest,
});
const [rope, lamp] = [
  { text: 'Rope', once: true, do: 'gold += 4' },
  { text: 'Lamp', once: true },
];

describe('an edited story', () => {
  test('keeps once choices by name, not position', async () => {
    const result = await edited(shop([rope, lamp]), [1], shop([{ text: 'New' }, lamp, { ...rope, id: 'rope' }]));
    expect([result.labels, result.variables.gold, result.notices]).toEqual([['New', 'Lamp'], 9, '']);
  });

  test.each([
    [{ gold: { start: 0, max: 6 }, name: '' }, { gold: 6, name: 'Jo' }, '"gold" can no longer be 9'],
    [{ gold: 0, name: false }, { gold: 9, name: false }, '"name" can no longer be "Jo"'],
    [{ gold: 0, name: { start: 'Al', values: ['Al'] } }, { gold: 9, name: 'Al' }, '"name"'],
    [{ gold: 0, luck: 3 }, { gold: 9, luck: 3 }, '"name" is no longer in the story'],
  ])('fits the state to %j, and says so', async (vars, variables, notice) => {
    const result = await edited(shop([rope, lamp]), [1], shop([rope, lamp], { vars }));
    expect(result.variables).toEqual(variables);
    expect(result.notices).toContain(notice);
  });

  test('resumes at the latest earlier point, with the state as it was there', async () => {
    const before = shop([rope, { text: 'Down', do: 'gold = 0', goto: 'cellar' }]);
    before.scenes.cellar = { choices: [{ text: 'Dig', do: 'gold += 1' }] };
    const result = await edited(before, [1, 1, ...Array(300).fill(1)], shop([rope, lamp]));
    expect([result.labels, result.variables.gold]).toEqual([['Lamp'], 9]);
    expect(result.notices).toMatch(/"Cellar" is gone.*"Shop"/);
  });

  test('starts again when no point is left', async () => {
    const result = await edited(shop([rope, lamp]), [1], { scenes: { other: { choices: [lamp] } } });
    expect(result.notices).toContain('starts again');
  });
});

describe('undo and reload', () => {
  const gamble = {
    vars: { n: 0 },
    scenes: { a: { choices: [{ text: 'Roll', do: 'n = random(1, 1000000)', say: '${n}' }] } },
  };

  test('never reroll', async () => {
    const { texts } = await play(gamble, [1, '/undo', 1]);
    expect(texts).toEqual([texts[0], 'Move undone.', texts[0]]);
  });

  test('go back to the start of a long game, from a save that stays small', async () => {
    const story = await compile(gamble);
    const { session } = playLines(story, Array(2000).fill(1));
    expect(saveText(session.play).length).toBeLessThan(15_000);
    const { play: game } = reopen(session.play, story);
    let undone = 0;
    while (game.undo()) undone++;
    expect([undone, game.variables().get('n')]).toEqual([2000, 0]);
  });

  test('a story may forbid undo', async () => {
    expect((await play({ ...gamble, undo: false }, [1, '/undo'])).texts[1]).toContain('does not allow');
  });
});

test.each([
  ['{"plankwalk": "sa', 'damaged'],
  ['[]', 'damaged'],
  ['{"plankwalk": "save", "format": 1, "story": "test"}', 'damaged'],
  ['{"plankwalk": "save", "format": 3}', 'newer version'],
  [
    '{"plankwalk":"save","format":1,"story":"other","seed":1,"earlier":[],"now":{"place":{"scene":"a","at":"b"},"dice":[1,2,3,4]}}',
    'another story',
  ],
])('%s is refused: %s', async (text, reason) => {
  const story = await compile(shop([lamp]));
  expect(() => openSave(text, story)).toThrow(reason);
});

describe('for random stories', () => {
  const runs = { seed: 11, numRuns: fuzzRuns(30) };

  function wander(game, seed, moves) {
    const whim = Dice.fromSeed(seed);
    const shown = [];
    for (let move = 0; move < moves && !game.isOver; move++) {
      const { choices, moves: words, options } = game.question;
      const lines = choices?.flatMap(({ number, label }) => (number ? label : [])).sort() ?? words ?? options ?? ['1'];
      shown.push(
        ...textsOf(
          game.answer(lines[whim.between(0, lines.length - 1)]).output.filter(({ kind }) => kind !== 'broken-rule'),
        ),
      );
    }
    return shown;
  }

  async function midGame(seed, moves) {
    // The notices are read in English.
    const source = { ...randomStory(seed), language: 'en' };
    const game = new Playthrough(await compile(source), seed);
    game.begin();
    wander(game, seed, moves);
    fc.pre(game.question.kind !== 'fault');
    return { source, game };
  }

  test('removing and rewording leaves a state that the player was in, and tells of any move', async () => {
    const edit = fc.constantFrom(
      [/\bs0\b/g, 'hall'],
      [/\bs1\b/g, 'yard'],
      [/\broutine\b/g, 'chore'],
      [/Choice (\d*[0-4])"/g, 'Option $1"'],
      [/\bflag\b/g, 'sign'],
      [/"max":4/g, '"max":2'],
    );
    const property = fc.asyncProperty(
      fc.nat(10_000),
      fc.nat(8),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      async (seed, moves, edits) => {
        const { source, game } = await midGame(seed, moves);
        const { story } = await load(
          JSON.parse(edits.reduce((text, [from, to]) => text.replace(from, to), JSON.stringify(source))),
        );
        const { play: restored, output } = reopen(game, story);
        const notices = textsOf(output.filter(({ kind }) => kind === 'notice')).join();
        if (notices.includes('starts again')) return;
        const moment = (of) => `${of.position.dice} ${of.variables().get('x')} ${of.heldItems()} ${of.world.node.kind}`;
        const past = [moment(game)];
        while (game.undo()) past.push(moment(game));
        // A changed value can leave no choice available, and then play moves on by itself.
        if (!/"(?:y|flag)"|choice|scene/.test(notices))
          expect(notices.includes('is gone') ? past : past.slice(0, 1)).toContain(moment(restored));
        expect(notices.includes('"flag"')).toBe(!story.slotsByName.vars.has('flag'));
        expect(restored.question.kind).not.toBe('fault');
      },
    );
    await fc.assert(property, runs);
  });
});

test('a game that is saved with one table of parts all along opens as a fresh save does, after an undo too', async () => {
  const twins = ['gold < 9', 'gold < 8'].map((test) => ({ text: 'Knock', if: test, once: true, do: 'gold += 1' }));
  const story = await compile({ vars: { gold: 0 }, scenes: { a: { choices: [...twins, { text: 'Wait' }] } } });
  const game = new Playthrough(story, 1);
  game.begin();
  const table = tableFor(game);
  for (const move of [() => game.answer('1'), () => game.answer('2'), () => game.undo(), () => game.answer('1')]) {
    move();
    expect(saveText(openSave(saveText(game, undefined, table), story).play)).toBe(saveText(game));
  }
  expect(JSON.parse(saveText(game, undefined, table)).parts.filter(({ shown }) => shown === 'Knock')).toHaveLength(2);
});
