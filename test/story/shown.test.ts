import { describe, expect, test } from 'vitest';
import { MemoryStore } from '../../engine/session/memory-store.js';
import { readWalkthrough } from '../../engine/walkthrough/read.js';
import { runWalkthrough } from '../../engine/walkthrough/run.js';
import { parseStory } from '../../entries/library.js';
import { codesOf, compile, play, playLines, problemsOf, WIN, yamlOf } from '../support/stories.js';

const tale = {
  vars: { bold: { start: 62, min: 0, max: 100 }, luck: { start: 0, min: -1, max: 3 }, name: 'Wren' },
  screens: {
    stats: {
      title: '${name}',
      text: [
        { bar: { value: 'bold', label: 'Bold', opposite: 'Cautious' } },
        { bar: { value: 'luck', label: 'Luck' } },
      ],
    },
    odds: { text: '${1 / luck}' },
  },
  achievements: {
    duel: { title: 'First Blood', text: 'Win a duel.' },
    secret: { title: 'Hush', hidden: true },
  },
  scenes: {
    a: {
      choices: [
        { text: 'Duel', do: 'achieve(duel); bold += 8' },
        { text: 'Ask', goto: 'ask' },
        { text: 'Leave', do: 'achieve(secret)', goto: 'end' },
      ],
    },
    ask: { input: { into: 'name' }, goto: 'a' },
    end: WIN,
  },
};

describe('a screen', () => {
  test('shows the present state, and is no move', async () => {
    const { texts, session } = await play(tale, ['/STATS']);
    expect(texts).toEqual(['Wren', 'Bold 62% / Cautious 38%', 'Luck 25%']);
    expect([session.play.history, session.play.answers]).toEqual([[], []]);
    expect((await play(tale, ['Duel', 'Leave', '/stats'])).texts).toContain('Bold 70% / Cautious 30%');
  });

  test('is a command only in a story that has it, and there a second slash makes it an answer', async () => {
    const { screens: _screens, ...without } = tale;
    expect((await play(without, ['Ask', '/stats'])).variables.name).toBe('/stats');
    expect((await play(tale, ['Ask', '/stats', '//stats'])).variables.name).toBe('/stats');
    expect((await play(tale, ['/help'])).texts[0]).toMatch(/^\/stats {2}Wren\n\/odds {2}Odds\n.*\/achievements/s);
  });

  test('that fails shows its problem, and play goes on', async () => {
    const { entries, question } = await play(tale, ['/odds']);
    expect([entries.at(-1).problem.code, question.kind]).toEqual(['runtime-error', 'choices']);
  });

  test('is opened by a walkthrough', async () => {
    const story = await compile(tale);
    const failure = (step) =>
      runWalkthrough(readWalkthrough('w.yaml', `steps: [Duel, ${step}]`).walkthrough, story, 'test').failure;
    expect(failure('{screen: stats, see: Bold 70%, not_see: Leave}')).toBeUndefined();
    expect(failure('{screen: stats, see: Bold 62%}').problem.message).toMatch(/not shown/);
    expect(failure('{screen: stat}').problem.message).toMatch(/Did you mean "stats"/);
    expect(failure('{screen: odds}').cause.code).toBe('runtime-error');
  });
});

describe('an achievement', () => {
  const announced = ({ texts }) => texts.filter((text) => text === 'Achievement: First Blood').length;

  test('is announced once a game, and again after it is undone', async () => {
    expect(announced(await play(tale, ['Duel', 'Duel', '/look']))).toBe(1);
    expect(announced(await play(tale, ['Duel', '/undo', 'Duel']))).toBe(2);
  });

  test('outlasts its game, and a hidden one is only counted until then', async () => {
    expect((await play(tale, ['Duel', '/restart', '/achievements'])).texts.at(-1)).toBe(
      'Achievements: 1 of 2.\n[x] First Blood - Win a duel.\nHidden: 1.',
    );
    expect((await play(tale, ['Leave', '/achievements'])).texts.at(-1)).toBe(
      'Achievements: 1 of 2.\n[ ] First Blood - Win a duel.\n[x] Hush',
    );
  });

  test('is kept in a save, and is no variable', async () => {
    const story = await parseStory(yamlOf(tale));
    const game = story.play();
    game.answer('Duel');
    const { log: _log, ...state } = JSON.parse(game.save());
    const resumed = story.resume(JSON.stringify(state));
    resumed.answer('Duel');
    expect([resumed.achievements, resumed.events]).toEqual([['duel'], []]);
    expect(Object.keys(resumed.variables)).toEqual(['bold', 'luck', 'name']);
    expect([story.screens, resumed.screen('stats')[1].percent]).toEqual([['stats', 'odds'], 78]);
  });

  test('is stored beside the endings, which follow a renaming', async () => {
    const store = new MemoryStore();
    await play(tale, ['Leave'], { store, autosaves: true });
    const later = await compile(
      yamlOf({ ...tale, renamed: { END: 'finish' } })
        .replace(/\bend\b/g, 'finish')
        .replace('END', 'end'),
    );
    const { texts } = playLines(later, ['/achievements'], { store, autosaves: true });
    expect(texts).toEqual([expect.stringContaining('[x] Hush'), 'Endings found: 1 of 1.\n[x] Finish']);
  });
});

