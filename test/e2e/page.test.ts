import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { workspace } from '../support/command.js';
import { WIN } from '../support/stories.js';

let browser = null;
beforeAll(async () => {
  const executablePath =
    process.env.CHROMIUM ?? execSync('command -v chromium || command -v chromium-browser', { encoding: 'utf8' }).trim();
  browser = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
});
afterAll(() => browser?.close());

async function open(space, command, options = {}) {
  expect(space.run(`export ${command} --out page.html`).status).toBe(0);
  const page = await browser.newPage({ offline: true, ...options });
  const trouble = [];
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  page.on('request', (request) => /^https?:/.test(request.url()) && trouble.push(request.url()));
  onTestFinished(() => expect(trouble).toEqual([]));
  await page.goto(`${pathToFileURL(space.path('page.html'))}?seed=2026`);
  await page.waitForSelector('fieldset');
  return page;
}

async function answer(page, line) {
  await page.getByRole('textbox').fill(line);
  await page.keyboard.press('Enter');
}

test("every game, and a story's plug-in, plays as in the terminal", async () => {
  const space = workspace();
  cpSync('test/fixtures/format-1', space.folder, { recursive: true });
  const page = await open(space, '. --trust');
  for (const line of space.read('answers.txt').trimEnd().split('\n')) await answer(page, line);
  await page.waitForSelector('.ending');
  const shown = await page.locator('[role=log] > p:not(.echo, .notice)').allTextContents();
  const plain = space.read('transcript.txt').split('\n');
  expect(shown.length).toBeGreaterThan(25);
  expect(plain.filter((line) => shown.includes(line))).toEqual(shown);
  expect(await page.locator('.minigame').count()).toBe(5);
});

test('the keyboard plays, undo goes back, and a reload offers to continue', async () => {
  const page = await open(workspace(), 'pirate');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /cracker/ }).waitFor();
  await page.keyboard.press('1');
  await page.getByText('You lose.').waitFor();
  await page.getByRole('button', { name: 'undo' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Continue' }).click();
  expect(await page.getByRole('button', { name: /cracker/ }).count()).toBe(1);
  expect(await page.getByRole('status').textContent()).toContain('Gold: 0');
});

test('it fits a phone, in light and dark', async () => {
  const page = await open(workspace(), 'pigs-match', {
    viewport: { width: 320, height: 600 },
    hasTouch: true,
    isMobile: true,
  });
  await page.getByRole('button', { name: 'roll' }).tap();
  await page.getByText(/^roll: \(/).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const paper = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await paper()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await paper()).toBeLessThan(50);
});

test('story and player text stays text', async () => {
  const markup = '</title></script><!--<script><img src=x>';
  const scenes = { a: { text: markup, input: { into: 's' }, goto: 'b' }, b: { text: 'Hi ${s}', ...WIN } };
  const page = await open(workspace({ 'story.yaml': { title: markup, vars: { s: '' }, scenes } }), '.');
  await answer(page, '<img src=y>');
  await page.getByText('Hi <img src=y>').waitFor();
  expect([await page.title(), await page.locator('img').count()]).toEqual([markup, 0]);
});
