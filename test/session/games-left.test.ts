import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AUTOSAVE } from '../../engine/saves/store.js';
import { MemoryStore } from '../../engine/session/memory-store.js';
import { Session } from '../../engine/session/session.js';
import { fuzzRuns } from '../support/random-story.js';
import { compile, LOSE, playLines } from '../support/stories.js';

const tale = (road = 'road', keys = {}) => ({
  vars: { steps: 0, mark: '' },
  scenes: {
    [road]: {
      choices: [
        { text: 'On', do: 'steps += 1' },
        { text: 'Jump', goto: 'fall' },
        { text: 'Write', goto: 'write' },
      ],
    },
    write: { input: { into: 'mark' }, goto: road },
    fall: LOSE,
  },
  ...keys,
});
const ON = (count) => Array(count).fill('On');

async function player() {
  const [story, store] = [await compile(tale()), new MemoryStore()];
  const play = (lines, options = {}, of = story) =>
    playLines(of, lines, { store, autosaves: true, offersToContinue: true, ...options });
  const stepsIn = (name, of = story) => play([`/load ${name}`], { autosaves: false }, of).variables.steps;
  return { story, store, play, stepsIn };
}

describe('a long game is "previous"', () => {
  test.each([
    ['two loads in a row', [['/save a', 'On', '/save b', ...ON(29), '/load a', '/load b']]],
    ['two restarts', [[...ON(30), '/restart', '/restart']]],
    ['a new game that has no move', [ON(30), ['new', '/restart']]],
    [
      'continuing it, and loading with no move',
      [
        ['On', '/save a', ...ON(29)],
        ['continue', '/load a'],
      ],
    ],
    ['it is lost, and the player starts again', [[...ON(30), 'Jump', '/restart']]],
    ['it is lost, and the player leaves', [[...ON(30), 'Jump'], []]],
  ])('after %s', async (_what, sittings) => {
    const { play, stepsIn } = await player();
    for (const lines of sittings) play(lines);
    expect(stepsIn('previous')).toBe(30);
  });
});

