import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';
import {
  button,
  centreOf,
  click,
  inChromium,
  listen,
  logOf,
  PHONE,
  shows,
  stopTime,
  violations,
  wav,
} from './browser.js';

const open = inChromium();

const sheets = {
  translations: { fr: 'fr.po' },
  vars: { hp: { start: 5, min: 0, max: 5, show: 'HP' } },
  screens: { me: { title: 'Me', text: 'Left: ${hp}' } },
  achievements: { dead: { title: 'Betrayed', hidden: true } },
  scenes: {
    one: { page: true, text: 'One.', goto: 'two' },
    two: { page: true, text: 'Two.', goto: 'gate' },
    gate: { page: true, text: 'The gate.', choices: [{ text: 'Go in', goto: 'four' }] },
    four: { page: true, text: 'Four.', goto: 'five' },
    five: { page: true, text: [{ music: 'a.wav' }, 'Five.'], goto: 'six' },
    six: { page: true, title: 'Stabbed', do: 'hp = 0; achieve(dead)', text: [{ music: 'b.wav' }, 'Six.'], ...WIN },
  },
};
const files = () =>
  workspace({
    'a.wav': wav(20),
    'b.wav': wav(30),
    'fr.po': 'msgctxt "scenes.five.text"\nmsgid "Five."\nmsgstr "Cinq."\n',
  });

test('a reload, a load and another language all find the same sheet, and give nothing later away', async () => {
  const page = await open(sheets, { space: files(), before: listen });
  const seen = () => page.locator('#plankwalk').innerText();
  await click(page, 'Next');
  await page.reload();
  await click(page, 'Continue');
  expect(await logOf(page)).toBe('Two.');
  await click(page, 'Next', 'Go in', 'Next', 'Menu');
  for (const name of ['Me', 'Achievements', 'Endings']) expect(await button(page, name).isDisabled()).toBe(true);
  await click(page, 'Save', 'Save');
  await page.keyboard.type('/me\n/achievements\n');
  expect(await seen()).not.toMatch(/Left|Betrayed|HP: 0/);
  await page.reload();
  expect(await logOf(page)).toBe('Five.');
  await click(page, 'Menu', 'Load');
  expect(await seen()).toContain('HP: 5');
  expect(await seen()).not.toMatch(/Stabbed|Endings found/);
  await expect.poll(() => page.evaluate('playing()')).toEqual([20]);
  await click(page, 'Close', 'Next');
  expect(await seen()).toMatch(/HP: 0.*Six.*Betrayed.*Endings found: 1/s);
  await click(page, 'Menu', 'Load');
  await page.getByRole('button', { name: /^Save 1/ }).click();
  expect(await logOf(page)).toMatch(/Five\.$/);
  await click(page, 'Menu', 'Français', 'Fermer');
  expect(await logOf(page)).toBe('Cinq.');
  await click(page, 'Suite');
  await shows(page, 'Six.');
});

test('undo brings back the music of that moment, after a reload and in a save from the terminal', async () => {
  const step = (text, goto) => ({ text, choices: [{ text: 'On', goto }] });
  const scenes = {
    a: step([{ music: 'a.wav' }, 'A.'], 'b'),
    b: step('B.', 'c'),
    c: step([{ music: 'b.wav' }, 'C.'], 'd'),
    d: step('D.', 'e'),
    e: WIN,
  };
  const space = files();
  const page = await open({ scenes }, { space, before: listen });
  const hears = (seconds) => expect.poll(() => page.evaluate('playing()')).toEqual([seconds]);
  await click(page, 'On', 'On', 'On');
  await page.reload();
  await click(page, 'Continue');
  await hears(30);
  await click(page, 'Undo', 'Undo');
  await hears(20);
  space.run('play . --save t.json', [1, 1, 1]);
  await click(page, 'Menu', 'Load');
  await page.locator('input[type=file]').setInputFiles(space.path('t.json'));
  await hears(30);
});

test('undo dims what it took back, and shows what led to a bare question', async () => {
  const use = {
    text: 'Use something',
    say: 'Which?',
    choices: [
      { text: 'The hat', say: 'It fits.' },
      { text: 'The pot', goto: 'b' },
    ],
  };
  const page = await open({ scenes: { a: { text: 'A shed.', choices: [use] }, b: WIN } });
  await click(page, 'Use something', 'The hat', 'Undo');
  expect((await page.locator('[data-undone]').allInnerTexts()).join('|')).toBe('The hat|It fits.');
  expect(await logOf(page)).toMatch(/Move undone.*Use something\s+Which\?$/s);
  expect(await violations(page)).toEqual([]);
});

