import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';
import { button, click, echoes, inChromium, logOf, PHONE, shows, violations } from './browser.js';

const open = inChromium();

const talk = {
  theme: 'look.css',
  cast: { ida: { name: 'Ida', colour: 'magenta', portrait: 'ida.svg' }, wren: 'Wren' },
  scenes: {
    desk: {
      text: [
        { ida: 'How *prompt*.' },
        { ida: 'Sit.' },
        { wren: 'Thanks.' },
        { text: 'A clock ticks.', tags: ['unseen', 'hush'] },
      ],
      ask: '',
      choices: [
        { text: 'Read the ledger', tags: ['quiet', 'hush'], say: ['Sums.', { page: 'Undo' }, 'Dawn.'] },
        { text: 'Read the letter' },
        { text: 'Leave by the stile', goto: 'out' },
      ],
    },
    out: WIN,
  },
};
const space = () =>
  workspace({
    'ida.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    'look.css': '.hush { opacity: 0.9 }',
  });
const styleOf = (locator, name) => locator.evaluate((element, key) => getComputedStyle(element)[key], name);

test("speakers have their colour and portrait, and tags are classes that only the story's theme styles", async () => {
  const page = await open(talk, { space: space(), ...PHONE });
  expect(await logOf(page)).toMatch(/^Ida\s+How prompt\.\s+Sit\.\s+Wren\s+Thanks\./);
  expect(await styleOf(page.getByText('Ida').first(), 'color')).toBe('rgb(162, 58, 114)');
  expect(await page.locator('.portrait:visible').evaluateAll((all) => all.map((one) => one.naturalWidth))).toEqual([9]);
  const [clock, ledger] = [page.getByText('A clock ticks.'), button(page, 'Read the ledger')];
  expect([await styleOf(clock, 'opacity'), await styleOf(ledger, 'opacity')]).toEqual(['0.9', '0.9']);
  expect(await styleOf(clock, 'position')).toBe('static');
  expect(await styleOf(ledger, 'borderColor')).toBe(await styleOf(button(page, 'Read the letter'), 'borderColor'));
  expect([await page.locator('legend').count(), await violations(page)]).toEqual([0, []]);
});

test("a page break's label is its button's, whatever it says", async () => {
  const page = await open(talk, { space: space() });
  await click(page, 'Read the ledger', 'Undo');
  expect(await logOf(page)).toMatch(/^Dawn\./);
});

test('words can be typed, on a phone too, and the page shows what they will take', async () => {
  const page = await open(talk, { space: space(), ...PHONE });
  await click(page, 'Type what to do');
  await page.keyboard.type('read');
  await shows(page, '→ Read the ledger · Read the letter');
  await page.keyboard.type(' let');
  expect(await page.locator('[data-typed=true]').innerText()).toContain('Read the letter');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.type('\nundo\nstile\n');
  expect(await echoes(page)).toEqual(['Read the letter', 'undo', 'Leave by the stile']);
});

test('the transcript holds the whole game, after a reload too', async () => {
  const page = await open(talk, { space: space() });
  await click(page, 'Read the letter');
  await page.reload();
  await click(page, 'Continue', 'Leave by the stile', 'Menu', 'Transcript');
  expect(await violations(page)).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Download the transcript')]);
  expect(download.suggestedFilename()).toBe('test - Transcript.txt');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/Ida: How prompt.*> Read the letter.*> Leave.*You win/s);
});
