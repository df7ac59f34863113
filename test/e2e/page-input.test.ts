import { describe, expect, test } from 'vitest';
import { WIN } from '../support/stories.js';
import { button, centreOf, click, echoes, inChromium, logOf, PHONE, shows, stopTime, type } from './browser.js';

const open = inChromium();

const counter = {
  vars: { moves: { start: 0, show: 'Moves' } },
  scenes: { a: { choices: ['One', 'Two', 'Three'].map((text) => ({ text, do: 'moves += 1' })) } },
};
const moves = async (page) => Number(/\d+/.exec(await page.getByRole('status').textContent()));

describe('one gesture is one move', () => {
  test.each([
    ['counted as one by the system', 2, 450],
    ['not counted as one', 1, 120],
  ])('a double click %s', async (_kind, clickCount, apart) => {
    const page = await open(counter);
    await stopTime(page);
    await page.mouse.click(...(await centreOf(button(page, 'Two'))));
    await page.clock.runFor(apart);
    await page.mouse.move(...(await centreOf(button(page, 'One'))));
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    expect(await echoes(page)).toEqual(['Two']);
    await page.clock.runFor(1000);
    await page.mouse.click(...(await centreOf(button(page, 'Three'))));
    expect(await echoes(page)).toEqual(['Two', 'Three']);
  });

  test.each(['Enter', 'Space', '1'])('holding %s', async (key) => {
    const page = await open(counter);
    await stopTime(page);
    for (let repeat = 0; repeat < (key === '1' ? 1 : 20); repeat++) await page.keyboard.down(key);
    await page.clock.runFor(1000);
    for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await page.clock.runFor(1000);
    expect(await moves(page)).toBe(1);
  });

  test('a tap that skips an animation does no more', async () => {
    const page = await open({ scenes: { a: { type: 'dice', with: { rounds: 8 }, goto: 'b' }, b: WIN } }, PHONE);
    await stopTime(page);
    await page.touchscreen.tap(...(await centreOf(button(page, '3'))));
    await page.clock.runFor(60);
    expect(await logOf(page)).not.toContain('You rolled');
    await page.touchscreen.tap(...(await centreOf(button(page, '5'))));
    await shows(page, 'You rolled');
    await page.touchscreen.tap(...(await centreOf(button(page, '5'))));
    await page.clock.runFor(2000);
    expect(await echoes(page)).toEqual(['Give me a number from 1 to 6: 3']);
  });

  test('Enter twice on Undo goes two moves back', async () => {
    const page = await open(counter);
    await type(page, 1, 2, 3);
    await button(page, 'Undo').focus();
    for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
    expect(await moves(page)).toBe(1);
  });
});

describe('one line is one answer', () => {
  test('at inputs, which the log shows with their questions', async () => {
    const ask = (prompt, into, goto) => ({ input: { prompt, into }, goto });
    const scenes = { a: ask('Sure?', 'sure', 'b'), b: ask('Name?', 'name', 'c'), c: ask('Age?', 'age', 'd'), d: WIN };
    const page = await open({ vars: { sure: false, name: '', age: 0 }, scenes });
    await type(page, 'yes', 'Jo', 12);
    expect(await echoes(page)).toEqual(['Sure? yes', 'Name? Jo', 'Age? 12']);
  });

  test('at the last move of a game', async () => {
    const page = await open('blackjack');
    await type(page, 'stick');
    await button(page, 'Play again').waitFor();
    await page.keyboard.press('Enter');
    expect(await echoes(page)).toEqual(['Hit or stick? stick']);
  });

  test('when each of its digits would be a move', async () => {
    const page = await open('dice');
    await type(page, 12);
    expect(await logOf(page)).toMatch(/: 12\s+Please type a whole number from 1 to 6\.$/);
  });

  test("and a choice's number needs no Enter, but may have one, however late", async () => {
    const page = await open(counter);
    await stopTime(page);
    await page.keyboard.press('2');
    await page.clock.runFor(600);
    await page.keyboard.press('Enter');
    await type(page, 12);
    expect([await echoes(page), await moves(page)]).toEqual([['Two', '12'], 1]);
  });
});

test('a box appears only where text is asked for, with a keyboard that suits it', async () => {
  const inputs = [{ into: 'name' }, { into: 'n', min: 0 }, { into: 'n', min: 0, whole: false }, { into: 'n' }];
  const scenes = Object.fromEntries(inputs.map((input, index) => [`s${index}`, { input, goto: `s${index + 1}` }]));
  const page = await open({ vars: { name: '', n: 0 }, scenes: { ...scenes, s4: { choices: [{ text: 'Wait' }] } } });
  const box = page.getByRole('textbox');
  expect([await box.getAttribute('autocorrect'), await box.getAttribute('spellcheck')]).toEqual(['off', 'false']);
  for (const keyboard of ['text', 'numeric', 'decimal', 'text']) {
    expect(await box.getAttribute('inputmode')).toBe(keyboard);
    await type(page, 1);
  }
  expect([await box.count(), await button(page, 'Wait').count()]).toEqual([0, 1]);
});

test('typed commands work, /quit is not listed, and an option that reads as one is an answer', async () => {
  const scenes = { a: { input: { into: 'word' }, goto: 'b' }, b: { text: 'Got ${word}', ...WIN } };
  const page = await open({ vars: { word: { start: 'a', values: ['a', '/help'] } }, scenes });
  await type(page, '/help');
  expect(await logOf(page)).toMatch(/\/restart.*type \/\/help/s);
  expect(await logOf(page)).not.toContain('/quit');
  await click(page, '/help');
  await shows(page, 'Got /help');
  await type(page, '/undo');
  await button(page, 'a').waitFor();
});

test.each(['Space', 'ArrowDown', 'Enter'])('%s scrolls through a long passage', async (key) => {
  const text = Array.from({ length: 80 }, (_, line) => `Line ${line}.`);
  const page = await open({ scenes: { a: { text, choices: [{ text: 'On' }, { text: 'Off' }] } } });
  const scrolled = () => page.evaluate(() => window.scrollY);
  await page.keyboard.press(key);
  await expect.poll(scrolled, { timeout: 20_000 }).toBeGreaterThan(0);
  expect(await scrolled()).toBeLessThan(page.viewportSize().height);
  await button(page, 'On').evaluate((element) => element.focus({ preventScroll: true }));
  await page.keyboard.press(key);
  expect(await echoes(page)).toEqual([]);
  expect(await scrolled()).toBeLessThan(2 * page.viewportSize().height);
});

test('arrows move among the choices', async () => {
  const page = await open(counter);
  for (const key of ['ArrowUp', 'Enter', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  expect(await echoes(page)).toEqual(['Three', 'Two']);
});