test('the reader keeps their place when the text grows, and when the phone is turned', async () => {
  const text = Array.from(
    { length: 12 },
    (_, n) => `Visit \${visits(a)}, part ${n}. ${'The tide comes in again. '.repeat(8)}`,
  );
  const page = await open(
    {
      scenes: {
        a: {
          text,
          choices: [
            { text: 'On', goto: 'a' },
            { text: 'End', goto: 'b' },
          ],
        },
        b: WIN,
      },
    },
    PHONE,
  );
  await click(page, 'On', 'On');
  const passage = page.getByText('Visit 3, part 5.');
  await passage.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 40));
  const isAtTop = () => expect.poll(async () => Math.abs((await passage.boundingBox()).y - 40)).toBeLessThan(20);
  await click(page, 'Menu', 'Huge', 'Close');
  await isAtTop();
  await page.setViewportSize({ width: 568, height: 320 });
  await isAtTop();
  await click(page, 'Menu', 'Small', 'Close');
  await page.setViewportSize(PHONE.viewport);
  await isAtTop();
});

test('a finished match shows its winner and score after a reload', async () => {
  const page = await open(
    { scenes: { a: { type: 'pigs', with: { rules: 'official', target: 20 }, goto: 'b' }, b: WIN } },
    { reducedMotion: 'reduce' },
  );
  for (let move = 0; !(await page.locator('.ending').count()); move++)
    await page.keyboard.type(move % 3 === 2 ? 'bank\n' : 'roll\n');
  const last = () =>
    Promise.all([page.locator('.game').last().innerText(), page.locator('.minigame').last().innerText()]);
  const before = await last();
  await page.reload();
  expect(await last()).toEqual(before);
});

test('a tap just after an animation is taken; sideways, the pigs are in view; captions grow with the text', async () => {
  const page = await open('pigs-match', PHONE);
  await stopTime(page);
  await page.keyboard.type('roll\n');
  while (await page.locator('fieldset:disabled').count()) await page.clock.runFor(60);
  await page.touchscreen.tap(...(await centreOf(button(page, 'roll'))));
  await expect.poll(() => page.locator('.echo').count()).toBe(2);
  await page.clock.resume();
  await page.waitForSelector('fieldset:enabled');
  const caption = () =>
    page.locator('.minigame').evaluate((view) => Number.parseFloat(getComputedStyle(view).fontSize));
  const before = await caption();
  await click(page, 'Menu', 'Huge');
  expect(await caption()).toBeGreaterThan(1.3 * before);
  await click(page, 'Medium', 'Close');
  await page.setViewportSize({ width: 568, height: 320 });
  for (const part of [page.locator('.minigame'), button(page, 'roll'), page.locator('.echo').last()])
    await expect.poll(() => part.boundingBox().then(({ y, height }) => y >= 44 && y + height <= 320)).toBe(true);
});

test('no answer has a ring until a key is used, and the offer to continue says where and when', async () => {
  const scenes = {
    a: { choices: [{ text: 'Go', goto: 'b' }] },
    b: { title: 'The Loft', choices: [{ text: 'End', goto: 'c' }] },
    c: WIN,
  };
  const page = await open({ scenes }, PHONE);
  const ring = () => page.evaluate('getComputedStyle(document.activeElement).outlineStyle');
  expect(await ring()).toBe('none');
  await page.keyboard.press('ArrowDown');
  expect(await ring()).toBe('solid');
  await click(page, 'Go');
  await page.reload();
  await shows(page, /The Loft · .*20\d\d/);
});

test('a content warning is read before any of the story, in whichever language is chosen there', async () => {
  const tale = {
    translations: { fr: 'fr.po' },
    content_warning: 'Drowning.',
    scenes: { a: { text: 'The sea.', ...WIN } },
  };
  const page = await open(tale, { space: files() });
  expect(await logOf(page)).toBe('Content warning: Drowning.');
  await click(page, 'Menu', 'Français', 'Fermer');
  expect(await logOf(page)).toMatch(/^Avertissement.*Drowning\.$/);
  await click(page, 'Suite');
  await shows(page, 'The sea.');
});