test('an included file adds screens and achievements', async () => {
  const files = { 'b.yaml': 'screens: {map: {text: Here.}}\nachievements: {won: {title: Won}}' };
  const story = { include: 'b.yaml', scenes: { a: { do: 'achieve(won)', ...WIN } } };
  expect((await play(story, ['/map'], { files })).texts).toEqual(['Achievement: Won', 'You win.', 'Here.']);
});

describe('pictures and sound', () => {
  const files = { 'a.png': '', 'a.ogg': '', 'b.ogg': '' };
  const story = {
    cover: { file: 'a.png', alt: 'A ship' },
    scenes: {
      a: {
        page: true,
        text: [{ image: { file: 'a.png', alt: 'Quay ${1 + 1}' } }, { music: 'a.ogg' }, { sound: 'b.ogg' }],
        choices: [{ text: 'Wait' }, { text: 'Sing', say: { music: 'b.ogg' } }, { text: 'Hush', say: { music: null } }],
      },
    },
  };

  test('come to their alt text in a terminal', async () => {
    expect((await play(story, [], { files })).text).toBe('[A ship]\n\n[Quay 2]\n');
    expect(codesOf(await problemsOf(story))).toEqual(Array(5).fill('unknown-name'));
  });

  test('the music follows moves, undo and saves, and looking makes no sound', async () => {
    const { session } = await play(story, [], { files });
    const after = (line) => session.submit(line) && session.play.arrival.music;
    expect(['Wait', 'Sing', '/look', 'Hush', '/undo'].map(after)).toEqual(['a.ogg', 'b.ogg', 'b.ogg', '', 'b.ogg']);
    const save = session.saveText();
    expect(after('/restart')).toBe('a.ogg');
    session.loadFile(save, 'it');
    expect(session.play.arrival.music).toBe('b.ogg');
    expect(session.submit('/look').map(({ kind }) => kind)).not.toContain('sound');
  });
});

describe('a language', () => {
  const shown = async (language, text, more = {}) =>
    (
      await play({
        language,
        vars: { s: { members: ['a', 'b', 'c'], start: ['a', 'b', 'c'] } },
        ...more,
        scenes: { a: { text, ...WIN } },
      })
    ).texts[0];

  test.each([
    ['en', 'one other', { 0: 'other', 1: 'one', 1.5: 'other' }],
    ['fr', 'one other', { 0: 'one', 2: 'other', 1000000: 'other' }],
    ['fr', 'one many other', { 2: 'other', 1000000: 'many' }],
    ['ru', 'one few many', { 21: 'one', 3: 'few', 11: 'many', 1.5: 'many' }],
    ['ar', 'zero one two few many other', { 0: 'zero', 2: 'two', 103: 'few', 11: 'many', 100: 'other' }],
    ['ja', 'other', { 1: 'other' }],
    [undefined, 'one other', { '-1': 'other' }],
  ])('gives plural its forms: %s, %s', async (language, forms, cases) => {
    const call = (count) => `\${plural(${count}, "${forms.replaceAll(' ', '", "')}")}`;
    expect(await shown(language, Object.keys(cases).map(call).join())).toBe(Object.values(cases).join());
  });

  test("joins lists, and yields to the story's own plural", async () => {
    expect(await shown('de', '${list(s)}')).toBe('a, b und c');
    expect(await shown('ru', '${plural(2)}', { functions: { 'plural(n)': 'n + 1' } })).toBe('3');
  });
});