test('a short game comes before a long one in the list, and does not push it out', async () => {
  const { play, stepsIn } = await player();
  play(ON(30));
  play(['On', '/restart'], { offersToContinue: false });
  expect([stepsIn('previous'), stepsIn('previous 2')]).toEqual([1, 30]);
  expect(play(['/saves']).texts.at(-1)).toMatch(/^previous {2}\(Road · .*\nprevious 2 {2}\(Road · [^\n]*$/);
});

test('loading "previous" twice comes back to the same game', async () => {
  const { play } = await player();
  const after = (lines) =>
    play([...ON(5), '/restart', ...ON(2), ...lines], { offersToContinue: false }).variables.steps;
  expect([1, 2, 3].map((times) => after(Array(times).fill('/load previous')))).toEqual([5, 2, 5]);
});

test('a lost game can be loaded, and its last move taken back', async () => {
  const { play } = await player();
  const { session } = play([...ON(3), 'Jump', '/restart', '/load previous']);
  expect(session.isLookingBack).toBe(true);
  session.submit('/undo');
  expect([session.question.kind, session.play.variables().get('steps')]).toEqual(['choices', 3]);
});

test('two windows that take turns keep one place each in the list', async () => {
  const { play, store } = await player();
  const windows = [play([]).session, play([]).session];
  for (let turn = 0; turn < 30; turn++) windows[turn % 2].submit('On');
  expect(store.list()).toHaveLength(3);
});

test('the one game that an earlier release kept is still listed', async () => {
  const { play, store, stepsIn } = await player();
  store.write(' previous', play(ON(7), { autosaves: false }).session.saveText());
  play(['On', '/restart']);
  expect([stepsIn('previous'), stepsIn('previous 2')]).toEqual([1, 7]);
});

describe('a save that opens with a loss is kept as it was', () => {
  test('from the autosave, however many games follow', async () => {
    const { play, store, stepsIn } = await player();
    play(ON(30));
    const [original, broken] = [store.read(AUTOSAVE), await compile(tale('lane'))];
    const { text } = play(['continue', ...Array(12).fill(['On', '/restart']).flat()], {}, broken);
    expect(text).toContain('kept as it was, as "previous"');
    expect(store.list().map(({ key }) => store.read(key))).toContain(original);
    expect(stepsIn('previous 11', await compile(tale('lane', { renamed: { road: 'lane' } })))).toBe(30);
  });

  test('from a named save that is then written over, twice', async () => {
    const { play, store } = await player();
    play([...ON(30), '/save mine']);
    const original = store.read('mine');
    play(['/load mine', 'On', '/save mine', '/save mine'], {}, await compile(tale('lane')));
    expect(store.list().map(({ key }) => store.read(key))).toContain(original);
  });

  test.each(['road', 'lane'])('from the file of --save, as is any other game there: %s', async (road) => {
    const { play, store } = await player();
    const original = play(ON(30), { autosaves: false }).session.saveText();
    let held = original;
    const file = { read: () => held, write: (text) => (held = text) };
    const resumed = road === 'lane' ? original : undefined;
    play(['On'], { autosaves: false, file, resumed }, await compile(tale(road)));
    expect([held === original, store.list().map(({ key }) => store.read(key))]).toEqual([false, [original]]);
  });
});

test('over random moves, loads, restarts and second windows, none of the last ten games is lost', async () => {
  const story = await compile(tale());
  const act = fc.record({
    window: fc.nat(2),
    kind: fc.constantFrom('move', 'move', 'move', 'lose', 'restart', 'save', 'load', 'back', 'continue', 'new', 'quit'),
    number: fc.nat(3),
  });
  const stateOf = ({ play }) => `${play.variables().get('mark')} ${play.isOver}`;
  const property = fc.property(
    fc.array(act, { minLength: 20, maxLength: 90, size: 'max' }),
    fc.boolean(),
    (acts, isPage) => {
      const store = new MemoryStore();
      const options = { store, autosaves: true, isPage };
      const windows = [];
      /** For each game that has had a move: its last state, when it came to that, and when a window last had it. */
      const games = new Map();
      for (const [index, { window, kind, number }] of acts.entries()) {
        if (kind === 'continue' || kind === 'new' || !windows[window]) {
          const session = new Session(story, { ...options, offersToContinue: kind !== 'new' });
          session.start();
          if (session.isOffering) session.submit(number === 0 ? 'new' : 'continue');
          windows[window] = { session, game: index };
        }
        const seat = windows[window];
        const { session } = seat;
        const { play } = session;
        const lines = {
          move: ['Write', `m${index}`],
          lose: ['Write', `m${index}`, 'Jump'],
          restart: ['/restart'],
          save: [`/save s${index}`],
          load: [`/load ${store.list().filter(({ name }) => name)[number]?.name}`],
          back: [`/load previous ${number > 1 ? number : ''}`],
        }[kind];
        const moves = (kind === 'move' || kind === 'lose') && !play.isOver;
        for (const game of games.values())
          if (windows.some((open) => open && stateOf(open.session) === game.state)) game.held = index;
        for (const line of lines ?? []) session.submit(line);
        if (moves) games.set(seat.game, { state: stateOf(session), moved: index, held: index });
        if (session.play !== play) seat.game = `after ${index}`;
        // A game that is loaded is one more, once the game that it came from moves on.
        if (session.play !== play && stateOf(session) !== ' false')
          games.set(`loaded ${index}`, { state: stateOf(session), moved: index, held: index });
        if (kind === 'quit') windows[window] = undefined;
      }
      const reader = () => new Session(story, { store });
      const kept = [
        ...reader()
          .saves.list()
          .map(({ text }) => text),
        store.read(AUTOSAVE) ?? [],
      ]
        .flat()
        .map((text) => {
          const session = reader();
          session.loadFile(text, 'it');
          return stateOf(session);
        });
      // A game that has been continued from the autosave lives on in its later moves.
      const livesOn = (state) => store.list().some(({ key }) => store.read(key).includes(`"${state.split(' ')[0]}"`));
      const all = [...games.values()];
      const since = (time) => new Set(all.filter(({ held }) => held >= time).map(({ state }) => state));
      const lastTen = all.filter(({ moved }) => since(moved).size <= 10);
      const lost = lastTen.map(({ state }) => state).filter((state) => !kept.includes(state));
      expect(lost.filter((state) => state.endsWith('true') || !livesOn(state))).toEqual([]);
    },
  );
  fc.assert(property, { seed: 20, numRuns: fuzzRuns(25), endOnFailure: true });
});
