import { expect, test, vi } from 'vitest';
import { Session } from '../../../engine/session/session.js';
import { LineEditor } from '../../../engine/ui/terminal/line-editor.js';
import { Player } from '../../../engine/ui/terminal/player.js';
import { rowWidth, wrapped } from '../../../engine/ui/terminal/rows.js';
import { bundled, compile } from '../../support/stories.js';

const textOf = (rows) => rows.map((row) => row.map(({ text }) => text).join('')).join('\n');
const keysOf = (keys) =>
  keys.flatMap((key) =>
    key.startsWith(':') ? [{ name: key.slice(1), text: '' }] : [...key].map((text) => ({ name: '', text })),
  );

function onStage(story, size = { width: 39, height: 11 }) {
  const log = [];
  const stage = { size, print: (rows) => log.push(...rows), redraw() {}, close: vi.fn(), guarded: (work) => work() };
  const player = new Player(new Session(story, { seed: 1 }), stage);
  player.begin();
  const press = (...keys) => keysOf(keys).map((key) => player.press(key));
  return { player, press, log: () => textOf(log), live: () => player.live(size) };
}

test('wrapping keeps emphasis, indentation and wide characters within the measure', () => {
  const rows = wrapped(
    [{ text: 'one two ' }, { text: 'three four', bold: true }, { text: '\n  海賊の宝物を探す' }],
    13,
  );
  expect(textOf(rows)).toBe('one two three\nfour\n  海賊の宝物\n  を探す');
  expect(rows[1].at(-1)).toEqual({ text: 'four', bold: true });
});

test('the editor works in whole characters', () => {
  const editor = new LineEditor();
  for (const key of keysOf([
    'old one',
    ':ctrl-w',
    'e\u0301👨‍👩‍👧z',
    ':left',
    ':backspace',
    ':home',
    ':delete',
    'b',
    ':end',
    '!',
  ]))
    editor.press(key);
  expect(editor.text).toBe('bld e\u0301z!');
});

test('a long menu scrolls, and the arrows pass over a locked choice', async () => {
  const choices = Array.from({ length: 30 }, (_, n) => ({
    text: `Door ${n + 1}`,
    say: `Opened ${n + 1}`,
    ...(n === 1 && { locked: { if: 'true', text: 'shut' } }),
  }));
  const { press, live, log } = onStage(await compile({ scenes: { a: { choices } } }));
  expect(textOf(live())).toMatch(/Door 2 \(shut\).*↓ 2\d/s);
  press(':down', ':return', ':up');
  expect([log().includes('Opened 3'), live().length]).toEqual([true, 10]);
  expect(textOf(live())).toMatch(/❯ 29\. Door 30/);
});

test.each(['dice', 'pigs-match', 'blackjack-dealer'])('the view of %s fits a small window', async (name) => {
  const { player, live } = onStage(await bundled(name));
  player.settle();
  expect(live().length).toBeLessThanOrEqual(11);
  expect(Math.max(...live().map(rowWidth))).toBeLessThanOrEqual(39);
  expect(textOf(live())).toMatch(/╭─|oo\)/);
});

test('an animation holds back its result until a key skips it', async () => {
  const { press, log } = onStage(await compile({ scenes: { a: { type: 'dice', goto: 'a' } } }));
  press('3', ':return');
  expect(log()).not.toContain('You rolled');
  press('4');
  expect(log()).toContain('You rolled');
});

test('a line longer than is wrapped at once loses nothing', () => {
  for (const unit of ['x', '海', 'word ', '😀']) {
    const rows = wrapped([{ text: unit.repeat(3000) }], 40);
    expect(textOf(rows).replace(/\s/g, '')).toBe(unit.trim().repeat(3000));
    expect(new Set(rows.slice(0, -1).map(rowWidth))).toEqual(new Set([unit === 'word ' ? 39 : 40]));
  }
});

test('an option that reads as a command is an answer when it is picked, and a command when it is typed', async () => {
  const vars = { word: { start: 'a', values: ['/help', 'a'] } };
  const scenes = { a: { input: { into: 'word' }, goto: 'b' }, b: { text: 'Got ${word}', ending: 'win' } };
  const { press, log } = onStage(await compile({ vars, scenes }));
  press('/help', ':return', ':escape', ':return');
  expect(log()).toMatch(/\/\/help.*Got \/help/s);
});
