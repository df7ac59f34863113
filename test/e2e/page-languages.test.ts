import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';
import { button, click, inChromium, PHONE, shows, violations } from './browser.js';

const open = inChromium();
const entry = (context, source, text) => `msgctxt "${context}"\nmsgid "${source}"\nmsgstr "${text}"\n\n`;
const tale = {
  translations: { ar: 'ar.po' },
  vars: { gold: 0 },
  scenes: {
    a: {
      text: 'Gold: ${gold}',
      choices: [
        { text: 'Dig', do: 'gold += 1', goto: 'a' },
        { text: 'Go', goto: 'b' },
      ],
    },
    b: WIN,
  },
};
const inArabic = () =>
  workspace({
    'ar.po': entry('scenes.a.text', 'Gold: ${gold}', 'ذهب: ${gold}') + entry('scenes.a.choices.text', 'Dig', 'احفر'),
  });
const languageOf = (page) => page.evaluate('[document.documentElement.lang, document.documentElement.dir]');

test('the switch keeps the game and its undo, turns the page round, and outlasts a reload', async () => {
  const page = await open(tale, { ...PHONE, space: inArabic() });
  await click(page, 'Dig', 'Dig', 'Menu', 'العربية');
  expect(await violations(page)).toEqual([]);
  await click(page, 'Close');
  await shows(page, 'ذهب: 2');
  expect(await languageOf(page)).toEqual(['ar', 'rtl']);
  await click(page, 'Undo');
  await shows(page, 'ذهب: 1');
  await page.reload();
  await button(page, 'Continue').waitFor();
  expect(await languageOf(page)).toEqual(['ar', 'rtl']);
  await click(page, 'Menu', 'English', 'Close', 'Continue');
  await shows(page, 'Gold: 1');
  expect(await languageOf(page)).toEqual(['en', 'ltr']);
});

test.each([
  [{ locale: 'ar-EG' }, 'ar'],
  [{ locale: 'ar-EG', query: '?lang=en' }, 'en'],
])('with %j the page opens in %s', async (options, language) => {
  expect((await languageOf(await open(tale, { ...options, space: inArabic() })))[0]).toBe(language);
});

test('a browser in Taiwan gets the traditional script', async () => {
  const po = (text) => `msgctxt "scenes.a.text"\nmsgid "The door."\nmsgstr "${text}"\n`;
  const space = workspace({ 's.po': po('门'), 't.po': po('門') });
  const tale = {
    translations: { 'zh-Hans': 's.po', 'zh-Hant': 't.po' },
    scenes: { a: { text: 'The door.', ending: 'win' } },
  };
  expect(await languageOf(await open(tale, { space, locale: 'zh-TW' }))).toEqual(['zh-Hant', 'ltr']);
});

test('in a language that runs from the right, a minigame does too', async () => {
  const page = await open(
    { language: 'ar', scenes: { a: { type: 'blackjack', goto: 'b' }, b: { ending: 'win' } } },
    { query: '?seed=3' },
  );
  const leftOf = async (text) => (await page.locator('.minigame').getByText(text).boundingBox()).x;
  expect(await leftOf('You')).toBeGreaterThan(await leftOf('Dealer'));
});
